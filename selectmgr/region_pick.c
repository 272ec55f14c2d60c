#include "selectmgr/region_pick.h"

#include "base/sort.h"
#include "prsmgr/batches.h"
#include "selectmgr/object_pieces.h"
#include "selectmgr/tally.h"

enum { MOST_LASSO_CORNERS = 65536 };

/* The value of a candidate's sort item: its leaf in the tree of solids, and whether that is sure to
 * be inside and unclipped. Other objects have NO_LEAF. */
#define SURELY_INSIDE 0x80000000U
#define NO_LEAF 0x7FFFFFFFU

typedef struct region_pick {
    const lami_query *query;
    lami_point2 min, max;
    lami_lasso lasso;
    lami_frustum frustum;
    lami_depth_map depths;
    lami_tally tally;
    LAMI_VECTOR(uint64_t) candidates; /* Sort items keyed by slot. */
    lami_map judged_wholes;           /* The slots of assemblies that are picked whole. */
} region_pick;

static bool is_unclipped(const lami_query *query, const lam_box *box) {
    return lami_clip_box(query->view_planes, query->view_plane_count, box) == LAMI_KEPT &&
           lami_clip_box(query->range_planes, query->range_plane_count, box) == LAMI_KEPT;
}

static lam_status gather_batch(region_pick *pick, uint32_t index) {
    const lami_manager *manager = pick->query->selector->manager;
    const lami_batch *batch = &manager->batches->all.data[index];
    for (size_t i = 0; i < batch->members.count; i++) {
        const uint32_t slot = batch->members.data[i].slot;
        const lam_box box = lami_member_box(&batch->members.data[i]);
        if (manager->figure_slots.data[slot].is_batched &&
            lami_frustum_classify_box(&pick->frustum, &box) != LAMI_ESCAPES)
            LAMI_TRY(LAMI_PUSH(pick->candidates, lami_sort_item(slot, NO_LEAF)));
    }
    return LAM_OK;
}

static lam_status gather(region_pick *pick, const lami_bvh *tree) {
    const bool of_solids = tree == &pick->query->selector->solids;
    const bool of_batches = !of_solids && tree != &pick->query->selector->others;
    uint32_t stack[LAMI_BVH_MAX_DEPTH + 1] = {tree->root};
    for (size_t top = tree->leaf_count > 0; top > 0;) {
        const uint32_t index = stack[--top] & ~SURELY_INSIDE;
        uint32_t inside = stack[top] & SURELY_INSIDE;
        const lami_bvh_node *node = &tree->nodes.data[index];
        if (!inside && node->reach != LAMI_ENDLESS_REACH) {
            const unsigned verdict = lami_frustum_classify_box(&pick->frustum, &node->box);
            if (verdict == LAMI_ESCAPES)
                continue;
            if (verdict == LAMI_TOUCHES && is_unclipped(pick->query, &node->box))
                inside = SURELY_INSIDE;
        }
        if (lami_bvh_is_leaf(node) && of_batches) {
            LAMI_TRY(gather_batch(pick, node->child[1]));
        } else if (lami_bvh_is_leaf(node)) {
            LAMI_TRY(
                LAMI_PUSH(pick->candidates,
                          lami_sort_item(node->child[1], of_solids ? index | inside : NO_LEAF)));
        } else {
            stack[top++] = node->child[1] | inside;
            stack[top++] = node->child[0] | inside;
        }
    }
    return LAM_OK;
}

static lam_status sort_items(uint64_t *items, size_t count) {
    uint64_t *scratch = lam_alloc(count + 1, sizeof *scratch);
    if (!scratch)
        return LAM_ERROR_MEMORY;
    lami_sort(items, scratch, count);
    lam_free(scratch);
    return LAM_OK;
}

