#include "opengl/passes/present.h"

#include "opengl/canvas.h"
#include "opengl/glsl.h"

static lam_status write_pixels(const lami_gl_frame *frame, lam_rect to) {
    lami_gl_device *device = frame->device;
    const lam_rect viewport = lami_gl_flip(frame->target, frame->source->viewport);
    const lami_gl_state state = {.raw_colors = true,
                                 .masked_channels = ~frame->source->color_mask & 0xF};
    /* Where the canvas's bytes are just what the target needs, a copy is far cheaper. */
    if (frame->samples == 1 && frame->canvas.is_opaque && !state.masked_channels &&
        lami_gl_target_takes_copies(device, frame->target)) {
        lami_gl_target_write(device, frame->target, to, frame->canvas.color, to.x - viewport.x,
                             to.y - viewport.y);
        return LAM_OK;
    }
    const int32_t block[4] = {viewport.x, viewport.y};
    const uint64_t key = frame->canvas_key | (frame->target->takes_linear ? 0 : LAMI_GL_ENCODES) |
                         lami_gl_key_number(LAMI_GL_VARIANT, (uint32_t)frame->samples);
    lami_gl_send_block(device, LAMI_GL_BLOCK_PASS, block, sizeof block);
    lami_gl_bind_image(device, LAMI_GL_UNIT_FIRST_INPUT, frame->canvas.color);
    lami_gl_viewport(device, to);
    return lami_gl_fill_viewport(device, lami_glsl_present, key, state);
}

lam_status lami_gl_present(const lami_gl_frame *frame) {
    const lam_rect to = lami_gl_flip(frame->target, frame->source->scissor);
    if (to.width <= 0 || to.height <= 0)
        return LAM_OK;
    lami_gl_draw_on_canvas(frame);
    const lami_gl_draw_buffers hosts = lami_gl_draw_on_target(frame->device, frame->target);
    const lam_status status = write_pixels(frame, to);
    lami_gl_restore_draw_buffers(frame->device, &hosts);
    return status;
}
