/* The context's picks: checking their arguments and handing them to the selector. */
#include "ais/selection/events.h"
#include "base/linear.h"
#include "prsmgr/compute.h"
#include "prsmgr/refresh.h"
#include "selectmgr/region_pick.h"
#include "selectmgr/snap.h"

#include <lamina/grid.h>

enum { LARGEST_TOLERANCE = 256, DEFAULT_SNAP_TOLERANCE = 10 };

static lam_status read_options(const lami_selector *selector, const lam_pick_desc *desc,
                               lami_query *query) {
    lam_pick_desc *options = &query->options;
    LAMI_TRY(LAMI_READ_DESC(*options, desc));
    LAMI_REQUIRE(options->tolerance >= 0 && isfinite(options->tolerance) &&
                     (query->along_ray || options->tolerance <= LARGEST_TOLERANCE),
                 "A pick's tolerance of %g is out of range", options->tolerance);
    LAMI_REQUIRE(options->objects || options->object_count == 0, "A pick's objects are NULL");
    if (options->tolerance == 0 && !options->has_tolerance && !query->along_ray)
        options->tolerance = query->snaps ? DEFAULT_SNAP_TOLERANCE : selector->tolerance;
    return LAM_OK;
}

static lam_status update_and_begin(lam_context *context, lami_query *query) {
    LAMI_TRY(lami_manager_update(&context->manager));
    if (query->view) {
        LAMI_TRY(lami_update_plane_dependent(&context->manager, query->view));
        LAMI_TRY(lami_context_caps(context, query->view, &query->caps));
    }
    return lami_query_begin(query);
}

/* `query` comes with its view and its kind set. */
static lam_status begin(lam_context *context, const lam_pick_desc *desc, lami_query *query) {
    LAMI_REQUIRE(context != NULL, "A pick's context is NULL");
    LAMI_REQUIRE(query->view || query->along_ray, "A pick's view is NULL");
    LAMI_REQUIRE(!query->view || lam_view_scene(query->view) == context->manager.scene,
                 "A pick's view shows another context");
    lami_selection *state;
    LAMI_TRY(lami_selection_of(context, &state));
    LAMI_TRY(lami_selection_require_idle(state));
    query->selector = &state->selector;
    LAMI_TRY(read_options(&state->selector, desc, query));
    lami_query_hold_listed(query, true);
    const lam_status status = update_and_begin(context, query);
    if (status != LAM_OK)
        lami_query_hold_listed(query, false);
    return status;
}

static lam_status check_aim(const lami_query *query, const lami_aim *aim) {
    LAMI_REQUIRE(!query->along_ray ||
                     (lami_is_finite(aim->ray.origin) && lami_is_direction(aim->ray.direction)),
                 "A ray needs a finite origin and a direction");
    return LAM_OK;
}

static lam_status pick_best(lam_context *context, lami_query query, lami_aim aim,
                            const lam_pick_desc *desc, lam_hit *out) {
    lami_ranked_hit best = {
        .hit = {.struct_size = sizeof(lam_hit), .index = LAM_NONE, .triangle = LAM_NONE}};
    LAMI_TRY(LAMI_WRITE_DESC(out, best.hit));
    LAMI_TRY(check_aim(&query, &aim));
    LAMI_TRY(begin(context, desc, &query));
    const lam_status status = lami_pick_best(&query, &aim, &best);
    lami_query_end(&query);
    return status == LAM_OK ? LAMI_WRITE_DESC(out, best.hit) : status;
}

static lam_status pick_all(lam_context *context, lami_query query, lami_aim aim,
                           const lam_pick_desc *desc, size_t *count) {
    LAMI_NOT_NULL(count);
    *count = 0;
    LAMI_TRY(check_aim(&query, &aim));
    LAMI_TRY(begin(context, desc, &query));
    lami_hits *hits = &context->selection->hits;
    const lam_status status = lami_pick_all(&query, &aim, hits);
    lami_query_end(&query);
    *count = hits->count = status == LAM_OK ? hits->count : 0;
    return status;
}

lam_status lam_context_pick(lam_context *context, lam_view *view, int x, int y,
                            const lam_pick_desc *desc, lam_hit *out) {
    return pick_best(context, (lami_query){.view = view}, (lami_aim){.x = x, .y = y}, desc, out);
}

lam_status lam_context_pick_all(lam_context *context, lam_view *view, int x, int y,
                                const lam_pick_desc *desc, size_t *count) {
    return pick_all(context, (lami_query){.view = view}, (lami_aim){.x = x, .y = y}, desc, count);
}

lam_status lam_context_pick_ray(lam_context *context, lam_view *view, lam_ray ray,
                                const lam_pick_desc *desc, lam_hit *out) {
    return pick_best(context, (lami_query){.view = view, .along_ray = true}, (lami_aim){.ray = ray},
                     desc, out);
}

