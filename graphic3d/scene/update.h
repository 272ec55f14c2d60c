/* The first step of any redraw or query. */
#pragma once
#include "graphic3d/scene/scene.h"

/* Catches up with all that was put off: connections, dynamic arrays and labels. */
lam_status lami_scene_update(lam_scene *scene);
