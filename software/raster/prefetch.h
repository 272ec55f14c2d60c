/* Asks for geometry before it is drawn. The first two are for triangles with 32-bit indices. */
#pragma once
#include "software/raster/draw.h"

LAMI_PREFETCHER prefetch_indices(const lami_item *item, const lam_cluster_node *leaf) {
    const uint32_t *indices = item->data->indices;
    for (uint32_t i = 0; i < leaf->count; i += 2)
        __builtin_prefetch(indices + (size_t)3 * item->order[leaf->first + i]);
}

LAMI_PREFETCHER prefetch_positions(const lami_item *item, const lam_cluster_node *leaf) {
    const uint32_t *indices = item->data->indices;
    for (uint32_t i = 0; i < leaf->count; i += 3) {
        const uint32_t *corners = indices + (size_t)3 * item->order[leaf->first + i];
        __builtin_prefetch(item->data->positions + (size_t)3 * corners[i % 2 * 2]);
    }
}

LAMI_PREFETCHER prefetch_branch(const lami_item *item, const lam_clusters *clusters,
                                const lam_cluster_node *node) {
    if (node->count <= 4 * LAM_CLUSTER_SIZE)
        lami_prefetch(item->order + node->first, node->count * sizeof(*item->order));
    else if (node->count <= 16 * LAM_CLUSTER_SIZE)
        lami_prefetch(node, (size_t)(&clusters->nodes[node->next] - node) * sizeof(*node));
}

LAMI_PREFETCHER prefetch_small_array(const lam_array_data *data) {
    const size_t corners = (size_t)3 * data->primitive_count;
    lami_prefetch(data->indices, corners * data->index_size);
    lami_prefetch(data->positions, sizeof(float[3]) * LAMI_MIN(data->vertex_count, corners));
}
