/* Each owner gathers flags from its primitives: whether any touches the region, whether any
 * escapes it, and whether any is seen. A first walk of each piece's clusters places them, taking a
 * whole cluster at once when its box is all inside or all outside. If only visible owners count, a
 * second walk tests primitives against the depth map. Both stop once the outcome cannot change. */
#include "selectmgr/tally.h"

#include "prsmgr/piecewise.h"
#include "selectmgr/object_pieces.h"

#include <lamina/attributes.h>

/* One piece being counted, in one of two passes: where it lies, and then whether it is seen. */
typedef struct count {
    lami_tally *tally;
    const lami_pick_piece *piece;
    const lam_array_data *data;
    lami_frustum frustum;
    lami_tree tree;
    bool only_whole; /* It has no owner but the object, and all its primitives count. */
    /* Neighbouring primitives mostly share an element, which then needs no second look. */
    uint32_t last_element;
    unsigned last_flags;
} count;

static bool lies_right(const lami_tally *tally, unsigned flags) {
    return (flags & LAMI_TOUCHES) && (tally->overlap || !(flags & LAMI_ESCAPES));
}

static lami_verdict *find_part(const lami_tally *tally, lam_owner owner) {
    size_t cursor = 0;
    const uint64_t hash = lami_owner_hash(owner);
    for (uint32_t i; (i = lami_map_next(&tally->part_indices, hash, &cursor)) != LAM_NONE;)
        if (lam_owner_equal(tally->parts.data[i].name.owner, owner))
            return &tally->parts.data[i];
    return NULL;
}

static lam_status note_owner(lami_tally *tally, const lami_name *name, unsigned flags) {
    if (name->owner.kind == LAM_OWNER_OBJECT) {
        tally->whole |= flags;
        return LAM_OK;
    }
    lami_verdict *verdict = find_part(tally, name->owner);
    if (verdict) {
        verdict->flags |= flags;
        return LAM_OK;
    }
    LAMI_TRY(LAMI_PUSH(tally->parts, (lami_verdict){*name, flags}));
    return lami_map_insert(&tally->part_indices, lami_owner_hash(name->owner),
                           (uint32_t)tally->parts.count - 1);
}

static bool is_noted(const count *c, uint32_t element, unsigned flags) {
    return element == c->last_element && !(flags & ~c->last_flags);
}

static lam_status note(count *c, uint32_t element, unsigned flags) {
    if (c->only_whole) {
        c->tally->whole |= flags;
        return LAM_OK;
    }
    if (!flags || is_noted(c, element, flags) || lami_piece_hides(c->piece, element))
        return LAM_OK;
    c->last_flags = flags | (element == c->last_element ? c->last_flags : 0);
    c->last_element = element;
    lami_names names = {.piece = c->piece, .element = element, .modes = c->piece->modes};
    for (lami_name name; lami_next_name(&names, &name);)
        LAMI_TRY(note_owner(c->tally, &name, flags));
    return LAM_OK;
}

static void begin_count(count *c, lami_tally *tally, const lami_pick_piece *piece) {
    c->tally = tally;
    c->piece = piece;
    c->data = lam_array_get_data(piece->array);
    c->only_whole = piece->modes == LAM_SELECT_OBJECTS && !piece->hides_elements &&
                    piece->naming != LAMI_NAMES_EDGES;
    c->last_element = LAM_NONE;
    c->last_flags = 0;
    lami_frustum_pull(tally->frustum, piece, &c->frustum);
}

/* True once more primitives cannot change the outcome. */
static bool is_placed(const count *c) {
    return c->only_whole && (c->tally->whole & (c->tally->overlap ? LAMI_TOUCHES : LAMI_ESCAPES));
}

/* `known` is what holds for every primitive of the node, or LAMI_STRADDLES. */
static lam_status place_primitives(count *c, const lam_cluster_node *node, unsigned known) {
    if (c->only_whole && known != LAMI_STRADDLES)
        return note(c, 0, known);
    for (uint32_t place = node->first; place < node->first + node->count && !is_placed(c);
         place++) {
        const uint32_t primitive = lam_clusters_primitive(&c->tree.clusters, place);
        const unsigned flags =
            known == LAMI_STRADDLES
                ? lami_frustum_classify_primitive(&c->frustum, c->data, primitive)
                : known;
        LAMI_TRY(note(c, c->only_whole ? 0 : lami_element_of(c->data, primitive), flags));
    }
    return LAM_OK;
}

/* What holds for all that is kept in a box: 0 if none of it matters. */
static unsigned place_kept(const lami_frustum *frustum, const lam_box *box, bool overlap) {
    const lami_clip_result clip = lami_clip_box(frustum->planes, frustum->plane_count, box);
    const unsigned known = lami_frustum_classify_box(frustum, box);
    if (clip == LAMI_REMOVED || (known == LAMI_ESCAPES && overlap))
        return 0;
    return clip == LAMI_CUT ? LAMI_STRADDLES : known;
}

