#pragma once
#include "software/pipeline/tile.h"

/* Shades the points and lines drawn so far by the depths around them. */
void lami_add_eye_dome(lami_render *render);
