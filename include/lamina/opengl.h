/** The OpenGL driver, for a context of OpenGL 3.3 core, OpenGL ES 3.0 or WebGL 2, or of any later
 *  version: the host's own, or a headless one.
 *
 *  The host's context must be current whenever the driver is entered (see target.h). The driver
 *  sets all the state that it needs. On return, the framebuffer bindings and the viewport are as
 *  the host had them, and all else that it touched is at OpenGL's initial value: no program, vertex
 *  array, buffer, texture or sampler is bound, and tests, blending and culling are off.
 *
 *  Drivers share nothing, so each may be used on a thread of its own. In the child of a fork,
 *  the parent's drivers give LAM_ERROR_DEVICE, and so does making a headless one if the parent did.
 */
#pragma once
#include <lamina/target.h>
LAM_BEGIN_DECLS

typedef void (*lam_opengl_function)(void);

/** Gives the address of a GL function of the current context, as SDL_GL_GetProcAddress() does. */
typedef lam_opengl_function lam_opengl_loader(void *user, const char *name);

typedef struct lam_opengl_desc {
    size_t struct_size;
    /** Called only during the call that it is given to. Without one, the driver makes a context of
     *  its own through EGL, which needs no display, and makes it current only while it works. */
    lam_opengl_loader *loader;
    void *user;
    /** Checks for GL errors after each pass, and fails the redraw with a message that names it. */
    bool debug;
    bool baseline; /**< Uses nothing newer than 3.3, or ES 3.0, whatever the context offers. */
    uint8_t reserved[6];
    /** Makes a headless context of OpenGL ES. By default that is taken only where there is no
     *  other. A host's context is of whichever kind it is. */
    bool es;
    uint8_t reserved_2[7];
} lam_opengl_desc;

/** Errors: LAM_ERROR_DEVICE if there is no context, or it is too old; LAM_ERROR_UNSUPPORTED
 *  if Lamina was built without this driver. */
LAM_API LAM_NODISCARD lam_status lam_opengl_driver_create(const lam_opengl_desc *desc,
                                                          lam_driver **out);

/** Says that the host's context is gone, or is about to be destroyed. The driver forgets all that
 *  it held there, with no GL call. It can then be destroyed without a context, and its redraws give
 *  LAM_ERROR_DEVICE until it has a new one. Where contexts share objects, those would leak: destroy
 *  the driver instead, while its context can still be made current. */
LAM_API void lam_opengl_driver_lose_context(lam_driver *driver);

/** Moves the driver to a new context, described as for lam_opengl_driver_create(), after dropping
 *  the old one as above. Targets and views stay valid, and their next frames upload what they need.
 *  If this fails, the driver is left without a context. */
LAM_API LAM_NODISCARD lam_status lam_opengl_driver_replace_context(lam_driver *driver,
                                                                   const lam_opengl_desc *desc);

/** The name of a lam_opengl_framebuffer, as a target's `surface_name` and for
 *  lam_target_native(). */
#define LAM_OPENGL_FRAMEBUFFER "opengl-framebuffer"

/** A framebuffer of the target's size. Views write sRGB values to its first draw buffer, and leave
 *  its depth and stencil alone: it needs neither, nor multisampling. */
typedef struct lam_opengl_framebuffer {
    size_t struct_size;
    uint32_t framebuffer; /**< 0 is the window's. */
    /** From lam_target_native() on an off-screen target: its RGBA8 texture, bottom row first. The
     *  names change when the target is configured. */
    uint32_t texture;
} lam_opengl_framebuffer;

/** The name of a lam_opengl_surface, for lam_pass_surface(). */
#define LAM_OPENGL_SURFACE "opengl-surface"

/** What a custom pass draws into. The framebuffer is bound, and the viewport set. Write linear
 *  colours with premultiplied alpha: GL_FRAMEBUFFER_SRGB is on, as OpenGL ES always has it. Depth
 *  is reversed, and the test is on as GL_GEQUAL. The pass may change any state, and need not put
 *  it back. */
typedef struct lam_opengl_surface {
    size_t struct_size;
    uint32_t framebuffer;
    /** Its attachments: GL_TEXTURE_2D, or GL_TEXTURE_2D_MULTISAMPLE if `samples` is above 1. */
    uint32_t color_texture, depth_texture;
    int width, height, samples;
    /** Clip depth runs from 0 to w, as in the event's matrix. If not, write 2 z - w for z. */
    bool zero_to_one_depth;
    uint8_t reserved[7];
    /** Gives GL functions to a pass on a headless driver. NULL on the host's own context. */
    lam_opengl_loader *loader;
    void *user;
    /** Its pixels to the side of one of the view's: 2 where MSAA is done by supersampling, as on
     *  OpenGL ES, and otherwise 1. `width` and `height` count its own. */
    uint8_t scale;
    uint8_t reserved_2[7];
} lam_opengl_surface;

LAM_END_DECLS
