#pragma once
#include "opengl/frame.h"

/* Shades the points and lines drawn so far by the depths around them. */
lam_status lami_gl_draw_eye_dome(lami_gl_frame *frame);
