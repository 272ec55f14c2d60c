#include "selectmgr/point_pick.h"

#include "graphic3d/services.h"
#include "prsmgr/batches.h"
#include "prsmgr/shape_object.h"
#include "selectmgr/contact.h"
#include "selectmgr/figures.h"
#include "selectmgr/object_pieces.h"
#include "selectmgr/prospects.h"
#include "selectmgr/walls.h"
#include "shape/refine/refine.h"
#include "shape/shape.h"

#include <limits.h>
#include <stdlib.h>

/* The hits of one owner lie at most this far apart in a cluster's list: one for each mode. */
enum { OWNER_STRIDE = 4 };

typedef struct search {
    const lami_query *query;
    const lami_aim *aim;
    lami_probe probe;
    lami_visitor visitor;
    lami_hits *hits;
    size_t first_new; /* Of the hits, the first of the cluster under way. */
    lami_bar bar;
    /* For a search that wants only the best hit. */
    const lami_promise *promise; /* Of what is being walked, or NULL if anything may come. */
    lami_ranked_hit best;
    bool has_best;
    unsigned skipped; /* Bits by lam_primitive. */
    /* For a search along a line of sight. */
    uint32_t layer_rank;
    double sight_depth;
    bool blocked;
    /* While only lines and points of solids are sought: that search, which collects walls. */
    struct search *walled;
    lami_walls *walls;
} search;

static bool tests_depth(const lami_query *query, lam_layer layer) {
    lam_layer_settings settings = LAM_INIT(lam_layer_settings);
    return layer == LAM_LAYER_DEFAULT ||
           lam_scene_get_layer_settings(query->selector->manager->scene, layer, &settings) !=
               LAM_OK ||
           !settings.no_depth_test;
}

static uint32_t rank_of(const lami_query *query, lam_layer layer) {
    return layer == LAM_LAYER_DEFAULT
               ? query->default_rank
               : lami_scene_layer_rank(query->selector->manager->scene, layer);
}

static double lift_per_level(const search *s, const lami_pick_piece *piece,
                             const lami_contact *contact) {
    const double pixel = s->query->along_ray ? 0 : lami_probe_unit(&s->probe, contact->depth);
    const double cosine =
        contact->dimension == 2 ? fabs(lami_dot(contact->normal, s->probe.ray.direction)) : 1;
    return lami_lift_per_level(pixel, cosine,
                               fabs(contact->depth - s->bar.depth_origin) +
                                   lami_array_extent(piece->array, &piece->transform));
}

static double lead_of(const search *s, const lami_pick_piece *piece, const lami_contact *contact) {
    return s->query->along_ray ? 0
                               : piece->depth_offset * lami_probe_unit(&s->probe, contact->depth);
}

static lami_ranked_hit rank_contact(const search *s, const lami_pick_piece *piece,
                                    const lami_contact *contact) {
    const lami_query *query = s->query;
    const int levels = piece->display_priority - LAM_PRIORITY_NORMAL;
    const double lead = lead_of(s, piece, contact);
    const double lift = lead + (levels ? levels * lift_per_level(s, piece, contact) : 0);
    const bool has_depth = tests_depth(query, piece->layer);
    lami_ranked_hit ranked = {
        .hit = {.struct_size = sizeof(lam_hit),
                .point = contact->point,
                .normal = contact->normal,
                .depth = contact->depth,
                .distance = contact->distance,
                .on_cap = piece->is_cap},
        .layer_rank = rank_of(query, piece->layer),
        .dimension = contact->dimension,
        .nearness = has_depth ? (float)(contact->depth - s->bar.depth_origin - lift) : 0,
        .order = (uint64_t)piece->display_priority << 32 |
                 query->selector->entries.data[piece->object->slot].order,
        .lead = (float)lead,
        .sight_known =
            !has_depth || piece->ignores_depth || piece->persistence || query->options.through,
    };
    /* In that layer, labels are drawn in front of all else. */
    ranked.sight_known |= piece->label && piece->layer == LAM_LAYER_ANNOTATION;
    lami_hit_set_rings(&ranked, s->bar.ring_width);
    return ranked;
}

