/* Fills the uniform blocks that shaders declare. */
#pragma once
#include "opengl/frame.h"

void lami_gl_send_frame(const lami_gl_frame *frame);
void lami_gl_send_camera(const lami_gl_frame *frame, const lam_viewpoint *viewpoint);
void lami_gl_send_lights(lami_gl_frame *frame, const lam_frame_layer *layer);

/* `levels` is the items' priority less the normal one, and `surface_levels` the same for the
 * highest that an opaque triangle has. */
void lami_gl_send_style(const lami_gl_frame *frame, const lam_style_row *style, int levels,
                        int surface_levels);

/* What each level of priority adds to a depth where clip coordinates run from -1, since that rounds
 * even small depths coarsely. */
static inline float lami_gl_depth_lift(const lami_gl_frame *frame) {
    return frame->device->zero_to_one_depth ? 0 : 0x1p-23F;
}

/* LAM_PRIORITY_LIFT for slopes, or more on a device that snaps vertices coarsely. */
static inline float lami_gl_slope_lift(const lami_gl_frame *frame) {
    return 2 * frame->device->pixel_step;
}

/* Sends the view's planes if a batch's `flags` ask for them, and then a structure's own. False if
 * there are none. */
bool lami_gl_send_clip_planes(const lami_gl_frame *frame, const lam_viewpoint *viewpoint,
                              uint32_t flags, const lam_clip_plane *own, size_t own_count);

/* The bits of a key that choose the tone curve. */
uint64_t lami_gl_tone_key(const lam_effects *effects, lam_shading shading);
