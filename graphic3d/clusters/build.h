/* The steps that build an array's clusters. */
#pragma once
#include "base/base.h"

#include <lamina/clusters.h>

/* Where a cluster starts in the order, and the Morton code of one of its primitives. */
typedef struct lami_cluster_start {
    uint32_t first, code;
} lami_cluster_start;

typedef LAMI_VECTOR(lami_cluster_start) lami_cluster_starts;

/* Splits space in halves until each cell's primitives fit a cluster. Writes their numbers to
 * `order`, cell by cell, and lists the clusters, with one more entry for the end. */
lam_status lami_partition_primitives(const lam_array_data *data, uint32_t *order,
                                     lami_cluster_starts *starts);

/* Fill in the box and cone of a leaf from its primitives, and of a branch from its children. */
void lami_bound_cluster(const lam_array_data *data, const lam_clusters *clusters,
                        lam_cluster_node *leaf);
void lami_bound_branch(lam_cluster_node *branch, const lam_cluster_node *a,
                       const lam_cluster_node *b);

/* The positions of a primitive's corners. Lines and points repeat their last. */
static inline void lami_primitive_corners(const lam_array_data *data, uint32_t primitive,
                                          const float *corners[3]) {
    const unsigned count =
        data->primitive == LAM_TRIANGLES ? 3 : (data->primitive == LAM_LINES ? 2 : 1);
    const size_t first = (size_t)primitive * count;
    corners[0] = data->positions + (size_t)3 * lam_array_index(data, first);
    corners[1] = data->positions + (size_t)3 * lam_array_index(data, first + (count > 1));
    corners[2] = data->positions + (size_t)3 * lam_array_index(data, first + count - 1);
}

/* The highest bit that is set, alone. */
static inline uint32_t lami_highest_bit(uint32_t bits) {
    return 0x80000000U >> (unsigned)__builtin_clz(bits);
}
