/* Builds a whole BVH at once. */
#pragma once
#include "base/bvh_nodes.h"

/* Makes room for a tree of `leaf_count` leaves, and keeps the present nodes. */
lam_status lami_bvh_reserve_nodes(lami_bvh *bvh, size_t leaf_count);

/* Builds the tree anew from its leaves and its pending keys, or fails and leaves it as it was. */
lam_status lami_bvh_rebuild(lami_bvh *bvh, lami_bvh_source *source, void *user);
