/* The scene's list of Z-layers. */
#pragma once
#include "graphic3d/scene/scene.h"

lam_status lami_scene_init_layers(lam_scene *scene);
void lami_scene_finish_layers(lam_scene *scene);
lam_status lami_scene_find_layer(const lam_scene *scene, lam_layer id, lami_layer **out);
