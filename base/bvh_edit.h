/* Edits one leaf of a BVH. */
#pragma once
#include "base/bvh_nodes.h"

/* Adds or moves the leaf of a key, or removes it if `box` is NULL. Its nodes are reserved. */
void lami_bvh_edit(lami_bvh *bvh, uint32_t key, const lam_box *box);
