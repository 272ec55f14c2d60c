#include "exchange/gltf/json.h"

#include <float.h>
#include <math.h>

static const char *const array_names[GLTF_KIND_COUNT] = {
    "accessors", "buffers", "bufferViews", "images", "materials",
    "meshes",    "nodes",   "samplers",    "scenes", "textures"};

const char *lami_gltf_array_name(gltf_kind kind) {
    return array_names[kind];
}

const cJSON *lami_gltf_member(const cJSON *object, const char *key) {
    const cJSON *member = cJSON_GetObjectItemCaseSensitive(object, key);
    return cJSON_IsNull(member) ? NULL : member;
}

const cJSON *lami_gltf_extension(const cJSON *object, const char *name) {
    return lami_gltf_member(lami_gltf_member(object, "extensions"), name);
}

const char *lami_gltf_string(const cJSON *object, const char *key) {
    const cJSON *member = lami_gltf_member(object, key);
    return cJSON_IsString(member) ? member->valuestring : "";
}

static bool is_size(const cJSON *value) {
    return cJSON_IsNumber(value) && value->valuedouble >= 0 &&
           value->valuedouble <= LAMI_MIN(1e15, (double)(SIZE_MAX / 2)) &&
           value->valuedouble == floor(value->valuedouble);
}

lam_status lami_gltf_size(const cJSON *object, const char *key, size_t *out) {
    const cJSON *member = lami_gltf_member(object, key);
    if (member && !is_size(member))
        return LAMI_DAMAGED("\"%s\" is not a whole number from 0 to 10^15", key);
    if (member)
        *out = (size_t)member->valuedouble;
    return LAM_OK;
}

lam_status lami_gltf_numbers(const cJSON *object, const char *key, size_t count, double *out) {
    const cJSON *member = lami_gltf_member(object, key);
    if (!member)
        return LAM_OK;
    const cJSON *value = count == 1 ? member : member->child;
    for (size_t i = 0; i < count; i++, value = value->next) {
        if (!value || !cJSON_IsNumber(value) || !(fabs(value->valuedouble) <= FLT_MAX))
            return count == 1 ? LAMI_DAMAGED("\"%s\" is not a finite number", key)
                              : LAMI_DAMAGED("\"%s\" is not %zu finite numbers", key, count);
        out[i] = value->valuedouble;
    }
    return LAM_OK;
}

lam_status lami_gltf_list(const cJSON *object, const char *key, const cJSON **out) {
    const cJSON *member = lami_gltf_member(object, key);
    if (member && !cJSON_IsArray(member))
        return LAMI_DAMAGED("\"%s\" is not an array", key);
    *out = member ? member->child : NULL;
    return LAM_OK;
}

lam_status lami_gltf_index(const gltf_file *file, gltf_kind kind, const cJSON *value,
                           uint32_t *out) {
    *out = LAM_NONE;
    if (!value)
        return LAM_OK;
    if (!is_size(value))
        return LAMI_DAMAGED("an index into \"%s\" is not a whole number", array_names[kind]);
    if (value->valuedouble >= (double)file->items[kind].count)
        return LAMI_DAMAGED("index %.0f is out of range, as \"%s\" has %zu", value->valuedouble,
                            array_names[kind], file->items[kind].count);
    *out = (uint32_t)value->valuedouble;
    return LAM_OK;
}

lam_status lami_gltf_reference(const gltf_file *file, gltf_kind kind, const cJSON *object,
                               const char *key, uint32_t *out) {
    return lami_gltf_index(file, kind, lami_gltf_member(object, key), out);
}

lam_status lami_gltf_index_arrays(gltf_file *file) {
    for (int kind = 0; kind < GLTF_KIND_COUNT; kind++) {
        const cJSON *element;
        LAMI_TRY(lami_gltf_list(file->json, array_names[kind], &element));
        for (; element; element = element->next) {
            if (!cJSON_IsObject(element))
                return LAMI_DAMAGED("element %zu of \"%s\" is not an object",
                                    file->items[kind].count, array_names[kind]);
            LAMI_TRY(LAMI_PUSH(file->items[kind], (gltf_item){.json = element}));
        }
    }
    return LAM_OK;
}

bool lami_gltf_requires(const gltf_file *file, const char *extension) {
    const cJSON *name = cJSON_GetArrayItem(lami_gltf_member(file->json, "extensionsRequired"), 0);
    while (name && !(cJSON_IsString(name) && strcmp(name->valuestring, extension) == 0))
        name = name->next;
    return name != NULL;
}
