#include "opengl/device/target.h"

static lam_status adopt(lami_gl_device *device, lami_gl_target *target,
                        const lam_target_desc *desc) {
    if (strcmp(desc->surface_name, LAM_OPENGL_FRAMEBUFFER) != 0)
        return lam_fail(LAM_ERROR_UNSUPPORTED, "the OpenGL driver has no surface called \"%s\"",
                        desc->surface_name);
    lam_opengl_framebuffer given;
    LAMI_TRY(LAMI_READ_DESC(given, desc->surface));
    LAMI_REQUIRE(!device->egl, "a headless OpenGL driver cannot draw into the host's framebuffer");
    LAMI_REQUIRE(given.framebuffer == 0 || device->gl.IsFramebuffer(given.framebuffer),
                 "%u is not a framebuffer of the current OpenGL context", given.framebuffer);
    lami_gl_target_clear(device, target);
    target->native.framebuffer = given.framebuffer;
    return LAM_OK;
}

static lam_status make_off_screen(lami_gl_device *device, lami_gl_target *target, int width,
                                  int height) {
    const GladGLContext *gl = &device->gl;
    lami_gl_image image = {0};
    LAMI_TRY(lami_gl_image_shape(device, &image, LAMI_GL_RGBA8, width, height, 1));
    lami_gl_target_clear(device, target);
    target->image = image;
    target->native.texture = image.name;
    /* Not from the device's cache, since the host may hold on to its name. */
    gl->GenFramebuffers(1, &target->native.framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, target->native.framebuffer);
    gl->FramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, image.name, 0);
    lami_gl_clear(device, false, (const float[4]){0});
    return LAM_OK;
}

lam_status lami_gl_target_configure(lami_gl_device *device, lami_gl_target *target,
                                    const lam_target_desc *desc) {
    LAMI_TRY(desc->surface_name ? adopt(device, target, desc)
                                : make_off_screen(device, target, desc->width, desc->height));
    target->native.struct_size = sizeof target->native;
    target->is_hosts = desc->surface_name != NULL;
    target->width = desc->width;
    target->height = desc->height;
    return LAM_OK;
}

lam_status lami_gl_target_restore(lami_gl_device *device, lami_gl_target *target) {
    if (target->is_hosts || target->image.name)
        return LAM_OK;
    return make_off_screen(device, target, target->width, target->height);
}

void lami_gl_target_clear(lami_gl_device *device, lami_gl_target *target) {
    target->last_view = NULL;
    if (!target->image.name)
        return;
    if (device->current)
        device->gl.DeleteFramebuffers(1, &target->native.framebuffer);
    lami_gl_image_release(device, &target->image);
    target->native.framebuffer = target->native.texture = 0;
}

void lami_gl_draw_on_target(const lami_gl_device *device, const lami_gl_target *target) {
    device->gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, target->native.framebuffer);
}

bool lami_gl_target_takes_copies(const lami_gl_device *device, const lami_gl_target *target) {
    GLint multisampled = 0;
    if (target->is_hosts)
        device->gl.GetIntegerv(GL_SAMPLE_BUFFERS, &multisampled);
    return device->raw_blits && !multisampled;
}

static void blit(lami_gl_device *device, lam_rect to, int x, int y) {
    lami_gl_set_state(device, (lami_gl_state){.raw_colors = true});
    device->gl.BlitFramebuffer(x, y, x + to.width, y + to.height, to.x, to.y, to.x + to.width,
                               to.y + to.height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void lami_gl_target_write(lami_gl_device *device, const lami_gl_target *target, lam_rect to,
                          const lami_gl_image *image, int x, int y) {
    if (target->is_hosts)
        blit(device, to, x, y);
    else
        device->gl.CopyImageSubData(image->name, GL_TEXTURE_2D, 0, x, y, 0, target->image.name,
                                    GL_TEXTURE_2D, 0, to.x, to.y, 0, to.width, to.height, 1);
}

void lami_gl_target_copy(lami_gl_device *device, const lami_gl_target *target, lam_rect from,
                         const lami_gl_image *image) {
    lami_gl_draw_into(device, (lami_gl_attachments){.colors = {image}});
    device->gl.BindFramebuffer(GL_READ_FRAMEBUFFER, target->native.framebuffer);
    blit(device, from, from.x, from.y);
}

void lami_gl_target_read(lami_gl_device *device, const lami_gl_target *target, lam_rect from,
                         void *pixels) {
    lami_gl_set_state(device, (lami_gl_state){.raw_colors = true});
    device->gl.BindFramebuffer(GL_READ_FRAMEBUFFER, target->native.framebuffer);
    device->gl.ReadPixels(from.x, from.y, from.width, from.height, GL_RGBA, GL_UNSIGNED_BYTE,
                          pixels);
}
