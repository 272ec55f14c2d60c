#include "opengl/passes/present.h"

#include "opengl/canvas.h"
#include "opengl/glsl.h"

lam_status lami_gl_present(const lami_gl_frame *frame) {
    lami_gl_device *device = frame->device;
    const lam_rect viewport = lami_gl_flip(frame->target, frame->source->viewport);
    const lam_rect to = lami_gl_flip(frame->target, frame->source->scissor);
    const lami_gl_state state = {.raw_colors = true,
                                 .masked_channels = ~frame->source->color_mask & 0xF};
    if (to.width <= 0 || to.height <= 0)
        return LAM_OK;
    lami_gl_draw_on_canvas(frame);
    lami_gl_draw_on_target(device, frame->target);
    /* Where the canvas's bytes are just what the target needs, a copy is far cheaper. */
    if (frame->samples == 1 && frame->canvas.is_opaque && !state.masked_channels &&
        lami_gl_target_takes_copies(device, frame->target)) {
        lami_gl_target_write(device, frame->target, to, frame->canvas.color, to.x - viewport.x,
                             to.y - viewport.y);
        return LAM_OK;
    }
    const int32_t block[4] = {viewport.x, viewport.y};
    lami_gl_send_block(device, LAMI_GL_BLOCK_PASS, block, sizeof block);
    lami_gl_bind_image(device, LAMI_GL_UNIT_FIRST_INPUT, frame->canvas.color);
    lami_gl_viewport(device, to);
    return lami_gl_fill_viewport(
        device, lami_glsl_present,
        frame->canvas_key | lami_gl_key_number(LAMI_GL_VARIANT, (uint32_t)frame->samples), state);
}
