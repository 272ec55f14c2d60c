#include "opengl/device/device.h"

#include "base/platform.h"

#include <math.h>
#include <stdio.h>

/* The indirect path keeps lines in a buffer texture, which OpenGL 4.3 allows to be far smaller. */
enum { LEAST_BUFFER_TEXELS = 1 << 24 };

static int get_integer(const GladGLContext *gl, GLenum name) {
    GLint value = 0;
    gl->GetIntegerv(name, &value);
    return value;
}

static bool is_emulated(const char *renderer) {
    static const char *const emulators[] = {"llvmpipe", "softpipe", "SwiftShader", "Basic Render",
                                            "SWR",      "Software", "NOOP"};
    for (size_t i = 0; i < LAMI_COUNT(emulators); i++) {
        if (strstr(renderer, emulators[i]))
            return true;
    }
    return false;
}

static void read_names(lami_gl_device *device) {
    const GladGLContext *gl = &device->gl;
    (void)snprintf(device->vendor, sizeof device->vendor, "%s", gl->GetString(GL_VENDOR));
    (void)snprintf(device->renderer, sizeof device->renderer, "%s", gl->GetString(GL_RENDERER));
    (void)snprintf(device->version, sizeof device->version, "%s", gl->GetString(GL_VERSION));
    device->accelerated = !is_emulated(device->renderer);
    device->is_zink = strstr(device->renderer, "zink") != NULL;
}

/* Browsers add to the names of some. */
static bool has_extension_like(const GladGLContext *gl, const char *name) {
    for (int i = get_integer(gl, GL_NUM_EXTENSIONS); i-- > 0;) {
        const char *found = (const char *)gl->GetStringi(GL_EXTENSIONS, (GLuint)i);
        if (found && strstr(found, name))
            return true;
    }
    return false;
}

static void read_features(lami_gl_device *device, bool baseline) {
    const GladGLContext *gl = &device->gl;
    device->max_buffer_texels = device->es ? 0 : get_integer(gl, GL_MAX_TEXTURE_BUFFER_SIZE);
    device->indirect =
        !baseline && gl->VERSION_4_3 && device->max_buffer_texels >= LEAST_BUFFER_TEXELS;
    device->counts_commands = device->indirect && gl->ARB_indirect_parameters;
    device->raw_blits = !baseline && gl->VERSION_4_4;
    device->knows_samples = device->indirect && gl->VERSION_4_5 && gl->ARB_post_depth_coverage;
    device->zero_to_one_depth = !baseline && gl->ClipControl;
    device->draws_floats = !device->es || gl->EXT_color_buffer_float;
    device->blends_floats = !device->es || gl->EXT_float_blend;
    device->times_spans = device->es && has_extension_like(gl, "EXT_disjoint_timer_query");
    device->has_old_state = !device->es && get_integer(gl, GL_CONTEXT_PROFILE_MASK) &
                                               GL_CONTEXT_COMPATIBILITY_PROFILE_BIT;
}

static void read_limits(lami_gl_device *device) {
    const GladGLContext *gl = &device->gl;
    const int subpixel_bits = get_integer(gl, GL_SUBPIXEL_BITS);
    device->pixel_step = ldexpf(1, -LAMI_MIN(subpixel_bits, 8));

    GLint viewport[2] = {0};
    gl->GetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport);
    const int texture_size = get_integer(gl, GL_MAX_TEXTURE_SIZE);
    device->max_size = LAMI_MIN(texture_size, LAMI_MIN(viewport[0], viewport[1]));
    if (device->indirect)
        gl->GetInteger64v(GL_MAX_SHADER_STORAGE_BLOCK_SIZE, &device->max_storage_bytes);
    int samples = 0;
    if (device->indirect || gl->ARB_sample_shading)
        samples = LAMI_MIN(get_integer(gl, GL_MAX_COLOR_TEXTURE_SAMPLES),
                           get_integer(gl, GL_MAX_DEPTH_TEXTURE_SAMPLES));
    device->supersamples = samples < 4 && !device->indirect;
    device->max_samples = device->supersamples ? 4 : samples;
}

static lam_status create_shared_objects(lami_gl_device *device) {
    const GladGLContext *gl = &device->gl;
    lami_gl_clear_errors(device);
    gl->GenVertexArrays(1, &device->item_array);
    gl->GenVertexArrays(1, &device->empty_array);
    for (int i = 0; i < LAMI_GL_BLOCK_COUNT; i++) {
        gl->GenBuffers(1, &device->blocks[i].buffer);
        gl->BindBuffer(GL_COPY_WRITE_BUFFER, device->blocks[i].buffer);
        gl->BufferData(GL_COPY_WRITE_BUFFER, LAMI_GL_BLOCK_SIZE, device->blocks[i].content,
                       GL_DYNAMIC_DRAW);
    }
    gl->BindBuffer(GL_COPY_WRITE_BUFFER, 0);
    return lami_gl_check(device, "setting up");
}

