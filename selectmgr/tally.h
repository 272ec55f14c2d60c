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

/* Accepts the owners of `modes` that the region takes. With `descendants`, those count too. */
lam_status lami_tally_judge(lami_tally *tally, lam_object *object, uint32_t modes,
                            bool descendants);

/* Accepts an owner if the filters do. */
lam_status lami_tally_accept(lami_tally *tally, lam_object *object, lam_owner owner,
                             uint32_t index);
