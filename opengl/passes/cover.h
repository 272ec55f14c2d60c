/* The cover of docs/pixels.md: each pixel's foremost line or sprite, whose colour the translucent
 * fragments behind it take on. Just before those are drawn, the lines and sprites are drawn a
 * second time, into two plain images: a depth test on the key leaves the greatest, with its colour.
 * Translucent triangles are then tested against a depth without those lines. */
#pragma once
#include "opengl/frame.h"

/* Sets `frame->cover` for these layers. If the caller draws `in_bands` of rows, the images may have
 * fewer rows than the canvas. */
lam_status lami_gl_start_cover(lami_gl_frame *frame, lami_gl_span layers, bool in_bands);

/* Draws the cover of an area that has no more rows than its images, and scissors to that area. */
lam_status lami_gl_draw_cover(lami_gl_frame *frame, lami_gl_span layers, lam_rect area);
