/* headless.h through EGL. */
#include "opengl/device/headless.h"

#include "base/platform.h"
#include "opengl/device/egl_displays.h"

/* The few names needed of EGL 1.5, so that building takes no EGL headers. */
enum {
    EGL_NONE = 0x3038,
    EGL_DRAW = 0x3059,
    EGL_READ = 0x305A,
    EGL_CONTEXT_MAJOR_VERSION = 0x3098,
    EGL_OPENGL_ES_API = 0x30A0,
    EGL_OPENGL_API = 0x30A2,
    EGL_CONTEXT_MINOR_VERSION = 0x30FB,
    EGL_CONTEXT_OPENGL_PROFILE_MASK = 0x30FD,
    EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT = 1
};

typedef struct egl_functions {
    lam_opengl_function (*get_proc_address)(const char *name);
    unsigned (*bind_api)(unsigned api);
    unsigned (*query_api)(void);
    void *(*create_context)(void *display, void *config, void *share, const int32_t *attributes);
    unsigned (*destroy_context)(void *display, void *context);
    unsigned (*make_current)(void *display, void *draw, void *read, void *context);
    void *(*get_current_display)(void);
    void *(*get_current_context)(void);
    void *(*get_current_surface)(int32_t which);
} egl_functions;

static const char *const function_names[] = {
    "eglGetProcAddress",    "eglBindAPI",           "eglQueryAPI",
    "eglCreateContext",     "eglDestroyContext",    "eglMakeCurrent",
    "eglGetCurrentDisplay", "eglGetCurrentContext", "eglGetCurrentSurface"};

struct lami_headless {
    egl_functions call;
    unsigned api; /* OpenGL, or OpenGL ES. */
    void *display, *context;
    struct {
        unsigned api;
        void *display, *context, *draw, *read;
    } before;
};

/* The process that first used EGL. The child of its fork has EGL's state but not the threads that
 * serve it, so any call there may wait for ever. */
static atomic_long owner;

static bool is_usable(void) {
    const long process = lami_process_id();
    long first = 0;
    return atomic_compare_exchange_strong(&owner, &first, process) || first == process;
}

/* The library is never closed, nor the display terminated: the whole process shares both. */
static lam_status load_functions(egl_functions *out) {
    lami_function functions[LAMI_COUNT(function_names)];
    _Static_assert(sizeof functions == sizeof *out, "each function has a name");
    void *library = lami_library_open("libEGL.so.1");
    if (!library)
        return lam_fail(LAM_ERROR_DEVICE, "headless OpenGL needs EGL: %s", lam_error_message());
    for (size_t i = 0; i < LAMI_COUNT(functions); i++) {
        functions[i] = lami_library_function(library, function_names[i]);
        if (!functions[i])
            return lam_fail(LAM_ERROR_DEVICE, "headless OpenGL needs %s of EGL", function_names[i]);
    }
    memcpy(out, functions, sizeof *out);
    return LAM_OK;
}

/* Some drivers give just the version that is asked for, so the best is tried first. */
static void *create_best_context(const lami_headless *headless) {
    static const int32_t versions[][2] = {{4, 5}, {4, 3}, {3, 3}};
    static const int32_t es[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    if (headless->api == EGL_OPENGL_ES_API)
        return headless->call.create_context(headless->display, NULL, NULL, es);
    void *context = NULL;
    for (size_t i = 0; i < LAMI_COUNT(versions) && !context; i++) {
        const int32_t attributes[] = {EGL_CONTEXT_MAJOR_VERSION,
                                      versions[i][0],
                                      EGL_CONTEXT_MINOR_VERSION,
                                      versions[i][1],
                                      EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                      EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                      EGL_NONE};
        context = headless->call.create_context(headless->display, NULL, NULL, attributes);
    }
    return context;
}

static bool create_context_on(void *display, void *user) {
    lami_headless *headless = user;
    const egl_functions *call = &headless->call;
    headless->display = display;
    const unsigned api = call->query_api();
    if (call->bind_api(headless->api))
        headless->context = create_best_context(headless);
    call->bind_api(api);
    return headless->context;
}

static lam_status create_context(void *user) {
    lami_headless *headless = user;
    if (lami_egl_offer_displays(headless->call.get_proc_address, create_context_on, headless))
        return LAM_OK;
    if (!headless->display)
        return lam_fail(LAM_ERROR_DEVICE, "EGL offers no surfaceless display");
    const bool wanted_es = headless->api == EGL_OPENGL_ES_API;
    headless->api = EGL_OPENGL_ES_API;
    if (!wanted_es &&
        lami_egl_offer_displays(headless->call.get_proc_address, create_context_on, headless))
        return LAM_OK;
    return lam_fail(LAM_ERROR_DEVICE, "EGL offers no context of %sOpenGL ES 3.0",
                    wanted_es ? "" : "OpenGL 3.3 core or ");
}

lam_status lami_headless_create(bool es, lami_headless **out) {
    if (!is_usable())
        return lam_fail(LAM_ERROR_DEVICE, "headless OpenGL does not survive a fork");
    lami_headless *headless = lam_alloc(1, sizeof *headless);
    if (!headless)
        return LAM_ERROR_MEMORY;
    headless->api = es ? EGL_OPENGL_ES_API : EGL_OPENGL_API;
    lam_status status = load_functions(&headless->call);
    if (status == LAM_OK) /* Mesa makes its cache of shaders now, in a large file. */
        status = lami_without_write_signals(create_context, headless);
    if (status != LAM_OK) {
        lam_free(headless);
        return status;
    }
    *out = headless;
    return LAM_OK;
}

void lami_headless_destroy(lami_headless *headless) {
    if (headless && is_usable())
        headless->call.destroy_context(headless->display, headless->context);
    lam_free(headless);
}

lam_status lami_headless_enter(lami_headless *headless) {
    const egl_functions *call = &headless->call;
    headless->before.api = call->query_api();
    headless->before.display = call->get_current_display();
    headless->before.context = call->get_current_context();
    headless->before.draw = call->get_current_surface(EGL_DRAW);
    headless->before.read = call->get_current_surface(EGL_READ);
    call->bind_api(headless->api);
    if (call->make_current(headless->display, NULL, NULL, headless->context))
        return LAM_OK;
    call->bind_api(headless->before.api);
    return lam_fail(LAM_ERROR_DEVICE, "the headless OpenGL context cannot be made current; "
                                      "this thread may have a GLX context");
}

void lami_headless_leave(lami_headless *headless) {
    const egl_functions *call = &headless->call;
    call->make_current(headless->before.context ? headless->before.display : headless->display,
                       headless->before.draw, headless->before.read, headless->before.context);
    call->bind_api(headless->before.api);
}

lam_opengl_function lami_headless_load(void *headless, const char *name) {
    return ((lami_headless *)headless)->call.get_proc_address(name);
}
