/* Targets: a framebuffer of the host's, or one of our own that is treated just the same. */
#pragma once
#include "opengl/device/device.h"

typedef struct lami_gl_target {
    struct lami_gl_target *next;
    int width, height;
    bool is_hosts;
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

/* Binds it for drawing. What is bound for reading stays. */
void lami_gl_draw_on_target(const lami_gl_device *device, const lami_gl_target *target);

/* Whether the bound target takes lami_gl_target_write(). */
bool lami_gl_target_takes_copies(const lami_gl_device *device, const lami_gl_target *target);

/* These copy bytes as they are, in a rectangle that is counted from the bottom. The first copies
 * to the bound target, from (x, y) of the image that is bound for reading. The second copies to the
 * same place in an image. */
void lami_gl_target_write(lami_gl_device *device, const lami_gl_target *target, lam_rect to,
                          const lami_gl_image *image, int x, int y);
void lami_gl_target_copy(lami_gl_device *device, const lami_gl_target *target, lam_rect from,
                         const lami_gl_image *image);
void lami_gl_target_read(lami_gl_device *device, const lami_gl_target *target, lam_rect from,
                         void *pixels);
