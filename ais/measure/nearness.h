/* How near two members are. */
#pragma once
#include "ais/measure/subject.h"

typedef struct lami_nearness {
    lam_value distance; /* In the world. Not known unless it is below the limit, or they overlap. */
    bool overlap;
    uint64_t work;
} lami_nearness;

/* The members must have their bodies. `tolerance` is as in clearance.h. */
lam_status lami_find_nearness(const lami_measured_part *a, const lami_measured_part *b,
                              double limit, double tolerance, lami_nearness *out);
