#include "tests/opengl/host.h"

#include "base/base.h"
#include "base/linear.h"

#include <EGL/egl.h>
#include <EGL/eglext.h>

_Thread_local host_call_summary host_calls;
bool host_is_compatible;
host_stand_in host_stand_ins[4];
void (*host_shader_watcher)(const GLchar *const *texts, int count, GLenum stage);
static _Thread_local GladGLContext real;

static void note_command(uint64_t kind, uint64_t count) {
    host_calls.commands++;
    host_calls.command_hash = (host_calls.command_hash * 1000003 + kind) * 1000003 + count;
}

static void multi_draw(GLenum mode, GLenum type, const void *offset, GLsizei count,
                       GLsizei stride) {
    note_command(1 + (uintptr_t)offset, (uint64_t)count);
    real.MultiDrawElementsIndirect(mode, type, offset, count, stride);
}

static void multi_draw_counted(GLenum mode, GLenum type, const void *offset, GLintptr count_offset,
                               GLsizei most, GLsizei stride) {
    GLuint count = 0;
    note_command(5 + (uintptr_t)offset, (uint64_t)most);
    real.GetBufferSubData(GL_PARAMETER_BUFFER_ARB, count_offset, sizeof count, &count);
    host_calls.counted_commands += count;
    real.MultiDrawElementsIndirectCountARB(mode, type, offset, count_offset, most, stride);
}

static void draw_instances(GLenum mode, GLsizei count, GLenum type, const void *offset,
                           GLsizei instances) {
    note_command(2, (uint64_t)count * (uint64_t)instances);
    real.DrawElementsInstanced(mode, count, type, offset, instances);
}

static void draw_arrays(GLenum mode, GLint first, GLsizei count) {
    note_command(3, (uint64_t)count);
    real.DrawArrays(mode, first, count);
}

static void dispatch(GLuint x, GLuint y, GLuint z) {
    note_command(4, (uint64_t)x * y * z);
    real.DispatchCompute(x, y, z);
}

static void flush(void) {
    host_calls.flushes++;
    real.Flush();
}

static void buffer_sub_data(GLenum target, GLintptr offset, GLsizeiptr size, const void *bytes) {
    host_calls.uploaded_bytes += (size_t)size;
    real.BufferSubData(target, offset, size, bytes);
}

/* The driver writes only tables this way. */
static void tex_sub_image(GLenum target, GLint level, GLint x, GLint y, GLint z, GLsizei width,
                          GLsizei height, GLsizei depth, GLenum format, GLenum type,
                          const void *texels) {
    const size_t narrow = format == GL_RG_INTEGER ? 8 : 4;
    host_calls.uploaded_bytes +=
        (format == GL_RGBA_INTEGER ? 16 : narrow) * (size_t)(width * height);
    real.TexSubImage3D(target, level, x, y, z, width, height, depth, format, type, texels);
}

static void get_buffer_sub_data(GLenum target, GLintptr offset, GLsizeiptr size, void *bytes) {
    host_calls.waits++;
    real.GetBufferSubData(target, offset, size, bytes);
}

static void get_query(GLuint query, GLenum name, GLuint *value) {
    GLuint has_arrived = 0;
    real.GetQueryObjectuiv(query, GL_QUERY_RESULT_AVAILABLE, &has_arrived);
    host_calls.waits += name == GL_QUERY_RESULT && !(real.ES_VERSION_3_0 && has_arrived);
    real.GetQueryObjectuiv(query, name, value);
}

static void shader_source(GLuint shader, GLsizei count, const GLchar *const *texts,
                          const GLint *lengths) {
    GLint stage = 0;
    real.GetShaderiv(shader, GL_SHADER_TYPE, &stage);
    if (host_shader_watcher)
        host_shader_watcher(texts, count, (GLenum)stage);
    real.ShaderSource(shader, count, texts, lengths);
}

static void delete_textures(GLsizei count, const GLuint *names) {
    host_calls.deletions++;
    real.DeleteTextures(count, names);
}

static void delete_buffers(GLsizei count, const GLuint *names) {
    host_calls.deletions++;
    real.DeleteBuffers(count, names);
}

static lam_opengl_function load_real(void *user, const char *name) {
    (void)user;
    return eglGetProcAddress(name);
}

