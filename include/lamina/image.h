/** Images: textures, backgrounds and frames that were read back. They are immutable, so any thread
 *  may make and use them. Rows run from the top, without padding, and alpha is straight. */
#pragma once
#include <lamina/base.h>
LAM_BEGIN_DECLS

typedef enum lam_pixel_format {
    LAM_PIXEL_RGBA8,  /**< Four bytes; colours are sRGB. */
    LAM_PIXEL_ALPHA8, /**< One byte of coverage over white. */
    LAM_PIXEL_RGB32F  /**< Three floats of linear light. */
} lam_pixel_format;

typedef struct lam_image_desc {
    size_t struct_size;
    int width, height;
    const void *pixels; /**< Copied. */
    size_t stride;      /**< Bytes from row to row; 0 when rows are packed. */
    lam_pixel_format format;
    uint32_t reserved;
} lam_image_desc;

LAM_API LAM_NODISCARD lam_status lam_image_create(const lam_image_desc *desc, lam_image **out);

/** Decode PNG, JPEG, BMP, TGA, GIF (its first frame), PSD, PIC, PGM or PPM to RGBA8, and Radiance
 * HDR to RGB32F. Errors: LAM_ERROR_IO, LAM_ERROR_FORMAT, LAM_ERROR_LIMIT past 16,384 pixels a side.
 */
LAM_API LAM_NODISCARD lam_status lam_image_load(const char *path, lam_image **out);
LAM_API LAM_NODISCARD lam_status lam_image_decode(const void *bytes, size_t size, lam_image **out);

/** The size that lam_image_decode() would give, from the header alone, so that a program can hold
 *  an image to its own limit before the memory is taken. Errors: as lam_image_decode(). */
LAM_API LAM_NODISCARD lam_status lam_image_measure(const void *bytes, size_t size, int *width,
                                                   int *height);

/** Writes an RGBA8 image as PNG or JPEG, by the path's extension. The file is replaced whole or not
 *  at all. Errors: LAM_ERROR_IO, LAM_ERROR_UNSUPPORTED for another extension or format. */
LAM_API LAM_NODISCARD lam_status lam_image_save(const lam_image *image, const char *path);

/** Encodes an RGBA8 image as PNG, in a block for lam_free(). Errors: LAM_ERROR_UNSUPPORTED for
 *  another format, and LAM_ERROR_LIMIT past 400 million pixels. */
LAM_API LAM_NODISCARD lam_status lam_image_encode_png(const lam_image *image, void **bytes,
                                                      size_t *size);

LAM_API lam_image *lam_image_ref(lam_image *image);
LAM_API void lam_image_unref(lam_image *image);

LAM_API int lam_image_width(const lam_image *image);
LAM_API int lam_image_height(const lam_image *image);
LAM_API lam_pixel_format lam_image_format(const lam_image *image);
LAM_API const void *lam_image_pixels(const lam_image *image);

LAM_END_DECLS
