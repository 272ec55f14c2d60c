#include "opengl/device/device.h"

static const struct {
    GLenum storage, channels, type;
} formats[] = {[LAMI_GL_SRGBA8] = {GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE},
               [LAMI_GL_RGBA8] = {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE},
               [LAMI_GL_RGBA16F] = {GL_RGBA16F, GL_RGBA, GL_FLOAT},
               [LAMI_GL_RGBA32F] = {GL_RGBA32F, GL_RGBA, GL_FLOAT},
               [LAMI_GL_RGB32F] = {GL_RGBA32F, GL_RGB, GL_FLOAT},
               [LAMI_GL_RGB9E5] = {GL_RGB9_E5, GL_RGB, GL_FLOAT},
               [LAMI_GL_RG32F] = {GL_RG32F, GL_RG, GL_FLOAT},
               [LAMI_GL_RG16F] = {GL_RG16F, GL_RG, GL_FLOAT},
               [LAMI_GL_R16F] = {GL_R16F, GL_RED, GL_FLOAT},
               [LAMI_GL_R32F] = {GL_R32F, GL_RED, GL_FLOAT},
               [LAMI_GL_DEPTH32F] = {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT}};

static void upload(const lami_gl_device *device, lami_gl_format format, int level, int width,
                   int height, const void *pixels) {
    device->gl.TexImage2D(GL_TEXTURE_2D, level, (GLint)formats[format].storage, width, height, 0,
                          formats[format].channels, formats[format].type, pixels);
}

static bool is_depth(const lami_gl_image *image) {
    return image->format == LAMI_GL_DEPTH32F;
}

static GLenum target_of(const lami_gl_image *image) {
    return image->samples > image->scale * image->scale ? GL_TEXTURE_2D_MULTISAMPLE : GL_TEXTURE_2D;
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
    device->gl.TextureView(image->name, GL_TEXTURE_2D, storage, GL_SRGB8_ALPHA8, 0, 1, 0, 1);
    lami_gl_delete_texture(device, &storage);
}

static void allocate(lami_gl_device *device, const lami_gl_image *image) {
    const GladGLContext *gl = &device->gl;
    const bool is_view = device->indirect && !device->accelerated &&
                         image->format == LAMI_GL_SRGBA8 && image->samples == 1;
    if (is_view)
        allocate_as_view(device, image);
    lami_gl_edit_texture(device, target_of(image), image->name);
    if (target_of(image) == GL_TEXTURE_2D_MULTISAMPLE) {
        gl->TexImage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, image->samples,
                                  formats[image->format].storage, image->width, image->height,
                                  GL_TRUE);
        return;
    }
    if (!is_view)
        upload(device, image->format, 0, image->scale * image->width, image->scale * image->height,
               NULL);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, 0);
    /* On OpenGL ES, a texture of depths or floats that asks for filtering cannot be read at all. */
    const GLint filter = device->es && image->format != LAMI_GL_RGBA8 ? GL_NEAREST : GL_LINEAR;
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl->TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

lam_status lami_gl_image_shape(lami_gl_device *device, lami_gl_image *image, lami_gl_format format,
                               int width, int height, int samples) {
    if (image->name && image->format == format && image->width == width &&
        image->height == height && image->samples == samples)
        return LAM_OK;
    lami_gl_image made = {0,      format,  width,
                          height, samples, samples > 1 && device->supersamples ? 2 : 1};
    lami_gl_start_check(device);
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

static void create_framebuffer(const GladGLContext *gl, lami_gl_framebuffer *framebuffer,
                               GLenum target) {
    GLenum buffers[LAMI_GL_COLOR_IMAGES];
    gl->GenFramebuffers(1, &framebuffer->name);
    gl->BindFramebuffer(GL_FRAMEBUFFER, framebuffer->name);
    for (GLenum i = 0; i < LAMI_GL_COLOR_IMAGES; i++) {
        gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + i, target,
                                 framebuffer->textures[i], 0);
        buffers[i] = framebuffer->textures[i] ? GL_COLOR_ATTACHMENT0 + i : GL_NONE;
    }
    gl->FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, target,
                             framebuffer->textures[LAMI_GL_COLOR_IMAGES], 0);
    GLsizei count = LAMI_GL_COLOR_IMAGES;
    while (count > 1 && buffers[count - 1] == GL_NONE)
        count--;
    gl->DrawBuffers(count, buffers);
    gl->ReadBuffer(buffers[0]);
}

