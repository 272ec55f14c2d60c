#include "exchange/extension/read_shapes.h"

#include "exchange/gltf/accessors.h"

#include <lamina/properties.h>

static lam_status open_accessor(lami_extension_reader *in, const cJSON *json, const char *key,
                                unsigned components, gltf_accessor *out) {
    uint32_t index;
    LAMI_TRY(lami_gltf_reference(in->file, GLTF_ACCESSORS, json, key, &index));
    LAMI_TRY(lami_gltf_accessor(in->file, index, components, components, out));
    /* Shapes that named one accessor over and over would otherwise cost nothing in the file. */
    return lami_spend_bytes(in->reader, (uint64_t)4 * components * out->count);
}

/* `*count` is that of the vertices, and is set by the first call. */
static lam_status get_floats(lami_extension_reader *in, const cJSON *json, const char *key,
                             unsigned components, size_t *count, const float **out) {
    gltf_accessor accessor;
    LAMI_TRY(open_accessor(in, json, key, components, &accessor));
    if (*count == SIZE_MAX)
        *count = accessor.count;
    if (accessor.components == 0)
        return LAM_OK;
    if (accessor.count != *count)
        return LAMI_DAMAGED("it has %zu positions, but %zu %s", *count, accessor.count, key);
    LAMI_TRY(lami_afford_geometry(in->reader, *count, 0));
    float *values = lami_scratch(in, *count, components * sizeof *values);
    if (!values)
        return LAM_ERROR_MEMORY;
    lami_gltf_floats(&accessor, NULL, *count, values);
    *out = values;
    return LAM_OK;
}

static lam_status get_mesh(lami_extension_reader *in, const cJSON *json, lam_shape_desc *desc) {
    desc->vertex_count = SIZE_MAX;
    LAMI_TRY(get_floats(in, json, "positions", 3, &desc->vertex_count, &desc->positions));
    LAMI_TRY(get_floats(in, json, "normals", 3, &desc->vertex_count, &desc->normals));
    LAMI_TRY(get_floats(in, json, "uvs", 2, &desc->vertex_count, &desc->uvs));
    size_t colors;
    LAMI_GET_TABLE(in, json, lami_color_table, desc->colors, colors);
    if (desc->colors && colors != desc->vertex_count)
        return LAMI_DAMAGED("it has %zu positions, but %zu colours", desc->vertex_count, colors);

    gltf_accessor accessor;
    LAMI_TRY(open_accessor(in, json, "indices", 1, &accessor));
    if (accessor.components == 0)
        return LAM_OK;
    LAMI_TRY(lami_afford_geometry(in->reader, 0, accessor.count / 3));
    uint32_t *indices = lami_scratch(in, accessor.count, sizeof *indices);
    desc->indices = indices;
    desc->index_count = accessor.count;
    return indices ? lami_gltf_indices(&accessor, desc->vertex_count, indices) : LAM_ERROR_MEMORY;
}

static lam_status get_topology(lami_extension_reader *in, const cJSON *json, lam_shape_desc *d) {
    LAMI_GET_TABLE(in, json, lami_solid_table, d->solids, d->solid_count);
    LAMI_GET_TABLE(in, json, lami_face_table, d->faces, d->face_count);
    LAMI_GET_TABLE(in, json, lami_edge_table, d->edges, d->edge_count);
    LAMI_GET_TABLE(in, json, lami_edge_point_table, d->edge_points, d->edge_point_count);
    LAMI_GET_TABLE(in, json, lami_corner_table, d->corners, d->corner_count);
    LAMI_GET_TABLE(in, json, lami_aggregate_table, d->aggregates, d->aggregate_count);
    LAMI_GET_TABLE(in, json, lami_aggregate_member_table, d->aggregate_members,
                   d->aggregate_member_count);
    /* Edges may share points, but the work of drawing them all must stay within the limit. */
    uint64_t points = 0;
    for (size_t i = 0; i < d->edge_count; i++)
        points += d->edges[i].point_count;
    return points > d->edge_point_count
               ? lami_spend_geometry(in->reader, points - d->edge_point_count, 0)
               : LAM_OK;
}

typedef struct number_list {
    const double *numbers;
    size_t count;
} number_list;

static lam_status take_numbers(number_list *rest, lam_spline *spline) {
    if ((spline->u_count | spline->v_count) >> 30U || lam_spline_size(spline) > rest->count)
        return LAMI_DAMAGED("its splines need more numbers than it has");
    const size_t size = (size_t)lam_spline_size(spline);
    if (size > 0) {
        spline->numbers = rest->numbers;
        *rest = (number_list){rest->numbers + size, rest->count - size};
    }
    return LAM_OK;
}

static lam_status get_exact(lami_extension_reader *in, const cJSON *json, lam_shape_desc *desc) {
    lam_surface *surfaces;
    lam_curve *curves;
    size_t surface_count, curve_count;
    number_list rest;
    LAMI_GET_TABLE(in, json, lami_surface_table, surfaces, surface_count);
    LAMI_GET_TABLE(in, json, lami_curve_table, curves, curve_count);
    LAMI_GET_TABLE(in, json, lami_spline_number_table, rest.numbers, rest.count);
    if ((surfaces && surface_count != desc->face_count) ||
        (curves && curve_count != desc->edge_count))
        return LAMI_DAMAGED("its surfaces and curves do not match its faces and edges");
    for (size_t i = 0; surfaces && i < surface_count; i++)
        LAMI_TRY(take_numbers(&rest, &surfaces[i].spline));
    for (size_t i = 0; curves && i < curve_count; i++)
        LAMI_TRY(take_numbers(&rest, &curves[i].spline));
    desc->surfaces = surfaces;
    desc->curves = curves;
    return LAM_OK;
}

static lam_status get_properties(lami_extension_reader *in, const cJSON *json, lam_shape *shape) {
    lam_shape_properties properties = LAM_INIT(lam_shape_properties);
    LAMI_TRY(lami_get_record(json, lami_property_fields, &properties));
    LAMI_GET_TABLE(in, json, lami_extent_table, properties.extents, properties.extent_count);
    return json ? lam_shape_set_properties(shape, &properties) : LAM_OK;
}

lam_status lami_get_shape(lami_extension_reader *in, const cJSON *json) {
    lami_shape_record record = {0};
    LAMI_TRY(lami_get_record(json, lami_shape_fields, &record));
    lam_shape_desc desc = {sizeof desc, .point_cloud = record.kind == LAM_SHAPE_POINT_CLOUD,
                           .crease_angle = record.crease_angle, .origin = record.origin};
    LAMI_TRY(get_mesh(in, json, &desc));
    if (record.kind == LAM_SHAPE_BREP) {
        LAMI_TRY(get_topology(in, json, &desc));
        LAMI_TRY(get_exact(in, json, &desc));
    }
    LAMI_TRY(lami_add_shape(in->reader, &desc, LAM_NONE));
    const lami_document *document = &in->reader->document;
    return get_properties(in, lami_gltf_member(json, "properties"),
                          document->pieces.data[document->pieces.count - 1].shape);
}

lam_status lami_find_shape(const lami_extension_reader *in, size_t index, lam_shape **out) {
    const lami_document *document = &in->reader->document;
    LAMI_TRY(lami_check_index(index, document->pieces.count, "shape"));
    *out = document->pieces.data[index].shape;
    return LAM_OK;
}
