/* Which triangles of a mesh are neighbours. */
#pragma once
#include "shape/mesh.h"

#include <lamina/shape.h>

/* The twin of a side whose triangle has two corners in one place. */
#define LAMI_COLLAPSED (LAM_NONE - 1)

typedef struct lami_adjacency {
    const lam_array_data *mesh;
    double precision;
    uint32_t *welded; /* By vertex. */
    uint32_t *twins;  /* By side: the one that runs the other way, or LAM_NONE on a rim. */
} lami_adjacency;

/* With a topology, whose triangles `mesh` must be, twins are always of one solid. Without one,
 * hairline cracks are sealed. */
lam_status lami_adjacency_init(lami_adjacency *adjacency, const lam_array_data *mesh,
                               const lam_topology *topology);
void lami_adjacency_finish(lami_adjacency *adjacency);

/* The widest crack that is welded, and the widest slit that a cut bridges. */
double lami_crack_width(const lam_array_data *mesh);
double lami_slit_width(const lam_array_data *mesh);

static inline bool lami_has_twin(const lami_adjacency *adjacency, uint32_t side) {
    return adjacency->twins[side] < LAMI_COLLAPSED;
}

/* The welded vertex at which a side starts. */
static inline uint32_t lami_side_start(const lami_adjacency *adjacency, uint32_t side) {
    return adjacency->welded[lam_array_index(adjacency->mesh, side)];
}

/* Unit normals, which the caller frees. A triangle too thin to have one borrows its neighbour's. */
lam_status lami_facet_normals(const lami_adjacency *adjacency, float **out);

/* Normals within 5 degrees of each other belong to one smooth surface. */
#define LAMI_SMOOTH_COSINE 0.996

/* The cosine of the larger angle between the vertex normals across a side that has a twin. */
double lami_normal_agreement(const lami_adjacency *adjacency, uint32_t side);
