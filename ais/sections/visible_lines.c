/* For drivers without a depth buffer: takes from sections the hatching and outlines that parts
 * hide. Each array of lines goes through hidden-line removal as a shape of wires. */
#include "ais/sections/visible_lines.h"

#include "ais/hidden_lines/drawing.h"
#include "ais/hidden_lines/line_list.h"
#include "ais/sections/hatch.h"
#include "base/linear.h"
#include "shape/mesh.h"

typedef struct line_array {
    const lami_section *section;
    lam_array **array;
} line_array;

/* The first parts of the list are the wires of these arrays. */
typedef LAMI_VECTOR(line_array) line_arrays;

static lam_status make_wires(const lam_array_data *lines, lam_shape **out) {
    const size_t count = lines->primitive_count;
    lam_vec3 *points = lam_alloc(2 * count, sizeof(*points));
    if (!points)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < 2 * count; i++)
        points[i] = lami_add(lines->origin, lami_mesh_point(lines, i));
    const lam_status status = lami_make_wires(points, count, out);
    lam_free(points);
    return status;
}

static lam_status add_wires(lami_part_list *list, line_arrays *arrays, const lami_section *section,
                            lam_array **array) {
    if (!*array || lam_array_get_data(*array)->primitive_count == 0)
        return LAM_OK;
    LAMI_TRY(LAMI_RESERVE(*arrays, arrays->count + 1));
    /* The driver trims the lines later. */
    LAMI_TRY(lami_add_part(list, section->source.key.object, NULL,
                           &(lami_attributes){.unclipped = true}, false));
    arrays->data[arrays->count++] = (line_array){section, array};
    return make_wires(lam_array_get_data(*array), &list->parts.data[arrays->count - 1].shape);
}

static lam_status list_wires(lami_part_list *list, line_arrays *arrays,
                             const lami_section_list *sections) {
    for (size_t k = 0; k < sections->count; k++) {
        lami_section *section = sections->data[k];
        lam_transform inverse;
        if (!lam_transform_invert(section->source.key.world, &inverse))
            continue;
        LAMI_TRY(add_wires(list, arrays, section, &section->outline));
        for (size_t i = 0; i < LAMI_COUNT(section->hatching); i++)
            LAMI_TRY(add_wires(list, arrays, section, &section->hatching[i]));
    }
    return LAM_OK;
}

static lam_status list_occluders(lami_part_list *list, const lami_manager *manager, lam_view *view,
                                 const lami_section_list *sections) {
    const size_t first = list->parts.count;
    LAMI_TRY(lami_list_parts(manager, view, list));
    for (size_t i = 0; i < sections->count; i++) {
        const lami_section_source *source = &sections->data[i]->source;
        if (sections->data[i]->cap)
            LAMI_TRY(lami_add_joined_part(list, source->key.object, source->key.shape));
    }
    for (size_t i = first; i < list->parts.count; i++)
        list->parts.data[i].occluder_only = true;
    return LAM_OK;
}

/* Each of the drawing's lines from `*line` on that belongs to `part` is one straight piece. Those
 * that meet become one polyline. */
static lam_status join_pieces(const lam_drawing *drawing, size_t *line, uint32_t part,
                              lami_polylines *out) {
    for (; *line < drawing->line_count && drawing->lines[*line].part == part; ++*line) {
        const lam_drawing_line *piece = &drawing->lines[*line];
        const lam_vec3 from = drawing->points[piece->first_point];
        const lam_vec3 to = drawing->points[piece->first_point + piece->point_count - 1];
        if (out->points.count == 0 || lami_distance(out->points.data[out->points.count - 1], from) >
                                          1e-6 * lami_distance(from, to)) {
            LAMI_TRY(LAMI_PUSH(out->lines, (lam_drawing_line){(uint32_t)out->points.count, 1, 0,
                                                              LAM_FROM_SECTION}));
            LAMI_TRY(LAMI_PUSH(out->points, from));
        }
        LAMI_TRY(LAMI_PUSH(out->points, to));
        out->lines.data[out->lines.count - 1].point_count++;
    }
    return LAM_OK;
}

/* An outline also gets its arcs. */
static lam_status keep_visible(const lam_drawing *drawing, size_t *line, uint32_t part,
                               const line_array *lines) {
    const lami_section_source *source = &lines->section->source;
    const lam_placed_shape cut = {source->key.shape, source->key.world,
                                  &(lam_clip_plane){source->key.plane}, 1};
    lam_transform to_object = lam_transform_identity();
    lam_transform_invert(cut.transform, &to_object);
    lami_polylines pieces = {0};
    lami_line_list list = {0};
    lam_status status = join_pieces(drawing, line, part, &pieces);
    if (status == LAM_OK && lines->array == &lines->section->outline)
        status = lami_find_arcs(&(lam_drawing_desc){.parts = &cut, .part_count = 1}, &pieces);
    for (size_t i = 0; i < pieces.lines.count && status == LAM_OK; i++)
        status = lami_line_list_add(&list, &pieces, &pieces.lines.data[i], &to_object, 0);
    lam_array_desc desc = lami_line_list_desc(&list);
    desc.elements = NULL;
    lam_array *visible = NULL;
    if (status == LAM_OK)
        status = lam_array_create(&desc, &visible);
    lami_polylines_finish(&pieces);
    lami_line_list_finish(&list);
    LAMI_TRY(status);
    lam_array_unref(*lines->array);
    *lines->array = visible;
    return LAM_OK;
}

lam_status lami_keep_visible_lines(lam_view *view, bool is_capped, const lami_manager *manager,
                                   const lami_section_list *sections) {
    lami_part_list list = {0};
    line_arrays arrays = {0};
    lam_drawing *drawing = NULL;
    lam_status status = list_wires(&list, &arrays, sections);
    if (status == LAM_OK && arrays.count > 0)
        status = list_occluders(&list, manager, view, sections);
    const lam_drawing_desc desc = lami_view_drawing_desc(&list, view, is_capped);
    if (status == LAM_OK && arrays.count > 0)
        status = lam_drawing_create(&desc, &drawing);
    size_t line = 0;
    for (uint32_t i = 0; i < arrays.count; i++) {
        if (status == LAM_OK)
            status = keep_visible(drawing, &line, i, &arrays.data[i]);
        lam_shape_unref(list.parts.data[i].shape);
    }
    lam_drawing_destroy(drawing);
    LAMI_FREE_VECTOR(arrays);
    lami_part_list_finish(&list);
    return status;
}
