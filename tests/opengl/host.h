/* A host application's own GL context, whose calls can be watched. */
#pragma once
#include "tests/drivers/fixture.h"

#include <glad.h>

typedef struct host {
    void *display, *context;
    GladGLContext gl;
    GLuint framebuffer, renderbuffer; /* RGBA8, without depth. */
    int width, height;
} host;

/* Makes a context current on this thread, of the compatibility profile if `host_is_compatible`.
 * Returns false if there is none to be had. */
extern bool host_is_compatible;
bool host_open(host *self, int width, int height, int samples);
void host_close(host *self);

/* Loads the functions of OpenGL, or of OpenGL ES if the tests are run on that. */
bool host_load_all(GladGLContext *gl, lam_opengl_loader *loader, void *user);

/* A lam_opengl_loader. What the driver calls through it is summed up in `host_calls`. */
lam_opengl_function host_load(void *user, const char *name);

typedef struct host_call_summary {
    uint64_t command_hash; /* Of all draws and dispatches, with their counts. */
    size_t commands, flushes, uploaded_bytes, waits, deletions;
    size_t counted_commands; /* Those of the draws that take their number from a buffer. */
} host_call_summary;

extern _Thread_local host_call_summary host_calls;

/* If set, it is shown each shader's text, in pieces. */
extern void (*host_shader_watcher)(const GLchar *const *texts, int count, GLenum stage);

/* If its name is set, the driver gets this function in place of the context's. */
typedef struct host_stand_in {
    const char *name;
    lam_opengl_function function;
} host_stand_in;

extern host_stand_in host_stand_ins[4];

/* A fixture whose driver draws into the host's framebuffer. */
fixture host_fixture(const host *self, bool baseline);

/* Redraws, and counts the triangles and points that reach the rasterizer. */
GLuint host_primitives_of_redraw(const host *h, const fixture *f);
