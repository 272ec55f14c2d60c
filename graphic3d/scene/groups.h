/* Groups that the library itself makes or redraws. */
#pragma once
#include "graphic3d/scene/scene.h"

lam_status lami_structure_add_shadow_catcher(lam_structure *structure, lam_array *array,
                                             const lam_aspect *aspect);
lam_status lami_scene_rasterize_labels(lam_scene *scene, double pixel_ratio);

/* Turns the texts in a plane into triangles, unless the driver of a view's new target can draw
 * their glyphs. */
lam_status lami_scene_adapt_texts(lam_scene *scene, const lam_target *target);
