#pragma once
#include "shape/shape.h"

/* Where a smooth surface bends between two triangles, and so can be a silhouette. */
typedef struct lami_fold {
    uint32_t side, twin; /* Of the topology's triangles. */
    uint32_t from, to;   /* Welded vertices. */
    float normals[6];    /* Of the two facets. */
    bool inner;          /* Concave, in a closed solid. */
} lami_fold;

typedef LAMI_VECTOR(lami_fold) lami_folds;

lam_status lami_find_folds(lam_shape *shape, lami_folds *out);

/* The same, but the shape keeps them. */
lam_status lami_shape_folds(lam_shape *shape, const lami_folds **out);
