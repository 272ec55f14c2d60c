#include "opengl/device/target.h"

static GLenum get_name(const lami_gl_device *device, GLenum setting) {
    GLint value = GL_NONE;
    device->gl.GetIntegerv(setting, &value);
    return (GLenum)value;
}

static bool takes_linear(const lami_gl_device *device, GLuint framebuffer) {
    GLint encoding = GL_LINEAR;
    if (!device->es)
        return false;
    device->gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    device->gl.GetFramebufferAttachmentParameteriv(
        GL_DRAW_FRAMEBUFFER, get_name(device, GL_DRAW_BUFFER0),
        GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING, &encoding);
    lami_gl_clear_errors(device); /* It may have no image yet. */
    return encoding == GL_SRGB;
}

static lam_status adopt(lami_gl_device *device, lami_gl_target *target,
                        const lam_target_desc *desc) {
    if (strcmp(desc->surface_name, LAM_OPENGL_FRAMEBUFFER) != 0)
        return lam_fail(LAM_ERROR_UNSUPPORTED, "the OpenGL driver has no surface called \"%s\"",
                        desc->surface_name);
    lam_opengl_framebuffer given;
    LAMI_TRY(LAMI_READ_DESC(given, desc->surface));
    LAMI_REQUIRE(!device->headless,
                 "a headless OpenGL driver cannot draw into the host's framebuffer");
    LAMI_REQUIRE(given.framebuffer == 0 || device->gl.IsFramebuffer(given.framebuffer),
                 "%u is not a framebuffer of the current OpenGL context", given.framebuffer);
    lami_gl_target_clear(device, target);
    target->native.framebuffer = given.framebuffer;
    target->takes_linear = takes_linear(device, given.framebuffer);
    return LAM_OK;
}

static lam_status make_off_screen(lami_gl_device *device, lami_gl_target *target, int width,
                                  int height) {
    const GladGLContext *gl = &device->gl;
    lami_gl_image image = {0};
    LAMI_TRY(lami_gl_image_shape(device, &image, LAMI_GL_RGBA8, width, height, 1));
    lami_gl_target_clear(device, target);
    target->image = image;
    target->takes_linear = false;
    target->native.texture = image.name;
    /* Not from the device's cache, since the host may hold on to its name. */
    gl->GenFramebuffers(1, &target->native.framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, target->native.framebuffer);
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, image.name, 0);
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

lami_gl_draw_buffers lami_gl_draw_on_target(lami_gl_device *device, const lami_gl_target *target) {
    lami_gl_draw_buffers hosts = {.count = 0};
    device->gl.BindFramebuffer(GL_DRAW_FRAMEBUFFER, target->native.framebuffer);
    lami_gl_note_framebuffer(device, false);
    const bool has_one = !target->is_hosts || (device->es && target->native.framebuffer == 0);
    const GLenum most = has_one ? 0 : get_name(device, GL_MAX_DRAW_BUFFERS);
    for (GLenum i = 0; i < LAMI_MIN(most, LAMI_COUNT(hosts.names)); i++) {
        hosts.names[i] = get_name(device, GL_DRAW_BUFFER0 + i);
        hosts.count = hosts.names[i] == GL_NONE ? hosts.count : (int)i + 1;
    }
    if (hosts.count > 1)
        device->gl.DrawBuffers(1, hosts.names);
    return hosts;
}

void lami_gl_restore_draw_buffers(const lami_gl_device *device, const lami_gl_draw_buffers *hosts) {
    if (hosts->count > 1)
        device->gl.DrawBuffers(hosts->count, hosts->names);
}

bool lami_gl_target_takes_copies(const lami_gl_device *device, const lami_gl_target *target) {
    return device->raw_blits && !(target->is_hosts && get_name(device, GL_SAMPLE_BUFFERS));
}

/* Binds it both ways, to read from its first draw buffer. Returns the read buffer that it had. */
static GLenum read_from(const lami_gl_device *device, const lami_gl_target *target) {
    device->gl.BindFramebuffer(GL_FRAMEBUFFER, target->native.framebuffer);
    const GLenum before = get_name(device, GL_READ_BUFFER);
    device->gl.ReadBuffer(get_name(device, GL_DRAW_BUFFER0));
    return before;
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
    const GLenum hosts = read_from(device, target);
    lami_gl_draw_into(device, (lami_gl_attachments){.colors = {image}});
    device->gl.BindFramebuffer(GL_READ_FRAMEBUFFER, target->native.framebuffer);
    blit(device, from, from.x, from.y);
    device->gl.ReadBuffer(hosts);
}

/* Of framebuffers with samples, only a window's can be read as it is. */
static lam_status read_resolved(lami_gl_device *device, const lami_gl_target *target, lam_rect from,
                                void *pixels) {
    lami_gl_image plain = {0};
    LAMI_TRY(lami_gl_image_shape(device, &plain, lami_gl_target_format(target), target->width,
                                 target->height, 1));
    lami_gl_target_copy(device, target, from, &plain);
    lami_gl_image_read(device, &plain, from, pixels);
    lami_gl_image_release(device, &plain);
    return LAM_OK;
}

lam_status lami_gl_target_read(lami_gl_device *device, const lami_gl_target *target, lam_rect from,
                               void *pixels) {
    lami_gl_set_state(device, (lami_gl_state){.raw_colors = true});
    device->gl.BindFramebuffer(GL_FRAMEBUFFER, target->native.framebuffer);
    if (target->native.framebuffer && get_name(device, GL_SAMPLE_BUFFERS))
        return read_resolved(device, target, from, pixels);
    const GLenum hosts = read_from(device, target);
    device->gl.ReadPixels(from.x, from.y, from.width, from.height, GL_RGBA, GL_UNSIGNED_BYTE,
                          pixels);
    device->gl.ReadBuffer(hosts);
    return LAM_OK;
}
