/* Marking views stale. services.h has the calls that other packages use. */
#pragma once
#include "graphic3d/scene/scene.h"

void lami_scene_invalidate(lam_scene *scene);

/* Over its arrays. It changes whenever a dynamic one does. */
uint32_t lami_sum_revisions(const lam_structure *structure);
