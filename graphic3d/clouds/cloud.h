/* The hierarchy of detail of a large array of points, and the choice of what a camera needs of it.
 */
#pragma once
#include "graphic3d/array.h"

#include <lamina/frame.h>

/* An array of fewer points is drawn whole. */
#define LAMI_LARGE_CLOUD 65536

#define LAMI_CLOUD_DEPTH 32

/* Each point of the array is in one node. */
typedef struct lami_cloud_node {
    lam_array *points;
    lam_box box; /* Holds its descendants' points too. */
    /* Each point of its descendants shares a cube of this side with one of its own. */
    double spacing;
    uint32_t first_child, child_count;
} lami_cloud_node;

typedef struct lami_cloud {
    lami_derived derived;
    LAMI_VECTOR(lami_cloud_node) nodes; /* The root is first. */
} lami_cloud;

/* Whether an array should have a hierarchy. */
bool lami_array_is_cloud(const lam_array *array);

/* Gives the hierarchy, which lasts as long as the array. The first call builds it, on all threads.
 */
lam_status lami_array_get_cloud(lam_array *array, const lami_cloud **out);

/* How one instance of a cloud is seen. */
typedef struct lami_cloud_sight {
    const lam_transform *transform;
    const lam_viewpoint *viewpoint;
    const lam_plane *frustum;
    size_t frustum_count;
    struct {
        const lam_clip_plane *planes;
        size_t count;
    } clipping[2]; /* The view's, and the structure's. */
    const lam_style_row *style;
    double pixel_ratio;
} lami_cloud_sight;

/* Calls `take` with each node that must be drawn. An error from it ends the choice. */
lam_status lami_cloud_choose(const lami_cloud *cloud, const lami_cloud_sight *sight,
                             lam_status (*take)(void *user, uint32_t node), void *user);