lam_opengl_function host_load(void *user, const char *name) {
    for (size_t i = 0; i < LAMI_COUNT(host_stand_ins); i++) {
        if (host_stand_ins[i].name && strcmp(name, host_stand_ins[i].name) == 0)
            return host_stand_ins[i].function;
    }
    const host_stand_in watched[] = {
        {"glMultiDrawElementsIndirect", (lam_opengl_function)multi_draw},
        {"glDrawElementsInstanced", (lam_opengl_function)draw_instances},
        {"glMultiDrawElementsIndirectCountARB", (lam_opengl_function)multi_draw_counted},
        {"glDrawArrays", (lam_opengl_function)draw_arrays},
        {"glDispatchCompute", (lam_opengl_function)dispatch},
        {"glFlush", (lam_opengl_function)flush},
        {"glBufferSubData", (lam_opengl_function)buffer_sub_data},
        {"glTexSubImage3D", (lam_opengl_function)tex_sub_image},
        {"glGetBufferSubData", (lam_opengl_function)get_buffer_sub_data},
        {"glGetQueryObjectuiv", (lam_opengl_function)get_query},
        {"glShaderSource", (lam_opengl_function)shader_source},
        {"glDeleteTextures", (lam_opengl_function)delete_textures},
        {"glDeleteBuffers", (lam_opengl_function)delete_buffers}};
    for (size_t i = 0; i < LAMI_COUNT(watched); i++) {
        if (strcmp(name, watched[i].name) == 0)
            return watched[i].function;
    }
    return load_real(user, name);
}

bool host_load_all(GladGLContext *gl, lam_opengl_loader *loader, void *user) {
    *gl = (GladGLContext){0};
    return fixture_is_on_es() ? lami_gladLoadGLES2ContextUserPtr(gl, loader, user)
                              : lami_gladLoadGLContextUserPtr(gl, loader, user);
}

bool host_open(host *self, int width, int height, int samples) {
    const EGLint profile = host_is_compatible ? EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT
                                              : EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
    const EGLint attributes[] = {EGL_CONTEXT_MAJOR_VERSION,
                                 3,
                                 EGL_CONTEXT_MINOR_VERSION,
                                 3,
                                 EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                 profile,
                                 EGL_NONE};
    const EGLint es_attributes[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    const bool es = fixture_is_on_es();
    *self = (host){.width = width, .height = height};
    self->display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    if (!eglInitialize(self->display, NULL, NULL) ||
        !eglBindAPI(es ? EGL_OPENGL_ES_API : EGL_OPENGL_API))
        return false;
    self->context = eglCreateContext(self->display, NULL, NULL, es ? es_attributes : attributes);
    if (!self->context || !eglMakeCurrent(self->display, NULL, NULL, self->context) ||
        !host_load_all(&self->gl, load_real, NULL))
        return false;
    const GladGLContext *gl = &self->gl;
    real = *gl;
    gl->GenRenderbuffers(1, &self->renderbuffer);
    gl->BindRenderbuffer(GL_RENDERBUFFER, self->renderbuffer);
    gl->RenderbufferStorageMultisample(GL_RENDERBUFFER, samples, GL_RGBA8, width, height);
    gl->GenFramebuffers(1, &self->framebuffer);
    gl->BindFramebuffer(GL_FRAMEBUFFER, self->framebuffer);
    gl->FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER,
                                self->renderbuffer);
    return gl->CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

void host_close(host *self) {
    eglMakeCurrent(self->display, NULL, NULL, NULL);
    eglDestroyContext(self->display, self->context);
}

fixture host_fixture(const host *self, bool baseline) {
    fixture f = {.owns_scene = true};
    cr_ok(lam_opengl_driver_create(LAM_DESC(lam_opengl_desc, .loader = host_load, .debug = true,
                                            .baseline = baseline && fixture_keeps_to_baseline()),
                                   &f.driver));
    cr_ok(lam_target_create(
        f.driver,
        LAM_DESC(lam_target_desc, .width = self->width, .height = self->height,
                 .surface_name = LAM_OPENGL_FRAMEBUFFER,
                 .surface = LAM_DESC(lam_opengl_framebuffer, .framebuffer = self->framebuffer)),
        &f.target));
    cr_ok(lam_scene_create(&f.scene));
    cr_ok(lam_view_create(f.scene, f.target, &f.view));
    cr_ok(lam_view_set_background(f.view, LAM_DESC(lam_background, .kind = LAM_BACKGROUND_SOLID)));
    f.camera = lam_view_camera(f.view);
    fixture_look(&f, lami_vec3(0, 0, 1000), lami_vec3(0, 0, 0));
    cr_ok(lam_camera_set_height(f.camera, self->height));
    return f;
}

GLuint host_primitives_of_redraw(const host *h, const fixture *f) {
    GLuint query = 0;
    GLuint count = 0;
    h->gl.GenQueries(1, &query);
    h->gl.BeginQuery(GL_PRIMITIVES_GENERATED, query);
    cr_ok(lam_view_redraw(f->view));
    h->gl.EndQuery(GL_PRIMITIVES_GENERATED);
    h->gl.GetQueryObjectuiv(query, GL_QUERY_RESULT, &count);
    return count;
}
