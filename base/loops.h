/* The loops of a polygon, and which of them are holes in which. */
#pragma once
#include "base/box_index.h"

typedef LAMI_VECTOR(uint32_t) lami_indices;

typedef enum lami_fill_rule {
    /* A loop within an odd number of others is a hole, whichever way it runs. */
    LAMI_FILL_NESTING,
    /* Loops that run as the largest does are filled, and may overlap; the others are holes. One
     * that would be a hole in nothing is inside out, and so is all that lies within it. */
    LAMI_FILL_DIRECTION
} lami_fill_rule;

/* Loop `i` ends before point `ends[i]`, where the next begins. */
typedef struct lami_polygon {
    const lami_point2 *points;
    const uint32_t *ends;
    size_t loop_count;
    lami_fill_rule rule;
    uint64_t *work; /* If set, the steps that calls take are added to it; for tests. */
} lami_polygon;

typedef struct lami_loop {
    uint32_t first, count;
    uint32_t rightmost; /* A point. */
    uint32_t outer;     /* The loop that it is a hole of, or LAM_NONE. */
    lam_box box;
    double area;
    double length; /* Along the axes, which is near enough. */
    bool is_hole, is_inside_out;
} lami_loop;

/* Twice the area of a triangle: positive if a, b, c turn left. */
static inline double lami_turn(lami_point2 a, lami_point2 b, lami_point2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static inline void lami_count_work(const lami_polygon *polygon, uint64_t steps) {
    if (polygon->work)
        *polygon->work += steps;
}

/* Positive for a counter-clockwise loop. */
double lami_loop_area(const lami_point2 *points, size_t count);

/* Fills in an entry for each loop. */
lam_status lami_classify_loops(const lami_polygon *polygon, lami_loop *loops);

/* Gives for each loop the one that it is a hole of, or LAM_NONE. */
lam_status lami_find_holes(const lami_polygon *polygon, uint32_t *outers);