/* The framebuffer of these textures, made in place of the one longest unused if need be. */
static lami_gl_framebuffer *find_framebuffer(lami_gl_device *device,
                                             const lami_gl_framebuffer *wanted, GLenum target) {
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
    create_framebuffer(&device->gl, oldest, target);
    return oldest;
}

/* WebGL refuses a draw whose program names a texture that is drawn into, even if it reads none. */
static void unbind_attachments(lami_gl_device *device, const lami_gl_framebuffer *framebuffer) {
    for (int unit = 0; unit < LAMI_GL_UNIT_COUNT; unit++) {
        for (size_t i = 0; i < LAMI_COUNT(framebuffer->textures); i++) {
            if (device->bound.textures[unit] == framebuffer->textures[i])
                lami_gl_bind_texture(device, unit, GL_TEXTURE_2D, 0);
        }
    }
}

/* With ten or more render passes queued, Mesa 26.2 moves its notes on them while Zink's thread may
 * still wait on the first, which then waits for ever. A flush starts a new queue. */
static void end_render_pass(const lami_gl_device *device) {
    if (device->is_zink)
        device->gl.Flush();
}

uint32_t lami_gl_draw_into(lami_gl_device *device, lami_gl_attachments attachments) {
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
    lami_gl_framebuffer *framebuffer = find_framebuffer(device, &wanted, target_of(&any));
    if (framebuffer->last_use != device->framebuffer_uses)
        end_render_pass(device);
    framebuffer->last_use = ++device->framebuffer_uses;
    device->gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer->name);
    lami_gl_note_framebuffer(device, any.scale > 1);
    lami_gl_viewport(device, (lam_rect){0, 0, any.width, any.height});
    if (device->es)
        unbind_attachments(device, framebuffer);
    return framebuffer->name;
}

