#include "window.h"

#include "apps/common/terminal.h"
#include "density.h"

#include <SDL_opengl.h>
#include <math.h>

enum { LEAST_WIDTH = 640, LEAST_HEIGHT = 420 };

static lam_status sdl_failure(const char *what) {
    return lam_fail(LAM_ERROR_DEVICE, "cannot %s: %s", what, SDL_GetError());
}

static lam_opengl_function load_gl(void *user, const char *name) {
    (void)user;
    const union {
        void *address;
        lam_opengl_function function;
    } found = {SDL_GL_GetProcAddress(name)};
    return found.function;
}

static bool is_x11(void) {
    return strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0;
}

/* SDL could scale windows here, but would then give the software driver too few pixels. */
static bool is_windows(void) {
    return strcmp(SDL_GetCurrentVideoDriver(), "windows") == 0;
}

static void destroy_window(window *w) {
    lam_driver_destroy(w->driver);
    if (w->gl)
        SDL_GL_DeleteContext(w->gl);
    if (w->sdl)
        SDL_DestroyWindow(w->sdl);
    w->driver = NULL;
    w->gl = NULL;
    w->sdl = NULL;
}

/* The window stays hidden until its driver is settled. */
static lam_status create_window(window *w, const options *o, Uint32 flags) {
    double scale = o->pixel_ratio == 0 && w->fixed_ratio > 0 ? w->fixed_ratio : 1;
    if (w->fixed_ratio == 0 && is_windows())
        scale = density_on_windows(0);
    const int width = (int)(scale * o->size[0]);
    const int height = (int)(scale * o->size[1]);
    SDL_Rect room = {0, 0, width, height};
    SDL_GetDisplayUsableBounds(0, &room);
    w->sdl = SDL_CreateWindow("Lamina", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              SDL_min(width, room.w), SDL_min(height, room.h),
                              flags | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE |
                                  SDL_WINDOW_ALLOW_HIGHDPI);
    if (!w->sdl)
        return sdl_failure("open a window");
    SDL_SetWindowMinimumSize(w->sdl, SDL_min(SDL_min(width, room.w), (int)(scale * LEAST_WIDTH)),
                             SDL_min(SDL_min(height, room.h), (int)(scale * LEAST_HEIGHT)));
    return LAM_OK;
}

/* Some drivers give no more than is asked for, and Lamina is quicker with more. */
static lam_status create_context(window *w, const options *o, bool es) {
    static const int versions[] = {45, 43, 33};
    destroy_window(w);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0); /* Lamina brings its own. */
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    for (size_t i = 0; i < (es ? 1 : SDL_arraysize(versions)) && !w->gl; i++) {
        const int version = es ? 30 : versions[i];
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, version / 10);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, version % 10);
        if (!w->sdl)
            TRY(create_window(w, o, SDL_WINDOW_OPENGL));
        w->gl = SDL_GL_CreateContext(w->sdl);
    }
    return w->gl ? LAM_OK : sdl_failure("make a context of OpenGL 3.3 or OpenGL ES 3.0");
}

static lam_status open_with_gl(window *w, const options *o) {
    if (strcmp(o->driver, "opengl-es") == 0 || create_context(w, o, false) != LAM_OK)
        TRY(create_context(w, o, true));
    SDL_GL_SetSwapInterval(1);
    return lam_driver_open(LAM_DESC(lam_driver_choice, .name = o->driver,
                                    .opengl = LAM_DESC(lam_opengl_desc, .loader = load_gl),
                                    .reason = w->driver_reason,
                                    .reason_size = sizeof w->driver_reason),
                           &w->driver);
}

static lam_status open_without_gl(window *w, const options *o) {
    destroy_window(w);
    /* Or SDL would bring in OpenGL after all, only to copy pixels. */
    if (is_x11())
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    TRY(create_window(w, o, 0));
    return lam_software_driver_create(NULL, &w->driver);
}

static lam_status open_driver(window *w, const options *o) {
    if (strcmp(o->driver, "software") == 0) {
        SDL_strlcpy(w->driver_reason, "software, as asked", sizeof w->driver_reason);
        return open_without_gl(w, o);
    }
    const lam_status status = open_with_gl(w, o);
    if (strcmp(o->driver, "auto") != 0)
        return status;
    lam_driver_info info = LAM_INIT(lam_driver_info);
    if (status != LAM_OK)
        SDL_snprintf(w->driver_reason, sizeof w->driver_reason,
                     "software, because OpenGL is not available: %s", lam_error_message());
    else if (lam_driver_get_info(w->driver, &info) == LAM_OK && info.accelerated)
        return LAM_OK;
    return open_without_gl(w, o);
}

