#include "saving.h"

#include "apps/view/message.h"
#include "desktop.h"
#include "opening.h"
#include "recent.h"

#include <stdio.h>

const char *saving_own_path(const document *d) {
    const bool is_own =
        d->files.count == 1 && (d->is_saved || lam_model_saved_state(d->model.models[0]));
    return is_own && has_extension(d->files.paths[0], "glb") && d->stamp == files_stamp(&d->files)
               ? d->files.paths[0]
               : NULL;
}

void saving_offer_name(const document *d, char *path, size_t size) {
    const bool is_foreign = has_extension(path, "glb") && !saving_own_path(d);
    char *dot = strrchr(path, '.');
    if (dot && dot > file_name(path))
        *dot = '\0';
    SDL_strlcat(path, !*path ? "model.glb" : is_foreign ? "-review.glb" : ".glb", size);
}

static bool is_laminas(const char *path) {
    lam_model *model;
    if (lam_model_read(path, LAM_DESC(lam_read_desc, .files = LAM_FILES_NONE), &model) != LAM_OK)
        return false;
    const bool has_state = lam_model_saved_state(model) != 0;
    lam_model_destroy(model);
    return has_state;
}

/* The dialog has asked about replacing only the name that it gave. */
static lam_status check_target(const document *d, const char *path, bool was_chosen) {
    const char *own = saving_own_path(d);
    if (desktop_file_stamp(path) == 0 || (own && strcmp(own, path) == 0))
        return LAM_OK;
    if (!is_laminas(path))
        return lam_fail(LAM_ERROR_IO,
                        "Not saved: %s is not Lamina's own file, so it stays. Choose another name",
                        file_name(path));
    return was_chosen ? LAM_OK
                      : lam_fail(LAM_ERROR_IO,
                                 "Not saved: %s exists. To replace it, choose it in the dialog",
                                 file_name(path));
}

static void on_warning(const lam_warning_event *event, void *user) {
    viewer *v = user;
    notices_add(&v->notices, event->text);
    v->notice_tone = TONE_WARNING;
}

/* The views are given apart from their models, since the user may have deleted some. */
static lam_status write_file(viewer *v, const char *path) {
    const document *d = v->document;
    const size_t layer_count = document_layer_count(d);
    lam_saved_view **views = lam_alloc(d->named.count + 1, sizeof(lam_saved_view *));
    const lam_model_layer **layers = lam_alloc(layer_count + 1, sizeof(lam_model_layer *));
    lam_status status = views && layers ? LAM_OK : LAM_ERROR_MEMORY;
    for (size_t i = 0; status == LAM_OK && i < d->named.count; i++)
        views[i] = d->named.items[i].saved;
    for (size_t i = 0; status == LAM_OK && i < layer_count; i++)
        layers[i] = assembly_layer(&d->model, i);
    if (status == LAM_OK)
        status =
            lam_object_save(d->model.root, path,
                            LAM_DESC(lam_save_desc, .info = &d->model.info, .view = d->views[0],
                                     .views = views, .view_count = d->named.count, .layers = layers,
                                     .layer_count = layer_count, .warn = on_warning, .user = v));
    lam_free((void *)views);
    lam_free((void *)layers);
    return status;
}

static lam_status save(viewer *v, const char *path, bool was_chosen) {
    document *d = v->document;
    TRY(check_target(d, path, was_chosen));
    v->notices.count = 0;
    TRY(write_file(v, path));
    if (*d->kernel.warning)
        on_warning(&(lam_warning_event){.text = d->kernel.warning}, v);
    TRY(document_note_saved(d, path));
    d->stamp = files_stamp(&d->files);
    opening_set_title(v);
    recent_note(path);
    viewer_say(v, TONE_PLAIN, "Saved %s", d->name);
    return LAM_OK;
}

lam_status saving_write(viewer *v, const char *chosen) {
    const bool is_glb = has_extension(chosen, "glb");
    char *path;
    if (SDL_asprintf(&path, "%s%s", chosen, is_glb ? "" : ".glb") < 0)
        return LAM_ERROR_MEMORY;
    const lam_status status = save(v, path, is_glb);
    SDL_free(path);
    return status;
}
