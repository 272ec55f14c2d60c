/* Joining open meshes that close each other. */
#include "shape/internal.h"

typedef LAMI_VECTOR(lam_vec3) point_list;

lam_status lami_mesh_is_open(lam_shape *shape, bool *out) {
    lam_closure closure = LAM_OPEN;
    const uint32_t *welded = NULL;
    LAMI_TRY(lami_solid_closure(shape, 0, &closure));
    LAMI_TRY(lami_shape_seal(shape, &welded));
    *out = closure == LAM_OPEN && !welded;
    return LAM_OK;
}

static lam_status append(const lam_array_data *mesh, point_list *points, lami_indices *indices) {
    for (size_t i = 0; i < 3 * (size_t)mesh->primitive_count; i++)
        LAMI_TRY(LAMI_PUSH(*indices, (uint32_t)points->count + lam_array_index(mesh, i)));
    for (size_t v = 0; v < mesh->vertex_count; v++)
        LAMI_TRY(LAMI_PUSH(*points, lami_add(mesh->origin, lami_vec3_at(mesh->positions, v))));
    return LAM_OK;
}

lam_status lami_join_meshes(lam_shape *const *pieces, size_t count, lam_shape **out) {
    point_list points = {0};
    lami_indices indices = {0};
    lam_status status = LAM_OK;
    for (size_t i = 0; i < count && status == LAM_OK; i++)
        status = append(lam_array_get_data(pieces[i]->mesh), &points, &indices);
    lam_shape *whole = NULL;
    if (status == LAM_OK)
        status = lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = points.count,
                                           .double_positions = (const double *)points.data,
                                           .index_count = indices.count, .indices = indices.data),
                                  &whole);
    LAMI_FREE_VECTOR(points);
    LAMI_FREE_VECTOR(indices);
    bool is_open = true;
    if (status == LAM_OK)
        status = lami_mesh_is_open(whole, &is_open);
    *out = is_open ? NULL : lam_shape_ref(whole);
    lam_shape_unref(whole);
    return status;
}
