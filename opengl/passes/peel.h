/* Transparency by depth peeling. What lies past the last peel is blended as a remainder. */
#pragma once
#include "opengl/frame.h"

/* Peels from the front, and casts the volumes last found between the surfaces. If it `waits`, it
 * ends by the effects' threshold. If not, the device skips the passes after an empty one. */
lam_status lami_gl_peel_front(lami_gl_frame *frame, lami_gl_span layers, int limit, bool waits);

/* Peels from both sides at once. */
lam_status lami_gl_dual_peel(lami_gl_frame *frame, lami_gl_span layers);
