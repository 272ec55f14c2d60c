/* The inside of an image, for code that makes pixels and should not copy them. */
#pragma once
#include "base/base.h"

#include <lamina/image.h>

struct lam_image {
    lami_refcount references;
    int width, height;
    lam_pixel_format format;
    void *pixels;
};

/* Makes an image that owns `pixels`, a block from lam_alloc(), which is freed on failure too. A
 * NULL block gives LAM_ERROR_MEMORY. */
lam_status lami_image_adopt(int width, int height, lam_pixel_format format, void *pixels,
                            lam_image **out);
