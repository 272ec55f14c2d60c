#include "capture.h"

#include "apps/view/message.h"
#include "apps/view/redraw.h"
#include "desktop.h"

#include <stdio.h>

enum { MOST_SCREENSHOTS = 9999 };

/* Takes the first free name, so that no picture is overwritten. */
static lam_status save_numbered(viewer *v, const lam_image *image) {
    for (int number = 1; number <= MOST_SCREENSHOTS; number++) {
        char name[32];
        snprintf(name, sizeof name, "lamina-%03d.png", number);
        if (desktop_file_stamp(name) != 0)
            continue;
        TRY(lam_image_save(image, name));
        viewer_say(v, TONE_PLAIN, "Saved %s in the current folder", name);
        return LAM_OK;
    }
    return lam_fail(LAM_ERROR_LIMIT, "the current folder has too many screenshots");
}

static lam_status hide_controls(const document *d, bool hidden) {
    lam_object *const controls[] = {d->cube, d->move.manipulator, d->section.manipulator};
    for (size_t i = 0; i < SDL_arraysize(controls); i++)
        for (size_t view = 0; controls[i] && view < d->view_count; view++)
            TRY(lam_object_set_hidden_in(controls[i], d->views[view], hidden));
    return LAM_OK;
}

static lam_status capture(viewer *v) {
    lam_selection_clear(lam_context_hover(v->document->context));
    TRY(hide_controls(v->document, true));
    TRY(redraw_stale_views(v));
    lam_image *image;
    TRY(lam_target_read(v->scene_target, &image));
    const lam_status status = save_numbered(v, image);
    lam_image_unref(image);
    return status;
}

lam_status capture_views(viewer *v) {
    const lam_status status = capture(v);
    TRY(hide_controls(v->document, false));
    return status;
}
