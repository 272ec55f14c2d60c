/* lamina-view: shows CAD models in a window. It sleeps until there is an event, the next step of an
 * animation is due, or the model's file has changed. */
#include "viewer.h"

#include "apps/common/fonts.h"
#include "apps/render/job.h"
#include "files/files.h"

#include <math.h>

static bool wait_for_event(viewer *v, SDL_Event *event) {
    const double seconds = viewer_wait(v);
    if (!isinf(seconds))
        return SDL_WaitEventTimeout(event, (int)ceil(1000 * seconds));
    if (v->document->files.count == 0)
        return SDL_WaitEvent(event);
    while (!SDL_WaitEventTimeout(event, (int)(1000 * WATCH_SECONDS)))
        if (files_have_changed(v))
            return false;
    return true;
}

/* Of a run of pointer moves, only the last needs a pick. */
static bool is_superseded(const SDL_Event *event) {
    SDL_Event next;
    return event->type == SDL_MOUSEMOTION &&
           SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           next.type == SDL_MOUSEMOTION;
}

/* Handles events up to a key or a click, which may bring panels and handles that those after it are
 * meant for. */
static void handle_events(viewer *v) {
    SDL_Event event;
    input_settle(v);
    for (bool has_event = wait_for_event(v, &event); has_event; has_event = SDL_PollEvent(&event)) {
        if (!is_superseded(&event))
            input_handle(v, &event);
        if (event.type == SDL_KEYDOWN || event.type == SDL_TEXTINPUT ||
            event.type == SDL_MOUSEBUTTONUP)
            return;
    }
}

static lam_status run(viewer *v) {
    TRY(fonts_open());
    TRY(viewer_init(v));
    while (!v->is_done) {
        TRY(viewer_update(v));
        if (!v->is_done)
            handle_events(v);
    }
    return LAM_OK;
}

int main(int argc, char **argv) {
    static viewer v;
    int exit_status;
    if (!options_parse(PROGRAM_VIEW, argc, argv, &v.options, &exit_status))
        return exit_status;
    if (asks_for_output(&v.options))
        return job_run(&v.options);
    const lam_status status = run(&v);
    if (status != LAM_OK)
        terminal_say("%s", lam_error_message());
    viewer_finish(&v);
    fonts_close();
    return status == LAM_OK ? EXIT_SUCCESS : EXIT_FAILURE;
}
