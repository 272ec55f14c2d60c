/* From light to what a display can show. */
#pragma once
#include "software/lanes/lanes.h"

#include <lamina/effects.h>

/* Applies the exposure and the curve, whose default depends on the shading. */
vfloat3 lami_map_tones(const lam_effects *effects, lam_shading shading, vfloat3 color);
