/* How two shapes differ, once one is laid over the other. */
#pragma once
#include "ais/compare/witness.h"
#include "base/map.h"

typedef struct lami_difference {
    /* For the old shape and the new: a lam_face_change for each face, then for each edge whether
     * the other shape lacks it. */
    uint8_t *marks[2];
    size_t count; /* Of the faces, loose edges and clouds that differ, in both. */
} lami_difference;

/* `overlay` takes the old shape's coordinates to the new one's, in which `tolerance` is given.
 * If it flattens the old shape, everything differs. Finish the result after a failure too. */
lam_status lami_find_difference(lami_witness *before, lami_witness *after,
                                const lam_transform *overlay, double tolerance,
                                lami_difference *out);
void lami_difference_finish(lami_difference *difference);
