#include "base/box_index.h"

/* Trying this many keys costs less than building a tree of them. */
#define FEW_KEYS 96

lam_status lami_box_index_build(lami_box_index *index, uint32_t count, uint32_t capacity) {
    lami_box_index_finish(index);
    index->count = count;
    if (count <= FEW_KEYS)
        return LAM_OK;
    LAMI_TRY(lami_bvh_reserve(&index->tree, capacity));
    for (uint32_t key = 0; key < count; key++)
        lami_bvh_touch(&index->tree, key);
    return lami_bvh_update(&index->tree, index->source, index->user);
}

lam_status lami_box_index_renew(lami_box_index *index, const uint32_t *keys, size_t count) {
    for (size_t i = 0; i < count; i++) {
        index->count = LAMI_MAX(index->count, keys[i] + 1);
        if (index->tree.key_capacity > 0)
            lami_bvh_touch(&index->tree, keys[i]);
    }
    return lami_bvh_update(&index->tree, index->source, index->user);
}

void lami_box_index_finish(lami_box_index *index) {
    if (index->tree.leaf_of_key)
        lami_bvh_finish(&index->tree);
}

static void search_tree(lami_box_index *index, lami_box_search *search) {
    const lami_bvh_node *nodes = index->tree.nodes.data;
    struct {
        uint32_t node;
        double distance;
    } stack[LAMI_BVH_MAX_DEPTH + 1];
    stack[0].node = index->tree.root;
    stack[0].distance = search->distance(search, &nodes[index->tree.root].box);
    for (size_t top = 1; top > 0; index->work++) {
        if (!(stack[--top].distance < search->limit))
            continue;
        const lami_bvh_node *node = &nodes[stack[top].node];
        if (lami_bvh_is_leaf(node)) {
            search->visit(search, node->child[1]);
            continue;
        }
        const double distances[] = {search->distance(search, &nodes[node->child[0]].box),
                                    search->distance(search, &nodes[node->child[1]].box)};
        const int farther = distances[1] > distances[0];
        for (int i = 0; i < 2; i++, top++) {
            stack[top].node = node->child[farther ^ i];
            stack[top].distance = distances[farther ^ i];
        }
    }
}

void lami_box_index_search(lami_box_index *index, lami_box_search *search) {
    if (index->tree.leaf_count > 0)
        search_tree(index, search);
    for (uint32_t key = 0; index->tree.key_capacity == 0 && key < index->count; key++) {
        if (search->limit == -HUGE_VAL)
            return;
        search->visit(search, key);
        index->work++;
    }
}