void lami_gl_spare_first_of_two(const lami_gl_device *device, bool spare) {
    const GLenum buffers[] = {spare ? GL_NONE : GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
    device->gl.DrawBuffers(LAMI_COUNT(buffers), buffers);
}

void lami_gl_clear(lami_gl_device *device, bool depth, const float value[4]) {
    lami_gl_set_state(device, (lami_gl_state){.depth_write = true});
    device->gl.ClearBufferfv(depth ? GL_DEPTH : GL_COLOR, 0, value);
}

void lami_gl_image_clear(lami_gl_device *device, const lami_gl_image *image, const float value[4]) {
    lami_gl_draw_into(device, alone(image));
    lami_gl_clear(device, is_depth(image), value);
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
    const int width = from->scale * from->width;
    const int height = from->scale * from->height;
    gl->BlitFramebuffer(0, 0, width, height, 0, 0, width, height,
                        is_depth(from) ? GL_DEPTH_BUFFER_BIT : GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

void lami_gl_image_write(lami_gl_device *device, const lami_gl_image *image, const void *pixels) {
    lami_gl_edit_texture(device, GL_TEXTURE_2D, image->name);
    upload(device, image->format, 0, image->width, image->height, pixels);
}

void lami_gl_image_read(lami_gl_device *device, const lami_gl_image *image, lam_rect rect,
                        void *pixels) {
    lami_gl_draw_into(device, alone(image));
    device->gl.ReadPixels(rect.x, rect.y, rect.width, rect.height, GL_RGBA, GL_UNSIGNED_BYTE,
                          pixels);
}

lam_status lami_gl_locate_samples(lami_gl_device *device, int samples) {
    lami_gl_image image = {0};
    if (samples == 1 || samples == device->sample_count)
        return LAM_OK;
    LAMI_TRY(lami_gl_image_shape(device, &image, LAMI_GL_DEPTH32F, 1, 1, samples));
    lami_gl_draw_into(device, alone(&image));
    for (int i = 0; i < LAMI_GL_MOST_SAMPLES; i++) {
        float position[2] = {i & 1 ? 0.75F : 0.25F, i & 2 ? 0.75F : 0.25F};
        if (!device->supersamples)
            device->gl.GetMultisamplefv(GL_SAMPLE_POSITION, (GLuint)(i % samples), position);
        for (int axis = 0; axis < 2; axis++)
            device->sample_offsets[axis][i] = position[axis] - 0.5F;
    }
    lami_gl_image_release(device, &image);
    device->sample_count = samples;
    return LAM_OK;
}

void lami_gl_bind_output(const lami_gl_device *device, const lami_gl_image *image) {
    device->gl.BindImageTexture(0, image ? image->name : 0, 0, GL_FALSE, 0,
                                image ? GL_WRITE_ONLY : GL_READ_ONLY, image ? GL_R32F : GL_R8);
}

static void start_texture(lami_gl_device *device, GLenum target, uint32_t *name) {
    lami_gl_start_check(device);
    device->gl.GenTextures(1, name);
    lami_gl_edit_texture(device, target, *name);
}

static lam_status finish_texture(lami_gl_device *device, const char *what, uint32_t *name) {
    const lam_status status = lami_gl_check(device, what);
    if (status != LAM_OK)
        lami_gl_delete_texture(device, name);
    return status;
}

lam_status lami_gl_map_create(lami_gl_device *device, lami_gl_format format, int width, int height,
                              const void *const *levels, int level_count, uint32_t *name) {
    if (device->es && format == LAMI_GL_RGB32F) /* It filters no floats of 32 bits. */
        format = LAMI_GL_RGB9E5;
    if (device->es && format == LAMI_GL_RG32F)
        format = LAMI_GL_RG16F;
    start_texture(device, GL_TEXTURE_2D, name);
    device->gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, level_count - 1);
    for (int i = 0; i < level_count; i++)
        upload(device, format, i, LAMI_MAX(width >> i, 1), LAMI_MAX(height >> i, 1), levels[i]);
    return finish_texture(device, "a texture", name);
}

lam_status lami_gl_voxels_create(lami_gl_device *device, const uint32_t size[3],
                                 const uint16_t *voxels, uint32_t *name) {
    static const GLenum wraps[] = {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R};
    const GladGLContext *gl = &device->gl;
    GLint longest = 0;
    gl->GetIntegerv(GL_MAX_3D_TEXTURE_SIZE, &longest);
    if (LAMI_MAX(size[0], LAMI_MAX(size[1], size[2])) > (uint32_t)longest)
        return lam_fail(LAM_ERROR_LIMIT, "this device takes volumes of at most %d voxels a side",
                        longest);
    start_texture(device, GL_TEXTURE_3D, name);
    /* OpenGL ES has 16 bits only as integers, which volume.glsl filters by itself. */
    gl->TexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, device->es ? GL_NEAREST : GL_LINEAR);
    gl->TexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MAG_FILTER, device->es ? GL_NEAREST : GL_LINEAR);
    for (size_t i = 0; i < LAMI_COUNT(wraps); i++)
        gl->TexParameteri(GL_TEXTURE_3D, wraps[i], GL_CLAMP_TO_EDGE);
    gl->PixelStorei(GL_UNPACK_ALIGNMENT, 2);
    gl->TexImage3D(GL_TEXTURE_3D, 0, device->es ? GL_R16UI : GL_R16, (GLsizei)size[0],
                   (GLsizei)size[1], (GLsizei)size[2], 0, device->es ? GL_RED_INTEGER : GL_RED,
                   GL_UNSIGNED_SHORT, voxels);
    gl->PixelStorei(GL_UNPACK_ALIGNMENT, 4);
    return finish_texture(device, "a volume", name);
}

void lami_gl_bind_voxels(lami_gl_device *device, uint32_t name) {
    lami_gl_bind_texture(device, LAMI_GL_UNIT_VOXELS, GL_TEXTURE_3D, name);
}
