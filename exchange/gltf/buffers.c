#include "exchange/gltf/buffers.h"

#include <limits.h>
#include <meshoptimizer.h>

lam_status lami_gltf_allocate(gltf_file *file, size_t count, size_t size, uint8_t **out) {
    LAMI_TRY(lami_spend_bytes(file->reader, (uint64_t)count * size));
    LAMI_TRY(LAMI_RESERVE(file->blocks, file->blocks.count + 1));
    *out = lam_alloc(count + 1, size);
    if (!*out)
        return LAM_ERROR_MEMORY;
    file->blocks.data[file->blocks.count++] = *out;
    return LAM_OK;
}

static lam_status decode_base64(gltf_file *file, const char *text, lami_bytes *out) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {0}; /* Each digit's value, plus one. */
    for (size_t i = 0; digits[i]; i++)
        values[(uint8_t)digits[i]] = (uint8_t)(i + 1);
    uint8_t *bytes;
    LAMI_TRY(lami_gltf_allocate(file, strlen(text) / 4 + 1, 3, &bytes));
    *out = (lami_bytes){bytes, 0};
    uint32_t bits = 0, bit_count = 0;
    for (; *text && *text != '='; text++) {
        const unsigned value = values[(uint8_t)*text];
        if (value == 0 && (uint8_t)*text > ' ')
            return LAMI_DAMAGED("its base64 text is damaged, at byte %zu", out->size);
        if (value == 0)
            continue;
        bits = bits << 6U | (value - 1);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[out->size++] = (uint8_t)(bits >> bit_count);
        }
    }
    return LAM_OK;
}

static void decode_percents(const char *uri, char name[LAMI_PATH_MAX]) {
    size_t length = 0;
    while (*uri && length < LAMI_PATH_MAX - 1)
        name[length++] = lami_take_uri_byte(&uri);
    name[length] = '\0';
}

lam_status lami_gltf_read_uri(gltf_file *file, const char *uri, lami_bytes *out) {
    if (strncmp(uri, "data:", 5) == 0) {
        const char *start = strstr(uri, ";base64,");
        return start ? decode_base64(file, start + 8, out)
                     : LAMI_DAMAGED("its data URI is not base64");
    }
    char name[LAMI_PATH_MAX];
    decode_percents(uri, name);
    LAMI_TRY(LAMI_RESERVE(file->blocks, file->blocks.count + 1));
    lami_block block;
    LAMI_TRY_AT(lami_load_linked(file->reader, name, NULL, &block), "%.200s", name);
    file->blocks.data[file->blocks.count++] = block.data;
    *out = lami_block_bytes(block);
    return LAM_OK;
}

static lam_status load_buffer(gltf_file *file, gltf_item *buffer, bool is_first) {
    size_t size = 0;
    LAMI_TRY(lami_gltf_size(buffer->json, "byteLength", &size));
    const char *uri = lami_gltf_string(buffer->json, "uri");
    if (uri[0])
        LAMI_TRY(lami_gltf_read_uri(file, uri, &buffer->bytes));
    else if (is_first && file->binary_chunk.data)
        buffer->bytes = file->binary_chunk;
    else
        return LAMI_DAMAGED("it has no \"uri\"");
    if (buffer->bytes.size < size)
        return LAMI_DAMAGED("it is cut short, after %zu of its %zu bytes", buffer->bytes.size,
                            size);
    buffer->done = true;
    return LAM_OK;
}

/* Follows "buffer", "byteOffset" and "byteLength". */
static lam_status slice_buffer(gltf_file *file, const cJSON *json, lami_bytes *out) {
    uint32_t index;
    LAMI_TRY(lami_gltf_reference(file, GLTF_BUFFERS, json, "buffer", &index));
    if (index == LAM_NONE)
        return LAMI_DAMAGED("it has no \"buffer\"");
    gltf_item *buffer = &file->items[GLTF_BUFFERS].data[index];
    if (!buffer->done)
        LAMI_TRY_AT(load_buffer(file, buffer, index == 0), "buffer %u", index);
    size_t offset = 0, size = 0;
    LAMI_TRY(lami_gltf_size(json, "byteOffset", &offset));
    LAMI_TRY(lami_gltf_size(json, "byteLength", &size));
    if (offset + size > buffer->bytes.size)
        return LAMI_DAMAGED("it ends at byte %zu, past the %zu of buffer %u", offset + size,
                            buffer->bytes.size, index);
    *out = (lami_bytes){buffer->bytes.data + offset, size};
    return LAM_OK;
}

/* meshoptimizer asserts on each size that this refuses. */
static lam_status check_compression(const char *mode, const char *filter, size_t count,
                                    size_t stride) {
    bool fits;
    if (strcmp(mode, "ATTRIBUTES") == 0)
        fits = stride > 0 && stride % 4 == 0 && stride <= 256;
    else if (strcmp(mode, "TRIANGLES") == 0 || strcmp(mode, "INDICES") == 0)
        fits = (stride == 2 || stride == 4) && (mode[0] == 'I' || count % 3 == 0);
    else
        return LAMI_DAMAGED("the compression mode \"%.20s\" is unknown", mode);
    if (strcmp(filter, "OCTAHEDRAL") == 0 || strcmp(filter, "COLOR") == 0)
        fits = fits && (stride == 4 || stride == 8);
    else if (strcmp(filter, "QUATERNION") == 0)
        fits = fits && stride == 8;
    else if (strcmp(filter, "EXPONENTIAL") == 0)
        fits = fits && stride % 4 == 0;
    else if (filter[0] && strcmp(filter, "NONE") != 0)
        return LAMI_DAMAGED("the compression filter \"%.20s\" is unknown", filter);
    return fits ? LAM_OK : LAMI_DAMAGED("its count or stride does not suit its compression");
}

