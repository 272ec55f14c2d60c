/* A context of the driver's own, without a display. EGL is opened at run time. */
#pragma once
#include <lamina/opengl.h>

typedef struct lami_egl lami_egl;

/* It is of OpenGL ES if `es`, or if there is no other. */
lam_status lami_egl_create(bool es, lami_egl **out);
void lami_egl_destroy(lami_egl *egl);

/* Make the context current on this thread, and put back the one that was. */
lam_status lami_egl_enter(lami_egl *egl);
void lami_egl_leave(lami_egl *egl);

/* A lam_opengl_loader. */
lam_opengl_function lami_egl_load(void *egl, const char *name);
