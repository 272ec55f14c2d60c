#include "loader.h"

#include "apps/common/terminal.h"
#include "desktop.h"

#include <stdio.h>

/* Of the progress bar, reading takes this much. */
#define READING_SHARE 0.9

void notices_add(notices *list, const char *text) {
    if (list->count < MOST_NOTICES)
        SDL_utf8strlcpy(list->texts[list->count], text, NOTICE_SIZE);
    list->count++;
}

static void wake_event_loop(void) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static void publish(loader *l, double fraction, const char *step, const char *name) {
    load_progress progress = {.fraction = fraction};
    snprintf(progress.text, sizeof progress.text, "%s %s", step, name);
    SDL_AtomicLock(&l->lock);
    l->progress = progress;
    SDL_AtomicUnlock(&l->lock);
    wake_event_loop();
}

static bool on_progress(void *user, const char *path, const lam_read_event *event) {
    loader *l = user;
    size_t file = 0;
    while (file + 1 < l->options.file_count && l->options.files[file] != path)
        file++;
    publish(l, READING_SHARE * ((double)file + event->fraction) / (double)l->options.file_count,
            event->stage, file_name(path));
    return !l->is_cancelled;
}

static void on_warning(void *user, const char *text) {
    loader *l = user;
    notices_add(&l->warnings, text);
    terminal_say("warning: %s", text);
}

static lam_status keep_part(loader *l, const lam_part_event *event) {
    if (!l->arrived)
        TRY(lam_object_create_group(&l->arrived));
    lam_object *part;
    TRY(lam_object_create_shape(event->shape, &part));
    const lam_status status = lam_object_add_child(l->arrived, part);
    lam_object_unref(part);
    TRY(status);
    lam_object_set_selection_modes(part, LAM_SELECT_NOTHING);
    TRY(lam_object_set_transform(part, event->transform));
    return event->color.a > 0 ? lam_object_set_color(part, event->color) : LAM_OK;
}

/* A part that cannot be kept is only missing from the preview. */
static void on_part(void *user, const lam_part_event *event) {
    loader *l = user;
    SDL_AtomicLock(&l->lock);
    (void)keep_part(l, event);
    SDL_AtomicUnlock(&l->lock);
}

static lam_status on_read(void *user, const char *path, const lam_model *model) {
    loader *l = user;
    return kernel_files_add(&l->kernel_files, path, model);
}

uint64_t files_stamp(const path_list *files) {
    uint64_t sum = 0;
    for (size_t i = 0; i < files->count; i++) {
        const uint64_t stamp = desktop_file_stamp(files->paths[i]);
        if (stamp == 0)
            return 0;
        sum += stamp;
    }
    return sum;
}

static lam_status load(loader *l, assembly *model) {
    const options *o = &l->options;
    const name_text name = files_name(&l->files);
    l->stamp = files_stamp(&l->files);
    publish(l, 0, "Opening", name.text);
    const assembly_observer observer = {on_progress, on_warning,
                                        l->kind <= LOAD_OPEN ? on_part : NULL, on_read, l};
    TRY(assembly_load(o, &observer, model));
    publish(l, READING_SHARE, "Preparing", name.text);
    if (l->is_cancelled || l->kind == LOAD_ADD)
        return LAM_OK;
    TRY(document_create(o, model, name.text, &l->document));
    l->document->stamp = l->stamp;
    kernel_files_move(&l->kernel_files, &l->document->kernel.waiting);
    return LAM_OK;
}

static int run(void *user) {
    loader *l = user;
    l->status = load(l, &l->model);
    /* Each thread has its own error message. */
    SDL_utf8strlcpy(l->error, lam_error_message(), sizeof l->error);
    l->is_done = true;
    wake_event_loop();
    return 0;
}

lam_status loader_start(loader *l, load_kind kind, const options *o) {
    loader_abandon(l);
    *l = (loader){.kind = kind, .options = *o};
    TRY(paths_add_all(&l->files, o->files, o->file_count));
    l->options.files = l->files.paths;
    l->thread = SDL_CreateThread(run, "loader", l);
    return l->thread ? LAM_OK : lam_fail(LAM_ERROR_MEMORY, "%s", SDL_GetError());
}

load_progress loader_progress(loader *l) {
    SDL_AtomicLock(&l->lock);
    const load_progress progress = l->progress;
    SDL_AtomicUnlock(&l->lock);
    return progress;
}

lam_object *loader_take_parts(loader *l) {
    SDL_AtomicLock(&l->lock);
    lam_object *parts = l->arrived;
    l->arrived = NULL;
    SDL_AtomicUnlock(&l->lock);
    return parts;
}

document *loader_finish(loader *l) {
    SDL_WaitThread(l->thread, NULL);
    l->thread = NULL;
    lam_object_unref(loader_take_parts(l));
    document *d = l->document;
    l->document = NULL;
    if (!l->is_cancelled)
        return d;
    l->status = LAM_ERROR_CANCELLED;
    document_destroy(d);
    return NULL;
}

void loader_abandon(loader *l) {
    l->is_cancelled = true;
    loader_finish(l);
    assembly_finish(&l->model);
    kernel_files_clear(&l->kernel_files);
    paths_clear(&l->files);
}
