/* A shape's copy of the exact geometry of its faces and edges. */
#pragma once
#include "shape/brep.h"

typedef struct lami_exact {
    lam_surface *surfaces; /* By face. */
    lam_curve *curves;     /* By edge. */
    bool has_true_normals; /* The mesh came with normals, which Lamina did not have to guess. */
    /* At most about how far the mesh and the edges stray from those, also as a share of its size.
     */
    double error, error_share;
    void (*release_kernel)(void *kernel);
    void *kernel;
} lami_exact;

/* Takes the description's surfaces and curves, or where it has none, what follows from the faces
 * and edges of `topology`. `*out` stays NULL if nothing is known. */
lam_status lami_exact_create(const lam_shape_desc *desc, const lam_topology *topology,
                             lami_exact **out);
void lami_exact_destroy(lami_exact *exact);

/* The arc through an edge's points, which must have a radius. It is OTHER if they span no angle. */
lam_curve lami_arc_of_edge(const lam_edge *edge, const lam_vec3 *edge_points);
