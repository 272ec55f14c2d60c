#include "exchange/extension/write_shapes.h"

#include "exchange/save/glb_accessors.h"

#include <lamina/properties.h>

typedef struct exact_lists {
    lam_surface *surfaces;
    lam_curve *curves;
    LAMI_VECTOR(double) numbers;
    bool has_known, has_kernel;
} exact_lists;

static lam_status add_geometry(exact_lists *lists, const lam_spline *spline, bool is_kernel) {
    const size_t count = (size_t)lam_spline_size(spline);
    lists->has_kernel |= is_kernel;
    lists->has_known |= !is_kernel;
    if (count == 0)
        return LAM_OK;
    LAMI_TRY(LAMI_RESERVE(lists->numbers, lists->numbers.count + count));
    memcpy(lists->numbers.data + lists->numbers.count, spline->numbers, count * sizeof(double));
    lists->numbers.count += count;
    return LAM_OK;
}

static lam_status list_exact(const lam_shape *shape, const lam_topology *topology,
                             exact_lists *lists) {
    lists->surfaces = lam_alloc((size_t)topology->face_count + 1, sizeof(lam_surface));
    lists->curves = lam_alloc((size_t)topology->edge_count + 1, sizeof(lam_curve));
    if (!lists->surfaces || !lists->curves)
        return LAM_ERROR_MEMORY;
    for (uint32_t i = 0; i < topology->face_count; i++) {
        const lam_surface *surface = lam_shape_get_surface(shape, i);
        if (!surface)
            continue;
        lists->surfaces[i] = *surface;
        lists->surfaces[i].reversed = surface->reversed != 0;
        LAMI_TRY(add_geometry(lists, &surface->spline, surface->kind == LAM_SURFACE_KERNEL));
    }
    for (uint32_t i = 0; i < topology->edge_count; i++) {
        const lam_curve *curve = lam_shape_get_curve(shape, i);
        if (!curve)
            continue;
        lists->curves[i] = *curve;
        LAMI_TRY(add_geometry(lists, &curve->spline, curve->kind == LAM_CURVE_KERNEL));
    }
    return LAM_OK;
}

static lam_status put_exact(lami_extension_writer *out, cJSON *json, const lam_object *object,
                            const lam_topology *topology, exact_lists *lists) {
    LAMI_TRY(list_exact(lam_object_shape(object), topology, lists));
    if (lists->has_kernel)
        LAMI_TRY(lami_report_object(out->writer, object,
                                    "has surfaces or curves that only its kernel knows, and those "
                                    "are saved as facets"));
    if (!lists->has_known)
        return LAM_OK;
    LAMI_TRY(lami_put_table(out, json, &lami_surface_table, lists->surfaces, topology->face_count));
    LAMI_TRY(lami_put_table(out, json, &lami_curve_table, lists->curves, topology->edge_count));
    return lami_put_table(out, json, &lami_spline_number_table, lists->numbers.data,
                          lists->numbers.count);
}

static size_t count_members(const lam_topology *topology) {
    size_t count = 0;
    for (size_t i = 0; i < topology->aggregate_count; i++) {
        const lam_aggregate *one = &topology->aggregates[i];
        if (one->member_count > 0)
            count = LAMI_MAX(count, (size_t)one->first_member + one->member_count);
    }
    return count;
}

static lam_status put_topology(lami_extension_writer *out, cJSON *json, const lam_object *object,
                               const lam_topology *t) {
    if (t->has_given_solids)
        LAMI_TRY(lami_put_table(out, json, &lami_solid_table, t->solids, t->solid_count));
    LAMI_TRY(lami_put_table(out, json, &lami_face_table, t->faces, t->face_count));
    LAMI_TRY(lami_put_table(out, json, &lami_edge_table, t->edges, t->edge_count));
    LAMI_TRY(
        lami_put_table(out, json, &lami_edge_point_table, t->edge_points, t->edge_point_count));
    LAMI_TRY(lami_put_table(out, json, &lami_corner_table, t->corners, t->corner_count));
    LAMI_TRY(lami_put_table(out, json, &lami_aggregate_table, t->aggregates, t->aggregate_count));
    LAMI_TRY(lami_put_table(out, json, &lami_aggregate_member_table, t->aggregate_members,
                            count_members(t)));
    exact_lists lists = {0};
    const lam_status status = put_exact(out, json, object, t, &lists);
    lam_free(lists.surfaces);
    lam_free(lists.curves);
    lam_free(lists.numbers.data);
    return status;
}

/* Normals that Lamina made are left for the reader to make again, since refinement must know that
 * they are not the surface's own. */
static lam_status put_mesh(lami_extension_writer *out, cJSON *json, const lam_array *array,
                           bool with_normals) {
    const lam_array_data *mesh = lam_array_get_data(array);
    if (mesh->primitive_count == 0)
        return LAM_OK;
    lami_glb_array known;
    LAMI_TRY(lami_glb_array_accessors(out->glb, array, LAMI_WITH_INDICES, &known));
    static const char *const keys[] = {"positions", "normals", "uvs", "indices"};
    const uint32_t accessors[] = {known.positions, with_normals ? known.normals : LAM_NONE,
                                  known.uvs, known.indices};
    for (size_t i = 0; i < LAMI_COUNT(keys); i++)
        if (accessors[i] != LAM_NONE)
            lami_put_number(out->glb, json, keys[i], accessors[i]);
    return lami_put_table(out, json, &lami_color_table, mesh->colors,
                          mesh->colors ? mesh->vertex_count : 0);
}

static lam_status put_properties(lami_extension_writer *out, cJSON *json, const lam_shape *shape) {
    const lam_shape_properties *properties = lam_shape_get_properties(shape);
    if (!properties)
        return LAM_OK;
    json = lami_put_object(out->glb, json, "properties");
    lami_put_record(out->glb, json, lami_property_fields, properties);
    return lami_put_table(out, json, &lami_extent_table, properties->extents,
                          properties->extent_count);
}

lam_status lami_put_shape(lami_extension_writer *out, const lam_object *object, uint32_t *index) {
    lam_shape *shape = lam_object_shape(object);
    *index = lami_map_find(&out->shapes, (uintptr_t)shape);
    if (*index != LAM_NONE)
        return LAM_OK;
    *index = (uint32_t)out->shapes.count;
    LAMI_TRY(lami_map_insert(&out->shapes, (uintptr_t)shape, *index));
    const lam_array *mesh = lam_shape_mesh(shape);
    const lami_shape_record record = {lam_shape_get_kind(shape), lam_array_get_data(mesh)->origin,
                                      lam_shape_crease_angle(shape)};
    cJSON *json = lami_put_object(out->glb, lami_list_in(out->glb, out->json, "shapes"), NULL);
    lami_put_record(out->glb, json, lami_shape_fields, &record);
    const lam_topology *topology = NULL;
    if (record.kind == LAM_SHAPE_BREP)
        LAMI_TRY(lam_shape_get_topology(shape, &topology));
    LAMI_TRY(put_mesh(out, json, mesh, !topology || topology->has_given_normals));
    if (topology)
        LAMI_TRY(put_topology(out, json, object, topology));
    return put_properties(out, json, shape);
}
