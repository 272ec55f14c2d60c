#include "opengl/device/commands.h"

void lami_gl_scissor(const lami_gl_device *device, const lam_rect *rect) {
    if (!rect) {
        device->gl.Disable(GL_SCISSOR_TEST);
        return;
    }
    device->gl.Enable(GL_SCISSOR_TEST);
    device->gl.Scissor(rect->x, rect->y, rect->width, rect->height);
}

void lami_gl_query_start(const lami_gl_device *device, uint32_t *query) {
    if (!*query)
        device->gl.GenQueries(1, query);
    device->gl.BeginQuery(GL_SAMPLES_PASSED, *query);
}

void lami_gl_query_end(const lami_gl_device *device) {
    device->gl.EndQuery(GL_SAMPLES_PASSED);
}

uint32_t lami_gl_query_wait(const lami_gl_device *device, uint32_t query) {
    GLuint count = 0;
    device->gl.GetQueryObjectuiv(query, GL_QUERY_RESULT, &count);
    return count;
}

void lami_gl_query_release(const lami_gl_device *device, uint32_t *query) {
    if (device->current)
        device->gl.DeleteQueries(1, query);
    *query = 0;
}

void lami_gl_condition_start(const lami_gl_device *device, uint32_t query) {
    device->gl.BeginConditionalRender(query, GL_QUERY_WAIT);
}

void lami_gl_condition_end(const lami_gl_device *device) {
    device->gl.EndConditionalRender();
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

void lami_gl_barrier(const lami_gl_device *device) {
    device->gl.MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT |
                             GL_COMMAND_BARRIER_BIT | GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT |
                             GL_ELEMENT_ARRAY_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT |
                             GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

bool lami_gl_shaders_know_samples(const lami_gl_device *device) {
    return device->gl.VERSION_4_5 && device->gl.ARB_post_depth_coverage;
}

void lami_gl_texture_barrier(const lami_gl_device *device) {
    device->gl.TextureBarrier();
}
