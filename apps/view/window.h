/* An SDL window with a Lamina driver. Everything is drawn into targets of that driver, which keep
 * their pixels, and the window is pieced together from them. So a panel that comes or goes never
 * has the model drawn again. */
#pragma once
#include "apps/common/options.h"

#include <SDL.h>

typedef struct window {
    SDL_Window *sdl;
    SDL_GLContext gl; /* NULL with the software driver. */
    lam_driver *driver;
    char driver_reason[256];
    int width, height;  /* In physical pixels. */
    double event_scale; /* From SDL's pointer positions to physical pixels. */
    double ratio;       /* Physical pixels per logical pixel. */
    double fixed_ratio; /* From --pixel-ratio or X11; else 0, and it follows the screen. */
} window;

/* Call window_close() after a failure too. */
lam_status window_open(window *w, const options *o);
void window_close(window *w);

/* Brings the size and the ratios up to date. */
void window_measure(window *w);

/* The physical pixels that a rectangle of logical ones covers; at least one. */
lam_rect window_pixels(const window *w, lam_rect area);

/* Makes `*target`, or resizes it if its size is not that of `place`. */
lam_status window_fit_target(const window *w, lam_target **target, lam_rect place);

/* A frame is some targets, pasted from back to front, and then presented. */
lam_status window_paste(const window *w, lam_target *target, lam_rect place);
void window_present(const window *w);
