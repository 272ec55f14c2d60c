#include "exchange/save/glb_file.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <utf8proc.h>
#include <zlib.h>

void lami_glb_finish(lami_glb *glb) {
    cJSON_Delete(glb->json);
    for (int kind = 0; kind < GLTF_KIND_COUNT; kind++)
        lami_pool_finish(&glb->known[kind]);
    lami_pool_finish(&glb->known_arrays);
    lam_free(glb->arrays.data);
    lam_free(glb->meshes.data);
    lam_free(glb->nodes.data);
}

cJSON *lami_put(lami_glb *glb, cJSON *parent, const char *key, cJSON *item) {
    if (key ? cJSON_AddItemToObjectCS(parent, key, item) : cJSON_AddItemToArray(parent, item))
        return item;
    cJSON_Delete(item);
    glb->lacked_memory = true;
    return NULL;
}

cJSON *lami_put_object(lami_glb *glb, cJSON *parent, const char *key) {
    return lami_put(glb, parent, key, cJSON_CreateObject());
}

void lami_put_word(lami_glb *glb, cJSON *parent, const char *key, const char *word) {
    lami_put(glb, parent, key, cJSON_CreateStringReference(word));
}

void lami_put_text(lami_glb *glb, cJSON *parent, const char *key, const char *text) {
    const cJSON *item = lami_put(glb, parent, key, cJSON_CreateString(text));
    bool is_mended = false;
    for (uint8_t *at = item ? (uint8_t *)item->valuestring : NULL; at && *at;) {
        utf8proc_int32_t code;
        const utf8proc_ssize_t length = utf8proc_iterate(at, -1, &code);
        is_mended |= length < 0;
        *at = length < 0 ? '?' : *at;
        at += LAMI_MAX(length, 1);
    }
    if (is_mended)
        glb->lacked_memory |= LAMI_REPORT(glb->writer, "\"%.200s\" has ? for what was not UTF-8",
                                          item->valuestring) != LAM_OK;
}

enum { DIGITS_SIZE = 48 };

/* Writes few digits if those are enough, and returns the value that a reader will find. */
static double write_digits(double value, bool is_float, char text[DIGITS_SIZE]) {
    if (fabs(value) < 1e15 && value == floor(value)) {
        (void)snprintf(text, DIGITS_SIZE, "%lld", (long long)value);
        return value;
    }
    (void)snprintf(text, DIGITS_SIZE, "%.*g", is_float ? 6 : 15, value);
    double found = strtod(text, NULL);
    if (is_float ? (float)found != (float)value : found != value) {
        (void)snprintf(text, DIGITS_SIZE, "%.*g", is_float ? 9 : 17, value);
        found = strtod(text, NULL);
    }
    char *point = text + strspn(text, "-0123456789"); /* A locale's may be several bytes. */
    if (*point && *point != 'e') {
        const char *rest = point + strcspn(point, "0123456789");
        memmove(point + 1, rest, strlen(rest) + 1);
        *point = '.';
    }
    return found;
}

/* cJSON's own printing can be off in the last bit, so it is given the digits. The item also keeps
 * their value, for the checksum. */
static void put_digits(lami_glb *glb, cJSON *parent, const char *key, double value, bool is_float) {
    char text[DIGITS_SIZE];
    const double found = write_digits(isfinite(value) ? value : 0, is_float, text);
    cJSON *item = lami_put(glb, parent, key, cJSON_CreateRaw(text));
    if (item)
        item->valuedouble = found;
}

void lami_put_number(lami_glb *glb, cJSON *parent, const char *key, double value) {
    put_digits(glb, parent, key, value, false);
}

void lami_put_float(lami_glb *glb, cJSON *parent, const char *key, float value) {
    put_digits(glb, parent, key, value, true);
}

void lami_put_numbers(lami_glb *glb, cJSON *parent, const char *key, const double *values,
                      size_t count) {
    cJSON *list = lami_put(glb, parent, key, cJSON_CreateArray());
    for (size_t i = 0; i < count; i++)
        lami_put_number(glb, list, NULL, values[i]);
}