static unsigned place_box(const count *c, const float *min, const float *max) {
    const lam_box box = lami_float_box(min, max);
    return place_kept(&c->frustum, &box, c->tally->overlap);
}

static lam_status place_piece(void *tally, const lami_pick_piece *piece) {
    if (piece->persistence)
        return LAM_OK;
    count c;
    begin_count(&c, tally, piece);
    const unsigned overall = place_box(&c, c.data->min, c.data->max);
    if (overall == 0 || (c.only_whole && overall != LAMI_STRADDLES))
        return note(&c, 0, overall);
    LAMI_TRY(lami_tree_init(&c.tree, piece->array));
    for (uint32_t i = 0; i < c.tree.clusters.node_count && !is_placed(&c);) {
        const lam_cluster_node *node = &c.tree.clusters.nodes[i];
        const unsigned known = i == 0 ? overall : place_box(&c, node->min, node->max);
        if (known == LAMI_STRADDLES && !lami_tree_is_leaf(&c.tree, i)) {
            i++;
            continue;
        }
        if (known)
            LAMI_TRY(place_primitives(&c, node, known));
        i = node->next;
    }
    return LAM_OK;
}

static bool is_seen(const count *c) {
    return c->only_whole && (c->tally->whole & LAMI_SEEN);
}

static lam_status look_at_leaf(count *c, const lam_cluster_node *leaf) {
    for (uint32_t place = leaf->first; place < leaf->first + leaf->count && !is_seen(c); place++) {
        const uint32_t primitive = lam_clusters_primitive(&c->tree.clusters, place);
        const uint32_t element = lami_element_of(c->data, primitive);
        bool shows = false;
        if (!is_noted(c, element, LAMI_SEEN))
            LAMI_TRY(
                lami_depth_map_shows(c->tally->depths, &c->frustum, c->piece, primitive, &shows));
        if (shows)
            LAMI_TRY(note(c, element, LAMI_SEEN));
    }
    return LAM_OK;
}

static lam_status look_at_piece(void *user, const lami_pick_piece *piece) {
    lami_tally *tally = user;
    if (piece->persistence)
        return LAM_OK;
    count c;
    begin_count(&c, tally, piece);
    const bool in_front =
        piece->ignores_depth || lami_depth_map_compare_layer(tally->depths, piece) > 0;
    LAMI_TRY(lami_tree_init(&c.tree, piece->array));
    for (uint32_t i = 0; i < c.tree.clusters.node_count && !is_seen(&c);) {
        const lam_cluster_node *node = &c.tree.clusters.nodes[i];
        const lam_box box = lami_float_box(node->min, node->max);
        if (!in_front && !lami_depth_map_may_show(tally->depths, &c.frustum, &box))
            i = node->next;
        else if (lami_tree_is_leaf(&c.tree, i++))
            LAMI_TRY(look_at_leaf(&c, node));
    }
    return LAM_OK;
}

static lam_status visit_object(const lami_visitor *visitor, lam_object *object, uint32_t modes) {
    const lami_query *query = visitor->query;
    if (query->selector->entries.data[object->slot].place == LAMI_NOWHERE)
        return LAM_OK;
    modes &= lami_query_modes(query, object);
    LAMI_TRY(lami_visit_pieces(visitor, object, modes));
    /* A cap lies within its rim, so it tells nothing new of where its object is. */
    const lami_caps *caps = visitor->visit == look_at_piece ? query->caps : NULL;
    size_t cursor = 0;
    for (const lami_cap *cap; (cap = lami_next_cap(caps, object, &cursor));)
        LAMI_TRY(lami_visit_cap(visitor, cap, modes));
    return LAM_OK;
}

static lam_status visit_all(const lami_visitor *visitor, lam_object *object, uint32_t modes,
                            bool descendants) {
    if (!descendants)
        return visit_object(visitor, object, modes);
    /* One part that escapes the region settles it for them all. */
    const lami_tally *tally = visitor->user;
    for (lam_object *o = object; o && (tally->overlap || !(tally->whole & LAMI_ESCAPES));
         o = lam_object_next(o, object))
        LAMI_TRY(visit_object(visitor, o, modes));
    return LAM_OK;
}

lam_status lami_tally_accept(lami_tally *tally, lam_object *object, lam_owner owner,
                             uint32_t index) {
    if (!lami_query_accepts(tally->query, object, owner, index))
        return LAM_OK;
    return LAMI_PUSH(*tally->accepted, owner);
}

static bool is_taken(const lami_tally *tally, unsigned flags) {
    return lies_right(tally, flags) && (!tally->depths || (flags & LAMI_SEEN));
}

