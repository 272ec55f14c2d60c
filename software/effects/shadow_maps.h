/* Draws the depths that each light sees. */
#pragma once
#include "software/pipeline/render.h"

/* Draws the frame's maps, which last until the view's next full frame. */
void lami_draw_shadow_maps(lami_render *render);
