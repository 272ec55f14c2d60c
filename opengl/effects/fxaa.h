/* Fast approximate anti-aliasing: one pass finds each pixel's brightness, and one smooths. */
#pragma once
#include "opengl/frame.h"

/* Goes on with a smoothed copy of the canvas's colours. */
lam_status lami_gl_draw_fxaa(lami_gl_frame *frame);
