#include "viewer.h"

#include "files/files.h"
#include "files/opening.h"
#include "journal.h"
#include "message.h"
#include "panels/panels.h"
#include "redraw.h"

/* Gives the views the room that the panels leave. */
static lam_status arrange(viewer *v) {
    TRY(window_fit_target(&v->window, &v->scene_target, window_pixels(&v->window, v->scene_area)));
    return document_arrange(v->document, v->scene_target, v->window.ratio);
}

lam_status viewer_init(viewer *v) {
    v->effects.struct_size = sizeof v->effects;
    v->background = v->options.background.struct_size ? -1 : 0;
    v->shows_statistics = v->options.stats;
    TRY(window_open(&v->window, &v->options));
    if (v->options.stats)
        terminal_say("driver: %s", v->window.driver_reason);
    journal_text(v, "driver", v->window.driver_reason);
    TRY(opening_show_nothing(v));
    TRY(panels_init(v));
    SDL_AddEventWatch(input_foresee, v);
    TRY(arrange(v));
    TRY(assembly_view_set_effects(&v->document->shown, &v->options));
    TRY(lam_view_get_effects(v->document->views[0], &v->effects));
    lam_context_set_selection_modes(v->document->context, 1U << (unsigned)v->options.pick_mode);
    return opening_start(v, LOAD_FIRST, &(path_list){v->options.files, v->options.file_count});
}

void viewer_finish(viewer *v) {
    SDL_DelEventWatch(input_foresee, v);
    if (v->window.sdl)
        SDL_HideWindow(v->window.sdl);
    loader_abandon(&v->loader);
    document_destroy(v->set_aside);
    document_destroy(v->document);
    files_finish(v);
    panels_finish(v);
    lam_target_destroy(v->scene_target);
    window_close(&v->window);
    journal_finish(v);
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
    TRY(files_update(v));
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
