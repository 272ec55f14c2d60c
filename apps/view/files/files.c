#include "files.h"

#include "apps/view/journal.h"
#include "apps/view/message.h"
#include "opening.h"
#include "recent.h"
#include "saving.h"

/* While a preview shows, the user's work is in the document that was set aside. */
static document *own_document(const viewer *v) {
    return v->set_aside ? v->set_aside : v->document;
}

static lam_status carry_out(viewer *v) {
    request *r = &v->request;
    const request_kind kind = r->kind;
    const path_list *files = kind == REQUEST_OPEN ? &r->files : &own_document(v)->files;
    r->kind = REQUEST_NONE;
    r->is_asked = false;
    r->given_up = document_work_print(own_document(v));
    v->is_done |= kind == REQUEST_QUIT;
    if (kind != REQUEST_OPEN && kind != REQUEST_RELOAD)
        return LAM_OK;
    return opening_start(v, kind == REQUEST_OPEN ? LOAD_OPEN : LOAD_AGAIN, files);
}

static lam_status ask_or_carry_out(viewer *v, request_kind kind) {
    const document *d = own_document(v);
    v->request.kind = kind;
    v->request.is_asked =
        kind == REQUEST_RELOAD ? document_has_unsaved_edits(d) : document_has_unsaved_work(d);
    if (!v->request.is_asked)
        return carry_out(v);
    opening_abandon(v);
    ui_blur(&v->ui);
    v->menu.kind = MENU_NONE;
    journal_text(v, "question",
                 kind == REQUEST_QUIT   ? "quit"
                 : kind == REQUEST_OPEN ? "open"
                                        : "reload");
    return LAM_OK;
}

lam_status files_open(viewer *v, char *const *paths, size_t count) {
    paths_clear(&v->request.files);
    TRY(paths_add_all(&v->request.files, paths, count));
    return ask_or_carry_out(v, REQUEST_OPEN);
}

lam_status files_reload(viewer *v) {
    if (own_document(v)->files.count > 0)
        return ask_or_carry_out(v, REQUEST_RELOAD);
    viewer_say(v, TONE_WARNING, "No file is open");
    return LAM_OK;
}

lam_status files_quit(viewer *v) {
    return ask_or_carry_out(v, REQUEST_QUIT);
}

lam_status files_choose(viewer *v, choice_purpose purpose) {
    static const char *const titles[] = {"Open a model", "Add a file", "Save the model"};
    document *d = own_document(v);
    path_list start = {0};
    if (d->files.count > 0)
        TRY(desktop_add_full_path(&start, d->files.paths[0]));
    char offered[sizeof v->chooser.dialog.start];
    SDL_utf8strlcpy(offered, start.count ? start.paths[0] : "", sizeof offered);
    paths_clear(&start);
    if (purpose == CHOOSE_TO_SAVE) {
        saving_offer_name(d, offered, sizeof offered);
        TRY(kernel_start(&d->kernel, &v->options));
    }
    v->chooser_purpose = purpose;
    return chooser_start(&v->chooser, titles[purpose], purpose == CHOOSE_TO_SAVE, offered);
}

/* What was waiting for the save goes ahead only if that has worked. */
static lam_status save_and_go_on(viewer *v, const char *path) {
    const lam_status status = saving_write(v, path);
    if (status != LAM_OK)
        v->request.kind = REQUEST_NONE;
    TRY(status);
    return carry_out(v);
}

/* A saved file keeps the kernel's properties, which cannot be had from it later. */
static lam_status save_when_ready(viewer *v) {
    kernel_reader *kernel = &own_document(v)->kernel;
    if (kernel_has_more(kernel))
        return kernel_start(kernel, &v->options);
    path_list target = v->request.target;
    v->request.target = (path_list){0};
    const lam_status status = save_and_go_on(v, target.paths[0]);
    paths_clear(&target);
    return status;
}

static lam_status save_to(viewer *v, const char *path) {
    opening_abandon(v);
    return paths_add(&v->request.target, path);
}

lam_status files_save(viewer *v) {
    const char *path = saving_own_path(own_document(v));
    return path ? save_to(v, path) : files_choose(v, CHOOSE_TO_SAVE);
}

lam_status files_answer(viewer *v, answer given) {
    v->request.is_asked = false;
    paths_clear(&v->request.target);
    if (given == ANSWER_CANCEL)
        v->request.kind = REQUEST_NONE;
    return given == ANSWER_SAVE ? files_save(v) : carry_out(v);
}

bool files_are_modal(const viewer *v) {
    return v->request.is_asked || v->chooser.thread || v->request.target.count > 0;
}

bool files_have_changed(viewer *v) {
    watch *w = &v->watch;
    const document *d = v->document;
    const bool is_busy = v->loader.thread || files_are_modal(v) || v->scene_button ||
                         v->ui.is_down || v->ui.field.id || v->menu.kind;
    if (is_busy || d->files.count == 0)
        return false;
    if (lam_clock() >= w->next_look) {
        const uint64_t stamp = files_stamp(&d->files);
        w->is_steady = stamp == w->stamp;
        w->stamp = stamp;
        w->next_look = lam_clock() + 0.9 * WATCH_SECONDS;
    }
    return w->is_steady && w->stamp != 0 && w->stamp != d->stamp && w->stamp != w->heeded;
}

static lam_status use_choice(viewer *v) {
    path_list chosen;
    lam_status status = chooser_finish(&v->chooser, &chosen);
    if (status != LAM_OK || chosen.count == 0)
        v->request.kind = REQUEST_NONE;
    else if (v->chooser_purpose == CHOOSE_TO_SAVE)
        status = save_to(v, chosen.paths[0]);
    else if (v->chooser_purpose == CHOOSE_TO_ADD && own_document(v)->files.count > 0)
        status = opening_start(v, LOAD_ADD, &chosen);
    else
        status = files_open(v, chosen.paths, chosen.count);
    paths_clear(&chosen);
    return status;
}

/* The old model stays in use during a load, so there may be new work to ask about. */
static bool has_new_work(const viewer *v) {
    const document *d = own_document(v);
    const bool is_at_stake =
        v->loader.kind == LOAD_AGAIN ? document_has_unsaved_edits(d) : document_has_unsaved_work(d);
    return v->loader.kind != LOAD_ADD && v->loader.status == LAM_OK && !v->loader.is_cancelled &&
           is_at_stake && document_work_print(d) != v->request.given_up;
}

static void report_kernel(viewer *v) {
    const char *warning = own_document(v)->kernel.warning;
    journal_text(v, "kernel", warning);
    if (*warning)
        viewer_say(v, TONE_WARNING, "%s", warning);
}

lam_status files_update(viewer *v) {
    if (v->chooser.thread && v->chooser.is_done)
        viewer_check(v, use_choice(v));
    if (kernel_poll(&own_document(v)->kernel))
        report_kernel(v);
    if (v->request.target.count > 0)
        viewer_check(v, save_when_ready(v));
    if (files_have_changed(v)) {
        v->watch.heeded = v->watch.stamp;
        viewer_check(v, files_reload(v));
    }
    if (!v->loader.thread || !v->loader.is_done || !has_new_work(v))
        return opening_update(v);
    viewer_check(v,
                 ask_or_carry_out(v, v->loader.kind == LOAD_AGAIN ? REQUEST_RELOAD : REQUEST_OPEN));
    return LAM_OK;
}

void files_finish(viewer *v) {
    SDL_DetachThread(v->chooser.thread);
    paths_clear(&v->request.files);
    paths_clear(&v->request.target);
    paths_clear(&v->menu.recent);
    paths_clear(&v->dropped);
}
