/* Stand-ins, which let a moving view draw a small branch of a BVH as a single part. */
#pragma once
#include "base/bvh.h"
#include "graphic3d/scene/scene.h"

/* A structure's items, to be drawn with a row of the instance table that no structure owns. */
typedef struct lami_stand_in {
    const lam_structure *structure;
    uint32_t slot;
    float size_limit; /* The most logical pixels that its branch may span. */
} lami_stand_in;

/* Those of one tree. Zero is none. */
typedef struct lami_stand_ins {
    LAMI_VECTOR(uint32_t) of_node;   /* An index in `list`, or LAM_NONE. */
    LAMI_VECTOR(lami_stand_in) list; /* Those from `used` on only keep their slots. */
    size_t used;
    uint64_t tints_seen;
    bool are_current; /* Otherwise their structures may be gone. */
    bool is_tree_changing;
} lami_stand_ins;

/* For any change to the tree's members. */
static inline void lami_stand_ins_invalidate(lami_stand_ins *stand_ins) {
    stand_ins->are_current = false;
    stand_ins->is_tree_changing = true;
}

/* Called once a frame. Makes them if they are wanted, unless the tree has changed since the call
 * before: while parts move, each frame would make them anew. `members` go by the tree's keys. */
lam_status lami_stand_ins_update(lami_stand_ins *stand_ins, lam_scene *scene, const lami_bvh *tree,
                                 lam_structure *const *members, bool are_wanted);

void lami_stand_ins_finish(lami_stand_ins *stand_ins, lam_scene *scene);

/* NULL if the node has none. */
static inline const lami_stand_in *lami_stand_in_of(const lami_stand_ins *stand_ins,
                                                    uint32_t node) {
    LAMI_INVARIANT(stand_ins->are_current && node < stand_ins->of_node.count);
    const uint32_t index = stand_ins->of_node.data[node];
    return index == LAM_NONE ? NULL : &stand_ins->list.data[index];
}
