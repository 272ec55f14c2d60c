/* Screen-space ambient occlusion: distances, shade, two blurs, and then the darkening. */
#pragma once
#include "opengl/frame.h"

lam_status lami_gl_draw_occlusion(lami_gl_frame *frame);
