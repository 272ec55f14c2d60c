/* Triangulation of polygons with holes and islands. */
#pragma once
#include "base/base.h"

typedef struct lami_point2 {
    double x, y;
} lami_point2;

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
} lami_polygon;

/* Appends counter-clockwise triangles, as indices of points. Points in a straight run are kept, so
 * neighbouring faces stay watertight. Loops that cross themselves give some cover, never an error.
 */
lam_status lami_triangulate(const lami_polygon *polygon, lami_indices *out);

/* Positive for a counter-clockwise loop. */
double lami_loop_area(const lami_point2 *points, size_t count);

/* Gives for each loop the one that it is a hole of, or LAM_NONE. */
lam_status lami_find_holes(const lami_polygon *polygon, uint32_t *outers);
