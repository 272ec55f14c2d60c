#include "opening.h"

#include "apps/view/journal.h"
#include "apps/view/message.h"
#include "handover.h"
#include "preview.h"
#include "recent.h"

#include <stdio.h>

/* In seconds. A quicker load needs no preview, and drawing more often would slow the load. */
#define PREVIEW_INTERVAL 0.25

static void on_selection(const lam_selection_event *event, void *user) {
    viewer *v = user;
    tree *t = &v->document->tree;
    v->has_properties = false;
    /* A clicked row is in sight, but its part may not be. In a view it is the other way round. */
    const bool is_from_tree = v->ui.owner == &v->panels[PANEL_TREE];
    viewer_check(v, document_show_through(v->document, is_from_tree));
    if (event->added_count > 0 && !is_from_tree) {
        t->current = tree_row_of(lam_context_owner_object(event->context, event->added[0]));
        t->must_reveal = t->current != NULL;
    }
    if (v->tool == TOOL_MOVE)
        viewer_check(v, move_follow_selection(v));
    journal_owners(v, "select", event->selection);
    if (v->document->section.is_picking && event->added_count > 0)
        viewer_check(v, section_take_pick(v, event->added[0]));
}

static void on_hover(const lam_selection_event *event, void *user) {
    viewer *v = user;
    if (event->added_count > 0)
        v->message[0] = '\0';
    journal_owners(v, "hover", event->selection);
}

/* Gives a new document the look of the one before. */
static lam_status connect_document(viewer *v, document *d) {
    TRY(lam_selection_add_callback(lam_context_selection(d->context), on_selection, v));
    TRY(lam_selection_add_callback(lam_context_hover(d->context), on_hover, v));
    if (!v->document)
        return LAM_OK;
    tool_choose(v, TOOL_NONE); /* A tool may have its own selection modes. */
    lam_background background = LAM_INIT(lam_background);
    TRY(lam_view_get_background(v->document->views[0], &background));
    TRY(lam_view_set_background(d->views[0], &background));
    lam_context_set_selection_modes(d->context, lam_context_selection_modes(v->document->context));
    if (lam_context_measurement_count(d->context) == 0) {
        const double model_unit = d->format.model_unit;
        d->format = v->document->format;
        d->format.model_unit = model_unit;
    }
    lam_effects effects = v->effects;
    effects.eye_dome = d->shown.eye_dome; /* That goes by the model. */
    return lam_view_set_effects(d->views[0], &effects);
}

void opening_set_title(const viewer *v) {
    const char *name = v->document->name;
    char title[sizeof v->document->name + 16];
    snprintf(title, sizeof title, "%s%sLamina", name, *name ? " - " : "");
    SDL_SetWindowTitle(v->window.sdl, title);
}

/* Returns the document that was shown. */
static document *switch_to(viewer *v, document *d) {
    if (v->document)
        tool_choose(v, TOOL_NONE);
    document *old = v->document;
    v->document = d;
    viewer_check(v, lam_view_get_effects(d->views[0], &v->effects));
    v->scene_button = LAM_BUTTON_NONE;
    v->menu.kind = MENU_NONE;
    v->watch = (watch){0};
    v->has_properties = false;
    opening_set_title(v);
    return old;
}

/* The document that was shown goes to `*old`, or without that is closed. */
static lam_status adopt(viewer *v, document *d, document **old) {
    const lam_status status = connect_document(v, d);
    if (status == LAM_OK && old)
        *old = switch_to(v, d);
    else
        document_destroy(status == LAM_OK ? switch_to(v, d) : d);
    return status;
}

static lam_status update_preview(viewer *v) {
    lam_object *parts = lam_clock() < v->next_preview ? NULL : loader_take_parts(&v->loader);
    if (!parts)
        return LAM_OK;
    v->next_preview = lam_clock() + PREVIEW_INTERVAL + v->last_frame_ms / 200;
    document *d = NULL;
    lam_status status = v->set_aside ? LAM_OK : preview_create(&v->loader.options, &d);
    if (d)
        status = adopt(v, d, &v->set_aside);
    const double count = (double)lam_object_child_count(parts);
    if (status == LAM_OK)
        status = preview_add(v->document, parts);
    lam_object_unref(parts);
    journal_numbers(v, "preview", NULL, &count, 1);
    return status;
}

static void end_preview(viewer *v) {
    if (!v->set_aside)
        return;
    document_destroy(switch_to(v, v->set_aside));
    v->set_aside = NULL;
    for (size_t i = 0; i < v->document->view_count; i++)
        lam_view_invalidate(v->document->views[i]);
}

