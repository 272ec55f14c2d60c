/* Making a scene's levels of detail in the background, for views that cannot wait for them. */
#pragma once
#include "graphic3d/scene/scene.h"

/* Sets the background to work on the meshes that lack levels, unless it is busy. If memory or
 * threads run short, they stay at full detail. */
void lami_scene_order_levels(lam_scene *scene);

/* Gives rows to the levels that have been made since the last call. */
lam_status lami_scene_collect_levels(lam_scene *scene);

/* The meshes that were ordered and are not yet collected. */
uint32_t lami_scene_pending_levels(const lam_scene *scene);

/* Stops the work within a patch of a mesh, and drops what is not collected. */
void lami_scene_cancel_levels(lam_scene *scene);
