/* Targets: a framebuffer of the host's, or one of our own that is treated just the same. */
#pragma once
#include "opengl/device/device.h"

typedef struct lami_gl_target {
    struct lami_gl_target *next;
    int width, height;
    bool is_hosts;
    bool takes_linear; /* It is sRGB on OpenGL ES, which cannot be told not to convert. */
    lam_opengl_framebuffer native;
    lami_gl_image image;   /* Of an off-screen target. */
    const void *last_view; /* The view whose depth `keep_depth` starts from. */
} lami_gl_target;

lam_status lami_gl_target_configure(lami_gl_device *device, lami_gl_target *target,
                                    const lam_target_desc *desc);

/* Makes an off-screen target's image again, if it was lost with a context. */
lam_status lami_gl_target_restore(lami_gl_device *device, lami_gl_target *target);
void lami_gl_target_clear(lami_gl_device *device, lami_gl_target *target);

/* The same pixels, counted from the bottom as GL does. */
static inline lam_rect lami_gl_flip(const lami_gl_target *target, lam_rect rect) {
    rect.y = target->height - rect.y - rect.height;
    return rect;
}

/* The format of an image that takes its bytes as they are. */
static inline lami_gl_format lami_gl_target_format(const lami_gl_target *target) {
    return target->takes_linear ? LAMI_GL_SRGBA8 : LAMI_GL_RGBA8;
}

/* The draw buffers of a host's framebuffer, up to the last that is in use. */
typedef struct lami_gl_draw_buffers {
    GLenum names[16];
    int count;
} lami_gl_draw_buffers;

/* Binds its first draw buffer alone for drawing, until the second call puts the others back. What
 * is bound for reading stays. */
lami_gl_draw_buffers lami_gl_draw_on_target(lami_gl_device *device, const lami_gl_target *target);
void lami_gl_restore_draw_buffers(const lami_gl_device *device, const lami_gl_draw_buffers *hosts);

/* Whether the bound target takes lami_gl_target_write(). */
bool lami_gl_target_takes_copies(const lami_gl_device *device, const lami_gl_target *target);

/* These copy bytes as they are, in a rectangle that is counted from the bottom. The first copies
 * to the bound target, from (x, y) of the image that is bound for reading. The second copies to the
 * same place in an image. */
void lami_gl_target_write(lami_gl_device *device, const lami_gl_target *target, lam_rect to,
                          const lami_gl_image *image, int x, int y);
void lami_gl_target_copy(lami_gl_device *device, const lami_gl_target *target, lam_rect from,
                         const lami_gl_image *image);
lam_status lami_gl_target_read(lami_gl_device *device, const lami_gl_target *target, lam_rect from,
                               void *pixels);
