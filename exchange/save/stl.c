/* Binary STL: the triangles that show, in millimetres with Z up, as slicers take them. The header
 * holds no name, since a reader would take a "solid" or a "COLOR=" there for more than text. */
#include "base/linear.h"
#include "exchange/core/units.h"
#include "exchange/save/writer.h"

#include <lamina/elements.h>
#include <lamina/view.h>

enum { HEADER_SIZE = 80, FACETS_START = 84, FACET_SIZE = 50 };

/* Rounding to floats may move a corner by this share of its part's size without a warning. */
#define TOLERATED_LOSS 1e-4

typedef struct stl_part {
    lami_writer *writer;
    lam_transform world;
    double loss;
} stl_part;

static void put_facet(stl_part *part, const lam_array_data *mesh, size_t triangle, uint8_t *at) {
    const bool is_mirrored = lami_determinant(&part->world) < 0;
    lam_vec3 corners[3];
    for (size_t k = 0; k < 3; k++) {
        const size_t vertex = lam_array_index(mesh, 3 * triangle + (is_mirrored ? 2 - k : k));
        const lam_vec3 own = lami_vec3_from_floats(&mesh->positions[3 * vertex]);
        const lam_vec3 p = corners[k] = lami_map_point(&part->world, lami_add(own, mesh->origin));
        const double loss =
            lami_distance(p, lami_vec3_from_floats((float[]){(float)p.x, (float)p.y, (float)p.z}));
        part->loss = isfinite(loss) ? lami_max(part->loss, loss) : HUGE_VAL;
    }
    const lam_vec3 normal =
        lami_cross(lami_sub(corners[1], corners[0]), lami_sub(corners[2], corners[0]));
    at = lami_store_point(at, lami_normalize(normal));
    for (size_t k = 0; k < 3; k++)
        at = lami_store_point(at, corners[k]);
}

static lam_status put_facets(stl_part *part, const lam_array *array, size_t first, size_t count) {
    if ((part->writer->bytes.count - FACETS_START) / FACET_SIZE + (uint64_t)count > UINT32_MAX)
        return LAMI_FAIL(LAM_ERROR_LIMIT, "STL holds 2^32 - 1 triangles at most");
    uint8_t *at;
    LAMI_TRY(lami_writer_extend(part->writer, (uint64_t)FACET_SIZE * count, &at));
    const lam_array_data *mesh = lam_array_get_data(array);
    for (size_t i = 0; i < count; i++)
        put_facet(part, mesh, first + i, at + FACET_SIZE * i);
    return LAM_OK;
}

static lam_status put_shown_faces(stl_part *part, const lam_object *object, lam_shape *shape) {
    if (!lam_object_has_element_styles(object))
        return put_facets(part, lam_shape_mesh(shape), 0, lam_shape_triangle_count(shape));
    const lam_topology *topology;
    LAMI_TRY(lam_shape_get_topology(shape, &topology));
    for (uint32_t i = 0; i < topology->face_count; i++) {
        const lam_face *face = &topology->faces[i];
        if (!lam_object_is_element_hidden(object, LAM_OWNER_FACE, face->id))
            LAMI_TRY(
                put_facets(part, topology->triangles, face->first_triangle, face->triangle_count));
    }
    return LAM_OK;
}

static lam_status put_object(lami_writer *writer, const lam_object *object) {
    lam_shape *shape = lam_object_shape(object);
    if (lam_shape_triangle_count(shape) == 0)
        return strcmp(lam_object_class_name(object), "group") == 0
                   ? LAM_OK
                   : LAMI_REPORT(writer, "STL holds only the triangles of parts, so lines, points "
                                         "and annotations are left out");
    const lam_transform conversion =
        lami_conversion(writer->info.unit, writer->info.up, 0.001, LAM_UP_Z);
    stl_part part = {writer,
                     lam_transform_multiply(conversion, lam_object_world_transform(object))};
    LAMI_TRY(put_shown_faces(&part, object, shape));
    if (!isfinite(part.loss))
        return LAMI_FAIL(LAM_ERROR_LIMIT, "a part lies beyond the range of STL's numbers");
    const lam_box box = lam_transform_box(part.world, lam_shape_box(shape));
    if (part.loss > TOLERATED_LOSS * lami_length(lami_box_size(&box)))
        return lami_report_object(writer, object,
                                  "loses its finer details: it is too far from the origin for STL");
    return LAM_OK;
}

lam_status lami_write_stl(lami_writer *writer) {
    uint8_t *header;
    LAMI_TRY(lami_writer_extend(writer, FACETS_START, &header));
    const char *text = writer->info.unit > 0 ? "Lamina, in millimetres" : "Lamina";
    memcpy(header, text, strlen(text) + 1);
    for (size_t i = 0; i < writer->entries.count; i++)
        if (!writer->entries.data[i].is_unseen)
            LAMI_TRY(put_object(writer, writer->entries.data[i].object));
    const size_t count = (writer->bytes.count - FACETS_START) / FACET_SIZE;
    if (count == 0)
        return LAMI_FAIL(LAM_ERROR_STATE, "no triangle shows, and STL holds nothing else");
    lami_store(writer->bytes.data + HEADER_SIZE, count, 4);
    const lam_view *view =
        writer->options.omitted & LAM_STATE_SECTION ? NULL : writer->options.view;
    const lam_clip_plane *planes;
    if (view && lam_view_clip_planes(view, &planes) > 0)
        return LAMI_REPORT(writer, "STL holds no section, so the parts are saved whole");
    return LAM_OK;
}
