/* The effects that work on the whole canvas. */
#pragma once
#include "opengl/frame.h"

/* shadows.c */

/* The maps last until the view's next full frame. */
lam_status lami_gl_draw_shadow_maps(lami_gl_frame *frame, lami_gl_span layers);

/* Readies the maps for a layer's items, and returns the key of the programs that read them. */
uint64_t lami_gl_bind_shadows(const lami_gl_frame *frame, const lam_frame_layer *layer);

/* occlusion.c: darkens the canvas. */
lam_status lami_gl_draw_occlusion(lami_gl_frame *frame, lami_gl_span layers);

/* fxaa.c: goes on with a smoothed copy of the canvas's colours. */
lam_status lami_gl_draw_fxaa(lami_gl_frame *frame, lami_gl_span layers);

/* volume.c */

/* Finds the volumes of those layers that have a depth test, or of those that have none. */
lam_status lami_gl_find_volumes(lami_gl_frame *frame, lami_gl_span layers, bool tests_depth);

/* Where the volumes last found go, and between which depths. NULL is the near or the far plane. */
typedef struct lami_gl_slice {
    const lami_gl_image *color, *front, *back;
    lami_gl_blend blend; /* Over or under. */
} lami_gl_slice;

lam_status lami_gl_cast_volumes(lami_gl_frame *frame, lami_gl_slice slice);
