/* The frame budget. While the picture moves, each slow frame makes the next one coarser: first the
 * costly effects go, then edges, ever more detail and ever larger small parts. At rest all comes
 * back. */
#include "journal.h"

#define BUDGET_MS 40.0

static const struct {
    double detail_error, cull_size; /* In logical pixels. */
} steps[] = {{0, 0}, {0, 0}, {1, 2}, {2, 4}, {4, 7}, {8, 11}, {16, 16}};

enum { COARSEST = SDL_arraysize(steps) - 1, FIRST_WITH_LEVELS = 2, FIRST_WITHOUT_EDGES = 3 };

bool pace_is_moving(const viewer *v) {
    bool is_moving = v->is_dragging;
    for (size_t i = 0; i < v->document->view_count; i++)
        is_moving |= lam_view_is_moving(v->document->views[i]);
    return is_moving;
}

static lam_status set_effects(const viewer *v, lam_view *view, int coarseness) {
    lam_effects effects = v->effects;
    if (coarseness > 0) {
        effects.antialiasing = LAM_AA_NONE;
        effects.ssao = false;
    }
    if (coarseness > FIRST_WITH_LEVELS) {
        effects.shadows = effects.ground = false;
        effects.transparency = LAM_TRANSPARENCY_BLEND;
    }
    return lam_view_set_effects(view, &effects);
}

static lam_status set_detail(const viewer *v, lam_view *view, int coarseness) {
    const document *d = v->document;
    const lam_camera *camera = lam_view_camera(view);
    const double pixel = lam_camera_pixel_size(camera, lam_camera_target(camera)) * v->window.ratio;
    /* Asking for levels before they are made would have the redraw stop and make them. */
    const double error = d->detail.is_done ? steps[coarseness].detail_error : 0;
    const bool has_edges = d->model.info.triangles > 0 &&
                           lam_context_display_mode(d->context, NULL) == LAM_DISPLAY_SHADED_EDGES;
    return lam_view_set_options(
        view, LAM_DESC(lam_view_options, .detail_error = SDL_max(error, v->options.lod),
                       .cull_size = SDL_min(steps[coarseness].cull_size, d->minor_size / pixel),
                       .no_lines = has_edges && coarseness >= FIRST_WITHOUT_EDGES));
}

/* A step that has proved too slow is tried again only when there is much time to spare, so that the
 * picture does not flicker between two. */
static void adapt(pace *p, double milliseconds, bool has_levels) {
    const double spare = p->coarseness > p->least_fluent ? BUDGET_MS / 2 : BUDGET_MS / 4;
    if (milliseconds > BUDGET_MS) {
        p->least_fluent =
            has_levels ? p->coarseness + 1 : SDL_min(p->coarseness + 1, FIRST_WITHOUT_EDGES);
        p->coarseness += milliseconds > 3 * BUDGET_MS ? 2 : 1;
    } else if (milliseconds < spare && p->coarseness > 1) {
        p->coarseness--;
    }
    p->coarseness = SDL_min(p->coarseness, COARSEST);
}

/* Adds to `sum` unless only the immediate layers were drawn. */
static lam_status redraw_view(viewer *v, size_t index, bool is_moving, lam_frame_stats *sum) {
    lam_view *view = v->document->views[index];
    pace *p = &v->pace;
    const int wanted =
        is_moving && (v->is_dragging || lam_view_is_moving(view)) ? p->coarseness : 0;
    if (p->applied[index] != wanted)
        TRY(set_effects(v, view, wanted));
    /* What may be culled changes with the zoom. */
    if (p->applied[index] != wanted || (lam_view_is_moving(view) && lam_view_is_stale(view)))
        TRY(set_detail(v, view, wanted));
    p->applied[index] = wanted;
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
    return LAM_OK;
}

lam_status pace_redraw(viewer *v) {
    document *d = v->document;
    pace *p = &v->pace;
    const bool is_moving = pace_is_moving(v);
    const double start = lam_clock();
    lam_frame_stats sum = {0};
    for (size_t i = 0; i < d->view_count; i++)
        TRY(redraw_view(v, i, is_moving, &sum));
    if (sum.struct_size == 0)
        return LAM_OK;
    TRY(lam_target_finish(v->scene_target));
    p->last_frame = sum;
    p->last_frame_ms = 1000 * (lam_clock() - start);
    if (v->shows_statistics)
        journal_numbers(
            v, "frame", NULL,
            (double[]){p->last_frame_ms, is_moving ? p->coarseness : 0, (double)sum.triangles}, 3);
    if (is_moving)
        adapt(p, p->last_frame_ms, d->detail.is_done);
    else if (p->last_frame_ms < BUDGET_MS)
        p->coarseness = 0;
    else
        p->coarseness = SDL_max(p->coarseness, 1);
    const bool is_heavy = p->coarseness >= FIRST_WITH_LEVELS || p->last_frame_ms > 4 * BUDGET_MS;
    return is_heavy ? detail_start(&d->detail, d->model.root) : LAM_OK;
}

void pace_restyle(viewer *v) {
    for (size_t i = 0; i < MOST_VIEWS; i++)
        v->pace.applied[i] = -1;
}
