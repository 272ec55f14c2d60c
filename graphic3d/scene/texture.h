/* Rows of the texture table are shared among their users, and count them. */
#pragma once
#include "graphic3d/scene/scene.h"

/* No image has the slot LAM_NONE. */
lam_status lami_texture_acquire(lam_scene *scene, lam_image *image, bool srgb, uint32_t *slot);
void lami_texture_release(lam_scene *scene, uint32_t slot);
