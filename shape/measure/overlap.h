/* Whether two bodies reach into each other, or only touch. */
#pragma once
#include "shape/measure/distance.h"

/* In the couple's frame. */
typedef struct lami_body_overlap {
    bool is_found;
    lam_vec3 point; /* Within both. */
    /* They are surely no nearer than the clearance. Most neighbours are not, and finding that on
     * the way spares them a second walk for their distance. */
    bool is_clear;
} lami_body_overlap;

/* What reaches no deeper than `tolerance` only touches; 0 takes the default of clearance.h.
 * `clearance` is for `is_clear`. */
lam_status lami_find_overlap(lami_couple *couple, double tolerance, double clearance,
                             lami_body_overlap *out);
