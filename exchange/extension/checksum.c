#include "exchange/extension/checksum.h"

#include "base/base.h"

#include <stdio.h>
#include <zlib.h>

static uint32_t add_text(uint32_t crc, const char *text) {
    return (uint32_t)crc32_z(crc, (const uint8_t *)text, strlen(text));
}

static uint32_t add_index(uint32_t crc, size_t index) {
    char step[24];
    (void)snprintf(step, sizeof step, "/%zu", index);
    return add_text(crc, step);
}

static uint32_t add_number(uint32_t crc, double value) {
    uint64_t bits;
    uint8_t bytes[sizeof bits];
    value += 0.0;
    memcpy(&bits, &value, sizeof bits);
    for (unsigned i = 0; i < sizeof bits; i++)
        bytes[i] = (uint8_t)(bits >> (8 * i));
    return (uint32_t)crc32_z(crc, bytes, sizeof bytes);
}

/* `path` is the CRC of the way to the value. cJSON limits the depth. The writer's numbers are raw
 * items. */
static uint32_t sum(const cJSON *value, uint32_t path) {
    if (cJSON_IsNumber(value) || cJSON_IsRaw(value))
        return add_number(add_text(path, "="), value->valuedouble);
    if (cJSON_IsString(value) || cJSON_IsTrue(value))
        return add_text(add_text(path, "="), cJSON_IsTrue(value) ? "true" : value->valuestring);
    uint32_t total = 0;
    size_t index = 0;
    for (const cJSON *item = value ? value->child : NULL; item; item = item->next, index++) {
        if (cJSON_IsArray(value))
            total += sum(item, add_index(path, index));
        else if (strcmp(item->string, "extras") != 0)
            total += sum(item, add_text(add_text(path, "/"), item->string));
    }
    return total;
}

uint32_t lami_checksum_of_node(const cJSON *node, size_t index) {
    return sum(node, add_index(add_text(0, "/nodes"), index));
}

uint32_t lami_checksum_without_nodes(const cJSON *root) {
    static const char *const paths[] = {"/accessors", "/animations", "/images",
                                        "/materials", "/meshes",     "/samplers",
                                        "/scene",     "/scenes",     "/textures"};
    uint32_t total = 0;
    for (size_t i = 0; i < LAMI_COUNT(paths); i++)
        total += sum(cJSON_GetObjectItemCaseSensitive(root, paths[i] + 1), add_text(0, paths[i]));
    return total;
}
