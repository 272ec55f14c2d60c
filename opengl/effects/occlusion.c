#include "opengl/effects/occlusion.h"

#include "opengl/canvas.h"
#include "opengl/glsl.h"

/* The variants of occlusion.glsl. */
enum { MEASURE, GATHER, BLUR_ACROSS, BLUR_DOWN, DARKEN };

static lam_status pixel_image(lami_gl_frame *frame, lami_gl_image_use use, lami_gl_format format,
                              const lami_gl_image **out) {
    return lami_gl_view_image(frame, use, format, frame->width, frame->height, 1, out);
}

/* Each image becomes an input once it is filled. */
static lam_status fill(const lami_gl_frame *frame, const lami_gl_image *image, uint32_t variant) {
    const bool reads_canvas = variant == MEASURE || variant == DARKEN;
    const uint64_t key = lami_gl_key_number(LAMI_GL_VARIANT, variant) |
                         (reads_canvas ? frame->canvas_key : 0) |
                         (frame->source->viewpoint->perspective ? LAMI_GL_PERSPECTIVE : 0);
    const lami_gl_state state = {.blend = variant == DARKEN ? LAMI_GL_MULTIPLY : LAMI_GL_REPLACE};
    lami_gl_draw_into(frame->device, (lami_gl_attachments){.colors = {image}});
    LAMI_TRY(lami_gl_fill_viewport(frame->device, lami_glsl_occlusion, key, state));
    if (variant != DARKEN)
        lami_gl_bind_image(
            frame->device,
            variant == MEASURE ? LAMI_GL_UNIT_THIRD_INPUT : LAMI_GL_UNIT_FOURTH_INPUT, image);
    return LAM_OK;
}

lam_status lami_gl_draw_occlusion(lami_gl_frame *frame) {
    const lami_gl_image *surfaces = lami_gl_surface_depth(&frame->canvas);
    const lami_gl_image *distances = NULL;
    const lami_gl_image *shade = NULL;
    const lami_gl_image *half_blurred = NULL;
    if (!surfaces)
        return LAM_OK;
    LAMI_TRY(pixel_image(frame, LAMI_GL_IMAGE_DISTANCES, LAMI_GL_R32F, &distances));
    LAMI_TRY(pixel_image(frame, LAMI_GL_IMAGE_SHADE, LAMI_GL_R16F, &shade));
    lam_occlusion_plan plan;
    lam_frame_plan_occlusion(frame->source, &plan);
    lami_gl_send_block(frame->device, LAMI_GL_BLOCK_PASS, &plan, sizeof plan);
    lami_gl_bind_image(frame->device, LAMI_GL_UNIT_FIRST_INPUT, surfaces);
    lami_gl_bind_image(frame->device, LAMI_GL_UNIT_SECOND_INPUT, frame->canvas.depth);
    LAMI_TRY(fill(frame, distances, MEASURE));
    LAMI_TRY(fill(frame, shade, GATHER));
    if (plan.blurred) {
        LAMI_TRY(pixel_image(frame, LAMI_GL_IMAGE_HALF_BLURRED, LAMI_GL_R16F, &half_blurred));
        LAMI_TRY(fill(frame, half_blurred, BLUR_ACROSS));
        LAMI_TRY(fill(frame, shade, BLUR_DOWN));
    }
    return fill(frame, frame->canvas.color, DARKEN);
}
