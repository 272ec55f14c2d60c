#include "selectmgr/point_pick.h"

#include "graphic3d/services.h"
#include "selectmgr/contact.h"
#include "selectmgr/object_pieces.h"

#include <stdlib.h>

/* Depths that differ by less than this share may round to one nearness, and then tie. */
#define DEPTH_TIE 1e-6

/* A point is hidden once it lies behind a facet by this share of a pixel, and of the facet's array.
 */
#define SIGHT_PIXEL_SLACK 0.02
#define SIGHT_SIZE_SLACK 1e-6

typedef struct search {
    const lami_query *query;
    const lami_aim *aim;
    lami_probe probe;
    lami_visitor visitor;
    lami_hits *hits;
    bool prunes;         /* What is behind a direct hit need not be found. */
    double depth_origin; /* Of hits' nearness, which is a float. */
    /* For a search along a line of sight. */
    uint32_t layer_rank;
    double sight_depth;
    bool blocked;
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

static double size_of(const lami_pick_piece *piece) {
    const lam_array_data *data = lam_array_get_data(piece->array);
    const lam_box box = lami_float_box(data->min, data->max);
    return lami_length(lami_box_size(&box)) * lami_largest_scale(&piece->transform);
}

/* How much nearer each level of display priority makes a contact count: as in the picture, enough
 * to win on coplanar faces. */
static double lift_per_level(const search *s, const lami_pick_piece *piece,
                             const lami_contact *contact) {
    const double pixel = s->query->along_ray ? 0 : lami_probe_unit(&s->probe, contact->depth);
    const double cosine =
        contact->dimension == 2 ? fabs(lami_dot(contact->normal, s->probe.ray.direction)) : 1;
    const double sine = sqrt(lami_max(1 - cosine * cosine, 0));
    const double rounding = DEPTH_TIE * (fabs(contact->depth - s->depth_origin) + size_of(piece));
    return ((LAM_PRIORITY_LIFT * sine + LAM_PRIORITY_STEP * cosine) * pixel + rounding) /
           lami_max(cosine, 0.01);
}

static lami_ranked_hit rank_contact(const search *s, const lami_pick_piece *piece,
                                    const lami_contact *contact) {
    const lami_query *query = s->query;
    const int levels = piece->display_priority - LAM_PRIORITY_NORMAL;
    const double lift = levels ? levels * lift_per_level(s, piece, contact) : 0;
    const bool has_depth = tests_depth(query, piece->layer);
    return (lami_ranked_hit){
        .hit = {.struct_size = sizeof(lam_hit),
                .point = contact->point,
                .normal = contact->normal,
                .depth = contact->depth,
                .distance = contact->distance,
                .on_cap = piece->is_cap},
        .layer_rank = rank_of(query, piece->layer),
        .dimension = contact->dimension,
        .nearness = has_depth ? (float)(contact->depth - s->depth_origin - lift) : 0,
        .order = (uint64_t)piece->display_priority << 32 |
                 query->selector->entries.data[piece->object->slot].order,
        .snap = contact->at_end ? LAM_SNAP_END : piece->snap,
        .sight_known = !has_depth || piece->ignores_depth || piece->persistence,
    };
}

static lam_status record(void *user, const lami_pick_piece *piece, const lami_contact *contact) {
    search *s = user;
    lami_ranked_hit ranked = rank_contact(s, piece, contact);
    const size_t count_before = s->hits->count;
    for (uint32_t modes = piece->modes; modes;) {
        lami_name name;
        if (!lami_piece_name(piece, contact->element, lami_take_mode(&modes), &name) ||
            !lami_query_accepts(s->query, name.object, name.owner, name.index))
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
    if (direct && s->prunes && s->hits->count > count_before) {
        const double lift = (LAM_PRIORITY_HIGHEST + 1) * lift_per_level(s, piece, contact);
        s->probe.far = lami_min(s->probe.far, nextafter(contact->depth + lift, HUGE_VAL));
    }
    return LAM_OK;
}

static lam_status probe_piece(void *user, const lami_pick_piece *piece) {
    search *s = user;
    const bool finds_ends = (s->query->snaps & LAM_SNAP_END) && !piece->topology;
    lami_probing probing = {&s->probe, finds_ends, record, s};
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
    return lami_probe_piece(&probing, piece);
}

static lam_status visit_slot(void *user, uint32_t slot) {
    const search *s = user;
    lam_object *object = s->query->selector->manager->objects.data[slot];
    return lami_visit_pieces(&s->visitor, object, lami_query_modes(s->query, object));
}

static lam_status search_caps(search *s) {
    for (size_t i = 0; i < s->query->cap_count; i++) {
        const lami_cap *cap = &s->query->caps[i];
        const lam_box local = lam_array_box(cap->triangles);
        const lam_box box = lami_map_box(&cap->object->world, &local);
        if (lami_probe_meets_box(&s->probe, &box))
            LAMI_TRY(lami_visit_cap(&s->visitor, cap, lami_query_modes(s->query, cap->object)));
    }
    return LAM_OK;
}

/* All but the tree of solids. */
static lam_status search_others(search *s) {
    const lami_selector *selector = s->query->selector;
    const bool has_labels = !s->query->along_ray && (s->visitor.wants & LAMI_WANT_THIN);
    const double reach = s->probe.tolerance + (has_labels ? selector->label_reach : 0);
    LAMI_TRY(lami_probe_tree(&s->probe, &selector->others, reach, visit_slot, s));
    for (size_t i = 0; i < selector->loose.count; i++)
        LAMI_TRY(visit_slot(s, selector->loose.data[i]));
    return search_caps(s);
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
        (s->sight_depth - contact->depth) * fabs(lami_dot(contact->normal, s->probe.ray.direction));
    if (behind > SIGHT_PIXEL_SLACK * pixel + SIGHT_SIZE_SLACK * size_of(piece)) {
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
                            uint32_t layer_rank, bool *hidden) {
    search s = {.query = query, .probe = lami_probe_to(probe, point), .layer_rank = layer_rank};
    s.visitor = (lami_visitor){query, LAMI_WANT_OCCLUDERS, probe_occluder, &s};
    s.sight_depth = s.probe.far;
    LAMI_TRY(search_solids(&s, LAMI_WANT_OCCLUDERS, 0));
    if (!s.blocked)
        LAMI_TRY(search_others(&s));
    *hidden = s.blocked;
    return LAM_OK;
}

lam_status lami_point_is_hidden(const lami_query *query, lam_vec3 point, bool *hidden) {
    lami_probe probe;
    *hidden = true;
    if (!lami_probe_from_view(&probe, query->view, NULL, 0, 0))
        return LAM_OK;
    return is_hidden(query, &probe, point, query->default_rank, hidden);
}

/* The tiers of hits within a layer, best first. */
enum { PREFERRED, DIRECT, BESIDE, HIDDEN };

static int tier_of(const lami_ranked_hit *ranked) {
    if (!ranked->hit.hidden && (ranked->dimension < 2 || ranked->priority > 0))
        return PREFERRED;
    if (ranked->dimension < 2)
        return HIDDEN;
    return ranked->hit.distance == 0 ? DIRECT : BESIDE;
}

#define RETURN_IF_LESS(a, b)                                                                       \
    do {                                                                                           \
        if ((a) != (b))                                                                            \
            return (a) < (b) ? -1 : 1;                                                             \
    } while (0)

/* Every step compares a number that belongs to one hit alone, so the order is transitive. */
static int compare_hits(const void *left, const void *right) {
    const lami_ranked_hit *a = left;
    const lami_ranked_hit *b = right;
    const int tier = tier_of(a);
    RETURN_IF_LESS(b->layer_rank, a->layer_rank);
    RETURN_IF_LESS(tier, tier_of(b));
    if (tier == PREFERRED) {
        RETURN_IF_LESS(b->priority, a->priority);
        RETURN_IF_LESS(a->dimension, b->dimension);
    }
    if (tier != HIDDEN)
        RETURN_IF_LESS(a->ring, b->ring);
    RETURN_IF_LESS(a->nearness, b->nearness);
    RETURN_IF_LESS(b->priority, a->priority);
    RETURN_IF_LESS(b->order, a->order);
    RETURN_IF_LESS(b->hit.owner.kind, a->hit.owner.kind);
    RETURN_IF_LESS(a->hit.distance, b->hit.distance);
    RETURN_IF_LESS(lami_owner_compare(a->hit.owner, b->hit.owner), 0);
    return (int)a->snap - (int)b->snap;
}

static int compare_owners(const lami_ranked_hit *a, const lami_ranked_hit *b) {
    RETURN_IF_LESS(lami_owner_compare(a->hit.owner, b->hit.owner), 0);
    return (int)a->snap - (int)b->snap;
}

/* An owner's hits together, with the truly nearest of those in sight first. */
static int compare_within_owners(const void *left, const void *right) {
    const lami_ranked_hit *a = left;
    const lami_ranked_hit *b = right;
    RETURN_IF_LESS(compare_owners(a, b), 0);
    return compare_hits(a, b);
}

static void sort_hits(lami_hits *hits, int (*compare)(const void *, const void *)) {
    if (hits->count > 1)
        qsort(hits->data, hits->count, sizeof *hits->data, compare);
}

/* Hits are taken to be in sight until this is asked, because it costs a ray. */
static lam_status check_sight(const search *s, lami_ranked_hit *ranked) {
    if (ranked->sight_known || tier_of(ranked) != PREFERRED)
        return LAM_OK;
    ranked->sight_known = true;
    return is_hidden(s->query, &s->probe, ranked->hit.point, ranked->layer_rank,
                     &ranked->hit.hidden);
}

/* The best of some hits that are sorted as if all were in sight. */
static lam_status find_best(const search *s, lami_ranked_hit *hits, size_t count,
                            lami_ranked_hit *best) {
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && compare_hits(best, &hits[i]) <= 0)
            break;
        LAMI_TRY(check_sight(s, &hits[i]));
        if (i == 0 || compare_hits(&hits[i], best) < 0)
            *best = hits[i];
    }
    return LAM_OK;
}

static bool is_in_view(const lam_view *view, const lami_aim *aim) {
    const lam_rect size = lam_view_viewport(view);
    return aim->x >= 0 && aim->x < size.width && aim->y >= 0 && aim->y < size.height;
}

static bool begin_search(search *s, const lami_query *query, const lami_aim *aim, lami_hits *hits) {
    *s = (search){.query = query, .aim = aim, .hits = hits};
    s->visitor = (lami_visitor){query, LAMI_WANT_SURFACES | LAMI_WANT_THIN, probe_piece, s};
    hits->count = 0;
    if (query->along_ray)
        lami_probe_from_ray(&s->probe, aim->ray);
    else if (!is_in_view(query->view, aim) ||
             !lami_probe_from_view(&s->probe, query->view, NULL, aim->x + 0.5, aim->y + 0.5))
        return false;
    s->probe.tolerance = query->options.tolerance;
    s->depth_origin = query->along_ray ? 0 : lami_view_depth_origin(query->view);
    return true;
}

/* Finds of the solids only what could be best: edges, the nearest surface under the pointer, and
 * failing that the surfaces beside it. */
static lam_status search_best_solids(search *s) {
    const lami_query *query = s->query;
    const double tolerance = query->options.tolerance;
    const uint32_t modes = query->modes | query->selector->own_modes;
    if (tolerance > 0 && (modes & (LAM_SELECT_EDGES | LAM_SELECT_VERTICES)))
        LAMI_TRY(search_solids(s, LAMI_WANT_THIN, tolerance));
    if (!(modes & LAMI_SURFACE_MODES))
        return LAM_OK;
    s->prunes = true;
    LAMI_TRY(search_solids(s, LAMI_WANT_SURFACES, 0));
    if (tolerance > 0 && s->probe.far == HUGE_VAL)
        LAMI_TRY(search_solids(s, LAMI_WANT_SURFACES, tolerance));
    return LAM_OK;
}

/* Hits within one ring of distance are ordered by depth. */
static void set_rings(const lami_query *query, lami_hits *hits) {
    const double width = query->along_ray ? query->options.tolerance / 4 : 1;
    for (size_t i = 0; i < hits->count; i++) {
        lami_ranked_hit *ranked = &hits->data[i];
        ranked->ring = width > 0 ? (int)(ranked->hit.distance / width) : 0;
        ranked->sight_known |= query->options.through;
        if (!query->snaps)
            ranked->snap = LAM_SNAP_NONE;
    }
}

lam_status lami_pick_best(const lami_query *query, const lami_aim *aim, lami_ranked_hit *out) {
    const lami_ranked_hit miss = {.hit = {.struct_size = sizeof(lam_hit), .index = LAM_NONE}};
    *out = miss;
    lami_hits *hits = &query->selector->scratch;
    search s;
    if (!begin_search(&s, query, aim, hits))
        return LAM_OK;
    LAMI_TRY(search_others(&s));
    LAMI_TRY(search_best_solids(&s));
    set_rings(query, hits);
    sort_hits(hits, compare_hits);
    /* A layer that has only hidden lines to offer gives way to the next. */
    for (size_t first = 0, end = 0; first < hits->count; first = end) {
        while (end < hits->count && hits->data[end].layer_rank == hits->data[first].layer_rank)
            end++;
        lami_ranked_hit best = miss;
        LAMI_TRY(find_best(&s, &hits->data[first], end - first, &best));
        if (tier_of(&best) != HIDDEN) {
            *out = best.blocks ? miss : best;
            break;
        }
    }
    return LAM_OK;
}

lam_status lami_pick_all(const lami_query *query, const lami_aim *aim, lami_hits *out) {
    search s;
    if (!begin_search(&s, query, aim, out))
        return LAM_OK;
    LAMI_TRY(search_others(&s));
    LAMI_TRY(search_solids(&s, s.visitor.wants, query->options.tolerance));
    set_rings(query, out);
    sort_hits(out, compare_within_owners);
    size_t kept = 0;
    for (size_t first = 0, end = 0; first < out->count; first = end) {
        while (end < out->count && compare_owners(&out->data[first], &out->data[end]) == 0)
            end++;
        lami_ranked_hit best = out->data[first];
        LAMI_TRY(find_best(&s, &out->data[first], end - first, &best));
        if (!best.blocks)
            out->data[kept++] = best;
    }
    out->count = kept;
    sort_hits(out, compare_hits);
    return LAM_OK;
}
