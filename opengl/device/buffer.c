#include "opengl/device/device.h"

lam_status lami_gl_buffer_reserve(lami_gl_device *device, lami_gl_buffer *buffer, size_t size,
                                  lami_gl_usage usage) {
    static const GLenum usages[] = {GL_STATIC_DRAW, GL_DYNAMIC_DRAW, GL_DYNAMIC_COPY};
    const GladGLContext *gl = &device->gl;
    if (!buffer->name)
        gl->GenBuffers(1, &buffer->name);
    gl->BindBuffer(GL_COPY_WRITE_BUFFER, buffer->name);
    if (size <= buffer->capacity && size >= buffer->capacity / 4)
        return LAM_OK;
    lami_gl_start_check(device);
    gl->BufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)size, NULL, usages[usage]);
    buffer->capacity = size;
    const lam_status status = lami_gl_check(device, "a buffer");
    if (status != LAM_OK)
        lami_gl_buffer_release(device, buffer);
    return status;
}

void lami_gl_buffer_start_indices(const lami_gl_device *device, lami_gl_buffer *buffer) {
    device->gl.GenBuffers(1, &buffer->name);
    device->gl.BindVertexArray(device->item_array);
    device->gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer->name);
}

lam_status lami_gl_buffer_fill(lami_gl_device *device, lami_gl_buffer *buffer, size_t size,
                               const void *bytes) {
    const size_t capacity = buffer->capacity;
    LAMI_TRY(lami_gl_buffer_reserve(device, buffer, size, LAMI_GL_WRITTEN_OFTEN));
    if (buffer->capacity == capacity)
        device->gl.BufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)capacity, NULL, GL_DYNAMIC_DRAW);
    if (bytes)
        lami_gl_buffer_write(device, buffer->name, 0, size, bytes);
    return LAM_OK;
}

void lami_gl_buffer_write(const lami_gl_device *device, uint32_t buffer, size_t offset, size_t size,
                          const void *bytes) {
    if (size == 0)
        return;
    device->gl.BindBuffer(GL_COPY_WRITE_BUFFER, buffer);
    device->gl.BufferSubData(GL_COPY_WRITE_BUFFER, (GLintptr)offset, (GLsizeiptr)size, bytes);
}

void lami_gl_bind_words(lami_gl_device *device, lami_gl_unit unit, lami_gl_buffer *buffer) {
    lami_gl_view_buffer(device, &buffer->texture, GL_RGBA32UI, buffer->name);
    lami_gl_bind_texture(device, unit, GL_TEXTURE_BUFFER, buffer->texture);
    device->gl.BindImageTexture(0, buffer->texture, 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA32UI);
    device->gl.BindBufferRange(GL_SHADER_STORAGE_BUFFER, 0, buffer->name, 0,
                               LAMI_MIN((GLsizeiptr)buffer->capacity, device->max_storage_bytes));
}

void lami_gl_buffer_release(lami_gl_device *device, lami_gl_buffer *buffer) {
    lami_gl_delete_texture(device, &buffer->texture);
    if (buffer->name && device->current)
        device->gl.DeleteBuffers(1, &buffer->name);
    *buffer = (lami_gl_buffer){0};
}

void lami_gl_buffer_copy(const lami_gl_device *device, uint32_t to, size_t to_offset, uint32_t from,
                         size_t from_offset, size_t size) {
    device->gl.BindBuffer(GL_COPY_READ_BUFFER, from);
    device->gl.BindBuffer(GL_COPY_WRITE_BUFFER, to);
    device->gl.CopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, (GLintptr)from_offset,
                                 (GLintptr)to_offset, (GLsizeiptr)size);
}

void lami_gl_bind_storage(const lami_gl_device *device, uint32_t binding,
                          const lami_gl_buffer *buffer) {
    device->gl.BindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, buffer->name);
}

void lami_gl_buffer_zero(const lami_gl_device *device, const lami_gl_buffer *buffer, size_t size) {
    device->gl.BindBuffer(GL_COPY_WRITE_BUFFER, buffer->name);
    device->gl.ClearBufferSubData(GL_COPY_WRITE_BUFFER, GL_R32UI, 0, (GLsizeiptr)size,
                                  GL_RED_INTEGER, GL_UNSIGNED_INT, NULL);
}
