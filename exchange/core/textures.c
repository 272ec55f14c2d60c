#include "exchange/core/textures.h"

#include <lamina/image.h>

lam_status lami_spend_texels(lami_reader *reader, int width, int height) {
    return lami_spend_bytes(reader, (uint64_t)4 * (uint64_t)width * (uint64_t)height);
}

#if LAMI_HAVE_WEBP
#include <webp/decode.h>

/* WebP's own limit on a side is within Lamina's. */
static lam_status decode_webp(lami_reader *reader, lami_bytes bytes, lam_image **out) {
    WebPDecoderConfig config;
    if (!WebPInitDecoderConfig(&config))
        return LAMI_FAIL(LAM_ERROR_UNSUPPORTED, "libwebp is not the one that Lamina was built for");
    if (WebPGetFeatures(bytes.data, bytes.size, &config.input) == VP8_STATUS_OK)
        LAMI_TRY(lami_spend_texels(reader, config.input.width, config.input.height));
    config.output.colorspace = MODE_RGBA;
    const VP8StatusCode code = WebPDecode(bytes.data, bytes.size, &config);
    if (code == VP8_STATUS_OUT_OF_MEMORY)
        return LAMI_FAIL(LAM_ERROR_MEMORY, "out of memory for a WebP image");
    if (code != VP8_STATUS_OK)
        return LAMI_DAMAGED("the WebP image is damaged, cut short or animated");
    const WebPDecBuffer *decoded = &config.output;
    const lam_status status = lam_image_create(
        LAM_DESC(lam_image_desc, .width = decoded->width, .height = decoded->height,
                 .pixels = decoded->u.RGBA.rgba, .stride = (size_t)decoded->u.RGBA.stride),
        out);
    WebPFreeDecBuffer(&config.output);
    return status;
}
#else
#define decode_webp(reader, bytes, out)                                                            \
    LAMI_FAIL(LAM_ERROR_UNSUPPORTED, "it is WebP, and Lamina was built without libwebp")
#endif

static bool is_webp(lami_bytes bytes) {
    return bytes.size >= 12 && lami_starts_with(bytes, "RIFF") &&
           memcmp(bytes.data + 8, "WEBP", 4) == 0;
}

static lam_status decode_other(lami_reader *reader, lami_bytes bytes, lam_image **out) {
    if (lami_starts_with(bytes, "#?"))
        return LAMI_FAIL(LAM_ERROR_UNSUPPORTED, "an HDR image cannot be a texture");
    int width, height;
    LAMI_TRY(lam_image_measure(bytes.data, bytes.size, &width, &height));
    LAMI_TRY(lami_spend_texels(reader, width, height));
    return lam_image_decode(bytes.data, bytes.size, out);
}

lam_status lami_keep_texture(lami_reader *reader, lam_image *image) {
    const lam_status status = LAMI_PUSH(reader->document.images, image);
    if (status != LAM_OK)
        lam_image_unref(image);
    return status;
}

lam_status lami_add_texture(lami_reader *reader, lami_bytes bytes, lam_image **out) {
    *out = NULL;
    if (bytes.size == 0)
        return LAMI_DAMAGED("the image is empty");
    lam_image *image = NULL;
    LAMI_TRY(is_webp(bytes) ? decode_webp(reader, bytes, &image)
                            : decode_other(reader, bytes, &image));
    LAMI_TRY(lami_keep_texture(reader, image));
    *out = image;
    return LAM_OK;
}

static lam_status load_texture(lami_reader *reader, const char *name, const char *beside,
                               lam_image **out) {
    lami_document *document = &reader->document;
    char path[LAMI_PATH_MAX];
    LAMI_TRY(lami_find_linked(reader, name, beside, path));
    const uint64_t key = lami_hash_bytes(path, strlen(path));
    const uint32_t known = lami_map_find(&document->images_by_path, key);
    if (known != LAM_NONE) {
        *out = document->images.data[known];
        return LAM_OK;
    }
    lami_block file;
    LAMI_TRY(lami_load_linked(reader, name, beside, &file));
    const lam_status status = lami_add_texture(reader, lami_block_bytes(file), out);
    lam_free(file.data);
    LAMI_TRY(status);
    return lami_map_insert(&document->images_by_path, key, (uint32_t)document->images.count - 1);
}

lam_status lami_load_texture(lami_reader *reader, const char *name, const char *beside,
                             lam_image **out) {
    *out = NULL;
    return lami_excuse(reader, load_texture(reader, name, beside, out), "the texture", name);
}
