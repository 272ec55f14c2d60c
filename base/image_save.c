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
    MOST_STRIPS = 32,
    SMALLEST_STRIP = 262144,
    ZLIB_HEADER_SIZE = 2,
    ZLIB_MEMORY_LEVEL = 8,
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

/* stb does not free this block after a failure. */
static _Thread_local unsigned char *latest_packed;

/* Strips are deflated side by side. Each ends on a whole byte, so together they are one stream. */
typedef struct deflation {
    unsigned char *rows, *packed;
    size_t size, strip_size, strip_count;
    size_t room;                      /* For each strip in `packed`, after the header. */
    size_t packed_sizes[MOST_STRIPS]; /* 0 where memory ran out. */
} deflation;

/* Filtered rows of a rendering are mostly runs, which Z_RLE finds without any search. */
static void deflate_strip(void *user, size_t strip, unsigned worker) {
    (void)worker;
    deflation *d = user;
    z_stream stream = {.zalloc = allocate_for_zlib, .zfree = free_for_zlib};
    if (deflateInit2(&stream, 1, Z_DEFLATED, -MAX_WBITS, ZLIB_MEMORY_LEVEL, Z_RLE) != Z_OK)
        return;
    stream.next_in = d->rows + strip * d->strip_size;
    stream.avail_in = (uInt)LAMI_MIN(d->strip_size, d->size - strip * d->strip_size);
    stream.next_out = d->packed + ZLIB_HEADER_SIZE + strip * d->room;
    stream.avail_out = (uInt)d->room;
    deflate(&stream, strip + 1 == d->strip_count ? Z_FINISH : Z_SYNC_FLUSH);
    d->packed_sizes[strip] = stream.total_out;
    deflateEnd(&stream);
}

/* Closes the gaps, and adds zlib's header and checksum. Returns the size, or 0. */
static size_t join_strips(const deflation *d) {
    unsigned char *end = d->packed;
    *end++ = 0x78;
    *end++ = 0x01;
    for (size_t strip = 0; strip < d->strip_count; strip++) {
        if (d->packed_sizes[strip] == 0)
            return 0;
        memmove(end, d->packed + ZLIB_HEADER_SIZE + strip * d->room, d->packed_sizes[strip]);
        end += d->packed_sizes[strip];
    }
    const uLong checksum = adler32(1, d->rows, (uInt)d->size);
    for (int shift = 24; shift >= 0; shift -= 8)
        *end++ = (unsigned char)(checksum >> shift);
    return (size_t)(end - d->packed);
}

static unsigned char *deflate_rows(unsigned char *rows, int size, int *packed_size, int level) {
    (void)level;
    deflation d = {.size = (size_t)size};
    d.rows = rows;
    d.strip_size = LAMI_MAX(d.size / MOST_STRIPS + 1, SMALLEST_STRIP);
    d.strip_count = (d.size + d.strip_size - 1) / d.strip_size;
    d.room = compressBound(d.strip_size) + 16;
    d.packed = latest_packed = lam_realloc(NULL, d.strip_count * d.room + 8, 1);
    if (!d.packed)
        return NULL;
    lam_parallel_for(d.strip_count, 0, deflate_strip, &d);
    *packed_size = (int)join_strips(&d);
    return *packed_size > 0 ? d.packed : NULL;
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
    return lam_fail(LAM_ERROR_MEMORY, "out of memory while encoding an image");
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
        status = lam_file_replace(path, out.bytes.data, out.bytes.count);
    LAMI_FREE_VECTOR(out.bytes);
    return status;
}
