/* Encoding, by a private copy of stb_image_write. Its own deflate takes longer than drawing a
 * large assembly, so zlib's stands in. */
#include "base/image.h"
#include "base/platform.h"

#include <limits.h>
#include <zlib.h>

enum {
    JPEG_QUALITY = 92,
    JPEG_LARGEST_SIDE = 65535,
    PNG_FILTER_UP = 2,
    LARGEST_PIXEL_COUNT = 400000000, /* stb counts bytes in an int. */
};

static void *allocate_for_zlib(void *user, unsigned count, unsigned size) {
    (void)user;
    return lam_realloc(NULL, count, size);
}

static void free_for_zlib(void *user, void *block) {
    (void)user;
    lam_free(block);
}

/* stb drops this block if its next allocation fails. */
static _Thread_local unsigned char *latest_packed;

/* Filtered rows of a rendering are mostly runs, which Z_RLE finds without any search. */
static unsigned char *deflate_rows(unsigned char *rows, int size, int *packed_size, int level) {
    z_stream stream = {.zalloc = allocate_for_zlib, .zfree = free_for_zlib};
    if (deflateInit2(&stream, level, Z_DEFLATED, MAX_WBITS, MAX_MEM_LEVEL, Z_RLE) != Z_OK)
        return NULL;
    stream.next_in = rows;
    stream.avail_in = (uInt)size;
    stream.avail_out = (uInt)deflateBound(&stream, (uLong)size);
    unsigned char *packed = lam_realloc(NULL, stream.avail_out, 1);
    stream.next_out = latest_packed = packed;
    if (packed)
        deflate(&stream, Z_FINISH);
    *packed_size = (int)stream.total_out;
    deflateEnd(&stream);
    return packed;
}

#define STBIW_MALLOC(size) lam_realloc(NULL, 1, size)
#define STBIW_REALLOC(block, size) lam_realloc(block, 1, size)
#define STBIW_FREE lam_free
#define STBIW_ASSERT(condition) ((void)0)
#define STBIW_ZLIB_COMPRESS deflate_rows
#define STBIW_CRC32(bytes, size) ((unsigned)crc32(0, bytes, (uInt)(size)))
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
/* stb declares static functions that it does not define. */
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb/stb_image_write.h>

/* By default stb tries all five filters on every row. */
__attribute__((constructor)) static void choose_png_filter(void) {
    stbi_write_force_png_filter = PNG_FILTER_UP;
}

typedef struct output {
    LAMI_VECTOR(char) bytes;
    lam_status status;
} output;

static void append(void *user, void *bytes, int size) {
    output *out = user;
    if (out->status == LAM_OK)
        out->status = LAMI_RESERVE(out->bytes, out->bytes.count + (size_t)size);
    if (out->status == LAM_OK && size > 0) {
        memcpy(out->bytes.data + out->bytes.count, bytes, (size_t)size);
        out->bytes.count += (size_t)size;
    }
}

static lam_status encode_png(const lam_image *image, output *out) {
    latest_packed = NULL;
    if (stbi_write_png_to_func(append, out, image->width, image->height, 4, image->pixels, 0))
        return out->status;
    lam_free(latest_packed);
    return LAM_ERROR_MEMORY;
}

/* JPEG has no alpha, so the image is laid over white. */
static lam_status encode_jpeg(const lam_image *image, output *out) {
    if (image->width > JPEG_LARGEST_SIDE || image->height > JPEG_LARGEST_SIDE)
        return lam_fail(LAM_ERROR_LIMIT, "JPEG holds %d pixels a side at most", JPEG_LARGEST_SIDE);
    const size_t count = (size_t)image->width * (size_t)image->height;
    uint8_t *opaque = lam_realloc(NULL, count, 3);
    if (!opaque)
        return LAM_ERROR_MEMORY;
    const uint8_t *pixel = image->pixels;
    for (size_t i = 0; i < count; i++, pixel += 4)
        for (size_t c = 0; c < 3; c++)
            opaque[3 * i + c] = (uint8_t)(255 - ((255 - pixel[c]) * pixel[3] + 127) / 255);
    stbi_write_jpg_to_func(append, out, image->width, image->height, 3, opaque, JPEG_QUALITY);
    lam_free(opaque);
    return out->status;
}

/* Ignores the case of ASCII letters, whatever the locale. */
static bool has_extension(const char *path, const char *extension) {
    const char *given = strrchr(path, '.');
    if (!given || strlen(++given) != strlen(extension))
        return false;
    for (size_t i = 0; extension[i]; i++)
        if ((given[i] | 0x20) != extension[i])
            return false;
    return true;
}

lam_status lam_image_save(const lam_image *image, const char *path) {
    LAMI_NOT_NULL(image);
    LAMI_NOT_NULL(path);
    const bool is_png = has_extension(path, "png");
    if (!is_png && !has_extension(path, "jpg") && !has_extension(path, "jpeg"))
        return lam_fail(LAM_ERROR_UNSUPPORTED, "%s: an image's name must end in .png or .jpg",
                        path);
    if (image->format != LAM_PIXEL_RGBA8)
        return lam_fail(LAM_ERROR_UNSUPPORTED, "%s: only RGBA8 images can be saved", path);
    if ((int64_t)image->width * image->height > LARGEST_PIXEL_COUNT)
        return lam_fail(LAM_ERROR_LIMIT, "%s: a saved image has %d pixels at most", path,
                        LARGEST_PIXEL_COUNT);

    output out = {0};
    lam_status status = is_png ? encode_png(image, &out) : encode_jpeg(image, &out);
    if (status == LAM_OK)
        status = lami_file_replace(path, out.bytes.data, out.bytes.count);
    LAMI_FREE_VECTOR(out.bytes);
    return status;
}