lam_status lam_context_pick_ray_all(lam_context *context, lam_view *view, lam_ray ray,
                                    const lam_pick_desc *desc, size_t *count) {
    return pick_all(context, (lami_query){.view = view, .along_ray = true}, (lami_aim){.ray = ray},
                    desc, count);
}

lam_status lam_context_get_hit(const lam_context *context, size_t index, lam_hit *out) {
    LAMI_NOT_NULL(context);
    const lami_selection *state = context->selection;
    LAMI_REQUIRE(state && index < state->hits.count, "The latest pick has no hit %zu", index);
    lam_hit hit = state->hits.data[index].hit;
    hit.object = lami_owner_object(&context->manager, hit.owner);
    return LAMI_WRITE_DESC(out, hit);
}

lam_status lam_context_pick_region(lam_context *context, lam_view *view, const lam_region *region,
                                   const lam_pick_desc *desc, const lam_owner **owners,
                                   size_t *count) {
    LAMI_CLEAR_RESULT(owners);
    LAMI_NOT_NULL(count);
    *count = 0;
    LAMI_NOT_NULL(region);
    lam_region outline;
    LAMI_TRY(LAMI_READ_DESC(outline, region));
    lami_query query = {.view = view};
    LAMI_TRY(begin(context, desc, &query));
    lami_owners *found = &context->selection->region;
    const lam_status status = lami_pick_region(&query, &outline, found);
    lami_query_end(&query);
    LAMI_TRY(status);
    *owners = found->data;
    *count = found->count;
    return LAM_OK;
}

/* A pointer beyond the horizon of the grid's plane is a miss. */
static lam_status snap_to_grid_object(const lam_object *grid, lam_view *view, int x, int y,
                                      lam_snap *out) {
    const lam_status status = lam_grid_snap_at(grid, view, x + 0.5, y + 0.5, &out->point);
    out->kind = status == LAM_OK ? LAM_SNAP_GRID : LAM_SNAP_NONE;
    return status == LAM_ERROR_STATE ? LAM_OK : status;
}

lam_status lam_context_snap(lam_context *context, lam_view *view, int x, int y,
                            const lam_snap_desc *desc, lam_snap *out) {
    lam_snap snap = {.struct_size = sizeof snap, .index = LAM_NONE};
    LAMI_TRY(LAMI_WRITE_DESC(out, snap));
    lam_snap_desc options;
    LAMI_TRY(LAMI_READ_DESC(options, desc));
    LAMI_REQUIRE(options.kinds < 2 * LAM_SNAP_INTERSECTION, "There are no snaps 0x%x",
                 options.kinds);
    LAMI_REQUIRE(options.grid_step >= 0 && isfinite(options.grid_step),
                 "A grid's step of %g is out of range", options.grid_step);
    lami_query query = {.view = view, .snaps = options.kinds};
    if (!query.snaps)
        query.snaps = LAM_SNAP_END | LAM_SNAP_MIDDLE | LAM_SNAP_CENTER;
    LAMI_TRY(begin(context, options.pick, &query));
    const lam_status status = lami_snap(&query, &(lami_aim){.x = x, .y = y}, &options, &snap);
    lami_query_end(&query);
    LAMI_TRY(status);
    if (snap.kind == LAM_SNAP_NONE && options.grid)
        LAMI_TRY(snap_to_grid_object(options.grid, view, x, y, &snap));
    return LAMI_WRITE_DESC(out, snap);
}

lam_status lam_context_add_filter(lam_context *context, lam_filter *filter, void *user) {
    LAMI_NOT_NULL(context);
    LAMI_NOT_NULL(filter);
    lami_selection *state;
    LAMI_TRY(lami_selection_of(context, &state));
    return LAMI_PUSH(state->selector.filters, (lami_filter){filter, user});
}

void lam_context_remove_filter(lam_context *context, lam_filter *filter, void *user) {
    if (!context || !context->selection)
        return;
    lami_selector *selector = &context->selection->selector;
    for (size_t i = 0; i < selector->filters.count; i++) {
        if (selector->filters.data[i].accepts == filter && selector->filters.data[i].user == user) {
            selector->filters.data[i] = selector->filters.data[--selector->filters.count];
            return;
        }
    }
}

lam_status lam_context_set_pick_tolerance(lam_context *context, double pixels) {
    LAMI_NOT_NULL(context);
    LAMI_REQUIRE(pixels >= 0 && pixels <= LARGEST_TOLERANCE,
                 "A pick's tolerance of %g is out of range", pixels);
    lami_selection *state;
    LAMI_TRY(lami_selection_of(context, &state));
    state->selector.tolerance = pixels;
    return LAM_OK;
}

double lam_context_pick_tolerance(const lam_context *context) {
    if (!context)
        return 0;
    return context->selection ? context->selection->selector.tolerance : LAMI_DEFAULT_TOLERANCE;
}
