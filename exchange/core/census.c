#include "exchange/core/census.h"

#include "base/linear.h"

/* The box is exact until this many vertices have been transformed for it, and loose after. */
#define BOX_BUDGET 400000000U

lami_census lami_census_start(lam_model_info *info) {
    info->box = lami_box_empty();
    return (lami_census){info};
}

void lami_census_finish(lami_census *census) {
    lami_map_finish(&census->shapes);
}

static bool box_holds(const lam_box *outer, const lam_box *inner) {
    return inner->min.x >= outer->min.x && inner->min.y >= outer->min.y &&
           inner->min.z >= outer->min.z && inner->max.x <= outer->max.x &&
           inner->max.y <= outer->max.y && inner->max.z <= outer->max.z;
}

/* True if the transform only swaps and scales axes, so that it maps a tight box to a tight box. */
static bool keeps_axes(const lam_transform *t) {
    for (int row = 0; row < 3; row++)
        if ((t->m[row][0] != 0) + (t->m[row][1] != 0) + (t->m[row][2] != 0) > 1)
            return false;
    return true;
}

/* Most instances lie within the box of those before them, and cost nothing. */
static lam_status grow_box(lami_census *census, lam_shape *shape, const lam_transform *world) {
    lam_box *box = &census->info->box;
    const lam_box own = lam_shape_box(shape);
    if (lami_box_is_empty(&own))
        return LAM_OK;
    const lam_box loose = lami_map_box(world, &own);
    if (!lami_is_finite(loose.min) || !lami_is_finite(loose.max))
        return LAMI_DAMAGED("the transforms put a part at infinity");
    if (box_holds(box, &loose))
        return LAM_OK;
    if (keeps_axes(world) || census->vertices_transformed > BOX_BUDGET) {
        lami_box_add_box(box, &loose);
        return LAM_OK;
    }
    const lam_array_data *mesh = lam_array_get_data(lam_shape_mesh(shape));
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        const lam_vec3 point = lami_vec3_from_floats(&mesh->positions[3 * i]);
        lami_box_add_point(box, lami_map_point(world, lami_add(point, mesh->origin)));
    }
    census->vertices_transformed += mesh->vertex_count;
    if (lam_shape_get_kind(shape) != LAM_SHAPE_BREP)
        return LAM_OK;
    const lam_topology *topology;
    LAMI_TRY(lam_shape_get_topology(shape, &topology));
    for (size_t i = 0; i < topology->edge_point_count; i++)
        lami_box_add_point(box, lami_map_point(world, topology->edge_points[i]));
    for (size_t i = 0; i < topology->corner_count; i++)
        lami_box_add_point(box, lami_map_point(world, topology->corners[i].point));
    census->vertices_transformed += topology->edge_point_count + topology->corner_count;
    return LAM_OK;
}

lam_status lami_census_add(lami_census *census, const lami_piece *piece, const lam_transform *world,
                           bool is_hidden, bool is_further_body) {
    lam_model_info *info = census->info;
    if (!is_further_body && lami_map_find(&census->shapes, (uintptr_t)piece->shape) == LAM_NONE)
        LAMI_TRY(lami_map_insert(&census->shapes, (uintptr_t)piece->shape, 0));
    info->shapes = census->shapes.count;
    info->solids += piece->solids;
    info->faces += piece->faces;
    info->lines += piece->lines;
    info->triangles += lam_shape_triangle_count(piece->shape);
    if (lam_shape_get_kind(piece->shape) == LAM_SHAPE_POINT_CLOUD)
        info->points += lam_array_get_data(lam_shape_mesh(piece->shape))->vertex_count;
    return is_hidden ? LAM_OK : grow_box(census, piece->shape, world);
}
