#pragma once
#include "ais/compare/difference.h"

#include <lamina/compare.h>

/* A part as it was when it was compared. */
typedef struct lami_revised_part {
    lam_object *object;
    lami_witness *witness; /* Of its shape. */
    lam_transform place;
    lam_box box;
    lam_change change;                      /* Valid if `has_change`. */
    const struct lami_revised_part *former; /* Of a new part that was paired by name. */
    bool is_paired, has_change;
} lami_revised_part;

typedef LAMI_VECTOR(lami_revised_part) lami_revision;

/* A difference, kept for the other instances of its two shapes. */
typedef struct lami_known_difference {
    const lami_witness *before, *after;
    lam_transform overlay;
    lami_difference difference;
} lami_known_difference;

struct lam_comparison {
    double tolerance;
    lami_revision before, after;
    LAMI_VECTOR(const lami_revised_part *) changed;
    LAMI_VECTOR(lami_witness *) witnesses;
    LAMI_VECTOR(lami_known_difference) differences;
    lami_map witness_of_shape, difference_of_pair;
};
