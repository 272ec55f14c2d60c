/** For driver authors: a static array's primitives in small, compact groups under a tree of boxes,
 *  so that drawing and picking can skip most of a large array. */
#pragma once
#include <lamina/array.h>
LAM_BEGIN_DECLS

/** The most primitives in a cluster. */
#define LAM_CLUSTER_SIZE 128

/** An array with no more primitives than this keeps their order, in one or two clusters. */
#define LAM_CLUSTER_UNSORTED 256

/** A run of primitives. Nodes lie in depth-first order: the children of node `i` are `i + 1` and
 *  `nodes[i + 1].next`. The leaves are the clusters. */
typedef struct lam_cluster_node {
    float min[3], max[3];  /**< Bounds, as the array's positions are: relative to its origin. */
    uint32_t first, count; /**< Places in the order; see lam_clusters_primitive(). */
    uint32_t next;         /**< The node after this one's subtree: `i + 1` for a leaf. */
    /** A cone that holds the facet normals: its unit axis, and the sine of its half angle. The sine
     *  is 1 if there is no such cone, as for lines and points. */
    float cone_axis[3], cone_sine;
} lam_cluster_node;

typedef struct lam_clusters {
    size_t struct_size;
    const lam_cluster_node *nodes; /**< Node 0 is the root; an empty array has none. */
    /** The primitives' numbers, cluster by cluster, or NULL for 0, 1, 2...
     *  It is followed by at least 64 readable bytes. */
    const uint32_t *order;
    uint32_t node_count, cluster_count;
} lam_clusters;

/** No path from the root has more nodes than this. */
#define LAM_CLUSTER_MAX_DEPTH 64

/** Gives the clusters, which last as long as the array. The first call builds them, on all threads.
 *  Any thread may call this. Errors: LAM_ERROR_STATE for a dynamic array. */
LAM_API LAM_NODISCARD lam_status lam_array_get_clusters(lam_array *array, const lam_clusters **out);

static inline bool lam_cluster_is_leaf(const lam_cluster_node *node) {
    return node->count <= LAM_CLUSTER_SIZE;
}

/** The number of the primitive at a place in the order. */
static inline uint32_t lam_clusters_primitive(const lam_clusters *clusters, uint32_t place) {
    return clusters->order ? clusters->order[place] : place;
}

/** True if the node's triangles all turn their backs to `eye`. That is a point (x, y, z, 1) in the
 *  node's coordinates, or for a parallel projection the direction (x, y, z, 0) toward the
 *  viewer. */
static inline bool lam_cluster_faces_away(const lam_cluster_node *node, const float eye[4]) {
    float along = 0;
    float distance_squared = 0;
    float radius_squared = 0;
    for (int i = 0; i < 3; i++) {
        const float half = 0.5F * (node->max[i] - node->min[i]) * eye[3];
        const float sight = node->min[i] * eye[3] + half - eye[i];
        along += sight * node->cone_axis[i];
        distance_squared += sight * sight;
        radius_squared += half * half;
    }
    /* along > sine * distance + radius, squared twice to do without roots. */
    const float spread_squared = node->cone_sine * node->cone_sine * distance_squared;
    const float excess = along * along - spread_squared - radius_squared;
    return node->cone_sine < 1 && along > 0 && excess > 0 &&
           excess * excess > 4 * spread_squared * radius_squared;
}

LAM_END_DECLS
