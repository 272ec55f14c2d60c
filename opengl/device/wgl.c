/* headless.h for Windows, where a context needs a window: one that is never shown. */
#include "base/platform.h"
#include "opengl/device/headless.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum {
    WGL_CONTEXT_MAJOR_VERSION_ARB = 0x2091,
    WGL_CONTEXT_MINOR_VERSION_ARB = 0x2092,
    WGL_CONTEXT_PROFILE_MASK_ARB = 0x9126,
    WGL_CONTEXT_CORE_PROFILE_BIT_ARB = 1
};

typedef struct wgl_functions {
    lam_opengl_function(WINAPI *get_proc_address)(const char *name);
    HGLRC(WINAPI *create_context)(HDC surface);
    BOOL(WINAPI *delete_context)(HGLRC context);
    BOOL(WINAPI *make_current)(HDC surface, HGLRC context);
    HGLRC(WINAPI *get_current_context)(void);
    HDC(WINAPI *get_current_surface)(void);
} wgl_functions;

static const char *const function_names[] = {"wglGetProcAddress",    "wglCreateContext",
                                             "wglDeleteContext",     "wglMakeCurrent",
                                             "wglGetCurrentContext", "wglGetCurrentDC"};

struct lami_headless {
    void *library;
    wgl_functions call;
    HWND window;
    HDC surface, surface_before;
    HGLRC context, context_before;
};

static lam_status load_functions(lami_headless *headless) {
    lami_function functions[LAMI_COUNT(function_names)];
    _Static_assert(sizeof functions == sizeof headless->call, "each function has a name");
    headless->library = lami_library_open("opengl32.dll");
    for (size_t i = 0; i < LAMI_COUNT(functions); i++) {
        functions[i] =
            headless->library ? lami_library_function(headless->library, function_names[i]) : NULL;
        if (!functions[i])
            return lam_fail(LAM_ERROR_DEVICE, "headless OpenGL needs opengl32.dll");
    }
    memcpy(&headless->call, functions, sizeof functions);
    return LAM_OK;
}

static lam_status open_window(lami_headless *headless) {
    static const PIXELFORMATDESCRIPTOR format = {.nSize = sizeof format,
                                                 .nVersion = 1,
                                                 .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                                 .cColorBits = 24};
    headless->window = CreateWindowExW(0, L"STATIC", L"", WS_POPUP | WS_DISABLED, 0, 0, 1, 1, NULL,
                                       NULL, NULL, NULL);
    headless->surface = headless->window ? GetDC(headless->window) : NULL;
    if (!headless->surface ||
        !SetPixelFormat(headless->surface, ChoosePixelFormat(headless->surface, &format), &format))
        return lam_fail(LAM_ERROR_DEVICE, "Windows offers no window for OpenGL");
    return LAM_OK;
}

/* Some drivers give just the version that is asked for, so the best is tried first. */
static HGLRC create_best_context(const lami_headless *headless) {
    static const int versions[][2] = {{4, 5}, {4, 3}, {4, 1}, {3, 3}};
    typedef HGLRC WINAPI creator(HDC surface, HGLRC share, const int *attributes);
    creator *create = (creator *)headless->call.get_proc_address("wglCreateContextAttribsARB");
    HGLRC context = NULL;
    for (size_t i = 0; create && !context && i < LAMI_COUNT(versions); i++) {
        const int attributes[] = {WGL_CONTEXT_MAJOR_VERSION_ARB,
                                  versions[i][0],
                                  WGL_CONTEXT_MINOR_VERSION_ARB,
                                  versions[i][1],
                                  WGL_CONTEXT_PROFILE_MASK_ARB,
                                  WGL_CONTEXT_CORE_PROFILE_BIT_ARB,
                                  0};
        context = create(headless->surface, NULL, attributes);
    }
    return context;
}

/* Only a context of the old kind, while it is current, tells how to make one of the new. */
static lam_status create_context(lami_headless *headless) {
    LAMI_TRY(load_functions(headless));
    LAMI_TRY(open_window(headless));
    HGLRC old = headless->context = headless->call.create_context(headless->surface);
    const bool has_entered = old && lami_headless_enter(headless) == LAM_OK;
    headless->context = has_entered ? create_best_context(headless) : NULL;
    if (has_entered)
        lami_headless_leave(headless);
    if (old)
        headless->call.delete_context(old);
    return headless->context
               ? LAM_OK
               : lam_fail(LAM_ERROR_DEVICE, "Windows offers no OpenGL 3.3 core context");
}

lam_status lami_headless_create(bool es, lami_headless **out) {
    if (es)
        return lam_fail(LAM_ERROR_UNSUPPORTED, "on Windows, OpenGL ES needs the host's context");
    lami_headless *headless = lam_alloc(1, sizeof *headless);
    const lam_status status = headless ? create_context(headless) : LAM_ERROR_MEMORY;
    if (status == LAM_OK)
        *out = headless;
    else
        lami_headless_destroy(headless);
    return status;
}

void lami_headless_destroy(lami_headless *headless) {
    if (headless && headless->context)
        headless->call.delete_context(headless->context);
    if (headless && headless->surface)
        ReleaseDC(headless->window, headless->surface);
    /* Only the thread that made a window can destroy it. */
    if (headless && headless->window && !DestroyWindow(headless->window))
        PostMessageW(headless->window, WM_CLOSE, 0, 0);
    lam_free(headless);
}

lam_status lami_headless_enter(lami_headless *headless) {
    /* A window ends with the thread that made it, but the context lives on. */
    if (!IsWindow(headless->window))
        LAMI_TRY(open_window(headless));
    headless->surface_before = headless->call.get_current_surface();
    headless->context_before = headless->call.get_current_context();
    if (headless->call.make_current(headless->surface, headless->context))
        return LAM_OK;
    lami_headless_leave(headless);
    return lam_fail(LAM_ERROR_DEVICE, "the headless OpenGL context cannot be made current");
}

void lami_headless_leave(lami_headless *headless) {
    headless->call.make_current(headless->surface_before, headless->context_before);
}

/* The library has the functions of OpenGL 1.1. For those, drivers give 0, or -1, 1, 2 or 3. */
lam_opengl_function lami_headless_load(void *headless, const char *name) {
    const lami_headless *self = headless;
    const lam_opengl_function function = self->call.get_proc_address(name);
    return (uintptr_t)function + 1 > 4 ? function : lami_library_function(self->library, name);
}
