#include "exchange/gltf/accessors.h"

#include "exchange/gltf/buffers.h"

/* 0 for an unknown type. */
static size_t component_size(size_t type) {
    if (type == GLTF_BYTE || type == GLTF_UNSIGNED_BYTE)
        return 1;
    if (type == GLTF_SHORT || type == GLTF_UNSIGNED_SHORT)
        return 2;
    return type == GLTF_UNSIGNED_INT || type == GLTF_FLOAT ? 4 : 0;
}

static size_t element_size(const gltf_accessor *accessor) {
    return component_size(accessor->type) * accessor->components;
}

static lam_status read_type(const cJSON *json, gltf_accessor *accessor) {
    size_t type = 0;
    LAMI_TRY(lami_gltf_size(json, "componentType", &type));
    if (component_size(type) == 0)
        return LAMI_DAMAGED("the component type %zu is unknown", type);
    accessor->type = (uint32_t)type;
    return LAM_OK;
}

/* Points an accessor, whose count and type are known, at the view that `json` names. */
static lam_status place(gltf_file *file, const cJSON *json, gltf_accessor *accessor) {
    lami_bytes bytes;
    const size_t size = element_size(accessor);
    accessor->stride = 0;
    LAMI_TRY(lami_gltf_view(file, json, &bytes, &accessor->stride));
    if (accessor->stride == 0)
        accessor->stride = size;
    if (accessor->stride < size || size == 0)
        return LAMI_DAMAGED("a stride of %zu bytes is less than an element", accessor->stride);
    const size_t room = bytes.size < size ? 0 : (bytes.size - size) / accessor->stride + 1;
    if (accessor->count > room)
        return LAMI_DAMAGED("it has %zu elements, but its buffer view has room for %zu",
                            accessor->count, room);
    accessor->data = bytes.data;
    return LAM_OK;
}

static uint32_t load_index(const uint8_t *at, uint32_t type) {
    if (type == GLTF_UNSIGNED_INT)
        return lami_load_u32(at);
    return component_size(type) == 2 ? lami_load_u16(at) : *at;
}

static lam_status apply_sparse(gltf_file *file, const cJSON *sparse, const gltf_accessor *dense,
                               uint8_t *bytes) {
    gltf_accessor indices = {.components = 1}, values = *dense;
    LAMI_TRY(lami_gltf_size(sparse, "count", &indices.count));
    if (indices.count > dense->count)
        return LAMI_DAMAGED("it has more elements than the accessor");
    values.count = indices.count;
    LAMI_TRY(read_type(lami_gltf_member(sparse, "indices"), &indices));
    LAMI_TRY(place(file, lami_gltf_member(sparse, "indices"), &indices));
    LAMI_TRY(place(file, lami_gltf_member(sparse, "values"), &values));
    const size_t size = element_size(dense);
    for (size_t i = 0; i < indices.count; i++) {
        const uint32_t index = load_index(indices.data + i * indices.stride, indices.type);
        if (index >= dense->count)
            return LAMI_DAMAGED("index %u is out of range", index);
        memcpy(bytes + index * size, values.data + i * values.stride, size);
    }
    return LAM_OK;
}

/* Makes a packed copy, of zeros if there is no view, with the sparse values in place. */
static lam_status expand(gltf_file *file, gltf_item *item, gltf_accessor *accessor) {
    const size_t size = element_size(accessor);
    if (!item->done) {
        /* No bytes of the file back the zeros, so there must not be absurdly many. */
        if (!accessor->data && accessor->count / 1024 > file->reader->bytes_used)
            return LAMI_DAMAGED("it has %zu elements, and no data", accessor->count);
        uint8_t *bytes;
        LAMI_TRY(lami_gltf_allocate(file, accessor->count, size, &bytes));
        for (size_t i = 0; accessor->data && i < accessor->count; i++)
            memcpy(bytes + i * size, accessor->data + i * accessor->stride, size);
        const cJSON *sparse = lami_gltf_member(item->json, "sparse");
        if (sparse)
            LAMI_TRY_AT(apply_sparse(file, sparse, accessor, bytes), "\"sparse\"");
        item->bytes = (lami_bytes){bytes, accessor->count * size};
        item->done = true;
    }
    accessor->data = item->bytes.data;
    accessor->stride = size;
    return LAM_OK;
}

static lam_status describe(gltf_file *file, gltf_item *item, unsigned least, unsigned most,
                           gltf_accessor *out) {
    static const char *const shapes[] = {"", "SCALAR", "VEC2", "VEC3", "VEC4"};
    const char *shape = lami_gltf_string(item->json, "type");
    for (unsigned components = least; components <= most; components++)
        if (strcmp(shape, shapes[components]) == 0)
            out->components = components;
    if (out->components == 0)
        return LAMI_DAMAGED("its type is \"%.10s\" where %s is needed", shape, shapes[least]);
    LAMI_TRY(read_type(item->json, out));
    LAMI_TRY(lami_gltf_size(item->json, "count", &out->count));
    out->normalized = cJSON_IsTrue(lami_gltf_member(item->json, "normalized"));
    if (lami_gltf_member(item->json, "bufferView"))
        LAMI_TRY(place(file, item->json, out));
    return !out->data || lami_gltf_member(item->json, "sparse") ? expand(file, item, out) : LAM_OK;
}

lam_status lami_gltf_accessor(gltf_file *file, uint32_t index, unsigned least, unsigned most,
                              gltf_accessor *out) {
    *out = (gltf_accessor){0};
    if (index != LAM_NONE)
        LAMI_TRY_AT(describe(file, &file->items[GLTF_ACCESSORS].data[index], least, most, out),
                    "accessor %u", index);
    return LAM_OK;
}

static float load_component(const uint8_t *at, uint32_t type, bool normalized) {
    switch (type) {
    case GLTF_FLOAT:
        return lami_float_from_bits(lami_load_u32(at));
    case GLTF_BYTE:
        return normalized ? LAMI_MAX((float)(int8_t)*at / 127, -1) : (float)(int8_t)*at;
    case GLTF_UNSIGNED_BYTE:
        return (float)*at / (normalized ? 255.0F : 1);
    case GLTF_SHORT: {
        const float value = (int16_t)lami_load_u16(at);
        return normalized ? LAMI_MAX(value / 32767, -1) : value;
    }
    case GLTF_UNSIGNED_SHORT:
        return (float)lami_load_u16(at) / (normalized ? 65535.0F : 1);
    default:
        return (float)lami_load_u32(at);
    }
}

void lami_gltf_floats(const gltf_accessor *accessor, const uint32_t *selection, size_t count,
                      float *out) {
    const size_t size = component_size(accessor->type);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *element = accessor->data + (selection ? selection[i] : i) * accessor->stride;
        for (size_t k = 0; k < accessor->components; k++)
            *out++ = load_component(element + k * size, accessor->type, accessor->normalized);
    }
}

lam_status lami_gltf_indices(const gltf_accessor *accessor, size_t limit, uint32_t *out) {
    if (accessor->type == GLTF_FLOAT)
        return LAMI_DAMAGED("its indices are not whole numbers");
    for (size_t i = 0; i < accessor->count; i++) {
        out[i] = load_index(accessor->data + i * accessor->stride, accessor->type);
        if (out[i] >= limit)
            return LAMI_DAMAGED("index %zu is %u, out of range of its %zu vertices", i, out[i],
                                limit);
    }
    return LAM_OK;
}
