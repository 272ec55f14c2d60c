/* A bounding volume hierarchy that takes single edits in O(log n) and bulk ones by a rebuild.
 *
 * Leaves are named by small dense keys that the caller chooses, such as table slots. Edits are only
 * noted, and cannot fail once their key is reserved; lami_bvh_update() applies them.
 *
 * What keeps its size on the screen has no box that lasts. Its leaf has a box around its anchors,
 * and a reach: the logical pixels by which it may show beyond that box. */
#pragma once
#include "base/base.h"

#include <lamina/geometry.h>

/* The tree is kept balanced, so a walk's stack never needs more entries than this. */
#define LAMI_BVH_MAX_DEPTH 96

/* The reach of a leaf that may show anywhere. */
#define LAMI_ENDLESS_REACH UINT16_MAX

/* One cache line. After a rebuild, nodes lie in depth-first order. */
typedef struct lami_bvh_node {
    lam_box box;
    uint32_t child[2]; /* A leaf has LAM_NONE in child[0], and its key in child[1]. */
    uint32_t parent;
    uint8_t height; /* 0 for a leaf. */
    /* For a caller that keeps a summary of each node, to set. Any change below clears it. */
    bool is_summed;
    uint16_t reach; /* The greatest of its leaves. */
} lami_bvh_node;

/* Zero is an empty tree. */
typedef struct lami_bvh {
    LAMI_VECTOR(lami_bvh_node) nodes;
    uint32_t root; /* Meaningful when leaf_count > 0. */
    uint32_t leaf_count;
    uint32_t free_node; /* One more than the first unused node, or 0. */
    uint32_t key_capacity;
    uint32_t *leaf_of_key; /* LAM_NONE for a key that is not in the tree. */
    uint16_t *reach_of_key;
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

/* Rounds a reach up to what a node holds. */
static inline uint16_t lami_bvh_reach(double pixels) {
    return pixels < LAMI_ENDLESS_REACH - 1 ? (uint16_t)(pixels + 0.999) : LAMI_ENDLESS_REACH;
}

/* Gives a reserved key a reach, which is 0 at first. */
static inline void lami_bvh_set_reach(lami_bvh *bvh, uint32_t key, uint16_t reach) {
    if (reach != bvh->reach_of_key[key])
        lami_bvh_touch(bvh, key);
    bvh->reach_of_key[key] = reach;
}

/* Clears `is_summed` from a reserved key's leaf, if it has one, up to the root. */
void lami_bvh_forget_sums(lami_bvh *bvh, uint32_t key);

/* Whether the tree has a leaf of just this box for a reserved key. */
bool lami_bvh_has_box(const lami_bvh *bvh, uint32_t key, const lam_box *box);

/* Applies the noted edits. After a failure they stay noted. */
lam_status lami_bvh_update(lami_bvh *bvh, lami_bvh_source *source, void *user);

static inline bool lami_bvh_is_leaf(const lami_bvh_node *node) {
    return node->child[0] == LAM_NONE;
}

/* Calls `visit` for each leaf whose box, and those of all its ancestors, pass `test`. */
void lami_bvh_query(const lami_bvh *bvh, bool (*test)(void *user, const lam_box *box),
                    void (*visit)(void *user, uint32_t key), void *user);

/* The same, for a test that needs a node's reach. An error from `visit` ends the search. */
lam_status lami_bvh_search(const lami_bvh *bvh,
                           bool (*test)(const void *subject, const lami_bvh_node *node),
                           const void *subject, lam_status (*visit)(void *user, uint32_t key),
                           void *user);

/* Checks links, heights and boxes; for tests. Errors: LAM_ERROR_STATE. */
lam_status lami_bvh_check(const lami_bvh *bvh);
