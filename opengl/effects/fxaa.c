#include "opengl/effects/fxaa.h"

#include "opengl/canvas.h"
#include "opengl/glsl.h"

enum { FIND_BRIGHTNESS, SMOOTH };

typedef struct fxaa_block {
    int32_t bounds[4];
    float threshold, min_threshold, unused[2];
} fxaa_block;

static lam_status fill(const lami_gl_frame *frame, const lami_gl_image *image, uint32_t variant) {
    lami_gl_draw_into(frame->device, (lami_gl_attachments){.colors = {image}});
    return lami_gl_fill_viewport(frame->device, lami_glsl_fxaa,
                                 lami_gl_key_number(LAMI_GL_VARIANT, variant), (lami_gl_state){0});
}

lam_status lami_gl_draw_fxaa(lami_gl_frame *frame) {
    const lam_frame *source = frame->source;
    const lami_gl_image *brightness = NULL;
    const lami_gl_image *smoothed = NULL;
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_BRIGHTNESS, LAMI_GL_R32F, &brightness));
    LAMI_TRY(lami_gl_canvas_image(frame, LAMI_GL_IMAGE_SMOOTHED, LAMI_GL_SRGBA8, &smoothed));
    const int left = source->scissor.x - source->viewport.x;
    const int top = source->scissor.y - source->viewport.y;
    const fxaa_block block = {
        {left, top, left + source->scissor.width - 1, top + source->scissor.height - 1},
        source->effects->fxaa_threshold,
        source->effects->fxaa_min_threshold};
    lami_gl_send_block(frame->device, LAMI_GL_BLOCK_PASS, &block, sizeof block);
    lami_gl_bind_image(frame->device, LAMI_GL_UNIT_FIRST_INPUT, frame->canvas.color);
    LAMI_TRY(fill(frame, brightness, FIND_BRIGHTNESS));
    lami_gl_bind_image(frame->device, LAMI_GL_UNIT_SECOND_INPUT, brightness);
    LAMI_TRY(fill(frame, smoothed, SMOOTH));
    frame->canvas.color = smoothed;
    return LAM_OK;
}
