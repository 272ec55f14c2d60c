/* Transparency by sorted lists of fragments: the default where the device has storage buffers. */
#pragma once
#include "opengl/frame.h"

bool lami_gl_can_sort_fragments(const lami_gl_frame *frame);

/* `extent` holds the pixels that the layers' translucent triangles may touch. */
lam_status lami_gl_sort_fragments(lami_gl_frame *frame, lami_gl_span layers, lam_rect extent);
