#include "opengl/device/device.h"

enum { SIDE = LAMI_GL_TABLE_SIDE };

static const struct {
    GLint storage;
    GLenum channels;
} formats[] = {[1] = {GL_R32UI, GL_RED_INTEGER},
               [2] = {GL_RG32UI, GL_RG_INTEGER},
               [4] = {GL_RGBA32UI, GL_RGBA_INTEGER}};

static int rows_for(uint64_t texels) {
    return (int)((texels + SIDE - 1) / SIDE);
}

lam_status lami_gl_table_reserve(lami_gl_device *device, lami_gl_table *table, uint32_t words,
                                 uint64_t texels) {
    const GladGLContext *gl = &device->gl;
    if (texels > LAMI_GL_TABLE_TEXELS)
        return lam_fail(LAM_ERROR_LIMIT, "the scene is more than one OpenGL texture can hold");
    if (table->name && texels <= table->capacity && texels + SIDE >= table->capacity / 4)
        return LAM_OK;
    const int rows = LAMI_MAX(rows_for(texels), 1);
    const int height = LAMI_MIN(rows, SIDE);
    const int layers = (rows + SIDE - 1) / SIDE;
    lami_gl_table_release(device, table);
    *table = (lami_gl_table){.words = words, .capacity = (uint32_t)(SIDE * height * layers)};
    lami_gl_start_check(device);
    gl->GenTextures(1, &table->name);
    lami_gl_edit_texture(device, GL_TEXTURE_2D_ARRAY, table->name);
    gl->TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, 0);
    gl->TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl->TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    gl->TexImage3D(GL_TEXTURE_2D_ARRAY, 0, formats[words].storage, SIDE, height, layers, 0,
                   formats[words].channels, GL_UNSIGNED_INT, NULL);
    const lam_status status = lami_gl_check(device, "a table");
    if (status != LAM_OK)
        lami_gl_table_release(device, table);
    return status;
}

void lami_gl_table_write(lami_gl_device *device, const lami_gl_table *table, size_t first,
                         size_t count, const void *texels) {
    const uint32_t *words = texels;
    LAMI_INVARIANT(first + count <= table->capacity);
    lami_gl_edit_texture(device, GL_TEXTURE_2D_ARRAY, table->name);
    /* Each step writes a part of one row, or whole rows of one layer. */
    while (count > 0) {
        const size_t x = first % SIDE;
        const size_t y = first / SIDE % SIDE;
        const size_t width = LAMI_MIN(count, SIDE - x);
        const size_t height = width == SIDE ? LAMI_MIN(count / SIDE, SIDE - y) : 1;
        device->gl.TexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, (GLint)x, (GLint)y,
                                 (GLint)(first / SIDE / SIDE), (GLsizei)width, (GLsizei)height, 1,
                                 formats[table->words].channels, GL_UNSIGNED_INT, words);
        first += width * height;
        count -= width * height;
        words += width * height * table->words;
    }
}

void lami_gl_table_copy(lami_gl_device *device, const lami_gl_table *to, const lami_gl_table *from,
                        size_t count) {
    const GladGLContext *gl = &device->gl;
    GLuint framebuffer = 0;
    gl->GenFramebuffers(1, &framebuffer);
    gl->BindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    lami_gl_edit_texture(device, GL_TEXTURE_2D_ARRAY, to->name);
    for (int layer = 0, rows = rows_for(count); rows > 0; layer++, rows -= SIDE) {
        gl->FramebufferTextureLayer(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, from->name, 0,
                                    layer);
        gl->CopyTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, 0, 0, SIDE,
                              LAMI_MIN(rows, SIDE));
    }
    gl->DeleteFramebuffers(1, &framebuffer);
}

void lami_gl_bind_table(lami_gl_device *device, lami_gl_unit unit, const lami_gl_table *table) {
    lami_gl_bind_texture(device, unit, GL_TEXTURE_2D_ARRAY, table->name);
}

void lami_gl_table_release(lami_gl_device *device, lami_gl_table *table) {
    lami_gl_delete_texture(device, &table->name);
    *table = (lami_gl_table){0};
}