lam_status opening_show_nothing(viewer *v) {
    const options plain = {.size = {1, 1}, .opacity = 1};
    assembly nothing = {.info = {.box = lam_box_empty()}};
    document *d;
    TRY(lam_object_create_group(&nothing.root));
    TRY(document_create(&plain, &nothing, "", &d));
    return adopt(v, d, NULL);
}

void opening_abandon(viewer *v) {
    loader_abandon(&v->loader);
    end_preview(v);
}

/* The command line's camera and section planes were in the coordinates of its own files. */
static options later_options(const viewer *v, load_kind kind) {
    const document *d = v->document;
    options o = v->options;
    o.eye.is_set = o.target.is_set = o.up.is_set = false;
    o.ortho_height = o.explode = 0;
    o.section_count = o.hidden_layer_count = 0;
    o.view_name = NULL;
    o.compare = kind == LOAD_AGAIN && d->model.changes && !d->is_saved ? o.compare : NULL;
    o.grid = d->shown.grid != NULL;
    o.axes = d->shown.axes != NULL;
    o.mode = lam_context_display_mode(d->context, NULL);
    return o;
}

lam_status opening_start(viewer *v, load_kind kind, const path_list *files) {
    opening_abandon(v);
    options o = kind == LOAD_FIRST ? v->options : later_options(v, kind);
    const lam_rect scene = window_pixels(&v->window, v->scene_area);
    o.files = files->paths;
    o.file_count = files->count;
    o.size[0] = scene.width;
    o.size[1] = scene.height;
    o.pixel_ratio = v->window.ratio;
    v->next_preview = lam_clock() + PREVIEW_INTERVAL;
    return loader_start(&v->loader, kind, &o);
}

static void greet(viewer *v) {
    const document *d = v->document;
    const load_kind kind = v->loader.kind;
    if (kind == LOAD_FIRST && !v->window.gl && strcmp(v->options.driver, "auto") == 0)
        viewer_say(v, TONE_PLAIN, "Drawing with %s", v->window.driver_reason);
    else
        viewer_say(v, TONE_PLAIN, "%s %s", kind == LOAD_AGAIN ? "Reloaded" : "Opened", d->name);
    for (size_t i = 0; kind != LOAD_AGAIN && i < d->files.count && i < MOST_RECENT; i++)
        recent_note(d->files.paths[i]);
    journal_open(v, &d->model.info);
}

static lam_status take_over(viewer *v, document *d) {
    const tool_id tool = v->tool;
    document *old;
    TRY(adopt(v, d, &old));
    if (v->loader.kind == LOAD_AGAIN) {
        viewer_check(v, handover(old, d));
        tool_choose(v, tool);
    }
    if (v->loader.kind != LOAD_AGAIN)
        v->page = d->model.changes ? PAGE_CHANGES : PAGE_PARTS;
    document_destroy(old);
    document_destroy(v->set_aside);
    v->set_aside = NULL;
    greet(v);
    return LAM_OK;
}

static lam_status add_to_document(viewer *v) {
    document *d = v->document;
    loader *l = &v->loader;
    const double unit = d->model.info.unit;
    if (l->model.info.unit == 0 && unit > 0 && unit != 0.001)
        notices_add(&v->notices,
                    "It states no unit, and is taken to be in the model's, which is not mm");
    TRY(document_add(d, &l->model, &l->files));
    kernel_files_move(&l->kernel_files, &d->kernel.waiting);
    d->stamp += l->stamp;
    v->has_properties = false;
    opening_set_title(v);
    greet(v);
    return document_fit(d);
}

static lam_status finish_loading(viewer *v) {
    const loader *l = &v->loader;
    document *d = loader_finish(&v->loader);
    if (d && v->set_aside)
        viewer_check(v, preview_hand_over(v->document, &l->options, d));
    if (l->status == LAM_ERROR_CANCELLED) {
        opening_abandon(v);
        viewer_say(v, TONE_PLAIN, "Opening was cancelled");
        return LAM_OK;
    }
    /* A file on the command line fails as it does in any other program. */
    if (l->status != LAM_OK && l->kind == LOAD_FIRST)
        return lam_fail(l->status, "%s", l->error);
    v->notices = l->status == LAM_OK ? l->warnings : (notices){0};
    v->notice_tone = l->status == LAM_OK ? TONE_WARNING : TONE_ERROR;
    if (l->status == LAM_OK) {
        viewer_check(v, d ? take_over(v, d) : add_to_document(v));
    } else {
        notices_add(&v->notices, l->error);
        terminal_say("%s", l->error);
        viewer_say(v, TONE_ERROR, "%s", l->error);
    }
    opening_abandon(v);
    return LAM_OK;
}

lam_status opening_update(viewer *v) {
    if (v->loader.thread && v->loader.is_done)
        return finish_loading(v);
    if (v->loader.thread)
        viewer_check(v, update_preview(v));
    return LAM_OK;
}
