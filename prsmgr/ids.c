#include "prsmgr/ids.h"

void lami_ids_finish(lami_ids *ids) {
    lami_map_finish(&ids->first_slots);
    LAMI_FREE_VECTOR(ids->links);
}

lam_status lami_ids_reserve(lami_ids *ids, size_t more, size_t slot_count) {
    if (more == 0)
        return LAM_OK;
    LAMI_TRY(LAMI_RESERVE(ids->links, slot_count));
    ids->links.count = LAMI_MAX(ids->links.count, slot_count);
    return lami_map_reserve(&ids->first_slots, ids->first_slots.count + more);
}

void lami_ids_add(lami_ids *ids, uint64_t id, uint32_t slot) {
    if (!id)
        return;
    lami_id_link *links = ids->links.data;
    const uint32_t first = lami_ids_find(ids, id);
    links[slot] = (lami_id_link){first, first != LAM_NONE ? links[first].next : LAM_NONE};
    if (first == LAM_NONE)
        (void)lami_map_insert(&ids->first_slots, id, slot);
    else
        links[first].next = slot;
    if (links[slot].next != LAM_NONE)
        links[links[slot].next].previous = slot;
    ids->count++;
}

void lami_ids_remove(lami_ids *ids, uint64_t id, uint32_t slot) {
    if (!id)
        return;
    const lami_id_link link = ids->links.data[slot];
    if (link.next != LAM_NONE)
        ids->links.data[link.next].previous = link.previous;
    if (link.previous != LAM_NONE) {
        ids->links.data[link.previous].next = link.next;
    } else {
        lami_map_remove(&ids->first_slots, id, slot);
        if (link.next != LAM_NONE)
            (void)lami_map_insert(&ids->first_slots, id, link.next);
    }
    ids->count--;
}
