/* headless.h for macOS, where CGL makes a context without a window. */
#include "base/platform.h"
#include "opengl/device/headless.h"

/* The few names needed of CGL, so that building takes no framework. */
enum {
    CGL_ALLOW_OFFLINE_RENDERERS = 96,
    CGL_PROFILE = 99,
    CGL_PROFILE_3_2_CORE = 0x3200,
    CGL_PROFILE_4_1_CORE = 0x4100
};

typedef struct cgl_functions {
    int (*choose_format)(const int *attributes, void **format, int *screens);
    void (*release_format)(void *format);
    int (*create_context)(void *format, void *share, void **context);
    void (*release_context)(void *context);
    int (*set_current)(void *context);
    void *(*get_current)(void);
} cgl_functions;

static const char *const function_names[] = {"CGLChoosePixelFormat", "CGLReleasePixelFormat",
                                             "CGLCreateContext",     "CGLReleaseContext",
                                             "CGLSetCurrentContext", "CGLGetCurrentContext"};

struct lami_headless {
    void *library;
    cgl_functions call;
    void *context, *context_before;
};

static lam_status load_functions(lami_headless *cgl) {
    lami_function functions[LAMI_COUNT(function_names)];
    _Static_assert(sizeof functions == sizeof cgl->call, "each function has a name");
    cgl->library = lami_library_open("/System/Library/Frameworks/OpenGL.framework/OpenGL");
    for (size_t i = 0; i < LAMI_COUNT(functions); i++) {
        functions[i] = cgl->library ? lami_library_function(cgl->library, function_names[i]) : NULL;
        if (!functions[i])
            return lam_fail(LAM_ERROR_DEVICE, "headless OpenGL needs the OpenGL framework");
    }
    memcpy(&cgl->call, functions, sizeof functions);
    return LAM_OK;
}

/* A renderer is offline if no display is plugged into it, as on a server. */
static bool create_context(lami_headless *cgl, int profile) {
    const int attributes[] = {CGL_PROFILE, profile, CGL_ALLOW_OFFLINE_RENDERERS, 0};
    void *format = NULL;
    int screens;
    if (cgl->call.choose_format(attributes, &format, &screens) != 0 || !format)
        return false;
    const bool is_made = cgl->call.create_context(format, NULL, &cgl->context) == 0;
    cgl->call.release_format(format);
    return is_made;
}

lam_status lami_headless_create(bool es, lami_headless **out) {
    if (es)
        return lam_fail(LAM_ERROR_UNSUPPORTED, "on macOS, OpenGL ES needs the host's context");
    lami_headless *cgl = lam_alloc(1, sizeof *cgl);
    lam_status status = cgl ? load_functions(cgl) : LAM_ERROR_MEMORY;
    if (status == LAM_OK && !create_context(cgl, CGL_PROFILE_4_1_CORE) &&
        !create_context(cgl, CGL_PROFILE_3_2_CORE))
        status = lam_fail(LAM_ERROR_DEVICE, "macOS offers no OpenGL core context");
    if (status == LAM_OK)
        *out = cgl;
    else
        lam_free(cgl);
    return status;
}

void lami_headless_destroy(lami_headless *cgl) {
    if (cgl)
        cgl->call.release_context(cgl->context);
    lam_free(cgl);
}

lam_status lami_headless_enter(lami_headless *cgl) {
    cgl->context_before = cgl->call.get_current();
    if (cgl->call.set_current(cgl->context) == 0)
        return LAM_OK;
    return lam_fail(LAM_ERROR_DEVICE, "the headless OpenGL context cannot be made current");
}

void lami_headless_leave(lami_headless *cgl) {
    cgl->call.set_current(cgl->context_before);
}

lam_opengl_function lami_headless_load(void *cgl, const char *name) {
    return lami_library_function(((lami_headless *)cgl)->library, name);
}
