#include "prsmgr/succession.h"

lam_status lami_succession_init(lami_succession *succession, const lam_rebuild_desc *desc,
                                lam_shape *from, lam_shape *to) {
    *succession = (lami_succession){.list = desc->successors};
    if (desc->successor_count == 0)
        return LAM_OK;
    LAMI_REQUIRE(desc->successors, "A rebuild's successors are NULL");
    if (desc->successor_count > INT32_MAX)
        return lam_fail(LAM_ERROR_LIMIT, "A rebuild has at most 2^31 - 1 successors");
    const lam_topology *old = NULL;
    const lam_topology *fresh = NULL;
    LAMI_TRY(lam_shape_get_topology(from, &old));
    LAMI_TRY(lam_shape_get_topology(to, &fresh));
    for (uint32_t i = 0; i < desc->successor_count; i++) {
        const lam_successor *successor = &desc->successors[i];
        LAMI_REQUIRE(lam_topology_find(old, successor->kind, successor->from) != LAM_NONE,
                     "Successor %u is of something that the object's shape does not have", i);
        LAMI_REQUIRE(successor->removed ||
                         lam_topology_find(fresh, successor->kind, successor->to) != LAM_NONE,
                     "Successor %u is not in the new shape", i);
        LAMI_TRY(lami_map_insert(&succession->by_old_id, successor->from, i));
    }
    return LAM_OK;
}

void lami_succession_finish(lami_succession *succession) {
    lami_map_finish(&succession->by_old_id);
}

bool lami_next_heir(lami_heirs *heirs, uint64_t *id) {
    const lami_map *map = &heirs->succession->by_old_id;
    for (uint32_t i; (i = lami_map_next(map, heirs->id, &heirs->cursor)) != LAM_NONE;) {
        const lam_successor *successor = &heirs->succession->list[i];
        heirs->is_named |= successor->kind == heirs->kind;
        *id = successor->to;
        if (successor->kind == heirs->kind && !successor->removed)
            return true;
    }
    const bool is_own_heir = !heirs->is_named;
    heirs->is_named = true;
    *id = heirs->id;
    return is_own_heir;
}
