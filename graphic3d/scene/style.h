/* Rows of the style table are shared among their users, and count them. */
#pragma once
#include "graphic3d/scene/scene.h"

lam_status lami_style_acquire(lam_scene *scene, const lami_style_key *key, uint32_t *slot);
void lami_style_release(lam_scene *scene, uint32_t slot);
