/* Hovering and selecting with a pointer. Each call picks afresh, so none acts on a stale hit. */
#include "ais/selection/events.h"
#include "ais/selection/set.h"
#include "base/linear.h"

/* Makes a hit, or a miss, the hover. The caller settles. */
static lam_status hover_hit(lami_selection *state, const lam_hit *hit) {
    LAMI_TRY(lami_set_apply(lami_hover_set(state), LAM_SCHEME_REPLACE, &hit->owner,
                            hit->object != NULL));
    state->hover_dirty |=
        state->hover_marks_point && !lami_is_zero(lami_sub(hit->point, state->hovered.point));
    state->hovered = *hit;
    state->cycled.view = NULL;
    return LAM_OK;
}

lam_status lam_context_hover_at(lam_context *context, lam_view *view, int x, int y,
                                const lam_pick_desc *desc) {
    lam_hit hit = LAM_INIT(lam_hit);
    LAMI_TRY(lam_context_pick(context, view, x, y, desc, &hit));
    LAMI_TRY(hover_hit(context->selection, &hit));
    lami_selection_settle(context->selection);
    return LAM_OK;
}

/* The place of the hovered owner among the hits of the latest pick, or their count. */
static size_t find_hovered(const lami_selection *state) {
    size_t i = 0;
    while (i < state->hits.count &&
           !lam_selection_contains(lami_hover_set(state), state->hits.data[i].hit.owner))
        i++;
    return i;
}

lam_status lam_context_cycle_hover(lam_context *context, lam_view *view, int x, int y,
                                   const lam_pick_desc *desc, int steps) {
    size_t count;
    LAMI_TRY(lam_context_pick_all(context, view, x, y, desc, &count));
    lami_selection *state = context->selection;
    lam_hit hit = LAM_INIT(lam_hit);
    if (count > 0) {
        /* With nothing hovered there, one step forward gives the first, and one back the last. */
        const size_t found = find_hovered(state);
        const int64_t from = found < count ? (int64_t)found : -(int64_t)(steps > 0);
        const int64_t length = (int64_t)count;
        hit = state->hits.data[((from + steps) % length + length) % length].hit;
    }
    LAMI_TRY(hover_hit(state, &hit));
    state->cycled.view = view;
    state->cycled.x = x;
    state->cycled.y = y;
    lami_selection_settle(state);
    return LAM_OK;
}

lam_status lam_context_get_hovered(const lam_context *context, lam_hit *out) {
    LAMI_NOT_NULL(context);
    lam_hit hit = {.struct_size = sizeof hit, .index = LAM_NONE};
    if (context->selection && context->selection->hovered.object)
        hit = context->selection->hovered;
    return LAMI_WRITE_DESC(out, hit);
}

static lam_status pick_for_click(lam_context *context, lam_view *view, int x, int y,
                                 const lam_pick_desc *desc, lam_hit *hit) {
    const lami_selection *state = context ? context->selection : NULL;
    if (!state || state->cycled.view != view || state->cycled.x != x || state->cycled.y != y)
        return lam_context_pick(context, view, x, y, desc, hit);
    size_t count;
    LAMI_TRY(lam_context_pick_all(context, view, x, y, desc, &count));
    const size_t found = find_hovered(state);
    if (count > 0)
        *hit = state->hits.data[found < count ? found : 0].hit;
    return LAM_OK;
}

lam_status lam_context_select_at(lam_context *context, lam_view *view, int x, int y,
                                 const lam_pick_desc *desc, lam_scheme scheme) {
    lam_hit hit = LAM_INIT(lam_hit);
    LAMI_TRY(pick_for_click(context, view, x, y, desc, &hit));
    return lam_selection_apply(lami_main_set(context->selection), scheme, &hit.owner,
                               hit.object != NULL);
}

lam_status lam_context_select_region(lam_context *context, lam_view *view, const lam_region *region,
                                     const lam_pick_desc *desc, lam_scheme scheme) {
    const lam_owner *owners;
    size_t count;
    LAMI_TRY(lam_context_pick_region(context, view, region, desc, &owners, &count));
    return lam_selection_apply(lami_main_set(context->selection), scheme, owners, count);
}
