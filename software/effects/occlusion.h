/* Ambient occlusion. */
#pragma once
#include "software/pipeline/render.h"

/* Darkens what is drawn so far. */
void lami_add_occlusion(lami_render *render);
