/* Finds objects by the application's ids. Any number may share one: a map names one of them, and
 * the others hang from that in a list, so that each comes and goes in constant time. */
#pragma once
#include "base/map.h"

typedef struct lami_id_link {
    uint32_t previous, next;
} lami_id_link;

typedef struct lami_ids {
    lami_map first_slots;            /* By id. */
    LAMI_VECTOR(lami_id_link) links; /* By slot; only those that have an id are set. */
    size_t count;
} lami_ids;

void lami_ids_finish(lami_ids *ids);

/* Makes room for `more` objects with ids, in slots below `slot_count`. */
lam_status lami_ids_reserve(lami_ids *ids, size_t more, size_t slot_count);

/* Both ignore the id 0. */
void lami_ids_add(lami_ids *ids, uint64_t id, uint32_t slot);
void lami_ids_remove(lami_ids *ids, uint64_t id, uint32_t slot);

/* A slot, or LAM_NONE. */
static inline uint32_t lami_ids_find(const lami_ids *ids, uint64_t id) {
    return lami_map_find(&ids->first_slots, id);
}
