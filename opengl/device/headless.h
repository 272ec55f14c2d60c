/* A context of the driver's own, without a display: by egl.c, wgl.c or cgl.c, as the system needs.
 * Each opens its library at run time. */
#pragma once
#include <lamina/opengl.h>

typedef struct lami_headless lami_headless;

/* It is of OpenGL ES if `es`, or if there is no other. */
lam_status lami_headless_create(bool es, lami_headless **out);
void lami_headless_destroy(lami_headless *headless);

/* Make the context current on this thread, and put back the one that was. */
lam_status lami_headless_enter(lami_headless *headless);
void lami_headless_leave(lami_headless *headless);

/* A lam_opengl_loader. */
lam_opengl_function lami_headless_load(void *headless, const char *name);
