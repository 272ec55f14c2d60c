#include "base/image.h"

static size_t pixel_size(lam_pixel_format format) {
    switch (format) {
    case LAM_PIXEL_RGBA8:
        return 4;
    case LAM_PIXEL_ALPHA8:
        return 1;
    case LAM_PIXEL_RGB32F:
        return 3 * sizeof(float);
    }
    return 0;
}

lam_status lami_image_adopt(int width, int height, lam_pixel_format format, void *pixels,
                            lam_image **out) {
    *out = pixels ? lam_alloc(1, sizeof **out) : NULL;
    if (!*out) {
        lam_free(pixels);
        return LAM_ERROR_MEMORY;
    }
    **out = (lam_image){1, width, height, format, pixels};
    return LAM_OK;
}

lam_status lam_image_create(const lam_image_desc *desc, lam_image **out) {
    LAMI_CLEAR_RESULT(out);
    lam_image_desc d;
    LAMI_TRY(LAMI_READ_DESC(d, desc));
    LAMI_REQUIRE(d.width > 0 && d.height > 0, "an image cannot be %d by %d pixels", d.width,
                 d.height);
    LAMI_REQUIRE(d.pixels, "an image needs pixels");
    LAMI_REQUIRE(pixel_size(d.format) > 0, "%d is no pixel format", (int)d.format);
    const size_t row_size = (size_t)d.width * pixel_size(d.format);
    const size_t stride = d.stride ? d.stride : row_size;
    LAMI_REQUIRE(stride >= row_size, "a stride of %zu bytes is less than a row of %zu", stride,
                 row_size);

    char *pixels = lam_realloc(NULL, (size_t)d.height, row_size);
    for (size_t y = 0; pixels && y < (size_t)d.height; y++)
        memcpy(pixels + y * row_size, (const char *)d.pixels + y * stride, row_size);
    return lami_image_adopt(d.width, d.height, d.format, pixels, out);
}

lam_image *lam_image_ref(lam_image *image) {
    if (image)
        lami_retain(&image->references);
    return image;
}

void lam_image_unref(lam_image *image) {
    if (image && lami_release(&image->references)) {
        lam_free(image->pixels);
        lam_free(image);
    }
}

int lam_image_width(const lam_image *image) {
    return image ? image->width : 0;
}

int lam_image_height(const lam_image *image) {
    return image ? image->height : 0;
}

lam_pixel_format lam_image_format(const lam_image *image) {
    return image ? image->format : LAM_PIXEL_RGBA8;
}

const void *lam_image_pixels(const lam_image *image) {
    return image ? image->pixels : NULL;
}
