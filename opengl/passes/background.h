/* Starts a canvas: with a background, or with what another view has left in the target. */
#pragma once
#include "opengl/frame.h"

/* Makes the kept canvas current. */
lam_status lami_gl_start_canvas(lami_gl_frame *frame);
