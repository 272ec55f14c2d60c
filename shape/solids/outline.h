/* Profiles, cut into straight pieces. */
#pragma once
#include "base/linear.h"
#include "base/polygon.h"

#include <lamina/solids.h>

/* A straight line or an arc, with the material on its left. */
typedef struct lami_side {
    uint32_t first, count; /* Its points, but for the last, which starts the next side. */
    uint32_t end;          /* That last point. */
    uint32_t previous;     /* The side before it in its loop. */
    lami_point2 center;    /* Of an arc. */
    double radius;         /* 0 for a line, and negative for a hollow arc. */
} lami_side;

typedef struct lami_outline {
    LAMI_VECTOR(lami_point2) points;
    LAMI_VECTOR(lami_side) sides;
    lami_indices loop_ends;
    double facet_angle; /* In radians. */
} lami_outline;

/* Checks its arguments. Finish the outline even after a failure. */
lam_status lami_outline_init(lami_outline *outline, const lam_profile *loops, size_t loop_count,
                             const lam_facet_desc *desc);
void lami_outline_finish(lami_outline *outline);

lami_polygon lami_outline_polygon(const lami_outline *outline);

/* Point `i` of a side, from 0 to its count inclusive, and the outward unit normal there. */
lami_point2 lami_side_point(const lami_outline *outline, const lami_side *side, uint32_t i);
lami_point2 lami_side_normal(const lami_outline *outline, const lami_side *side, uint32_t i);

/* Into how many facets an arc of so many radians is cut. */
uint32_t lami_facet_count(const lami_outline *outline, double radians);

lam_status lami_extrude(const lam_profile *loops, size_t loop_count, double bottom, double top,
                        const lam_facet_desc *desc, lam_shape **out);
