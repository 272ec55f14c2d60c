/* A bounding volume hierarchy that takes single edits in O(log n) and bulk ones by a rebuild.
 *
 * Leaves are named by small dense keys that the caller chooses, such as table slots. Edits are only
 * noted, and cannot fail once their key is reserved; lami_bvh_update() applies them. */
#pragma once
#include "base/base.h"

#include <lamina/geometry.h>

/* The tree is kept balanced, so a walk's stack never needs more entries than this. */
#define LAMI_BVH_MAX_DEPTH 96

/* One cache line. After a rebuild, nodes lie in depth-first order. */
typedef struct lami_bvh_node {
    lam_box box;
    uint32_t child[2]; /* A leaf has LAM_NONE in child[0], and its key in child[1]. */
    uint32_t parent;
    uint32_t height; /* 0 for a leaf. */
} lami_bvh_node;

/* Zero is an empty tree. */
typedef struct lami_bvh {
    LAMI_VECTOR(lami_bvh_node) nodes;
    uint32_t root; /* Meaningful when leaf_count > 0. */
    uint32_t leaf_count;
    uint32_t free_node; /* One more than the first unused node, or 0. */
    uint32_t key_capacity;
    uint32_t *leaf_of_key; /* LAM_NONE for a key that is not in the tree. */
    uint8_t *is_pending;
    uint32_t *pending; /* The keys touched since the last update. */
    uint32_t pending_count;
    uint32_t edits_since_build;
    uint64_t nodes_updated; /* A running count of nodes written, for statistics. */
} lami_bvh;

/* Gives the present box of a key, or false if it does not belong in the tree. May be called from
 * several threads at once. */
typedef bool lami_bvh_source(void *user, uint32_t key, lam_box *box);

void lami_bvh_finish(lami_bvh *bvh);

/* Makes room for the keys below `key_count`. */
lam_status lami_bvh_reserve(lami_bvh *bvh, size_t key_count);

/* Notes that a reserved key was added, moved or removed. */
static inline void lami_bvh_touch(lami_bvh *bvh, uint32_t key) {
    if (!bvh->is_pending[key]) {
        bvh->is_pending[key] = 1;
        bvh->pending[bvh->pending_count++] = key;
    }
}

/* Applies the noted edits. After a failure they stay noted. */
lam_status lami_bvh_update(lami_bvh *bvh, lami_bvh_source *source, void *user);

static inline bool lami_bvh_is_leaf(const lami_bvh_node *node) {
    return node->child[0] == LAM_NONE;
}

/* Calls `visit` for each leaf whose box, and those of all its ancestors, pass `test`. */
void lami_bvh_query(const lami_bvh *bvh, bool (*test)(void *user, const lam_box *box),
                    void (*visit)(void *user, uint32_t key), void *user);

/* Checks links, heights and boxes; for tests. Errors: LAM_ERROR_STATE. */
lam_status lami_bvh_check(const lami_bvh *bvh);
