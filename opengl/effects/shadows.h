/* Shadow maps. They share one image, two to a row, and so one texture unit. */
#pragma once
#include "opengl/frame.h"

/* The maps last until the view's next full frame. */
lam_status lami_gl_draw_shadow_maps(lami_gl_frame *frame, lami_gl_span layers);

/* Readies the maps for a layer's items, and returns the key of the programs that read them. */
uint64_t lami_gl_bind_shadows(const lami_gl_frame *frame, const lam_frame_layer *layer);
