/* The rims of faces: the sides of their facets that run along edges, each tied to the stretch of
 * exact curve that it stands for. That is all that measuring needs of a face's trimming. */
#pragma once
#include "shape/measure/simplex.h"
#include "shape/shape.h"

/* The face is on its left, seen from outside. */
typedef struct lami_rim_side {
    lami_simplex chord;
    const lam_curve *curve; /* Or NULL. */
    double first, last;     /* The curve's parameters at the chord's ends. */
    uint32_t triangle;
    bool is_seam;
} lami_rim_side;

typedef struct lami_rim {
    LAMI_VECTOR(lami_rim_side) sides;
    bool is_known;
} lami_rim;

/* Of one shape, in its coordinates. */
typedef struct lami_rims {
    lam_shape *shape;
    const lam_topology *topology;
    const lam_array_data *mesh;
    double precision;         /* Of the mesh's floats. */
    uint32_t *starts, *edges; /* The edges of face i are edges[starts[i]] up to starts[i + 1]. */
    lami_rim *by_face;
} lami_rims;

/* Finish it even after a failure. */
lam_status lami_rims_init(lami_rims *rims, lam_shape *shape);
void lami_rims_finish(lami_rims *rims);

lami_simplex lami_rims_facet(const lami_rims *rims, uint32_t triangle);

/* Finds a face's rim when it is first asked for. */
lam_status lami_rim_of(lami_rims *rims, uint32_t face, const lami_rim **out);

/* Whether a point of a face's surface, with that outward normal, is within the face's true edges.
 * It must lie within `error` of the facets, and the edges must stray no further from their chords.
 */
bool lami_rim_holds(const lami_rim *rim, lam_vec3 point, lam_vec3 normal, double error);
