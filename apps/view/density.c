#include "density.h"

#include <SDL.h>
#include <math.h>

#define PLAIN_DPI 96.0

typedef void any_function(void);

static any_function *find(void *library, const char *name) {
    const union {
        void *address;
        any_function *function;
    } found = {SDL_LoadFunction(library, name)};
    return found.function;
}

/* Desktops state their scale in the resource Xft.dpi, which SDL does not pass on. Xlib is loaded by
 * name, so that the viewer builds and runs without it. Returns 0 if no scale is stated. */
static double desktop_dpi(void) {
    void *xlib = SDL_LoadObject("libX11.so.6");
    if (!xlib)
        return 0;
    void *(*open_display)(const char *) = (void *(*)(const char *))find(xlib, "XOpenDisplay");
    int (*close_display)(void *) = (int (*)(void *))find(xlib, "XCloseDisplay");
    char *(*get_default)(void *, const char *, const char *) =
        (char *(*)(void *, const char *, const char *))find(xlib, "XGetDefault");
    void *display = open_display && close_display && get_default ? open_display(NULL) : NULL;
    const char *text = display ? get_default(display, "Xft", "dpi") : NULL;
    const double dpi = text ? SDL_strtod(text, NULL) : 0;
    if (display)
        close_display(display);
    SDL_UnloadObject(xlib);
    return dpi;
}

double density_on_x11(void) {
    const double stated = desktop_dpi();
    if (stated > 0)
        return SDL_clamp(round(4 * stated / PLAIN_DPI) / 4, 1, 4);
    float dpi = 0;
    if (SDL_GetDisplayDPI(0, NULL, &dpi, NULL) != 0 || dpi < 1.5 * PLAIN_DPI)
        return 1;
    return fmin(floor(2 * dpi / PLAIN_DPI) / 2, 3);
}

double density_on_windows(int display) {
    float dpi = 0;
    return SDL_GetDisplayDPI(display, NULL, &dpi, NULL) == 0 ? dpi / PLAIN_DPI : 1;
}
