/* Copies the finished canvas to the target, as sRGB with straight alpha. */
#include "opengl/frame.h"
#include "opengl/glsl.h"

/* Where the canvas's bytes are just what the target needs, a blit is far cheaper than a shader. */
static bool can_blit(const lami_gl_frame *frame) {
    if (!frame->device->raw_blits || frame->samples > 1 || !frame->canvas.is_opaque ||
        (frame->source->color_mask & 0xF) != 0xF)
        return false;
    GLint multisampled = 0;
    if (frame->target->is_hosts)
        frame->gl->GetIntegerv(GL_SAMPLE_BUFFERS, &multisampled);
    return !multisampled;
}

static void blit(const lami_gl_frame *frame, lam_rect viewport, lam_rect to) {
    const int x = to.x - viewport.x;
    const int y = to.y - viewport.y;
    if (!frame->target->is_hosts) {
        frame->gl->CopyImageSubData(frame->canvas.color->name, GL_TEXTURE_2D, 0, x, y, 0,
                                    frame->target->image.name, GL_TEXTURE_2D, 0, to.x, to.y, 0,
                                    to.width, to.height, 1);
        return;
    }
    lami_gl_set_state(frame->device, (lami_gl_state){0});
    frame->gl->BlitFramebuffer(x, y, x + to.width, y + to.height, to.x, to.y, to.x + to.width,
                               to.y + to.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

static lam_status convert(const lami_gl_frame *frame, lam_rect viewport, lam_rect to) {
    const int32_t block[4] = {viewport.x, viewport.y, frame->samples};
    const lami_gl_state state = {.masked_channels = ~frame->source->color_mask & 0xF};
    lami_gl_send_block(frame->device, LAMI_GL_BLOCK_PASS, block, sizeof block);
    lami_gl_bind_image(frame->device, LAMI_GL_UNIT_FIRST_INPUT, frame->canvas.color);
    frame->gl->Viewport(to.x, to.y, to.width, to.height);
    return lami_gl_fill_viewport(frame->device, lami_glsl_present, frame->canvas_key, state);
}

lam_status lami_gl_present(const lami_gl_frame *frame) {
    const GladGLContext *gl = frame->gl;
    const lam_rect viewport = lami_gl_flip(frame->target, frame->source->viewport);
    const lam_rect to = lami_gl_flip(frame->target, frame->source->scissor);
    lam_status status = LAM_OK;
    if (to.width <= 0 || to.height <= 0)
        return LAM_OK;
    lami_gl_draw_on_canvas(frame);
    gl->BindFramebuffer(GL_DRAW_FRAMEBUFFER, frame->target->native.framebuffer);
    gl->Disable(GL_FRAMEBUFFER_SRGB);
    if (can_blit(frame))
        blit(frame, viewport, to);
    else
        status = convert(frame, viewport, to);
    gl->Enable(GL_FRAMEBUFFER_SRGB);
    return status;
}
