/* One frame being drawn, and the passes that frame.c puts in order. */
#pragma once
#include "opengl/scene/list.h"
#include "opengl/view.h"

struct lami_gl_frame {
    const lam_frame *source;
    lam_frame_stats *stats;
    lami_gl_device *device;
    const GladGLContext *gl;
    lami_gl_scene *scene;
    lami_gl_view *view;
    lami_gl_target *target;

    int width, height, samples; /* Of the canvas. */
    lami_gl_canvas canvas;
    uint64_t canvas_key;  /* For programs that read images of the canvas's shape. */
    uint64_t lights_key;  /* For the lit programs of the layer last entered. */
    uint64_t shadows_key; /* Likewise, for those that shadows fall on. */
    int stage;            /* The lam_stage being timed, or negative. */
};

/* Some of a frame's layers, by their places in it. */
typedef struct lami_gl_span {
    uint32_t first, end;
} lami_gl_span;

/* frame.c */

lam_status lami_gl_draw_frame(lami_gl_frame *frame);

/* In a debugging driver, fails if GL has met an error in the pass just drawn. */
lam_status lami_gl_pass_done(const lami_gl_frame *frame, const char *name);

/* view.c: one of the view's images, of any shape or of the canvas's. Its content is what it had, or
 * undefined if the shape is new. */

lam_status lami_gl_view_image(lami_gl_frame *frame, lami_gl_image_use use, GLenum format, int width,
                              int height, int samples, const lami_gl_image **out);
lam_status lami_gl_canvas_image(lami_gl_frame *frame, lami_gl_image_use use, GLenum format,
                                const lami_gl_image **out);

/* uniforms.c: fill the blocks that shaders declare. */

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

/* Sends the view's planes if `by_view`, and then a structure's own. False if there are none. */
bool lami_gl_send_clip_planes(const lami_gl_frame *frame, const lam_viewpoint *viewpoint,
                              bool by_view, const lam_clip_plane *own, size_t own_count);

/* The bits of a key that choose the tone curve. */
uint64_t lami_gl_tone_key(const lam_effects *effects, lam_shading shading);

/* environment.c */

/* Readies the frame's environment for shaders: blurred by roughness, or as sharp as it came. */
lam_status lami_gl_bind_environment(const lami_gl_frame *frame, bool sharp);

/* passes/background.c */

/* Makes the kept canvas current, with the background or what the view keeps of the target. */
lam_status lami_gl_start_canvas(lami_gl_frame *frame);

/* Goes on with a copy, if the canvas is still the kept one. */
lam_status lami_gl_leave_kept_canvas(lami_gl_frame *frame);

/* Binds the canvas's colour and depth. */
GLuint lami_gl_draw_on_canvas(const lami_gl_frame *frame);

/* passes/layer.c */

/* Sends a layer's lights, and gives what all its items are drawn with. */
lami_gl_style lami_gl_enter_layer(lami_gl_frame *frame, const lam_frame_layer *layer);

/* Draws a LAM_STEP_ITEMS that is not of volumes. */
lam_status lami_gl_draw_items(lami_gl_frame *frame, const lam_frame_layer *layer, uint32_t kinds);
void lami_gl_clear_depth(lami_gl_frame *frame);

/* The depth of the canvas's opaque triangles, or NULL if it has none. */
const lami_gl_image *lami_gl_surface_depth(const lami_gl_canvas *canvas);

/* passes/translucent.c */

lam_status lami_gl_draw_translucent(lami_gl_frame *frame, lami_gl_span layers);

/* passes/custom.c */

lam_status lami_gl_run_passes(lami_gl_frame *frame, lam_pass_point point, int32_t which);

/* passes/present.c */

lam_status lami_gl_present(const lami_gl_frame *frame);

/* passes/timer.c */

void lami_gl_timer_start(lami_gl_frame *frame);

/* Charges what follows to a lam_stage, or with a negative one to none. Returns the stage before. */
int lami_gl_time(lami_gl_frame *frame, int stage);
