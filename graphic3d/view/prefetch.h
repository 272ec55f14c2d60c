/* A large scene is in no cache. Fetching a small branch of its tree breadth first waits for memory
 * once a level, where the walk would wait at each node. */
#pragma once
#include "graphic3d/view/frame.h"

#define LAMI_PREFETCH_HEIGHT 4

LAMI_PREFETCHER lami_prefetch_rows(const lam_scene *scene, const lam_structure *structure) {
    if (structure->item_count == 0)
        return;
    lami_prefetch(lami_instance_at(scene, structure->items[0].instance), sizeof(lam_instance_row));
    __builtin_prefetch(lami_geometry_at(scene, structure->items[0].geometry));
}

/* `root` is at most LAMI_PREFETCH_HEIGHT high. */
LAMI_PREFETCHER lami_prefetch_branch(const lam_scene *scene, const lami_bucket *bucket,
                                     uint32_t root) {
    uint32_t nodes[2 << LAMI_PREFETCH_HEIGHT] = {root};
    const lam_structure *structures[1 << LAMI_PREFETCH_HEIGHT];
    size_t node_count = 1;
    size_t count = 0;
    for (size_t i = 0; i < node_count; i++) {
        const lami_bvh_node *node = &bucket->tree.nodes.data[nodes[i]];
        if (lami_bvh_is_leaf(node)) {
            structures[count] = bucket->members.data[node->child[1]];
            __builtin_prefetch(structures[count++]);
            continue;
        }
        for (int k = 0; k < 2; k++) {
            nodes[node_count++] = node->child[k];
            __builtin_prefetch(&bucket->tree.nodes.data[node->child[k]].box);
            __builtin_prefetch(&bucket->tree.nodes.data[node->child[k]].height);
        }
    }
    for (size_t i = 0; i < count; i++)
        lami_prefetch_rows(scene, structures[i]);
}

/* A walk that ends at stand-ins visits few nodes, which lie far apart. */
LAMI_PREFETCHER lami_prefetch_stand_ins(const lam_scene *scene, const lami_bucket *bucket,
                                        const lami_bvh_node *node) {
    for (int k = 0; k < 2; k++) {
        lami_prefetch(&bucket->tree.nodes.data[node->child[k]], 2 * sizeof *node);
        const lami_stand_in *stand_in = lami_stand_in_of(&bucket->stand_ins, node->child[k]);
        if (!stand_in)
            continue;
        __builtin_prefetch(stand_in->structure);
        __builtin_prefetch(&stand_in->structure->slot);
        lami_prefetch(lami_instance_at(scene, stand_in->slot), sizeof(lam_instance_row));
    }
}