lam_status window_open(window *w, const options *o) {
    *w = (window){.fixed_ratio = o->pixel_ratio};
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return sdl_failure("open a window");
    /* SDL's last resort is a display that nobody can see. */
    const char *video = SDL_GetCurrentVideoDriver();
    if (!SDL_getenv("SDL_VIDEODRIVER") && (!strcmp(video, "offscreen") || !strcmp(video, "dummy")))
        return lam_fail(LAM_ERROR_DEVICE, "there is no display; lamina-render needs none");
    if (w->fixed_ratio == 0 && is_x11())
        w->fixed_ratio = density_on_x11();
    TRY(open_driver(w, o));
    SDL_StopTextInput();
    SDL_ShowWindow(w->sdl);
    window_measure(w);
    return LAM_OK;
}

void window_close(window *w) {
    destroy_window(w);
    SDL_Quit();
}

void window_measure(window *w) {
    int points;
    SDL_GetWindowSize(w->sdl, &points, &w->height);
    w->width = points;
    const SDL_Surface *surface = w->gl ? NULL : SDL_GetWindowSurface(w->sdl);
    if (surface) {
        w->width = surface->w;
        w->height = surface->h;
    } else if (w->gl) {
        SDL_GL_GetDrawableSize(w->sdl, &w->width, &w->height);
    }
    w->event_scale = (double)w->width / points;
    w->ratio = w->fixed_ratio > 0 ? w->fixed_ratio : w->event_scale;
    if (w->fixed_ratio == 0 && is_windows())
        w->ratio = density_on_windows(SDL_GetWindowDisplayIndex(w->sdl));
}

lam_rect window_pixels(const window *w, lam_rect area) {
    const int x = (int)lround(area.x * w->ratio);
    const int y = (int)lround(area.y * w->ratio);
    const int right = (int)lround((area.x + area.width) * w->ratio);
    const int bottom = (int)lround((area.y + area.height) * w->ratio);
    return (lam_rect){x, y, SDL_max(right - x, 1), SDL_max(bottom - y, 1)};
}

lam_status window_fit_target(const window *w, lam_target **target, lam_rect place) {
    const lam_target_desc *desc =
        LAM_DESC(lam_target_desc, .width = place.width, .height = place.height);
    if (!*target)
        return lam_target_create(w->driver, desc, target);
    const lam_rect now = lam_target_rect(*target);
    const bool fits = now.width == place.width && now.height == place.height;
    return fits ? LAM_OK : lam_target_configure(*target, desc);
}

static void paste_framebuffer(const window *w, const lam_opengl_framebuffer *from, lam_rect to) {
    const PFNGLBINDFRAMEBUFFERPROC bind =
        (PFNGLBINDFRAMEBUFFERPROC)load_gl(NULL, "glBindFramebuffer");
    const PFNGLBLITFRAMEBUFFERPROC blit =
        (PFNGLBLITFRAMEBUFFERPROC)load_gl(NULL, "glBlitFramebuffer");
    const int bottom = w->height - to.y - to.height;
    bind(GL_READ_FRAMEBUFFER, from->framebuffer);
    blit(0, 0, to.width, to.height, to.x, bottom, to.x + to.width, bottom + to.height,
         GL_COLOR_BUFFER_BIT, GL_NEAREST);
    bind(GL_READ_FRAMEBUFFER, 0);
}

static lam_status paste_pixels(const window *w, const lam_software_surface *from, lam_rect to) {
    SDL_Surface *screen = SDL_GetWindowSurface(w->sdl);
    SDL_Surface *source = SDL_CreateRGBSurfaceWithFormatFrom(
        from->pixels, from->width, from->height, 32, (int)from->stride, SDL_PIXELFORMAT_RGBA32);
    const bool is_done = screen && source &&
                         SDL_SetSurfaceBlendMode(source, SDL_BLENDMODE_NONE) == 0 &&
                         SDL_BlitSurface(source, NULL, screen, &(SDL_Rect){to.x, to.y, 0, 0}) == 0;
    SDL_FreeSurface(source);
    return is_done ? LAM_OK : sdl_failure("draw in the window");
}

lam_status window_paste(const window *w, lam_target *target, lam_rect place) {
    const void *native =
        lam_target_native(target, w->gl ? LAM_OPENGL_FRAMEBUFFER : LAM_SOFTWARE_SURFACE);
    if (!native)
        return LAM_OK;
    if (!w->gl)
        return paste_pixels(w, native, place);
    paste_framebuffer(w, native, place);
    return LAM_OK;
}

void window_present(const window *w) {
    if (w->gl)
        SDL_GL_SwapWindow(w->sdl);
    else
        SDL_UpdateWindowSurface(w->sdl);
}