/* KHR_meshopt_compression adds two things to EXT_meshopt_compression, and both need a recent
 * meshoptimizer: version 1 of the attributes' codec, which their first byte gives, and a filter. */
static lam_status check_decoder(const char *mode, const char *filter, lami_bytes packed) {
    const char *lacked = NULL;
    if (MESHOPTIMIZER_VERSION < 230 && mode[0] == 'A' && lami_starts_with(packed, "\xA1"))
        lacked = "version 1 of the attribute codec, which needs meshoptimizer 0.23";
    if (MESHOPTIMIZER_VERSION < 250 && filter[0] == 'C')
        lacked = "the COLOR filter, which needs meshoptimizer 0.25";
    return lacked ? LAMI_FAIL(LAM_ERROR_UNSUPPORTED,
                              "its KHR_meshopt_compression uses %s; Lamina was built with an older",
                              lacked)
                  : LAM_OK;
}

static lam_status decompress(gltf_file *file, const cJSON *json, lami_bytes *out) {
    enum { BEST_RATIO = 1024 }; /* Far beyond what the codec can reach. */
    lami_bytes packed;
    size_t count = 0, stride = 0;
    LAMI_TRY(slice_buffer(file, json, &packed));
    LAMI_TRY(lami_gltf_size(json, "count", &count));
    LAMI_TRY(lami_gltf_size(json, "byteStride", &stride));
    const char *mode = lami_gltf_string(json, "mode"), *filter = lami_gltf_string(json, "filter");
    LAMI_TRY(check_compression(mode, filter, count, stride));
    LAMI_TRY(check_decoder(mode, filter, packed));
    if ((uint64_t)count * stride / BEST_RATIO > packed.size)
        return LAMI_DAMAGED("%zu compressed bytes cannot hold %zu elements", packed.size, count);
    uint8_t *bytes;
    LAMI_TRY(lami_gltf_allocate(file, count, stride, &bytes));
    int (*decode)(void *, size_t, size_t, const unsigned char *, size_t) =
        mode[0] == 'T' ? meshopt_decodeIndexBuffer : meshopt_decodeIndexSequence;
    if (mode[0] == 'A')
        decode = meshopt_decodeVertexBuffer;
    if (decode(bytes, count, stride, packed.data, packed.size) != 0)
        return LAMI_DAMAGED("its compressed data is damaged");
    if (filter[0] == 'O')
        meshopt_decodeFilterOct(bytes, count, stride);
    else if (filter[0] == 'Q')
        meshopt_decodeFilterQuat(bytes, count, stride);
    else if (filter[0] == 'E')
        meshopt_decodeFilterExp(bytes, count, stride);
#if MESHOPTIMIZER_VERSION >= 250
    else if (filter[0] == 'C')
        meshopt_decodeFilterColor(bytes, count, stride);
#endif
    *out = (lami_bytes){bytes, count * stride};
    return LAM_OK;
}

static lam_status load_view(gltf_file *file, gltf_item *view) {
    const cJSON *compression = lami_gltf_extension(view->json, "KHR_meshopt_compression");
    if (!compression)
        compression = lami_gltf_extension(view->json, "EXT_meshopt_compression");
    if (!compression)
        return slice_buffer(file, view->json, &view->bytes);
    const lam_status status = decompress(file, compression, &view->bytes);
    /* A file that does not require the extension also holds the plain bytes. */
    return status == LAM_ERROR_UNSUPPORTED && !lami_gltf_requires(file, "KHR_meshopt_compression")
               ? slice_buffer(file, view->json, &view->bytes)
               : status;
}

lam_status lami_gltf_view_at(gltf_file *file, uint32_t index, lami_bytes *out) {
    gltf_item *view = &file->items[GLTF_VIEWS].data[index];
    if (!view->done) {
        LAMI_TRY_AT(load_view(file, view), "buffer view %u", index);
        view->done = true;
    }
    *out = view->bytes;
    return LAM_OK;
}

lam_status lami_gltf_view(gltf_file *file, const cJSON *object, lami_bytes *out, size_t *stride) {
    uint32_t index;
    LAMI_TRY(lami_gltf_reference(file, GLTF_VIEWS, object, "bufferView", &index));
    if (index == LAM_NONE)
        return LAMI_DAMAGED("it has no \"bufferView\"");
    const gltf_item *view = &file->items[GLTF_VIEWS].data[index];
    LAMI_TRY(lami_gltf_view_at(file, index, out));
    size_t offset = 0;
    LAMI_TRY(lami_gltf_size(object, "byteOffset", &offset));
    if (offset > view->bytes.size)
        return LAMI_DAMAGED("it starts at byte %zu, past the %zu of buffer view %u", offset,
                            view->bytes.size, index);
    *out = (lami_bytes){view->bytes.data + offset, view->bytes.size - offset};
    return stride ? lami_gltf_size(view->json, "byteStride", stride) : LAM_OK;
}
