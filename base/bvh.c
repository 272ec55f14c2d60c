/* A BVH's keys and queries, and the choice between single edits and a rebuild. */
#include "base/bvh_build.h"
#include "base/bvh_edit.h"

enum {
    MOST_KEYS = INT32_MAX,
    SMALL_BATCH = 128,    /* So few edits never rebuild a large tree. */
    LEAVES_PER_EDIT = 24, /* One edit takes about as long as rebuilding this many leaves. */
};

void lami_bvh_finish(lami_bvh *bvh) {
    lami_free_aligned(bvh->nodes.data);
    lam_free(bvh->leaf_of_key);
    lam_free(bvh->reach_of_key);
    lam_free(bvh->is_pending);
    lam_free(bvh->pending);
    *bvh = (lami_bvh){0};
}

lam_status lami_bvh_reserve(lami_bvh *bvh, size_t key_count) {
    const size_t old = bvh->key_capacity;
    if (key_count <= old)
        return LAM_OK;
    if (key_count > MOST_KEYS)
        return lam_fail(LAM_ERROR_LIMIT, "a tree holds %d items at most", MOST_KEYS);
    const size_t wanted = LAMI_CLAMP(old + old / 2, key_count, MOST_KEYS);
    LAMI_TRY(lami_grow(&bvh->leaf_of_key, &(size_t){0}, wanted, sizeof *bvh->leaf_of_key));
    LAMI_TRY(lami_grow(&bvh->reach_of_key, &(size_t){0}, wanted, sizeof *bvh->reach_of_key));
    LAMI_TRY(lami_grow(&bvh->is_pending, &(size_t){0}, wanted, sizeof *bvh->is_pending));
    LAMI_TRY(lami_grow(&bvh->pending, &(size_t){0}, wanted, sizeof *bvh->pending));
    for (size_t key = old; key < wanted; key++)
        bvh->leaf_of_key[key] = LAM_NONE;
    memset(bvh->reach_of_key + old, 0, (wanted - old) * sizeof *bvh->reach_of_key);
    memset(bvh->is_pending + old, 0, wanted - old);
    bvh->key_capacity = (uint32_t)wanted;
    return LAM_OK;
}

bool lami_bvh_has_box(const lami_bvh *bvh, uint32_t key, const lam_box *box) {
    const uint32_t leaf = bvh->leaf_of_key[key];
    return leaf != LAM_NONE && lami_bvh_same_box(&bvh->nodes.data[leaf].box, box);
}

void lami_bvh_forget_sums(lami_bvh *bvh, uint32_t key) {
    lami_bvh_node *nodes = bvh->nodes.data;
    for (uint32_t i = bvh->leaf_of_key[key]; i != LAM_NONE && nodes[i].is_summed;
         i = nodes[i].parent)
        nodes[i].is_summed = false;
}

static bool should_rebuild(const lami_bvh *bvh) {
    const uint32_t pending = bvh->pending_count;
    if (pending <= SMALL_BATCH)
        return pending > 1 && pending > bvh->leaf_count / 2;
    return pending > bvh->leaf_count / LEAVES_PER_EDIT || bvh->edits_since_build > bvh->leaf_count;
}

/* Rotations keep a tree far lower. Walks rely on the limit, so it is enforced all the same. */
static bool may_grow_too_high(const lami_bvh *bvh) {
    return bvh->leaf_count > 0 && bvh->nodes.data[bvh->root].height + 4 >= LAMI_BVH_MAX_DEPTH;
}

lam_status lami_bvh_update(lami_bvh *bvh, lami_bvh_source *source, void *user) {
    if (bvh->pending_count == 0)
        return LAM_OK;
    if (should_rebuild(bvh))
        return lami_bvh_rebuild(bvh, source, user);
    LAMI_TRY(lami_bvh_reserve_nodes(bvh, (size_t)bvh->leaf_count + bvh->pending_count));
    while (bvh->pending_count > 0) {
        if (may_grow_too_high(bvh))
            return lami_bvh_rebuild(bvh, source, user);
        const uint32_t key = bvh->pending[--bvh->pending_count];
        lam_box box;
        lami_bvh_edit(bvh, key, source(user, key, &box) ? &box : NULL);
        bvh->is_pending[key] = 0;
        bvh->edits_since_build += bvh->edits_since_build < UINT32_MAX;
    }
    return LAM_OK;
}

