#include "opengl/device/device.h"

/* A lost context reports errors without end. */
enum { MOST_PENDING_ERRORS = 16 };

void lami_gl_clear_errors(const lami_gl_device *device) {
    for (int i = 0; i < MOST_PENDING_ERRORS; i++) {
        if (device->gl.GetError() == GL_NO_ERROR)
            return;
    }
}

void lami_gl_start_check(const lami_gl_device *device) {
    if (!device->debug)
        lami_gl_clear_errors(device);
}

lam_status lami_gl_check(lami_gl_device *device, const char *what) {
    const GLenum error = device->gl.GetError();
    if (error == GL_NO_ERROR)
        return LAM_OK;
    lami_gl_clear_errors(device);
    device->ran_out_of_memory = error == GL_OUT_OF_MEMORY;
    if (device->ran_out_of_memory)
        return lam_fail(LAM_ERROR_MEMORY, "the OpenGL device has no memory for %s", what);
    if (error == GL_CONTEXT_LOST)
        return lam_fail(LAM_ERROR_DEVICE, "the OpenGL context was lost during %s", what);
    return lam_fail(LAM_ERROR_DEVICE, "OpenGL error 0x%04X in %s", error, what);
}

void lami_gl_finish(const lami_gl_device *device) {
    device->gl.Finish();
}

static void set_rect(const lami_gl_device *device, PFNGLVIEWPORTPROC set, lam_rect rect) {
    const int scale = device->bound.is_supersampled ? 2 : 1;
    set(scale * rect.x, scale * rect.y, scale * rect.width, scale * rect.height);
}

void lami_gl_note_framebuffer(lami_gl_device *device, bool is_supersampled) {
    if (device->bound.is_supersampled == is_supersampled)
        return;
    device->bound.is_supersampled = is_supersampled;
    set_rect(device, device->gl.Scissor, device->bound.scissor);
}

void lami_gl_viewport(const lami_gl_device *device, lam_rect rect) {
    set_rect(device, device->gl.Viewport, rect);
}

void lami_gl_scissor(lami_gl_device *device, const lam_rect *rect) {
    if (!rect) {
        device->gl.Disable(GL_SCISSOR_TEST);
        return;
    }
    device->bound.scissor = *rect;
    device->gl.Enable(GL_SCISSOR_TEST);
    set_rect(device, device->gl.Scissor, *rect);
}

void lami_gl_query_start(const lami_gl_device *device, uint32_t *query) {
    if (device->es)
        return;
    if (!*query)
        device->gl.GenQueries(1, query);
    device->gl.BeginQuery(GL_SAMPLES_PASSED, *query);
}

void lami_gl_query_end(const lami_gl_device *device) {
    if (!device->es)
        device->gl.EndQuery(GL_SAMPLES_PASSED);
}

uint32_t lami_gl_query_wait(const lami_gl_device *device, uint32_t query) {
    GLuint count = UINT32_MAX;
    /* Zink can wait for ever for a query that its own thread is just flushing. */
    if (device->is_zink && !device->es)
        device->gl.Finish();
    if (!device->es)
        device->gl.GetQueryObjectuiv(query, GL_QUERY_RESULT, &count);
    return count;
}

void lami_gl_query_release(const lami_gl_device *device, uint32_t *query) {
    if (device->current)
        device->gl.DeleteQueries(1, query);
    *query = 0;
}

void lami_gl_condition_start(const lami_gl_device *device, uint32_t query) {
    if (!device->es)
        device->gl.BeginConditionalRender(query, GL_QUERY_WAIT);
}

void lami_gl_condition_end(const lami_gl_device *device) {
    if (!device->es)
        device->gl.EndConditionalRender();
}

void lami_gl_barrier(const lami_gl_device *device) {
    device->gl.MemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_BUFFER_UPDATE_BARRIER_BIT |
                             GL_COMMAND_BARRIER_BIT | GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT |
                             GL_ELEMENT_ARRAY_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT |
                             GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

void lami_gl_texture_barrier(const lami_gl_device *device) {
    device->gl.TextureBarrier();
}