static void locate_triangle(const lami_pick_piece *piece, const lami_contact *contact,
                            lam_hit *hit) {
    hit->triangle = contact->dimension == 2 && !piece->is_cap ? contact->primitive : LAM_NONE;
    const lam_shape *shape = lami_object_drawn_shape(piece->object);
    bool is_flipped = false;
    if (shape && hit->triangle != LAM_NONE)
        hit->triangle = lami_shape_source_triangle(shape, piece->array, hit->triangle, &is_flipped);
    for (int i = 0; i < 3 && hit->triangle != LAM_NONE; i++)
        hit->weights[i] = contact->weights[is_flipped ? (3 - i) % 3 : i];
    if (shape && shape->coarse && hit->triangle != LAM_NONE && piece->array == shape->mesh)
        lami_shape_locate_as_given(shape, &hit->triangle, hit->weights);
}

static lam_status record(void *user, const lami_pick_piece *piece, const lami_contact *contact) {
    search *s = user;
    lami_ranked_hit ranked = rank_contact(s, piece, contact);
    locate_triangle(piece, contact, &ranked.hit);
    lami_names names = {.piece = piece, .element = contact->element, .modes = piece->modes};
    for (lami_name name; lami_next_name(&names, &name);) {
        if (!lami_query_accepts(s->query, name.object, name.owner, name.index))
            continue;
        ranked.hit.object = name.object;
        ranked.hit.owner = name.owner;
        ranked.hit.index = name.index;
        ranked.priority = name.priority;
        LAMI_TRY(LAMI_PUSH(*s->hits, ranked));
    }
    const bool direct = contact->dimension == 2 && contact->distance == 0;
    if (direct && piece->is_cap && !piece->modes) {
        ranked.blocks = true;
        LAMI_TRY(LAMI_PUSH(*s->hits, ranked));
    }
    return LAM_OK;
}

static lam_status visit_slot(void *user, uint32_t slot) {
    const search *s = user;
    lam_object *object = s->query->selector->manager->objects.data[slot];
    return lami_visit_pieces(&s->visitor, object, lami_query_modes(s->query, object));
}

static lam_status visit_cap(void *user, uint32_t index) {
    search *s = user;
    const lami_cap *cap = &s->query->caps->list.data[index];
    return cap->triangles
               ? lami_visit_cap(&s->visitor, cap, lami_query_modes(s->query, cap->object))
               : LAM_OK;
}

static lam_status search_caps(search *s) {
    const lami_caps *caps = s->query->caps;
    return caps ? lami_probe_tree(&s->probe, &caps->tree, s->probe.tolerance, visit_cap, s)
                : LAM_OK;
}

/* The caps of such an object may outrank those of plain solids, so they are tried with it. */
static lam_status visit_other(void *user, uint32_t slot) {
    search *s = user;
    const lam_object *object = s->query->selector->manager->objects.data[slot];
    size_t cursor = 0;
    for (const lami_cap *cap; (cap = lami_next_cap(s->query->caps, object, &cursor));)
        LAMI_TRY(lami_visit_cap(&s->visitor, cap, lami_query_modes(s->query, object)));
    return visit_slot(s, slot);
}

/* Points beat lines, and trying those first would cost a ray for their sight. */
static lam_status visit_prospect(void *user, uint32_t slot, bool has_points) {
    search *s = user;
    if (has_points) {
        s->skipped = ~(1U << LAM_POINTS);
        LAMI_TRY(visit_slot(s, slot));
        s->skipped = 1U << LAM_POINTS;
    }
    const lam_status status = visit_other(s, slot);
    s->skipped = 0;
    return status;
}

/* All but the tree of solids, and in a search for the best hit, their caps. */
static lam_status search_others(search *s) {
    lami_selector *selector = s->query->selector;
    s->probe.meets_marks = !s->query->along_ray && (s->visitor.wants & LAMI_WANT_THIN);
    if (s->probe.meets_marks && s->probe.bar && !s->query->snaps)
        return lami_prospect_others(
            &(lami_prospecting){s->query, &s->probe, &s->best, &s->has_best, visit_prospect, s});
    LAMI_TRY(lami_probe_tree(&s->probe, &selector->others, s->probe.tolerance,
                             s->probe.bar ? visit_other : visit_slot, s));
    return s->probe.bar ? LAM_OK : search_caps(s);
}

static lam_status search_solids(search *s, unsigned wants, double tolerance) {
    s->visitor.wants = wants;
    s->probe.tolerance = tolerance;
    return lami_probe_tree(&s->probe, &s->query->selector->solids, tolerance, visit_slot, s);
}

