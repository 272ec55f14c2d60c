/* The steps of making levels of detail. */
#pragma once
#include "prsmgr/shape/internal.h"

/* A mesh of positions alone, each of which is in use. */
typedef struct lami_skeleton {
    LAMI_VECTOR(float) positions;
    lami_indices sources; /* By vertex: the one that it stands for in the full array. */
    lami_indices indices;
} lami_skeleton;

/* Cuts the indices down toward `target` of them, and estimates the error. Collapsing edges is the
 * more faithful way. Merging the vertices in each cell of a grid is faster, and never stalls. */
lam_status lami_reduce(lami_skeleton *mesh, size_t target, bool by_grid, double *error);

/* Raises `*distance` to how far the full mesh's vertices lie from a level, and the centres of the
 * level's triangles from the full mesh. Of over 100,000 triangles, it takes an even sample. */
lam_status lami_measure_deviation(lam_array *full, lam_array *level, double *distance);
