/* The images of points' markers. */
#pragma once
#include "graphic3d/scene/scene.h"

/* The image is the scene's; a square has none. */
lam_status lami_scene_marker(lam_scene *scene, lam_marker marker, lam_image **out);