static lam_status block(void *user, const lami_pick_piece *piece, const lami_contact *contact) {
    search *s = user;
    const double pixel = s->query->along_ray ? 0 : lami_probe_unit(&s->probe, s->sight_depth);
    /* Measured across the facet, which unlike depth is steady where it is seen at a slant. */
    const double behind =
        (s->sight_depth - contact->depth + lami_min(lead_of(s, piece, contact), 0)) *
        fabs(lami_dot(contact->normal, s->probe.ray.direction));
    if (behind > lami_sight_slack(piece, pixel)) {
        if (s->walled)
            lami_walls_add(s->walled->walls, &s->walled->probe, piece, contact);
        s->blocked = true;
        s->probe.far = -HUGE_VAL;
    }
    return LAM_OK;
}

static lam_status probe_occluder(void *user, const lami_pick_piece *piece) {
    search *s = user;
    if (piece->persistence || rank_of(s->query, piece->layer) != s->layer_rank)
        return LAM_OK;
    return lami_probe_piece(&(lami_probing){.probe = &s->probe, .touch = block, .user = s}, piece);
}

static lam_status is_hidden(const lami_query *query, const lami_probe *probe, lam_vec3 point,
                            uint32_t layer_rank, search *walled, bool *hidden) {
    search s = {.query = query,
                .probe = lami_probe_to(probe, point),
                .layer_rank = layer_rank,
                .walled = walled};
    s.visitor = (lami_visitor){query, LAMI_WANT_OCCLUDERS, probe_occluder, &s};
    s.sight_depth = s.probe.far;
    LAMI_TRY(search_solids(&s, LAMI_WANT_OCCLUDERS, 0));
    if (!s.blocked)
        LAMI_TRY(lami_prospect_occluders(query->selector, &s.probe, layer_rank, visit_slot, &s));
    if (!s.blocked)
        LAMI_TRY(search_caps(&s));
    *hidden = s.blocked;
    return LAM_OK;
}

lam_status lami_point_is_hidden(const lami_query *query, lam_layer layer, lam_vec3 point,
                                bool *hidden) {
    lami_probe probe;
    *hidden = tests_depth(query, layer);
    if (!*hidden || !lami_probe_from_view(&probe, query->view, NULL, 0, 0))
        return LAM_OK;
    return is_hidden(query, &probe, point, rank_of(query, layer), NULL, hidden);
}

static void sort_hits(lami_hits *hits, int (*compare)(const void *, const void *)) {
    if (hits->count > 1)
        qsort(hits->data, hits->count, sizeof *hits->data, compare);
}

static bool may_be_hidden(const lami_ranked_hit *ranked) {
    return !ranked->sight_known && lami_hit_tier(ranked) == LAMI_TIER_PREFERRED;
}

/* Hits are taken to be in sight until this is asked, because it costs a ray. */
static lam_status check_sight(const search *s, lami_ranked_hit *ranked) {
    if (!may_be_hidden(ranked))
        return LAM_OK;
    ranked->sight_known = true;
    const lam_vec3 point = lami_along(ranked->hit.point, s->probe.ray.direction, -ranked->lead);
    return is_hidden(s->query, &s->probe, point, ranked->layer_rank, s->walled,
                     &ranked->hit.hidden);
}

/* The best of some hits that are sorted as if all were in sight. */
static lam_status find_best(const search *s, lami_ranked_hit *hits, size_t count,
                            lami_ranked_hit *best) {
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && lami_compare_hits(best, &hits[i]) <= 0)
            break;
        LAMI_TRY(check_sight(s, &hits[i]));
        if (i == 0 || lami_compare_hits(&hits[i], best) < 0)
            *best = hits[i];
    }
    return LAM_OK;
}

/* Keeps only the best of an owner's new hits, unless a worse one may turn out to be the one in
 * sight. A cluster narrower than a ring is seen as one spot, so there the best speaks for all. */
static void thin_out(search *s, double width) {
    lami_ranked_hit *hits = s->hits->data;
    size_t kept = s->first_new;
    for (size_t i = s->first_new; i < s->hits->count; i++) {
        const bool merges = width < s->bar.ring_width || !may_be_hidden(&hits[i]);
        size_t twin = merges ? kept - LAMI_MIN(kept - s->first_new, OWNER_STRIDE) : kept;
        while (twin < kept && !lami_hits_share_owner(&hits[twin], &hits[i]))
            twin++;
        if (twin == kept || lami_compare_hits(&hits[i], &hits[twin]) < 0)
            hits[twin] = hits[i];
        kept += twin == kept;
    }
    s->hits->count = kept;
}

