#pragma once
#include <lamina/array.h>

/* Gives an array levels of detail; for lami_scene_set_simplifier(). */
lam_status lami_simplify(lam_array *array);
