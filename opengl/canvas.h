/* The images that a frame is drawn on. */
#pragma once
#include "opengl/frame.h"

/* One of the view's images, of any shape or of the canvas's. Its content is what it had, or
 * undefined if the shape is new. */
lam_status lami_gl_view_image(lami_gl_frame *frame, lami_gl_image_use use, lami_gl_format format,
                              int width, int height, int samples, const lami_gl_image **out);
lam_status lami_gl_canvas_image(lami_gl_frame *frame, lami_gl_image_use use, lami_gl_format format,
                                const lami_gl_image **out);

/* Binds the canvas's colour and depth, and returns the framebuffer. */
uint32_t lami_gl_draw_on_canvas(const lami_gl_frame *frame);
void lami_gl_clear_depth(lami_gl_frame *frame);

/* The depth of the canvas's opaque triangles, or NULL if it has none. */
const lami_gl_image *lami_gl_surface_depth(const lami_gl_canvas *canvas);

/* Goes on with a copy, if the canvas is still the kept one. */
lam_status lami_gl_leave_kept_canvas(lami_gl_frame *frame);

/* The pixels that bounds in normalized device coordinates touch, counted from the bottom. */
lam_rect lami_gl_pixels_within(const lami_gl_frame *frame, lam_box bounds);

/* Whether whole images of lines, beside those of the surfaces, would leave transparency too little.
 */
bool lami_gl_is_short_of_memory(const lami_gl_frame *frame);
