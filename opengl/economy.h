/* When the device runs out of memory, a frame is drawn again with less.
 *
 * The view first frees all its images, some of which it may have stopped using. If that is not
 * enough, it gives up one thing after another, in the order of lam_economy. It keeps to that for a
 * while, since each failure costs a frame. */
#pragma once
#include "opengl/frame.h"

/* Gives the lam_economy bits that a frame starts with. */
uint32_t lami_gl_economies_for(const lami_gl_device *device, lami_gl_view *view,
                               const lam_frame *source);

/* Readies the view for another attempt, after so many have failed. False if nothing is left. */
bool lami_gl_economize(lami_gl_device *device, lami_gl_view *view, const lam_frame *source,
                       int failures);

/* Those of the economies that change a frame's picture. */
uint32_t lami_gl_economies_that_show(const lam_frame *source, uint32_t economies);