/* The pieces of a piecewise class are judged one by one, as it draws none of those within it. A
 * clip plane keeps what lies on it, but no volume that only touches it. */
typedef struct census {
    lami_tally *tally;
    lam_object *object;
    const lami_piecewise_class *cls;
    uint32_t kind;
    lami_frustum thin, solid;
    const lami_frustum *frustum; /* Of the piece at hand, as are the flags. */
    unsigned flags;
} census;

static void pull_frustum(const census *c, double slack, lami_frustum *out) {
    const lam_clip_plane *own;
    const size_t own_count = lam_object_clip_planes(c->object, &own);
    lam_clip_plane planes[LAMI_MAX_PLANES];
    const lami_pick_piece piece = {
        .transform = c->object->world,
        .planes = planes,
        .plane_count = lami_query_planes(c->tally->query, own, own_count,
                                         lam_object_is_unclipped(c->object), planes)};
    for (size_t i = 0; i < piece.plane_count; i++)
        planes[i].plane.d += slack;
    lami_frustum_pull(c->tally->frustum, &piece, out);
}

static bool may_hold_pieces(void *user, const lam_box *box) {
    return place_kept(&((census *)user)->thin, box, true) != 0;
}

static void place_part(void *user, lami_convex *part) {
    census *c = user;
    if (c->flags != LAMI_STRADDLES)
        c->flags |= lami_frustum_classify_convex(c->frustum, part);
}

static lam_status judge_piece(void *user, uint32_t index, bool has_volume) {
    census *c = user;
    const lam_box box = c->cls->box_of(c->object, c->kind, index);
    c->frustum = has_volume ? &c->solid : &c->thin;
    c->flags = place_kept(c->frustum, &box, true);
    if (c->flags == LAMI_STRADDLES) {
        c->flags = 0;
        c->cls->trace(c->object, c->kind, index, place_part, c);
    }
    if (!lies_right(c->tally, c->flags) ||
        (lami_object_hides_elements(c->object) && lami_object_element_is_hidden(c->object, index)))
        return LAM_OK;
    const uint64_t id = c->cls->id_of(c->object, c->kind, index);
    return lami_tally_accept(c->tally, c->object, lami_owner(c->object, c->kind, id), index);
}

static lam_status judge_pieces(lami_tally *tally, lam_object *object,
                               const lami_piecewise_class *cls, uint32_t modes) {
    census c = {tally, object, cls};
    const double slack = c.cls->tolerance_of(object) * lami_largest_scale(&object->world);
    pull_frustum(&c, slack, &c.thin);
    pull_frustum(&c, -slack, &c.solid);
    while (modes) {
        c.kind = lami_take_mode(&modes);
        LAMI_TRY(c.cls->walk(object, &(lami_piece_walk){c.kind, may_hold_pieces, judge_piece, &c}));
    }
    return LAM_OK;
}

lam_status lami_tally_judge(lami_tally *tally, lam_object *object, uint32_t modes,
                            lam_object *whole) {
    const uint32_t pieces = modes & (LAM_SELECT_PARTS | LAM_SELECT_VERTICES);
    const lami_piecewise_class *cls = pieces ? lami_piecewise_class_of(object) : NULL;
    if (cls && !tally->depths) {
        LAMI_TRY(judge_pieces(tally, object, cls, pieces));
        modes &= ~pieces;
    }
    const bool descendants = whole && !tally->overlap;
    lam_object *owner = whole ? whole : object;
    object = descendants ? whole : object;
    lami_visitor visitor = {tally->query, LAMI_WANT_SURFACES | LAMI_WANT_THIN, place_piece, tally};
    tally->whole = 0;
    tally->parts.count = 0;
    LAMI_TRY(visit_all(&visitor, object, modes, descendants));
    visitor.visit = look_at_piece;
    if (tally->depths && (lies_right(tally, tally->whole) || tally->parts.count > 0))
        LAMI_TRY(visit_all(&visitor, object, modes, descendants));

    if (is_taken(tally, tally->whole))
        LAMI_TRY(lami_tally_accept(tally, owner, lami_owner(owner, LAM_OWNER_OBJECT, 0), LAM_NONE));
    for (uint32_t i = 0; i < tally->parts.count; i++) {
        const lami_verdict *part = &tally->parts.data[i];
        lami_map_remove(&tally->part_indices, lami_owner_hash(part->name.owner), i);
        if (is_taken(tally, part->flags))
            LAMI_TRY(lami_tally_accept(tally, object, part->name.owner, part->name.index));
    }
    return LAM_OK;
}

bool lami_tally_took_whole(const lami_tally *tally) {
    return is_taken(tally, tally->whole);
}

void lami_tally_finish(lami_tally *tally) {
    LAMI_FREE_VECTOR(tally->parts);
    lami_map_finish(&tally->part_indices);
}
