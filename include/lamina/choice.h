/** Choosing a built-in driver by name, or letting Lamina choose. */
#pragma once
#include <lamina/opengl.h>
LAM_BEGIN_DECLS

typedef struct lam_driver_choice {
    size_t struct_size;
    /** "software", "opengl", "opengl-es" for a headless context of that kind, or the default,
     *  "auto": OpenGL on a hardware GPU, else software. */
    const char *name;
    /** The host's GL context, should OpenGL be tried. Default: a headless one. */
    const lam_opengl_desc *opengl;
    /** If not NULL, receives a sentence that says which driver was taken and why, such as
     *  "software, because OpenGL has no hardware GPU here: llvmpipe". It is cut to `reason_size`
     *  bytes. */
    char *reason;
    size_t reason_size;
} lam_driver_choice;

/** Makes the chosen driver; NULL chooses "auto", which fails only for lack of memory.
 *  Errors: those of lam_opengl_driver_create(). */
LAM_API LAM_NODISCARD lam_status lam_driver_open(const lam_driver_choice *choice, lam_driver **out);

LAM_END_DECLS
