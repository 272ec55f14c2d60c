/* What the ids of a shape become in the shape that replaces it. */
#pragma once
#include "base/map.h"

#include <lamina/elements.h>

/* Zero is one in which every id stays as it is. */
typedef struct lami_succession {
    const lam_successor *list; /* Borrowed. */
    lami_map by_old_id;
} lami_succession;

/* Refuses successors whose ids are not in the two shapes. Finish it even after a failure. */
lam_status lami_succession_init(lami_succession *succession, const lam_rebuild_desc *desc,
                                lam_shape *from, lam_shape *to);
void lami_succession_finish(lami_succession *succession);

/* Goes through what one id becomes. That is the id itself if the succession does not name it, so
 * the new shape may yet lack it. */
typedef struct lami_heirs {
    const lami_succession *succession;
    uint32_t kind;
    uint64_t id;
    size_t cursor;
    bool is_named;
} lami_heirs;

bool lami_next_heir(lami_heirs *heirs, uint64_t *id);
