#include "opengl/effects/eye_dome.h"

#include "opengl/canvas.h"
#include "opengl/glsl.h"

/* The variants of eye_dome.glsl. */
enum { GATHER, DARKEN };

static lam_status fill(const lami_gl_frame *frame, const lami_gl_image *image, uint64_t key,
                       lami_gl_state state) {
    lami_gl_draw_into(frame->device, (lami_gl_attachments){.colors = {image}});
    return lami_gl_fill_viewport(frame->device, lami_glsl_eye_dome, key | frame->canvas_key, state);
}

lam_status lami_gl_draw_eye_dome(lami_gl_frame *frame) {
    const lami_gl_canvas *canvas = &frame->canvas;
    const lami_gl_image *surfaces = lami_gl_surface_depth(canvas);
    const lami_gl_image *light = NULL;
    if (!canvas->has_strokes)
        return LAM_OK;
    LAMI_TRY(lami_gl_view_image(frame, LAMI_GL_IMAGE_SHADE, LAMI_GL_R16F, frame->width,
                                frame->height, 1, &light));
    lam_eye_dome_plan plan;
    lam_frame_plan_eye_dome(frame->source, &plan);
    lami_gl_send_block(frame->device, LAMI_GL_BLOCK_PASS, &plan, sizeof plan);
    if (surfaces)
        lami_gl_bind_image(frame->device, LAMI_GL_UNIT_FIRST_INPUT, surfaces);
    lami_gl_bind_image(frame->device, LAMI_GL_UNIT_SECOND_INPUT, canvas->depth);
    LAMI_TRY(fill(frame, light, lami_gl_key_number(LAMI_GL_VARIANT, GATHER),
                  (lami_gl_state){.blend = LAMI_GL_REPLACE}));
    lami_gl_bind_image(frame->device, LAMI_GL_UNIT_THIRD_INPUT, light);
    return fill(frame, canvas->color,
                lami_gl_key_number(LAMI_GL_VARIANT, DARKEN) | (surfaces ? LAMI_GL_SURFACES : 0),
                (lami_gl_state){.blend = LAMI_GL_MULTIPLY});
}