/* In order of slot, which is steady from one pick to the next, and close to the order in memory. */
static lam_status gather_candidates(region_pick *pick) {
    const lami_selector *selector = pick->query->selector;
    LAMI_TRY(gather(pick, &selector->solids));
    LAMI_TRY(gather(pick, &selector->others));
    if (selector->manager->batches)
        LAMI_TRY(gather(pick, &selector->manager->batches->tree));
    return sort_items(pick->candidates.data, pick->candidates.count);
}

/* NULL unless it is in the tree of solids. */
static const lam_box *box_of(const region_pick *pick, uint64_t candidate) {
    const uint32_t leaf = lami_sort_value(candidate) & ~SURELY_INSIDE;
    return leaf == NO_LEAF ? NULL : &pick->query->selector->solids.nodes.data[leaf].box;
}

static lam_object *object_of(const region_pick *pick, uint64_t candidate) {
    return pick->query->selector->manager->objects.data[lami_sort_key(candidate)];
}

static bool may_show(const region_pick *pick, uint64_t candidate) {
    const lam_box *box = box_of(pick, candidate);
    return !box || lami_depth_map_may_show(&pick->depths, &pick->frustum, box);
}

typedef struct cap_drawer {
    const region_pick *pick;
    const lami_visitor *visitor;
    lam_status status;
} cap_drawer;

static bool may_hold_caps(void *user, const lam_box *box) {
    const cap_drawer *drawer = user;
    return drawer->status == LAM_OK &&
           lami_frustum_classify_box(&drawer->pick->frustum, box) != LAMI_ESCAPES;
}

static void draw_cap(void *user, uint32_t index) {
    cap_drawer *drawer = user;
    const lami_query *query = drawer->pick->query;
    const lami_cap *cap = &query->caps->list.data[index];
    if (cap->triangles)
        drawer->status = lami_visit_cap(drawer->visitor, cap, lami_query_modes(query, cap->object));
}

static lam_status draw_caps(const region_pick *pick, const lami_visitor *visitor) {
    cap_drawer drawer = {pick, visitor};
    lami_bvh_query(&pick->query->caps->tree, may_hold_caps, draw_cap, &drawer);
    return drawer.status;
}

static lam_status draw_in_order(region_pick *pick, uint64_t *order) {
    const lami_query *query = pick->query;
    const lami_visitor visitor = {query, LAMI_WANT_OCCLUDERS, lami_depth_map_draw, &pick->depths};
    if (query->caps)
        LAMI_TRY(draw_caps(pick, &visitor));
    for (uint32_t i = 0; i < pick->candidates.count; i++) {
        const lam_box *box = box_of(pick, pick->candidates.data[i]);
        const double depth = box ? lami_plane_value(pick->frustum.depth, lami_box_center(box)) : 0;
        order[i] = lami_sort_item(lami_float_key((float)depth), i);
    }
    LAMI_TRY(sort_items(order, pick->candidates.count));
    for (size_t i = 0; i < pick->candidates.count; i++) {
        const uint64_t candidate = pick->candidates.data[lami_sort_value(order[i])];
        lam_object *object = object_of(pick, candidate);
        if (may_show(pick, candidate))
            LAMI_TRY(lami_visit_pieces(&visitor, object, lami_query_modes(query, object)));
    }
    return LAM_OK;
}

static lam_status draw_depths(region_pick *pick) {
    LAMI_TRY(lami_depth_map_init(&pick->depths, pick->query, &pick->frustum, pick->min, pick->max));
    pick->tally.depths = &pick->depths;
    uint64_t *order = lam_alloc(pick->candidates.count + 1, sizeof *order);
    if (!order)
        return LAM_ERROR_MEMORY;
    const lam_status status = draw_in_order(pick, order);
    lam_free(order);
    return status;
}

static lam_status judge_whole(region_pick *pick, lam_object *object, lam_object *whole) {
    if (lami_map_find(&pick->judged_wholes, whole->slot) != LAM_NONE)
        return LAM_OK;
    LAMI_TRY(lami_tally_judge(&pick->tally, object, LAM_SELECT_OBJECTS, whole));
    const bool is_settled = !pick->tally.overlap || lami_tally_took_whole(&pick->tally);
    return is_settled ? lami_map_insert(&pick->judged_wholes, whole->slot, 0) : LAM_OK;
}

