/* The EGL displays that need no window system, in the order in which to try them. */
#pragma once
#include "base/base.h"

#include <lamina/opengl.h>

/* Initializes each in turn and offers it to `take`, until that returns true. Returns false if none
 * was taken. `load` is eglGetProcAddress(). */
bool lami_egl_offer_displays(lam_opengl_function (*load)(const char *name),
                             bool (*take)(void *display, void *user), void *user);