/* Returns the promise before. */
static const lami_promise *expect(search *s, const lami_promise *promise) {
    const lami_promise *before = s->promise;
    s->promise = promise;
    lami_bar_set(&s->bar, promise, promise && s->has_best ? &s->best : NULL);
    return before;
}

static bool is_better(const search *s, const lami_ranked_hit *ranked) {
    return lami_hit_tier(ranked) != LAMI_TIER_HIDDEN &&
           (!s->has_best || lami_compare_hits(ranked, &s->best) < 0);
}

/* Lets the new hits challenge the best, and forgets them. */
static lam_status challenge(search *s) {
    lami_hits *hits = s->hits;
    size_t count = 0;
    for (size_t i = 0; i < hits->count; i++)
        if (is_better(s, &hits->data[i]))
            hits->data[count++] = hits->data[i];
    hits->count = count;
    if (count == 0)
        return LAM_OK;
    sort_hits(hits, lami_compare_hits);
    hits->count = 0;
    lami_ranked_hit challenger = hits->data[0];
    LAMI_TRY(find_best(s, hits->data, count, &challenger));
    if (is_better(s, &challenger)) {
        s->best = challenger;
        s->has_best = true;
        expect(s, s->promise);
    }
    return LAM_OK;
}

static lam_status end_cluster(void *user, double width) {
    search *s = user;
    thin_out(s, width);
    if (s->probe.bar)
        LAMI_TRY(challenge(s));
    s->first_new = s->hits->count;
    return LAM_OK;
}

static lami_promise promise_of(const search *s, const lami_pick_piece *piece) {
    const int dimension = (int)lami_corner_count(lam_array_get_data(piece->array)) - 1;
    return (lami_promise){
        .layer_rank = rank_of(s->query, piece->layer),
        .priority = piece->naming == LAMI_NAMES_PARTS ? INT_MAX : piece->part.priority,
        .dimension = dimension,
        .display_priority =
            piece->depth_offset > 0 ? LAM_PRIORITY_HIGHEST + 1 : piece->display_priority,
        .is_flat = !tests_depth(s->query, piece->layer),
        .is_beside = s->promise && s->promise->is_beside,
    };
}

static lam_status probe_piece(void *user, const lami_pick_piece *piece) {
    search *s = user;
    if (s->skipped >> lam_array_get_data(piece->array)->primitive & 1U)
        return LAM_OK;
    lami_probing probing = {&s->probe, record, s, end_cluster};
    lami_probe persistent;
    if (piece->persistence) {
        if (!lami_probe_from_view(&persistent, s->query->view, piece->persistence, s->aim->x + 0.5,
                                  s->aim->y + 0.5))
            return LAM_OK;
        persistent.tolerance = s->probe.tolerance;
        probing.probe = &persistent;
    }
    if (piece->label && s->query->along_ray)
        return LAM_OK;
    const lami_promise own = promise_of(s, piece);
    const lami_promise *outer = expect(s, &own);
    const lam_status status = lami_probe_piece(&probing, piece);
    expect(s, outer);
    return status;
}

static bool is_in_view(const lam_view *view, const lami_aim *aim) {
    const lam_rect size = lam_view_viewport(view);
    return aim->x >= 0 && aim->x < size.width && aim->y >= 0 && aim->y < size.height;
}

static bool begin_search(search *s, const lami_query *query, const lami_aim *aim, lami_hits *hits) {
    *s = (search){.query = query, .aim = aim, .hits = hits};
    /* A snap finds its own lines and points. */
    const unsigned wants = LAMI_WANT_SURFACES | (query->snaps ? 0U : LAMI_WANT_THIN);
    s->visitor = (lami_visitor){query, wants, probe_piece, s};
    hits->count = 0;
    if (query->along_ray)
        lami_probe_from_ray(&s->probe, aim->ray);
    else if (!is_in_view(query->view, aim) ||
             !lami_probe_from_view(&s->probe, query->view, NULL, aim->x + 0.5, aim->y + 0.5))
        return false;
    s->probe.tolerance = query->options.tolerance;
    s->bar.depth_origin = query->along_ray ? 0 : lami_view_depth_origin(query->view);
    s->bar.ring_width = query->along_ray ? query->options.tolerance / 4 : 1;
    expect(s, NULL);
    return true;
}

