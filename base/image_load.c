/* Decoding, by a private copy of stb_image. On its own it reads zeros for ever past the end of a
 * file, and leaks when memory runs out. So both cases jump out of it, and its blocks are listed. */
#include "base/image.h"
#include "base/platform.h"

#include <limits.h>
#include <setjmp.h>
#include <stdlib.h>

enum { LARGEST_SIDE = 16384, MOST_BLOCKS = 32 };

static _Thread_local struct {
    const char *bytes;
    size_t size, position;
    const char *window; /* The buffer that stb refills. It reads rows straight to other places. */
    void *blocks[MOST_BLOCKS];
    jmp_buf escape;
    lam_status failure;
} decoder;

static _Noreturn void give_up(lam_status failure) {
    decoder.failure = failure;
    longjmp(decoder.escape, 1);
}

/* Gives an unused entry for NULL. */
static void **entry_of(const void *block) {
    for (size_t i = 0; i < MOST_BLOCKS; i++)
        if (decoder.blocks[i] == block)
            return &decoder.blocks[i];
    give_up(lam_fail(LAM_ERROR_LIMIT, "the image has too many parts"));
}

static void *reallocate(void *block, size_t size) {
    void **entry = entry_of(block);
    void *moved = block ? lam_realloc(block, 1, size) : lam_alloc(1, size);
    if (!moved)
        give_up(LAM_ERROR_MEMORY);
    return *entry = moved;
}

static void release(void *block) {
    *entry_of(block) = NULL;
    lam_free(block);
}

#define STBI_MALLOC(size) reallocate(NULL, size)
#define STBI_REALLOC reallocate
#define STBI_FREE release
#define STBI_ASSERT(condition) ((void)0)
#define STBI_NO_STDIO
#define STBI_FAILURE_USERMSG
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
/* stb declares static functions that it does not define. */
#pragma GCC diagnostic ignored "-Wunused-function"
#ifdef __clang__ /* stb adds 0 to NULL when a PNG's data starts with an empty chunk. */
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
/* It then copies nothing to that pointer, which memcpy() does not allow. */
#undef memcpy /* A macro already on macOS. */
#define memcpy(to, from, size) ((size) != 0 ? (void)memcpy(to, from, size) : (void)0)
#include <stb/stb_image.h>
#undef memcpy
#ifdef __clang__
#pragma clang attribute pop
#endif

static void skip_bytes(void *user, int count) {
    (void)user;
    decoder.position += LAMI_MIN((size_t)count, decoder.size - decoder.position);
}

static int read_bytes(void *user, char *out, int count) {
    const size_t start = decoder.position;
    if (!decoder.window)
        decoder.window = out;
    if (decoder.size - start < (out == decoder.window ? 1 : (size_t)count))
        give_up(lam_fail(LAM_ERROR_FORMAT, "the image is cut short"));
    skip_bytes(user, count);
    memcpy(out, decoder.bytes + start, decoder.position - start);
    return (int)(decoder.position - start);
}

static int is_at_end(void *user) {
    (void)user;
    return decoder.position == decoder.size;
}

static lam_status fail_to_decode(void) {
    return lam_fail(LAM_ERROR_FORMAT, "not a readable image (%s)",
                    stbi_failure_reason() ? stbi_failure_reason() : "damaged");
}

static lam_status measure(int sides[2]) {
    const stbi_uc *bytes = (const stbi_uc *)decoder.bytes;
    int width;
    int height;
    if (!stbi_info_from_memory(bytes, (int)decoder.size, &width, &height, NULL) || width < 1 ||
        height == 0)
        return fail_to_decode();
    /* stb_image before 2.28 reads past its buffer for these. */
    if (bytes[0] == 'P' && stbi_is_16_bit_from_memory(bytes, (int)decoder.size))
        return lam_fail(LAM_ERROR_FORMAT, "PGM and PPM images of 16 bits are not supported");
    /* A BMP whose rows run from the top gives a negative height. */
    if (width > LARGEST_SIDE || height > LARGEST_SIDE || height < -LARGEST_SIDE)
        return lam_fail(LAM_ERROR_LIMIT, "the image is %d by %d pixels, and the limit is %d a side",
                        width, height, LARGEST_SIDE);
    sides[0] = width;
    sides[1] = abs(height);
    return LAM_OK;
}

static lam_status decode(lam_image **out) {
    const stbi_uc *bytes = (const stbi_uc *)decoder.bytes;
    const bool is_hdr = stbi_is_hdr_from_memory(bytes, (int)decoder.size);
    const stbi_io_callbacks input = {read_bytes, skip_bytes, is_at_end};
    int width;
    int height;
    int channels;
    void *pixels =
        is_hdr ? (void *)stbi_loadf_from_callbacks(&input, NULL, &width, &height, &channels, 3)
               : (void *)stbi_load_from_callbacks(&input, NULL, &width, &height, &channels, 4);
    if (!pixels)
        return fail_to_decode();
    *entry_of(pixels) = NULL;
    return lami_image_adopt(width, height, is_hdr ? LAM_PIXEL_RGB32F : LAM_PIXEL_RGBA8, pixels,
                            out);
}

/* Measures the image, and decodes it unless `out` is NULL. */
static lam_status run_decoder(const void *bytes, size_t size, int sides[2], lam_image **out) {
    if (size > INT_MAX)
        return lam_fail(LAM_ERROR_LIMIT, "an encoded image may take 2 GiB at most");
    memset(&decoder, 0, sizeof decoder);
    decoder.bytes = bytes;
    decoder.size = size;
    if (setjmp(decoder.escape) == 0) {
        decoder.failure = measure(sides);
        if (decoder.failure == LAM_OK && out)
            decoder.failure = decode(out);
    }
    for (size_t i = 0; i < MOST_BLOCKS; i++)
        lam_free(decoder.blocks[i]);
    return decoder.failure;
}

lam_status lam_image_decode(const void *bytes, size_t size, lam_image **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(bytes);
    int sides[2];
    return run_decoder(bytes, size, sides, out);
}

lam_status lam_image_measure(const void *bytes, size_t size, int *width, int *height) {
    LAMI_NOT_NULL(bytes);
    LAMI_NOT_NULL(width);
    LAMI_NOT_NULL(height);
    int sides[2] = {0, 0};
    LAMI_TRY(run_decoder(bytes, size, sides, NULL));
    *width = sides[0];
    *height = sides[1];
    return LAM_OK;
}

lam_status lam_image_load(const char *path, lam_image **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(path);
    void *bytes;
    size_t size;
    LAMI_TRY(lami_file_read(path, INT_MAX, &bytes, &size));
    const lam_status status = lam_image_decode(bytes, size, out);
    lam_free(bytes);
    return status == LAM_OK ? LAM_OK : lam_fail(status, "%s: %s", path, lam_error_message());
}
