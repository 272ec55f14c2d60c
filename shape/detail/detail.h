/* The steps of making levels of detail. */
#pragma once
#include "shape/mesh.h"

typedef enum lami_reduction {
    LAMI_COLLAPSE,        /* Collapsing edges, which is the most faithful. */
    LAMI_COLLAPSE_INSIDE, /* The same, but rims stay as they are. */
    LAMI_MERGE_BY_GRID    /* Merging the vertices in each cell of a grid, which never stalls. */
} lami_reduction;

/* Triangles that are made fewer in place. */
typedef struct lami_skeleton {
    const float *positions;
    size_t vertex_count;
    uint32_t *indices;
    size_t index_count;
    double error; /* The simplifier's estimate for the latest reduction. */
} lami_skeleton;

/* Cuts the indices down toward `target` of them, in one call to meshoptimizer. */
lam_status lami_reduce(lami_skeleton *mesh, size_t target, lami_reduction how);

/* The same for a mesh that uses few of its positions. A large one, whose triangles must be in
 * spatial order, has its edges collapsed patch by patch on all threads. */
lam_status lami_reduce_patches(lami_skeleton *mesh, size_t target, lami_reduction how);

/* Turns indices into those of `sources`, which gets each vertex once, in order of first use. */
lam_status lami_renumber(uint32_t *indices, size_t count, lami_indices *sources);

/* Of a mesh with more triangles than this, deviations are measured at an even sample. */
#define LAMI_MOST_MEASURED 100000

/* Raises each level's error to how far the full mesh's vertices lie from it, and the centres of its
 * triangles from the full mesh. */
lam_status lami_measure_deviations(lam_array *full, lam_level *levels, size_t count);