static lam_status judge(region_pick *pick, uint64_t candidate) {
    lam_object *object = object_of(pick, candidate);
    uint32_t modes = lami_query_modes(pick->query, object);
    if (!modes || (pick->tally.depths && !may_show(pick, candidate)))
        return LAM_OK;
    lam_object *whole = lami_object_whole(object);
    if ((modes & LAM_SELECT_OBJECTS) && lam_object_is_picked_whole(whole)) {
        LAMI_TRY(judge_whole(pick, object, whole));
        modes &= ~(uint32_t)LAM_SELECT_OBJECTS;
    }
    const bool settled = modes == LAM_SELECT_OBJECTS && !pick->tally.depths &&
                         (lami_sort_value(candidate) & SURELY_INSIDE) &&
                         !pick->query->selector->entries.data[object->slot].trimmed;
    if (settled)
        return lami_tally_accept(&pick->tally, object, lami_owner(object, LAM_OWNER_OBJECT, 0),
                                 LAM_NONE);
    return lami_tally_judge(&pick->tally, object, modes, NULL);
}

static lam_status read_outline(region_pick *pick, const lam_region *region) {
    if (!region->lasso) {
        const lami_point2 a = {region->rect.x, region->rect.y};
        const lami_point2 b = {a.x + region->rect.width, a.y + region->rect.height};
        pick->min = (lami_point2){lami_min(a.x, b.x), lami_min(a.y, b.y)};
        pick->max = (lami_point2){lami_max(a.x, b.x), lami_max(a.y, b.y)};
        return LAM_OK;
    }
    if (region->lasso_count > MOST_LASSO_CORNERS)
        return lam_fail(LAM_ERROR_LIMIT, "A lasso has at most %d corners", MOST_LASSO_CORNERS);
    if (region->lasso_count < 3)
        return LAM_OK;
    LAMI_TRY(lami_lasso_init(&pick->lasso, region->lasso, region->lasso_count));
    /* With a margin, so that what the frustum cuts off does not end on the lasso itself. */
    pick->min = (lami_point2){pick->lasso.min.x - 1, pick->lasso.min.y - 1};
    pick->max = (lami_point2){pick->lasso.max.x + 1, pick->lasso.max.y + 1};
    return LAM_OK;
}

static lam_status run(region_pick *pick, const lam_region *region) {
    LAMI_TRY(read_outline(pick, region));
    if (pick->min.x == pick->max.x || pick->min.y == pick->max.y ||
        !lami_frustum_init(&pick->frustum, pick->query->view, pick->min, pick->max,
                           region->lasso ? &pick->lasso : NULL))
        return LAM_OK;
    LAMI_TRY(gather_candidates(pick));
    if (region->visible_only)
        LAMI_TRY(draw_depths(pick));
    for (size_t i = 0; i < pick->candidates.count; i++) {
        if (i + LAMI_LOOKAHEAD < pick->candidates.count)
            lami_prefetch_object(pick->query->selector->manager,
                                 lami_sort_key(pick->candidates.data[i + LAMI_LOOKAHEAD]));
        LAMI_TRY(judge(pick, pick->candidates.data[i]));
    }
    return LAM_OK;
}

lam_status lami_pick_region(const lami_query *query, const lam_region *region, lami_owners *out) {
    region_pick pick = {.query = query};
    pick.tally = (lami_tally){
        .query = query, .frustum = &pick.frustum, .overlap = region->overlap, .accepted = out};
    out->count = 0;
    const lam_status status = run(&pick, region);
    lami_lasso_finish(&pick.lasso);
    lami_depth_map_finish(&pick.depths);
    lami_tally_finish(&pick.tally);
    LAMI_FREE_VECTOR(pick.candidates);
    lami_map_finish(&pick.judged_wholes);
    return status;
}