/* On OpenGL ES only the functions of 3.0 are loaded, whatever more the context has. */
static lam_status load_functions(lami_gl_device *device, lam_opengl_loader *loader, void *user) {
    GladGLContext *gl = &device->gl;
    *gl = (GladGLContext){.GetString = (PFNGLGETSTRINGPROC)loader(user, "glGetString")};
    const char *version = gl->GetString ? (const char *)gl->GetString(GL_VERSION) : NULL;
    if (!version)
        return lam_fail(LAM_ERROR_DEVICE, "no OpenGL context is current");
    device->es = strstr(version, "OpenGL ES") != NULL;
    const bool loaded = device->es ? lami_gladLoadGLES2ContextUserPtr(gl, loader, user)
                                   : lami_gladLoadGLContextUserPtr(gl, loader, user);
    if (!loaded || !(gl->VERSION_3_3 || gl->ES_VERSION_3_0))
        return lam_fail(LAM_ERROR_DEVICE,
                        "OpenGL 3.3 or OpenGL ES 3.0 is needed, but the context is %s", version);
    if (device->es)
        gl->ClipControl = gl->ClipControlEXT;
    return LAM_OK;
}

static lam_status set_up(lami_gl_device *device, lam_opengl_loader *loader, void *user,
                         bool baseline) {
    LAMI_TRY(load_functions(device, loader, user));
    read_names(device);
    read_features(device, baseline);
    read_limits(device);
    return create_shared_objects(device);
}

static lam_status set_up_headless(lami_gl_device *device, bool es, bool baseline) {
    LAMI_TRY(lami_headless_create(es, &device->headless));
    LAMI_TRY(lami_headless_enter(device->headless));
    const lam_status status = set_up(device, lami_headless_load, device->headless, baseline);
    lami_headless_leave(device->headless);
    return status;
}

lam_status lami_gl_device_open(lami_gl_device *device, const lam_opengl_desc *desc) {
    device->debug = desc->debug;
    device->process = lami_process_id();
    const lam_status status = desc->loader
                                  ? set_up(device, desc->loader, desc->user, desc->baseline)
                                  : set_up_headless(device, desc->es, desc->baseline);
    device->open = status == LAM_OK;
    if (!device->open)
        lami_gl_device_close(device);
    return status;
}

static void delete_shared_objects(lami_gl_device *device) {
    const GladGLContext *gl = &device->gl;
    gl->DeleteVertexArrays(1, &device->item_array);
    gl->DeleteVertexArrays(1, &device->empty_array);
    gl->DeleteSamplers(sizeof device->samplers / sizeof(GLuint), &device->samplers[0][0][0]);
    for (int i = 0; i < LAMI_GL_BLOCK_COUNT; i++)
        gl->DeleteBuffers(1, &device->blocks[i].buffer);
    for (int i = 0; i < LAMI_GL_FRAMEBUFFERS; i++)
        gl->DeleteFramebuffers(1, &device->framebuffers[i].name);
}

void lami_gl_device_close(lami_gl_device *device) {
    lami_gl_pool_return(device, LAMI_GL_INDICES, &device->quad_indices);
    lami_gl_pools_trim(device);
    lami_gl_programs_release(device);
    if (device->current)
        delete_shared_objects(device);
    lami_gl_leave(device);
    lami_headless_destroy(device->headless);
    device->headless = NULL;
    device->open = false;
    /* What describes the device stays, for lam_driver_get_info(). */
    memset(&device->host, 0, sizeof *device - offsetof(lami_gl_device, host));
}

lam_status lami_gl_enter(lami_gl_device *device) {
    const GladGLContext *gl = &device->gl;
    if (!device->open)
        return lam_fail(LAM_ERROR_DEVICE, "the OpenGL driver has lost its context");
    if (device->process != lami_process_id())
        return lam_fail(LAM_ERROR_DEVICE, "an OpenGL context does not survive a fork");
    if (device->current)
        return lam_fail(LAM_ERROR_STATE, "the OpenGL driver is in the middle of a frame");
    if (device->headless)
        LAMI_TRY(lami_headless_enter(device->headless));
    device->current = true;
    if (device->debug)
        lami_gl_clear_errors(device);
    gl->GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &device->host.draw_framebuffer);
    gl->GetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &device->host.read_framebuffer);
    gl->GetIntegerv(GL_VIEWPORT, device->host.viewport);
    lami_gl_take_state(device);
    return LAM_OK;
}

/* The host may have had a framebuffer of ours bound, which is gone by now. */
static void rebind_framebuffer(const GladGLContext *gl, GLenum target, GLint name) {
    gl->BindFramebuffer(target, gl->IsFramebuffer((GLuint)name) ? (GLuint)name : 0);
}

void lami_gl_leave(lami_gl_device *device) {
    const GladGLContext *gl = &device->gl;
    const GLint *viewport = device->host.viewport;
    if (!device->current)
        return;
    lami_gl_return_state(device);
    rebind_framebuffer(gl, GL_DRAW_FRAMEBUFFER, device->host.draw_framebuffer);
    rebind_framebuffer(gl, GL_READ_FRAMEBUFFER, device->host.read_framebuffer);
    gl->Viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    device->current = false;
    if (device->headless)
        lami_headless_leave(device->headless);
}
