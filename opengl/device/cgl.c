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

static lam_status load_functions(lami_headless *headless) {
    lami_function functions[LAMI_COUNT(function_names)];
    _Static_assert(sizeof functions == sizeof headless->call, "each function has a name");
    headless->library = lami_library_open("/System/Library/Frameworks/OpenGL.framework/OpenGL");
    for (size_t i = 0; i < LAMI_COUNT(functions); i++) {
        functions[i] =
            headless->library ? lami_library_function(headless->library, function_names[i]) : NULL;
        if (!functions[i])
            return lam_fail(LAM_ERROR_DEVICE, "headless OpenGL needs the OpenGL framework");
    }
    memcpy(&headless->call, functions, sizeof functions);
    return LAM_OK;
}

/* A renderer is offline if no display is plugged into it, as on a server. */
static bool create_context(lami_headless *headless, int profile) {
    const int attributes[] = {CGL_PROFILE, profile, CGL_ALLOW_OFFLINE_RENDERERS, 0};
    void *format = NULL;
    int screens;
    if (headless->call.choose_format(attributes, &format, &screens) != 0 || !format)
        return false;
    const bool is_made = headless->call.create_context(format, NULL, &headless->context) == 0;
    headless->call.release_format(format);
    return is_made;
}

lam_status lami_headless_create(bool es, lami_headless **out) {
    if (es)
        return lam_fail(LAM_ERROR_UNSUPPORTED, "on macOS, OpenGL ES needs the host's context");
    lami_headless *headless = lam_alloc(1, sizeof *headless);
    lam_status status = headless ? load_functions(headless) : LAM_ERROR_MEMORY;
    if (status == LAM_OK && !create_context(headless, CGL_PROFILE_4_1_CORE) &&
        !create_context(headless, CGL_PROFILE_3_2_CORE))
        status = lam_fail(LAM_ERROR_DEVICE, "macOS offers no OpenGL core context");
    if (status == LAM_OK)
        *out = headless;
    else
        lam_free(headless);
    return status;
}

void lami_headless_destroy(lami_headless *headless) {
    if (headless)
        headless->call.release_context(headless->context);
    lam_free(headless);
}

lam_status lami_headless_enter(lami_headless *headless) {
    headless->context_before = headless->call.get_current();
    if (headless->call.set_current(headless->context) == 0)
        return LAM_OK;
    return lam_fail(LAM_ERROR_DEVICE, "the headless OpenGL context cannot be made current");
}

void lami_headless_leave(lami_headless *headless) {
    headless->call.set_current(headless->context_before);
}

lam_opengl_function lami_headless_load(void *headless, const char *name) {
    return lami_library_function(((lami_headless *)headless)->library, name);
}
