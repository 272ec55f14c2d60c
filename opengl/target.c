/* Targets: a framebuffer of the host's, or one of our own that is treated just the same. */
#include "opengl/view.h"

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
    LAMI_TRY(lami_gl_image_shape(device, &image, GL_RGBA8, width, height, 1));
    lami_gl_target_clear(device, target);
    target->image = image;
    target->native.texture = image.name;
    /* Not from the device's cache, since the host may hold on to its name. */
    gl->GenFramebuffers(1, &target->native.framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, target->native.framebuffer);
    gl->FramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, image.name, 0);
    lami_gl_set_state(device, (lami_gl_state){0});
    gl->ClearBufferfv(GL_COLOR, 0, (const float[4]){0});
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