cJSON *lami_list_in(lami_glb *glb, cJSON *parent, const char *key) {
    cJSON *list = cJSON_GetObjectItemCaseSensitive(parent, key);
    return list ? list : lami_put(glb, parent, key, cJSON_CreateArray());
}

cJSON *lami_put_extension(lami_glb *glb, cJSON *parent, const char *name) {
    cJSON *used = lami_list_in(glb, glb->json, "extensionsUsed");
    const cJSON *known = used ? used->child : NULL;
    while (known && strcmp(known->valuestring, name) != 0)
        known = known->next;
    if (!known)
        lami_put_word(glb, used, NULL, name);
    cJSON *all = cJSON_GetObjectItemCaseSensitive(parent, "extensions");
    return lami_put_object(glb, all ? all : lami_put_object(glb, parent, "extensions"), name);
}

cJSON *lami_glb_append(lami_glb *glb, gltf_kind kind, uint32_t *index) {
    *index = glb->counts[kind]++;
    return lami_put_object(glb, lami_list_in(glb, glb->json, lami_gltf_array_name(kind)), NULL);
}

static lam_status check_size(uint64_t size) {
    return size <= UINT32_MAX ? LAM_OK : LAMI_FAIL(LAM_ERROR_LIMIT, "a GLB holds 4 GiB at most");
}

lam_status lami_glb_close_view(lami_glb *glb, size_t start, int target, uint32_t *index) {
    lami_writer *writer = glb->writer;
    const size_t size = writer->bytes.count - start;
    LAMI_TRY(check_size(writer->bytes.count));
    glb->data_checksum = (uint32_t)crc32_z(glb->data_checksum, writer->bytes.data + start, size);
    cJSON *view = lami_glb_append(glb, GLTF_VIEWS, index);
    lami_put_number(glb, view, "buffer", 0);
    lami_put_number(glb, view, "byteOffset", (double)start);
    lami_put_number(glb, view, "byteLength", (double)size);
    if (target)
        lami_put_number(glb, view, "target", target);
    uint8_t *padding;
    return lami_writer_extend(writer, (4 - size % 4) % 4, &padding);
}

lam_status lami_glb_add_view(lami_glb *glb, const void *bytes, size_t size, uint32_t *index) {
    const size_t start = glb->writer->bytes.count;
    uint8_t *at;
    LAMI_TRY(lami_writer_extend(glb->writer, size, &at));
    memcpy(at, bytes, size);
    return lami_glb_close_view(glb, start, 0, index);
}

static uint8_t *put_chunk_header(uint8_t *at, size_t size, const char type[4]) {
    memcpy(lami_store(at, size, 4), type, 4);
    return at + CHUNK_HEADER_SIZE;
}

static lam_status wrap(lami_writer *writer, lami_bytes json) {
    const size_t binary = writer->bytes.count, padded = (json.size + 3) / 4 * 4;
    const uint64_t before = GLB_HEADER_SIZE + (uint64_t)2 * CHUNK_HEADER_SIZE + padded;
    uint8_t *at;
    LAMI_TRY(check_size(before + binary));
    LAMI_TRY(lami_writer_extend(writer, before, &at));
    at = writer->bytes.data;
    memmove(at + before, at, binary);
    memcpy(at, (const char[]){'g', 'l', 'T', 'F'}, 4);
    at = lami_store(lami_store(at + 4, 2, 4), writer->bytes.count, 4);
    at = put_chunk_header(at, padded, "JSON");
    memcpy(memset(at, ' ', padded), json.data, json.size);
    put_chunk_header(at + padded, binary, "BIN");
    return LAM_OK;
}

lam_status lami_glb_close(lami_glb *glb) {
    uint32_t buffer;
    lami_put_number(glb, lami_glb_append(glb, GLTF_BUFFERS, &buffer), "byteLength",
                    (double)glb->writer->bytes.count);
    char *text = glb->lacked_memory ? NULL : cJSON_PrintUnformatted(glb->json);
    if (!text)
        return LAMI_FAIL(LAM_ERROR_MEMORY, "out of memory for the JSON");
    const lam_status status = wrap(glb->writer, (lami_bytes){(uint8_t *)text, strlen(text)});
    cJSON_free(text);
    return status;
}
