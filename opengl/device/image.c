/* Images to draw into, and a cache of the framebuffers that join them. */
#include "opengl/device/device.h"

static bool is_depth(const lami_gl_image *image) {
    return image->format == GL_DEPTH_COMPONENT32F;
}

static GLenum target_of(const lami_gl_image *image) {
    return image->samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
}

static lami_gl_attachments alone(const lami_gl_image *image) {
    return is_depth(image) ? (lami_gl_attachments){.depth = image}
                           : (lami_gl_attachments){.colors = {image}};
}

/* Mesa copies plain bytes only between textures whose storage has the same format. Keeping sRGB
 * images as views of RGBA8 makes the copy to the target ten times cheaper on a CPU. */
static void allocate_as_view(lami_gl_device *device, const lami_gl_image *image) {
    GLuint storage = 0;
    device->gl.GenTextures(1, &storage);
    lami_gl_edit_texture(device, GL_TEXTURE_2D, storage);
    device->gl.TexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, image->width, image->height);
    device->gl.TextureView(image->name, GL_TEXTURE_2D, storage, image->format, 0, 1, 0, 1);
    lami_gl_delete_texture(device, &storage);
}

static void allocate(lami_gl_device *device, const lami_gl_image *image) {
    const GladGLContext *gl = &device->gl;
    const bool is_view = device->indirect && !device->accelerated &&
                         image->format == GL_SRGB8_ALPHA8 && image->samples == 1;
    if (is_view)
        allocate_as_view(device, image);
    lami_gl_edit_texture(device, target_of(image), image->name);
    if (image->samples > 1) {
        gl->TexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, image->samples, image->format,
                                  image->width, image->height, GL_TRUE);
        return;
    }
    if (!is_view)
        gl->TexImage2D(GL_TEXTURE_2D, 0, (GLint)image->format, image->width, image->height, 0,
                       is_depth(image) ? GL_DEPTH_COMPONENT : GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

lam_status lami_gl_image_shape(lami_gl_device *device, lami_gl_image *image, GLenum format,
                               int width, int height, int samples) {
    if (image->name && image->format == format && image->width == width &&
        image->height == height && image->samples == samples)
        return LAM_OK;
    lami_gl_image made = {0, format, width, height, samples};
    if (!device->debug)
        lami_gl_clear_errors(device);
    device->gl.GenTextures(1, &made.name);
    allocate(device, &made);
    const lam_status status = lami_gl_check(device, "an image");
    lami_gl_image_release(device, status == LAM_OK ? image : &made);
    if (status == LAM_OK)
        *image = made;
    return status;
}

static void release_framebuffer(const lami_gl_device *device, lami_gl_framebuffer *framebuffer) {
    if (device->current)
        device->gl.DeleteFramebuffers(1, &framebuffer->name);
    *framebuffer = (lami_gl_framebuffer){0};
}

void lami_gl_image_release(lami_gl_device *device, lami_gl_image *image) {
    for (int i = 0; i < LAMI_GL_FRAMEBUFFERS && image->name; i++) {
        lami_gl_framebuffer *framebuffer = &device->framebuffers[i];
        for (size_t k = 0; k < LAMI_COUNT(framebuffer->textures); k++) {
            if (framebuffer->textures[k] == image->name)
                release_framebuffer(device, framebuffer);
        }
    }
    lami_gl_delete_texture(device, &image->name);
    *image = (lami_gl_image){0};
}

void lami_gl_bind_image(lami_gl_device *device, lami_gl_unit unit, const lami_gl_image *image) {
    lami_gl_bind_texture(device, unit, target_of(image), image->name);
}

static void create_framebuffer(const GladGLContext *gl, lami_gl_framebuffer *framebuffer) {
    GLenum buffers[LAMI_GL_COLOR_IMAGES];
    gl->GenFramebuffers(1, &framebuffer->name);
    gl->BindFramebuffer(GL_FRAMEBUFFER, framebuffer->name);
    for (GLenum i = 0; i < LAMI_GL_COLOR_IMAGES; i++) {
        gl->FramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + i, framebuffer->textures[i],
                               0);
        buffers[i] = framebuffer->textures[i] ? GL_COLOR_ATTACHMENT0 + i : GL_NONE;
    }
    gl->FramebufferTexture(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT,
                           framebuffer->textures[LAMI_GL_COLOR_IMAGES], 0);
    GLsizei count = LAMI_GL_COLOR_IMAGES;
    while (count > 1 && buffers[count - 1] == GL_NONE)
        count--;
    gl->DrawBuffers(count, buffers);
    gl->ReadBuffer(buffers[0]);
}

/* The framebuffer of these textures, made in place of the one longest unused if need be. */
static lami_gl_framebuffer *find_framebuffer(lami_gl_device *device,
                                             const lami_gl_framebuffer *wanted) {
    lami_gl_framebuffer *oldest = device->framebuffers;
    for (int i = 0; i < LAMI_GL_FRAMEBUFFERS; i++) {
        lami_gl_framebuffer *framebuffer = &device->framebuffers[i];
        if (memcmp(framebuffer->textures, wanted->textures, sizeof wanted->textures) == 0)
            return framebuffer;
        if (framebuffer->last_use < oldest->last_use)
            oldest = framebuffer;
    }
    release_framebuffer(device, oldest);
    *oldest = *wanted;
    create_framebuffer(&device->gl, oldest);
    return oldest;
}

GLuint lami_gl_draw_into(lami_gl_device *device, lami_gl_attachments attachments) {
    lami_gl_framebuffer wanted = {0};
    lami_gl_image any = {0};
    for (int i = 0; i <= LAMI_GL_COLOR_IMAGES; i++) {
        const lami_gl_image *image =
            i < LAMI_GL_COLOR_IMAGES ? attachments.colors[i] : attachments.depth;
        if (image) {
            wanted.textures[i] = image->name;
            any = *image;
        }
    }
    lami_gl_framebuffer *framebuffer = find_framebuffer(device, &wanted);
    framebuffer->last_use = ++device->framebuffer_uses;
    device->gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer->name);
    device->gl.Viewport(0, 0, any.width, any.height);
    return framebuffer->name;
}

void lami_gl_image_clear(lami_gl_device *device, const lami_gl_image *image, const float value[4]) {
    lami_gl_draw_into(device, alone(image));
    lami_gl_set_state(device, (lami_gl_state){.depth_write = true});
    device->gl.ClearBufferfv(is_depth(image) ? GL_DEPTH : GL_COLOR, 0, value);
}

void lami_gl_image_copy(lami_gl_device *device, const lami_gl_image *to,
                        const lami_gl_image *from) {
    const GladGLContext *gl = &device->gl;
    if (device->indirect) {
        gl->CopyImageSubData(from->name, target_of(from), 0, 0, 0, 0, to->name, target_of(to), 0, 0,
                             0, 0, from->width, from->height, 1);
        return;
    }
    const GLuint source = lami_gl_draw_into(device, alone(from));
    lami_gl_draw_into(device, alone(to));
    lami_gl_set_state(device, (lami_gl_state){.depth_write = true});
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, source);
    gl->BlitFramebuffer(0, 0, from->width, from->height, 0, 0, from->width, from->height,
                        is_depth(from) ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

lam_status lami_gl_fill_viewport(lami_gl_device *device, const char *source, uint64_t key,
                                 lami_gl_state state) {
    LAMI_TRY(lami_gl_use_program(device, source, key));
    lami_gl_set_state(device, state);
    device->gl.BindVertexArray(device->empty_array);
    device->gl.DrawArrays(GL_TRIANGLES, 0, 3);
    return LAM_OK;
}
