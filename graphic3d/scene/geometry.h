/* Rows of the geometry table are shared among their users, and count them. */
#pragma once
#include "graphic3d/clouds/cloud.h"
#include "graphic3d/scene/scene.h"

lam_status lami_geometry_acquire(lam_scene *scene, lam_array *array, uint32_t *slot);
void lami_geometry_release(lam_scene *scene, uint32_t slot);

/* Whether it has no levels of detail, and would repay their making. */
bool lami_geometry_needs_simplifying(const lami_geometry *geometry);

/* Gives a geometry the rows of the levels that its array has. */
lam_status lami_geometry_add_levels(lam_scene *scene, uint32_t slot);

/* Gives every geometry the rows of its levels, and first makes those that are missing. */
lam_status lami_scene_find_levels(lam_scene *scene);

/* A cloud's hierarchy, and the geometry slot of each of its nodes. */
typedef struct lami_cloud_rows {
    const lami_cloud *hierarchy;
    size_t count;
    uint32_t slots[];
} lami_cloud_rows;

/* Gives each large array of points its `cloud`. */
lam_status lami_scene_find_clouds(lam_scene *scene);
