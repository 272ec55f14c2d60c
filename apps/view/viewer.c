#include "viewer.h"

#include "journal.h"
#include "message.h"
#include "panels/panels.h"
#include "preview.h"
#include "redraw.h"

#include <stdio.h>

/* In seconds. A quicker load needs no preview, and drawing more often would slow the load. */
#define PREVIEW_INTERVAL 0.25

static void on_selection(const lam_selection_event *event, void *user) {
    viewer *v = user;
    tree *t = &v->document->tree;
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
    lam_background background = LAM_INIT(lam_background);
    TRY(lam_view_get_background(v->document->views[0], &background));
    TRY(lam_view_set_background(d->views[0], &background));
    lam_context_set_selection_modes(d->context, lam_context_selection_modes(v->document->context));
    lam_effects effects = v->effects;
    effects.eye_dome = d->shown.eye_dome; /* That goes by the model. */
    return lam_view_set_effects(d->views[0], &effects);
}

/* Returns the document that was shown. */
static document *switch_to(viewer *v, document *d) {
    if (v->document)
        tool_choose(v, TOOL_NONE);
    document *old = v->document;
    v->document = d;
    viewer_check(v, lam_view_get_effects(d->views[0], &v->effects));
    v->scene_button = LAM_BUTTON_NONE;
    char title[sizeof d->name + 16];
    snprintf(title, sizeof title, "%s%sLamina", d->name, *d->name ? " - " : "");
    SDL_SetWindowTitle(v->window.sdl, title);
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

/* Gives the views the room that the panels leave. */
static lam_status arrange(viewer *v) {
    TRY(window_fit_target(&v->window, &v->scene_target, window_pixels(&v->window, v->scene_area)));
    return document_arrange(v->document, v->scene_target, v->window.ratio);
}

static lam_status open_empty_document(viewer *v) {
    const options plain = {.size = {1, 1}, .opacity = 1};
    assembly nothing = {.info = {.box = lam_box_empty()}};
    document *d;
    TRY(lam_object_create_group(&nothing.root));
    TRY(document_create(&plain, &nothing, "", &d));
    return adopt(v, d, NULL);
}

static lam_status start_loading(viewer *v, options o) {
    const lam_rect scene = window_pixels(&v->window, v->scene_area);
    o.size[0] = scene.width;
    o.size[1] = scene.height;
    o.pixel_ratio = v->window.ratio;
    v->next_preview = lam_clock() + PREVIEW_INTERVAL;
    return loader_start(&v->loader, &o);
}

lam_status viewer_init(viewer *v) {
    v->effects.struct_size = sizeof v->effects;
    v->background = v->options.background.struct_size ? -1 : 0;
    v->shows_statistics = v->options.stats;
    TRY(window_open(&v->window, &v->options));
    if (v->options.stats)
        terminal_say("driver: %s", v->window.driver_reason);
    journal_text(v, "driver", v->window.driver_reason);
    TRY(open_empty_document(v));
    TRY(panels_init(v));
    TRY(arrange(v));
    TRY(assembly_view_set_effects(&v->document->shown, &v->options));
    TRY(lam_view_get_effects(v->document->views[0], &v->effects));
    lam_context_set_selection_modes(v->document->context, 1U << (unsigned)v->options.pick_mode);
    v->is_first_load = true;
    return start_loading(v, v->options);
}

void viewer_finish(viewer *v) {
    if (v->window.sdl)
        SDL_HideWindow(v->window.sdl);
    loader_abandon(&v->loader);
    document_destroy(v->set_aside);
    document_destroy(v->document);
    panels_finish(v);
    lam_target_destroy(v->scene_target);
    window_close(&v->window);
    journal_finish(v);
}

void viewer_open(viewer *v, char **paths, size_t count) {
    end_preview(v);
    /* The command line's camera and section planes were in the coordinates of its own files. */
    options o = v->options;
    o.files = paths;
    o.file_count = count;
    o.eye.is_set = o.target.is_set = o.up.is_set = false;
    o.ortho_height = o.explode = 0;
    o.section_count = 0;
    o.grid = v->document->shown.grid != NULL;
    o.axes = v->document->shown.axes != NULL;
    o.mode = lam_context_display_mode(v->document->context, NULL);
    v->is_first_load = false;
    viewer_check(v, start_loading(v, o));
}

static void greet(viewer *v) {
    const lam_model_info *info = &v->document->model.info;
    const bool has_fallen_back =
        v->is_first_load && !v->window.gl && strcmp(v->options.driver, "auto") == 0;
    if (has_fallen_back)
        viewer_say(v, TONE_PLAIN, "Drawing with %s", v->window.driver_reason);
    else
        viewer_say(v, TONE_PLAIN, "Opened %s", v->document->name);
    journal_open(v, info);
}

static lam_status finish_loading(viewer *v) {
    const loader *l = &v->loader;
    document *d = loader_finish(&v->loader);
    if (d && v->set_aside)
        viewer_check(v, preview_hand_over(v->document, &l->options, d));
    if (l->status == LAM_ERROR_CANCELLED) {
        end_preview(v);
        viewer_say(v, TONE_PLAIN, "Opening was cancelled");
        return LAM_OK;
    }
    /* A file on the command line fails as it does in any other program. */
    if (!d && v->is_first_load)
        return lam_fail(l->status, "%s", l->error);
    v->notices = d ? l->warnings : (notices){0};
    v->notice_tone = d ? TONE_WARNING : TONE_ERROR;
    if (!d) {
        notices_add(&v->notices, l->error);
        terminal_say("%s", l->error);
        viewer_say(v, TONE_ERROR, "%s", l->error);
    } else if (viewer_check(v, adopt(v, d, NULL))) {
        document_destroy(v->set_aside);
        v->set_aside = NULL;
        greet(v);
    }
    end_preview(v);
    return LAM_OK;
}

/* Edges with no shaded faces behind them would be lost on a dark background. */
static lam_status contrast_edges(const document *d) {
    lam_object *everything = lam_context_defaults(d->context);
    lam_background background = LAM_INIT(lam_background);
    lam_edge_style style = LAM_INIT(lam_edge_style);
    TRY(lam_view_get_background(d->views[0], &background));
    TRY(lam_object_get_edge_style(everything, &style));
    const int mode = lam_context_display_mode(d->context, NULL);
    const lam_color behind = background.color;
    const bool needs_light = mode != LAM_DISPLAY_SHADED && mode != LAM_DISPLAY_SHADED_EDGES &&
                             background.kind < LAM_BACKGROUND_IMAGE &&
                             behind.r + behind.g + behind.b < 1.35F;
    if (needs_light == (style.color.a > 0))
        return LAM_OK;
    style.color = needs_light ? lam_rgb(0xDDE3EC) : (lam_color){0};
    return lam_object_set_edge_style(everything, &style);
}

static lam_status present(viewer *v) {
    TRY(window_paste(&v->window, v->scene_target, window_pixels(&v->window, v->scene_area)));
    for (const panel *p = v->panels; p < v->panels + PANEL_COUNT; p++)
        if (p->pasted.width > 0)
            TRY(window_paste(&v->window, p->target, p->pasted));
    window_present(&v->window);
    return LAM_OK;
}

lam_status viewer_update(viewer *v) {
    if (v->loader.thread && v->loader.is_done)
        TRY(finish_loading(v));
    else if (v->loader.thread)
        viewer_check(v, update_preview(v));
    panels_lay_out(v);
    TRY(arrange(v));
    viewer_check(v, lam_controller_tick(v->document->controller, lam_clock()));

    viewer_check(v, contrast_edges(v->document));
    viewer_check(v, redraw_stale_views(v));
    panels_list(v);
    for (size_t i = 0; i < PANEL_COUNT; i++)
        viewer_check(v, panel_redraw(&v->panels[i], &v->must_present));
    if (v->must_present)
        TRY(present(v));
    v->must_present = false;
    if (!is_picture_moving(v) && !v->set_aside)
        journal_view(v);
    return LAM_OK;
}

double viewer_wait(const viewer *v) {
    return lam_controller_timeout(v->document->controller);
}
