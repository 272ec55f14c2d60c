#include "exchange/save/glb_accessors.h"

#include "base/linear.h"
#include "exchange/gltf/draco.h"

enum { ARRAY_BUFFER = 34962, ELEMENT_ARRAY_BUFFER = 34963 };

/* Appends an accessor, and a view for it of the bytes from `start` on. */
static lam_status close_accessor(lami_glb *glb, size_t start, size_t count, size_t components,
                                 int type, uint32_t *index, cJSON **out) {
    static const char *const shapes[] = {"", "SCALAR", "VEC2", "VEC3", "VEC4"};
    uint32_t view;
    LAMI_TRY(lami_glb_close_view(glb, start, components == 1 ? ELEMENT_ARRAY_BUFFER : ARRAY_BUFFER,
                                 &view));
    cJSON *json = lami_glb_append(glb, GLTF_ACCESSORS, index);
    lami_put_number(glb, json, "bufferView", view);
    lami_put_number(glb, json, "byteOffset", 0);
    lami_put_number(glb, json, "componentType", type);
    lami_put_number(glb, json, "count", (double)count);
    lami_put_word(glb, json, "type", shapes[components]);
    if (out)
        *out = json;
    return LAM_OK;
}

static lam_status put_floats(lami_glb *glb, const float *values, size_t count, size_t components,
                             uint32_t *index, cJSON **out) {
    const size_t start = glb->writer->bytes.count;
    uint8_t *at;
    LAMI_TRY(lami_writer_extend(glb->writer, (uint64_t)4 * components * count, &at));
    for (size_t i = 0; i < components * count; i++)
        at = lami_store_float(at, values[i]);
    return close_accessor(glb, start, count, components, GLTF_FLOAT, index, out);
}

lam_status lami_glb_positions(lami_glb *glb, const float *positions, size_t count, uint32_t *out) {
    cJSON *json;
    LAMI_TRY(put_floats(glb, positions, count, 3, out, &json));
    lam_box box = lami_box_empty();
    for (size_t i = 0; i < count; i++)
        lami_box_add_point(&box, lami_vec3_from_floats(&positions[3 * i]));
    lami_put_numbers(glb, json, "min", (const double[]){box.min.x, box.min.y, box.min.z}, 3);
    lami_put_numbers(glb, json, "max", (const double[]){box.max.x, box.max.y, box.max.z}, 3);
    return LAM_OK;
}

static lam_status put_normals(lami_glb *glb, const lam_array_data *mesh, uint32_t *index) {
    const size_t start = glb->writer->bytes.count;
    uint8_t *at;
    LAMI_TRY(lami_writer_extend(glb->writer, (uint64_t)12 * mesh->vertex_count, &at));
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        float normal[3];
        lam_unpack_normal(mesh->normals[i], normal);
        at = lami_store_point(at, lami_normalize(lami_vec3_from_floats(normal)));
    }
    return close_accessor(glb, start, mesh->vertex_count, 3, GLTF_FLOAT, index, NULL);
}

/* glTF's are linear, and need 16 bits to tell dark sRGB colours apart. */
static lam_status put_colors(lami_glb *glb, const lam_array_data *mesh, uint32_t *index) {
    uint16_t linear[256];
    for (int i = 0; i < 256; i++)
        linear[i] = (uint16_t)lroundf(65535 * lami_fraction(lam_srgb_to_linear((float)i / 255)));
    const size_t start = glb->writer->bytes.count;
    uint8_t *at;
    LAMI_TRY(lami_writer_extend(glb->writer, (uint64_t)8 * mesh->vertex_count, &at));
    for (size_t i = 0; i < (size_t)4 * mesh->vertex_count; i++)
        at = lami_store(at, i % 4 == 3 ? 257U * mesh->colors[i] : linear[mesh->colors[i]], 2);
    cJSON *json;
    LAMI_TRY(close_accessor(glb, start, mesh->vertex_count, 4, GLTF_UNSIGNED_SHORT, index, &json));
    lami_put(glb, json, "normalized", cJSON_CreateTrue());
    return LAM_OK;
}

lam_status lami_glb_indices(lami_glb *glb, const lam_array_data *mesh, const lami_range *runs,
                            size_t run_count, uint32_t *out) {
    const unsigned size = mesh->vertex_count <= UINT16_MAX ? 2 : 4; /* glTF forbids 0xFFFF. */
    const size_t start = glb->writer->bytes.count;
    for (const lami_range *run = runs; run < runs + run_count; run++) {
        uint8_t *at;
        LAMI_TRY(lami_writer_extend(glb->writer, (uint64_t)3 * size * run->count, &at));
        for (size_t i = 0; i < (size_t)3 * run->count; i++)
            at = lami_store(at, lam_array_index(mesh, (size_t)3 * run->first + i), size);
    }
    return close_accessor(glb, start, (glb->writer->bytes.count - start) / size, 1,
                          size == 2 ? GLTF_UNSIGNED_SHORT : GLTF_UNSIGNED_INT, out, NULL);
}

static lam_status add_array(lami_glb *glb, const lam_array_data *mesh) {
    lami_glb_array array = {LAM_NONE, LAM_NONE, LAM_NONE, LAM_NONE, LAM_NONE};
    LAMI_TRY(lami_glb_positions(glb, mesh->positions, mesh->vertex_count, &array.positions));
    if (mesh->normals)
        LAMI_TRY(put_normals(glb, mesh, &array.normals));
    if (mesh->uvs)
        LAMI_TRY(put_floats(glb, mesh->uvs, mesh->vertex_count, 2, &array.uvs, NULL));
    return LAMI_PUSH(glb->arrays, array);
}

lam_status lami_glb_array_accessors(lami_glb *glb, const lam_array *array, unsigned wanted,
                                    lami_glb_array *out) {
    const lam_array_data *mesh = lam_array_get_data(array);
    uint32_t number;
    bool is_new;
    LAMI_TRY(lami_pool_number(&glb->known_arrays, &(uintptr_t){(uintptr_t)array}, sizeof(uintptr_t),
                              &number, &is_new));
    if (is_new)
        LAMI_TRY(add_array(glb, mesh));
    lami_glb_array *known = &glb->arrays.data[number];
    if ((wanted & LAMI_WITH_COLORS) && mesh->colors && known->colors == LAM_NONE)
        LAMI_TRY(put_colors(glb, mesh, &known->colors));
    if ((wanted & LAMI_WITH_INDICES) && mesh->primitive == LAM_TRIANGLES &&
        known->indices == LAM_NONE)
        LAMI_TRY(lami_glb_indices(glb, mesh, &(lami_range){0, mesh->primitive_count}, 1,
                                  &known->indices));
    *out = *known;
    out->colors = wanted & LAMI_WITH_COLORS ? out->colors : LAM_NONE;
    return LAM_OK;
}