static lam_status search_solids_for(search *s, lami_promise promise, double tolerance) {
    promise.layer_rank = s->query->default_rank;
    promise.display_priority = LAM_PRIORITY_NORMAL;
    promise.is_flat = !tests_depth(s->query, LAM_LAYER_DEFAULT);
    expect(s, &promise);
    const unsigned wants = promise.dimension < 2 ? LAMI_WANT_THIN : LAMI_WANT_SURFACES;
    s->visitor.wants = wants;
    s->probe.tolerance = tolerance;
    /* Caps lie in front of what is left of their solids, and so bar most of those. */
    lam_status status = promise.dimension == 2 ? search_caps(s) : LAM_OK;
    if (status == LAM_OK)
        status = search_solids(s, wants, tolerance);
    expect(s, NULL);
    return status;
}

static bool is_walled_off(const void *user, const lam_box *box) {
    const search *s = user;
    return lami_walls_hide(s->walls, &s->probe, box);
}

static lam_status search_thin_of_solids(search *s, int dimension) {
    lami_walls walls = {0};
    s->walls = &walls;
    s->walled = s;
    s->probe.skips = is_walled_off;
    s->probe.user = s;
    const lam_status status =
        search_solids_for(s, (lami_promise){.dimension = dimension}, s->query->options.tolerance);
    s->walls = NULL;
    s->walled = NULL;
    s->probe.skips = NULL;
    s->probe.far = HUGE_VAL;
    return status;
}

static lam_status search_batches(search *s) {
    const lami_manager *manager = s->query->selector->manager;
    const lami_batches *batches = manager->batches;
    if (!batches || !(s->visitor.wants & LAMI_WANT_THIN))
        return LAM_OK;
    const lami_promise promise = {.layer_rank = batches->has_other_layers ? UINT32_MAX
                                                                          : s->query->default_rank,
                                  .dimension = 1,
                                  .display_priority = batches->highest_priority};
    expect(s, &promise);
    const lam_status status = lami_probe_figures(&s->probe, manager, false, visit_slot, s);
    expect(s, NULL);
    return status;
}

/* Tier by tier, so that each walk is barred by what those before it have found. */
static lam_status search_best_solids(search *s) {
    const lami_query *query = s->query;
    const double tolerance = query->options.tolerance;
    const uint32_t modes = query->modes | query->selector->own_modes;
    if (tolerance > 0 && (modes & (LAMI_EDGE_MODES | LAM_SELECT_VERTICES)))
        LAMI_TRY(search_thin_of_solids(s, !(modes & LAM_SELECT_VERTICES)));
    const bool has_surfaces = (modes & LAMI_SURFACE_MODES) != 0;
    if (has_surfaces || query->caps)
        LAMI_TRY(search_solids_for(s, (lami_promise){.dimension = 2}, 0));
    if (has_surfaces && tolerance > 0)
        LAMI_TRY(
            search_solids_for(s, (lami_promise){.dimension = 2, .is_beside = true}, tolerance));
    return LAM_OK;
}

lam_status lami_pick_best(const lami_query *query, const lami_aim *aim, lami_ranked_hit *out) {
    *out = (lami_ranked_hit){
        .hit = {.struct_size = sizeof(lam_hit), .index = LAM_NONE, .triangle = LAM_NONE}};
    search s;
    if (!begin_search(&s, query, aim, &query->selector->scratch))
        return LAM_OK;
    s.probe.bar = &s.bar;
    LAMI_TRY(search_others(&s));
    LAMI_TRY(search_batches(&s));
    LAMI_TRY(search_best_solids(&s));
    if (s.has_best && !s.best.blocks)
        *out = s.best;
    return LAM_OK;
}

lam_status lami_pick_all(const lami_query *query, const lami_aim *aim, lami_hits *out) {
    search s;
    if (!begin_search(&s, query, aim, out))
        return LAM_OK;
    LAMI_TRY(search_others(&s));
    LAMI_TRY(search_batches(&s));
    LAMI_TRY(search_solids(&s, s.visitor.wants, query->options.tolerance));
    sort_hits(out, lami_compare_hits_by_owner);
    size_t kept = 0;
    for (size_t first = 0, end = 0; first < out->count; first = end) {
        while (end < out->count && lami_hits_share_owner(&out->data[first], &out->data[end]))
            end++;
        lami_ranked_hit best = out->data[first];
        LAMI_TRY(find_best(&s, &out->data[first], end - first, &best));
        if (!best.blocks)
            out->data[kept++] = best;
    }
    out->count = kept;
    sort_hits(out, lami_compare_hits);
    return LAM_OK;
}
