/* One layer's opaque triangles, lines and sprites. */
#pragma once
#include "opengl/scene/draw.h"

/* Sends a layer's lights, and gives what all its items are drawn with. */
lami_gl_style lami_gl_enter_layer(lami_gl_frame *frame, const lam_frame_layer *layer);

/* Draws a LAM_STEP_ITEMS that is not of volumes. */
lam_status lami_gl_draw_items(lami_gl_frame *frame, const lam_frame_layer *layer, uint32_t kinds);
