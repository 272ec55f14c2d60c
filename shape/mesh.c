#include "shape/mesh.h"

#include <float.h>

double lami_mesh_precision(const lam_array_data *mesh) {
    const lam_vec3 low = lami_abs(lami_vec3_from_floats(mesh->min));
    const lam_vec3 high = lami_abs(lami_vec3_from_floats(mesh->max));
    const lam_vec3 reach =
        lami_vec3(lami_max(low.x, high.x), lami_max(low.y, high.y), lami_max(low.z, high.z));
    return 2 * (double)FLT_EPSILON * lami_length(reach);
}

uint64_t lami_hash_position(const float *position) {
    uint64_t hash = 0;
    for (int axis = 0; axis < 3; axis++) {
        const float value = position[axis] + 0.0F; /* Turns -0 into 0. */
        uint32_t bits = 0;
        memcpy(&bits, &value, sizeof(bits));
        hash = (hash ^ bits) * 0x9E3779B97F4A7C15U;
        hash ^= hash >> 32U;
    }
    return hash;
}

static bool same_position(const float *a, const float *b) {
    return a[0] == b[0] && a[1] == b[1] && a[2] == b[2];
}

lam_status lami_weld(const lam_array_data *mesh, uint32_t **out) {
    size_t capacity = 16;
    while (capacity < (size_t)mesh->vertex_count * 3 / 2)
        capacity *= 2;
    /* A quarter of the size of a lami_map, which matters at millions of vertices. */
    uint32_t *table = lam_alloc(capacity, sizeof(*table));
    uint32_t *welded = table ? lam_alloc((size_t)mesh->vertex_count + 1, sizeof(*welded)) : NULL;
    for (uint32_t v = 0; welded && v < mesh->vertex_count; v++) {
        const float *position = &mesh->positions[3 * (size_t)v];
        size_t slot = lami_hash_position(position) & (capacity - 1);
        while (table[slot] &&
               !same_position(position, &mesh->positions[3 * (size_t)(table[slot] - 1)]))
            slot = (slot + 1) & (capacity - 1);
        if (!table[slot])
            table[slot] = v + 1;
        welded[v] = table[slot] - 1;
    }
    lam_free(table);
    *out = welded;
    return welded ? LAM_OK : LAM_ERROR_MEMORY;
}

lam_status lami_vertex_copy_init(lami_vertex_copy *copy, const lam_array_data *mesh,
                                 const lami_indices *sources, bool with_normals, bool with_colors) {
    const size_t count = sources->count;
    with_normals = with_normals || mesh->normals;
    with_colors = with_colors || mesh->colors;
    *copy = (lami_vertex_copy){.positions = lam_alloc(count, 3 * sizeof(float)),
                               .normals = with_normals ? lam_alloc(count, 3 * sizeof(float)) : NULL,
                               .uvs = mesh->uvs ? lam_alloc(count, 2 * sizeof(float)) : NULL,
                               .colors = with_colors ? lam_alloc(count, 4) : NULL};
    if (!copy->positions || (with_normals && !copy->normals) || (mesh->uvs && !copy->uvs) ||
        (with_colors && !copy->colors))
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++) {
        const size_t source = sources->data[i];
        memcpy(&copy->positions[3 * i], &mesh->positions[3 * source], 3 * sizeof(float));
        if (mesh->normals)
            lam_unpack_normal(mesh->normals[source], &copy->normals[3 * i]);
        if (mesh->uvs)
            memcpy(&copy->uvs[2 * i], &mesh->uvs[2 * source], 2 * sizeof(float));
        if (mesh->colors)
            memcpy(&copy->colors[4 * i], &mesh->colors[4 * source], 4);
        else if (with_colors)
            memset(&copy->colors[4 * i], 0xFF, 4);
    }
    copy->desc = (lam_array_desc){.struct_size = sizeof(lam_array_desc),
                                  .vertex_count = count,
                                  .positions = copy->positions,
                                  .normals = copy->normals,
                                  .colors = copy->colors,
                                  .uvs = copy->uvs,
                                  .origin = mesh->origin};
    return LAM_OK;
}

void lami_vertex_copy_finish(lami_vertex_copy *copy) {
    lam_free(copy->positions);
    lam_free(copy->normals);
    lam_free(copy->uvs);
    lam_free(copy->colors);
}
