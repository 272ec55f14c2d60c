/* Writes PNG through libdeflate, and JPEG through a private copy of stb_image_write. Whole PNG
 * libraries deflate with zlib, which takes longer than drawing a large assembly. */
#include "base/image.h"

#include <libdeflate.h>

enum {
    JPEG_QUALITY = 92,
    JPEG_LARGEST_SIDE = 65535,
    PNG_FILTER_UP = 2,
    ROWS_PER_TASK = 64,
    PNG_CHUNK_OVERHEAD = 12,         /* A length, a type and a checksum. */
    LARGEST_PIXEL_COUNT = 400000000, /* stb counts bytes in an int, and a PNG chunk in 31 bits. */
};

#define STBIW_MALLOC(size) lam_realloc(NULL, 1, size)
#define STBIW_REALLOC(block, size) lam_realloc(block, 1, size)
#define STBIW_FREE lam_free
#define STBIW_ASSERT(condition) ((void)0)
#define STBI_WRITE_NO_STDIO
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
/* stb declares static functions that it does not define. */
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb/stb_image_write.h>

typedef struct output {
    LAMI_VECTOR(uint8_t) bytes;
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

static void store_big_endian(uint8_t *at, size_t value) {
    for (unsigned i = 0; i < 4; i++)
        at[i] = (uint8_t)(value >> (24 - 8 * i));
}

/* Frames the `size` bytes at `chunk + 8`, and returns where the next chunk starts. */
static uint8_t *close_chunk(uint8_t *chunk, const char type[4], size_t size) {
    store_big_endian(chunk, size);
    memcpy(chunk + 4, type, 4);
    store_big_endian(chunk + 8 + size, libdeflate_crc32(0, chunk + 4, 4 + size));
    return chunk + PNG_CHUNK_OVERHEAD + size;
}

typedef struct filtering {
    const lam_image *image;
    uint8_t *rows;
} filtering;

/* Each row less the one above, after a byte that says so. A rendering's are then mostly zeros. */
static void filter_rows(void *user, size_t task, unsigned worker) {
    (void)worker;
    const filtering *job = user;
    const size_t size = 4 * (size_t)job->image->width;
    const size_t end = LAMI_MIN((task + 1) * ROWS_PER_TASK, (size_t)job->image->height);
    for (size_t y = task * ROWS_PER_TASK; y < end; y++) {
        const uint8_t *from = (const uint8_t *)job->image->pixels + y * size;
        uint8_t *restrict row = job->rows + y * (size + 1);
        *row++ = PNG_FILTER_UP;
        if (y == 0)
            memcpy(row, from, size);
        for (size_t i = 0; y > 0 && i < size; i++)
            row[i] = (uint8_t)(from[i] - (from - size)[i]);
    }
}

static lam_status pack_png(const lam_image *image, struct libdeflate_compressor *compressor,
                           const uint8_t *rows, size_t size, output *out) {
    /* The signature, then a header that lacks the image's size: 8 bits of RGBA, not interlaced. */
    static const uint8_t start[29] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n', [24] = 8, 6};
    const size_t room = libdeflate_zlib_compress_bound(compressor, size);
    out->bytes.data = lam_realloc(NULL, sizeof start + room + (size_t)3 * PNG_CHUNK_OVERHEAD, 1);
    if (!out->bytes.data)
        return LAM_ERROR_MEMORY;
    uint8_t *at = memcpy(out->bytes.data, start, sizeof start);
    store_big_endian(at + 16, (size_t)image->width);
    store_big_endian(at + 20, (size_t)image->height);
    at = close_chunk(at + 8, "IHDR", 13);
    at = close_chunk(at, "IDAT", libdeflate_zlib_compress(compressor, rows, size, at + 8, room));
    out->bytes.count = (size_t)(close_chunk(at, "IEND", 0) - out->bytes.data);
    return LAM_OK;
}

static lam_status encode_png(const lam_image *image, output *out) {
    const size_t row_size = 1 + 4 * (size_t)image->width;
    uint8_t *rows = lam_realloc(NULL, (size_t)image->height, row_size);
    if (!rows)
        return LAM_ERROR_MEMORY;
    lam_parallel_for(((size_t)image->height + ROWS_PER_TASK - 1) / ROWS_PER_TASK, 0, filter_rows,
                     &(filtering){image, rows});
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(1);
    const lam_status status =
        compressor ? pack_png(image, compressor, rows, (size_t)image->height * row_size, out)
                   : lam_fail(LAM_ERROR_MEMORY, "out of memory while encoding an image");
    libdeflate_free_compressor(compressor);
    lam_free(rows);
    return status;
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

static lam_status check_image(const lam_image *image, const char *name) {
    if (image->format != LAM_PIXEL_RGBA8)
        return lam_fail(LAM_ERROR_UNSUPPORTED, "%s: only RGBA8 images can be saved", name);
    if ((int64_t)image->width * image->height > LARGEST_PIXEL_COUNT)
        return lam_fail(LAM_ERROR_LIMIT, "%s: a saved image has %d pixels at most", name,
                        LARGEST_PIXEL_COUNT);
    return LAM_OK;
}

lam_status lam_image_encode_png(const lam_image *image, void **bytes, size_t *size) {
    LAMI_CLEAR_RESULT(bytes);
    LAMI_NOT_NULL(image);
    LAMI_NOT_NULL(size);
    LAMI_TRY(check_image(image, "PNG"));
    output out = {0};
    const lam_status status = encode_png(image, &out);
    *bytes = out.bytes.data;
    *size = out.bytes.count;
    return status;
}

lam_status lam_image_save(const lam_image *image, const char *path) {
    LAMI_NOT_NULL(image);
    LAMI_NOT_NULL(path);
    const bool is_png = has_extension(path, "png");
    if (!is_png && !has_extension(path, "jpg") && !has_extension(path, "jpeg"))
        return lam_fail(LAM_ERROR_UNSUPPORTED, "%s: an image's name must end in .png or .jpg",
                        path);
    LAMI_TRY(check_image(image, path));

    output out = {0};
    lam_status status = is_png ? encode_png(image, &out) : encode_jpeg(image, &out);
    if (status == LAM_OK)
        status = lam_file_replace(path, out.bytes.data, out.bytes.count);
    LAMI_FREE_VECTOR(out.bytes);
    return status;
}
