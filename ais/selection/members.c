/* A set lists its owners in the order added, and one that leaves becomes a gap, so that no other
 * moves. Whole objects are found by their slot, and pieces by a hash. The pieces of one object are
 * chained from a map by slot; a gap stays in its chain, and is skipped, until the gaps are closed.
 */
#include "ais/selection/members.h"

#include "prsmgr/piecewise.h"

#include "shape/shape.h"

uint32_t lami_set_find(const lam_selection *set, lam_owner owner) {
    if (owner.kind == LAM_OWNER_OBJECT) {
        const uint32_t slot = lami_owner_slot(owner);
        const uint32_t at = slot < set->wholes.count ? set->wholes.data[slot] : LAM_NONE;
        return at != LAM_NONE && lam_owner_equal(set->owners.data[at], owner) ? at : LAM_NONE;
    }
    size_t cursor = 0;
    const uint64_t hash = lami_owner_hash(owner);
    for (uint32_t at; (at = lami_map_next(&set->pieces, hash, &cursor)) != LAM_NONE;)
        if (lam_owner_equal(set->owners.data[at], owner))
            return at;
    return LAM_NONE;
}

static uint32_t skip_gaps(const lam_selection *set, uint32_t position) {
    while (position != LAM_NONE && !lami_is_member(set, position))
        position = set->members.data[position].next_piece;
    return position;
}

uint32_t lami_set_first_piece(const lam_selection *set, uint32_t slot) {
    return set->first_pieces.count ? skip_gaps(set, lami_map_find(&set->first_pieces, slot))
                                   : LAM_NONE;
}

uint32_t lami_set_next_piece(const lam_selection *set, uint32_t position) {
    return skip_gaps(set, set->members.data[position].next_piece);
}

void lami_set_index(lam_selection *set, uint32_t position) {
    const lam_owner owner = set->owners.data[position];
    const uint32_t slot = lami_owner_slot(owner);
    if (owner.kind == LAM_OWNER_OBJECT) {
        set->wholes.data[slot] = position;
        return;
    }
    set->piece_kinds = (set->pieces.count > 0 ? set->piece_kinds : 0) | 1U << owner.kind;
    (void)lami_map_insert(&set->pieces, lami_owner_hash(owner), position);
    const uint32_t first = lami_map_find(&set->first_pieces, slot);
    lami_map_remove(&set->first_pieces, slot, first);
    (void)lami_map_insert(&set->first_pieces, slot, position);
    set->members.data[position].next_piece = first;
}

/* Keeps an object's entry in `first_pieces` on a member, or takes it away with the last of them. */
void lami_set_unindex(lam_selection *set, uint32_t position) {
    const lam_owner owner = set->owners.data[position];
    const uint32_t slot = lami_owner_slot(owner);
    if (owner.kind == LAM_OWNER_OBJECT) {
        set->wholes.data[slot] = LAM_NONE;
        return;
    }
    lami_map_remove(&set->pieces, lami_owner_hash(owner), position);
    if (lami_map_find(&set->first_pieces, slot) != position)
        return;
    lami_map_remove(&set->first_pieces, slot, position);
    const uint32_t next = lami_set_next_piece(set, position);
    if (next != LAM_NONE)
        (void)lami_map_insert(&set->first_pieces, slot, next);
}

void lami_set_close_gaps(lam_selection *set) {
    if (set->count == set->owners.count)
        return;
    for (uint32_t position = (uint32_t)set->owners.count; position-- > 0;)
        if (lami_is_member(set, position))
            lami_set_unindex(set, position);
    uint32_t kept = 0;
    for (size_t position = 0; position < set->owners.count; position++) {
        if (!lami_is_member(set, position))
            continue;
        set->owners.data[kept] = set->owners.data[position];
        set->members.data[kept] = set->members.data[position];
        lami_set_index(set, kept++);
    }
    set->owners.count = set->members.count = kept;
    set->first_unannounced = 0;
}

void lami_set_destroy(lam_selection *set) {
    LAMI_FREE_VECTOR(set->owners);
    LAMI_FREE_VECTOR(set->members);
    LAMI_FREE_VECTOR(set->watchers);
    LAMI_FREE_VECTOR(set->departures);
    LAMI_FREE_VECTOR(set->wholes);
    LAMI_FREE_VECTOR(set->heirs);
    lami_map_finish(&set->pieces);
    lami_map_finish(&set->first_pieces);
    lam_free(set->name);
    lam_free(set);
}

uint32_t lami_member_elements(const lam_selection *set, uint32_t position, uint32_t *first) {
    const lam_owner owner = set->owners.data[position];
    lam_shape *shape = lam_object_shape(lami_member_object(set, position));
    if (!shape) {
        *first = (uint32_t)owner.id;
        return owner.id < LAM_NONE && !lami_piecewise_class_of(lami_member_object(set, position));
    }
    *first = set->members.data[position].index;
    if (*first != LAM_NONE && lami_is_aggregate_kind(owner.kind)) {
        const lam_aggregate *aggregate = &lami_shape_known_topology(shape)->aggregates[*first];
        *first = aggregate->first_face;
        return aggregate->face_count;
    }
    if (*first == LAM_NONE || owner.kind != LAM_OWNER_SOLID)
        return *first != LAM_NONE && owner.kind == LAM_OWNER_FACE;
    const lam_topology *topology;
    if (lam_shape_get_topology(shape, &topology) != LAM_OK)
        return 0;
    if (topology->solid_count == 0)
        return topology->face_count;
    const lam_solid *solid = &topology->solids[*first];
    *first = solid->first_face;
    return solid->face_count;
}

uint32_t lami_member_thin_element(const lam_selection *set, uint32_t position,
                                  const lam_topology *topology, uint32_t n) {
    const uint32_t kind = set->owners.data[position].kind;
    const uint32_t index = set->members.data[position].index;
    if (lami_is_aggregate_kind(kind)) {
        const lam_aggregate *aggregate = &topology->aggregates[index];
        return n < aggregate->member_count
                   ? topology->aggregate_members[aggregate->first_member + n]
                   : LAM_NONE;
    }
    if (n > 0 || (kind != LAM_OWNER_EDGE && kind != LAM_OWNER_VERTEX))
        return LAM_NONE;
    return topology->face_count + (kind == LAM_OWNER_VERTEX ? topology->edge_count : 0) + index;
}

size_t lam_selection_count(const lam_selection *selection) {
    return selection ? selection->count : 0;
}

bool lam_selection_contains(const lam_selection *selection, lam_owner owner) {
    return selection && lami_set_find(selection, owner) != LAM_NONE;
}

size_t lam_selection_owners(lam_selection *selection, const lam_owner **owners) {
    if (selection)
        lami_set_close_gaps(selection);
    if (owners)
        *owners = selection ? selection->owners.data : NULL;
    return lam_selection_count(selection);
}
