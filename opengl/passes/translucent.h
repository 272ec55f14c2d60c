/* Chooses the method of transparency. The two that are a single plain pass are here too. */
#pragma once
#include "opengl/frame.h"

lam_status lami_gl_draw_translucent(lami_gl_frame *frame, lami_gl_span layers);
