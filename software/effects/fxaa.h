/* Anti-aliasing of the finished picture. */
#pragma once
#include "software/pipeline/render.h"

/* A frame starts on the canvas's unfiltered colours. They are smoothed into its final ones,
 * which later steps draw on. */
void lami_start_unfiltered(lami_canvas *canvas);
void lami_add_fxaa(lami_render *render);
