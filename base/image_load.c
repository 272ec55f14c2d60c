/* Decoding, by a private copy of stb_image that allocates through Lamina and never asserts. */
#include "base/image.h"
#include "base/platform.h"

#include <limits.h>

enum { LARGEST_SIDE = 16384 };

/* stb's own reason for a failure does not always tell lack of memory from a damaged file. */
static _Thread_local bool ran_out_of_memory;

static void *reallocate(void *block, size_t size) {
    void *moved = block ? lam_realloc(block, 1, size) : lam_alloc(1, size);
    if (!moved)
        ran_out_of_memory = true;
    return moved;
}

#define STBI_MALLOC(size) reallocate(NULL, size)
#define STBI_REALLOC reallocate
#define STBI_FREE lam_free
#define STBI_ASSERT(condition) ((void)0)
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_HDR
#define STBI_NO_STDIO
#define STBI_FAILURE_USERMSG
#define STB_IMAGE_STATIC
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
/* stb declares static functions that it does not define. */
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>

static lam_status fail_to_decode(void) {
    if (ran_out_of_memory)
        return lam_fail(LAM_ERROR_MEMORY, "out of memory while decoding an image");
    const char *reason = stbi_failure_reason();
    return lam_fail(LAM_ERROR_FORMAT, "not a readable PNG, JPEG or HDR image (%s)",
                    reason ? reason : "damaged");
}

lam_status lam_image_decode(const void *bytes, size_t size, lam_image **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(bytes);
    if (size > INT_MAX)
        return lam_fail(LAM_ERROR_LIMIT, "an encoded image may take 2 GiB at most");
    int width;
    int height;
    ran_out_of_memory = false;
    if (!stbi_info_from_memory(bytes, (int)size, &width, &height, NULL) || width < 1 || height < 1)
        return fail_to_decode();
    if (width > LARGEST_SIDE || height > LARGEST_SIDE)
        return lam_fail(LAM_ERROR_LIMIT, "the image is %d by %d pixels, and the limit is %d a side",
                        width, height, LARGEST_SIDE);

    const bool is_hdr = stbi_is_hdr_from_memory(bytes, (int)size);
    int channels;
    void *pixels =
        is_hdr ? (void *)stbi_loadf_from_memory(bytes, (int)size, &width, &height, &channels, 3)
               : (void *)stbi_load_from_memory(bytes, (int)size, &width, &height, &channels, 4);
    if (!pixels)
        return fail_to_decode();
    return lami_image_adopt(width, height, is_hdr ? LAM_PIXEL_RGB32F : LAM_PIXEL_RGBA8, pixels,
                            out);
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
