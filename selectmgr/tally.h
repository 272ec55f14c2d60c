/* Judges the owners of an object by how their primitives lie in a region. */
#pragma once
#include "selectmgr/depth_map.h"

/* Besides LAMI_TOUCHES and LAMI_ESCAPES: some of the owner is in sight. */
enum { LAMI_SEEN = 4 };

typedef struct lami_verdict {
    lami_name name;
    unsigned flags;
} lami_verdict;

typedef struct lami_tally {
    const lami_query *query;
    const lami_frustum *frustum;
    const lami_depth_map *depths; /* NULL if what is hidden counts too. */
    bool overlap;
    lami_owners *accepted;

    /* Of the object being judged. */
    unsigned whole;
    LAMI_VECTOR(lami_verdict) parts;
    lami_map part_indices;
} lami_tally;

void lami_tally_finish(lami_tally *tally);

/* Accepts those of an object's owners in `modes` that the region takes. If it is part of `whole`,
 * an assembly that is picked as one, then that is accepted: for touching, by this object alone, and
 * otherwise by all its descendants. */
lam_status lami_tally_judge(lami_tally *tally, lam_object *object, uint32_t modes,
                            lam_object *whole);

/* Whether the region took the whole of what was last judged, whatever the filters said. */
bool lami_tally_took_whole(const lami_tally *tally);

/* Accepts an owner if the filters do. */
lam_status lami_tally_accept(lami_tally *tally, lam_object *object, lam_owner owner,
                             uint32_t index);
