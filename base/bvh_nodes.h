/* The rules that a BVH's nodes keep, whether they are built all at once or edited one by one. */
#pragma once
#include "base/bvh.h"
#include "base/linear.h"

/* The height of a node that is on the free list, which `parent` links. */
#define LAMI_BVH_UNUSED UINT8_MAX

/* The height of a perfectly balanced tree. */
static inline uint32_t lami_bvh_least_height(uint32_t leaf_count) {
    return leaf_count > 1 ? 32 - (uint32_t)__builtin_clz(leaf_count - 1) : 0;
}

/* Up to this height a tree is shaped by its boxes alone; above it, balance comes first. */
static inline uint32_t lami_bvh_free_height(uint32_t leaf_count) {
    return lami_bvh_least_height(leaf_count) + 12;
}

/* Sets an inner node's box, height and reach from its children. */
static inline void lami_bvh_fit(lami_bvh_node *nodes, uint32_t index) {
    const lami_bvh_node *left = &nodes[nodes[index].child[0]];
    const lami_bvh_node *right = &nodes[nodes[index].child[1]];
    lam_box box = left->box;
    lami_box_add_box(&box, &right->box);
    nodes[index].box = box;
    nodes[index].height = (uint8_t)(1 + LAMI_MAX(left->height, right->height));
    nodes[index].is_summed = false;
    nodes[index].reach = LAMI_MAX(left->reach, right->reach);
}

static inline bool lami_bvh_same_box(const lam_box *a, const lam_box *b) {
    return a->min.x == b->min.x && a->min.y == b->min.y && a->min.z == b->min.z &&
           a->max.x == b->max.x && a->max.y == b->max.y && a->max.z == b->max.z;
}
