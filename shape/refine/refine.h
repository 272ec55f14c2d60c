/* A finer copy of a shape, which is true to its exact geometry where someone is looking. */
#pragma once
#include "shape/shape.h"

#define LAMI_OUTLOOK_CUTS 6

/* What one view sees of a shape and how closely, in the shape's coordinates. It has no padding. */
typedef struct lami_outlook {
    /* A point may stray by the greater of `tolerance` and `spread` times its depth. */
    double tolerance, spread;
    lam_plane depth;
    /* These have unit normals, and keep their positive sides. With no sides, all is in sight. */
    lam_plane sides[4], cuts[LAMI_OUTLOOK_CUTS];
    uint32_t side_count, cut_count;
} lami_outlook;

typedef struct lami_refinement {
    const lami_outlook *outlooks;
    size_t outlook_count;
    size_t most_added; /* Of triangles and of the lines of edges. */
} lami_refinement;

/* `*out` has the same solids, faces, edges and corners; it is NULL if the shape is fine as it is.
 * It has the arrays ready that the shape has been asked for. `*is_limited` tells that it is less
 * true than was asked, for lack of room. Any thread may call this.
 * Errors: LAM_ERROR_CANCELLED in a background task that should stop. */
lam_status lami_shape_refine(lam_shape *shape, const lami_refinement *how, lam_shape **out,
                             bool *is_limited);

/* Takes a triangle of a refined shape, and the weights of its corners at a point, to the nearest
 * triangle as given and the weights of that point's foot in its plane. */
void lami_shape_locate_as_given(const lam_shape *fine, uint32_t *triangle, double weights[3]);