lam_status lami_bvh_search(const lami_bvh *bvh,
                           bool (*test)(const void *subject, const lami_bvh_node *node),
                           const void *subject, lam_status (*visit)(void *user, uint32_t key),
                           void *user) {
    LAMI_INVARIANT(bvh->leaf_count == 0 || bvh->nodes.data[bvh->root].height < LAMI_BVH_MAX_DEPTH);
    uint32_t stack[LAMI_BVH_MAX_DEPTH];
    stack[0] = bvh->root;
    for (size_t count = bvh->leaf_count > 0; count > 0;) {
        const lami_bvh_node *node = &bvh->nodes.data[stack[--count]];
        if (!test(subject, node))
            continue;
        if (lami_bvh_is_leaf(node)) {
            LAMI_TRY(visit(user, node->child[1]));
        } else {
            stack[count++] = node->child[1];
            stack[count++] = node->child[0];
        }
    }
    return LAM_OK;
}

typedef struct box_query {
    bool (*test)(void *user, const lam_box *box);
    void (*visit)(void *user, uint32_t key);
    void *user;
} box_query;

static bool test_box(const void *subject, const lami_bvh_node *node) {
    const box_query *query = subject;
    return query->test(query->user, &node->box);
}

static lam_status visit_key(void *user, uint32_t key) {
    const box_query *query = user;
    query->visit(query->user, key);
    return LAM_OK;
}

void lami_bvh_query(const lami_bvh *bvh, bool (*test)(void *user, const lam_box *box),
                    void (*visit)(void *user, uint32_t key), void *user) {
    box_query query = {test, visit, user};
    (void)lami_bvh_search(bvh, test_box, &query, visit_key, &query);
}

static bool is_sound(const lami_bvh *bvh, uint32_t index) {
    const lami_bvh_node *nodes = bvh->nodes.data;
    const lami_bvh_node *node = &nodes[index];
    if ((node->parent == LAM_NONE) != (index == bvh->root) || node->height >= LAMI_BVH_MAX_DEPTH)
        return false;
    if (lami_bvh_is_leaf(node))
        return node->height == 0 && node->child[1] < bvh->key_capacity &&
               bvh->leaf_of_key[node->child[1]] == index;
    if (node->child[0] >= bvh->nodes.count || node->child[1] >= bvh->nodes.count)
        return false;
    const lami_bvh_node *left = &nodes[node->child[0]];
    const lami_bvh_node *right = &nodes[node->child[1]];
    lam_box box = left->box;
    lami_box_add_box(&box, &right->box);
    return left != right && left->parent == index && right->parent == index &&
           node->height == 1 + LAMI_MAX(left->height, right->height) &&
           node->reach == LAMI_MAX(left->reach, right->reach) &&
           lami_bvh_same_box(&box, &node->box);
}

lam_status lami_bvh_check(const lami_bvh *bvh) {
    size_t used = 0;
    for (uint32_t index = 0; index < bvh->nodes.count; index++) {
        if (bvh->nodes.data[index].height == LAMI_BVH_UNUSED)
            continue;
        if (!is_sound(bvh, index))
            return lam_fail(LAM_ERROR_STATE, "BVH node %u disagrees with its neighbours", index);
        used++;
    }
    size_t keys = 0;
    for (uint32_t key = 0; key < bvh->key_capacity; key++)
        keys += bvh->leaf_of_key[key] != LAM_NONE;
    if (keys != bvh->leaf_count || used != (keys ? 2 * keys - 1 : 0))
        return lam_fail(LAM_ERROR_STATE, "a BVH of %u leaves has %zu keys and %zu nodes",
                        bvh->leaf_count, keys, used);
    return LAM_OK;
}
