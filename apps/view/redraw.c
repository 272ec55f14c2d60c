#include "redraw.h"

#include "journal.h"
#include "message.h"

#define BUDGET_MS 40.0

bool is_picture_moving(const viewer *v) {
    bool is_moving = v->is_dragging;
    for (size_t i = 0; i < v->document->view_count; i++)
        is_moving |= lam_view_is_moving(v->document->views[i]);
    return is_moving;
}

/* Adds to `sum` unless only the immediate layers were drawn. */
static lam_status redraw_view(viewer *v, lam_view *view, lam_frame_stats *sum) {
    /* The controller knows only of cameras. A drag of the model moves all views at once. */
    if (v->is_dragging || v->was_dragging)
        lam_view_set_moving(view, v->is_dragging);
    const size_t sharers = v->is_dragging ? v->document->view_count : 1;
    TRY(lam_view_set_frame_budget(view, BUDGET_MS / (double)sharers));
    if (!lam_view_is_stale(view))
        return LAM_OK;
    v->must_present = true;
    TRY(lam_view_redraw(view));
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    TRY(lam_view_get_stats(view, &stats));
    if (stats.immediate_only)
        return LAM_OK;
    sum->struct_size = sizeof *sum;
    sum->structures_drawn += stats.structures_drawn;
    sum->structures_culled += stats.structures_culled;
    sum->triangles += stats.triangles;
    sum->draw_calls += stats.draw_calls;
    sum->transparency = SDL_max(sum->transparency, stats.transparency);
    sum->economies |= stats.economies;
    sum->coarseness = SDL_max(sum->coarseness, stats.coarseness);
    return LAM_OK;
}

lam_status redraw_stale_views(viewer *v) {
    const double start = lam_clock();
    lam_frame_stats sum = {0};
    for (size_t i = 0; i < v->document->view_count; i++)
        TRY(redraw_view(v, v->document->views[i], &sum));
    v->was_dragging = v->is_dragging;
    if (sum.struct_size == 0)
        return LAM_OK;
    TRY(lam_target_finish(v->scene_target));
    if (sum.economies & ~v->last_frame.economies)
        viewer_say(v, TONE_WARNING, "The GPU is short of memory, so some effects are left out");
    v->last_frame = sum;
    v->last_frame_ms = 1000 * (lam_clock() - start);
    if (v->shows_statistics)
        journal_numbers(v, "frame", NULL,
                        (double[]){v->last_frame_ms, sum.coarseness, (double)sum.triangles}, 3);
    return LAM_OK;
}
