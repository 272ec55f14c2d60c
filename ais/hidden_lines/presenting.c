/* Turns the lines of a drawing into presentations, by each object's style of edges. */
#include "ais/hidden_lines/presenting.h"

#include "ais/hidden_lines/overdraw.h"
#include "base/linear.h"
#include "prsmgr/compute.h"
#include "prsmgr/shape_object.h"
#include "shape/arrays.h"

/* LAM_NONE for a line that is left out. Caps bring their own outlines. */
static uint32_t role_of(const lam_drawing_line *line, const lam_topology *topology,
                        const lam_edge_style *style) {
    lam_edge_weight weight = style->no_silhouettes ? LAM_EDGES_HIDDEN : LAM_EDGES_FULL;
    if (line->source == LAM_FROM_EDGE)
        weight = lami_edge_weight(style, topology->edges[line->index].edge_class);
    if (line->source == LAM_FROM_SECTION || weight == LAM_EDGES_HIDDEN)
        return LAM_NONE;
    if (!line->visible)
        return style->dash_hidden && weight == LAM_EDGES_FULL ? LAMI_ROLE_HIDDEN_EDGE : LAM_NONE;
    return weight == LAM_EDGES_THIN ? LAMI_ROLE_EDGE | LAMI_ROLE_THIN : LAMI_ROLE_EDGE;
}

typedef struct segments {
    LAMI_VECTOR(lam_vec3) points;
    LAMI_VECTOR(uint32_t) indices, elements;
} segments;

static lam_status add_polyline(segments *out, const lam_vec3 *points, uint32_t count,
                               const lam_transform *to_object, uint32_t element) {
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = (uint32_t)out->points.count;
        LAMI_TRY(LAMI_PUSH(out->points, lami_map_point(to_object, points[i])));
        if (i == 0)
            continue;
        LAMI_TRY(LAMI_PUSH(out->indices, index - 1));
        LAMI_TRY(LAMI_PUSH(out->indices, index));
        LAMI_TRY(LAMI_PUSH(out->elements, element));
    }
    return LAM_OK;
}

static void add_lines(lam_builder *builder, const lam_drawing *drawing, size_t first, size_t end,
                      uint32_t role) {
    const lam_topology *topology = NULL;
    lam_transform to_object;
    if (!lam_transform_invert(builder->object->world, &to_object) ||
        !lam_builder_check(builder,
                           lam_shape_get_topology(lam_object_shape(builder->object), &topology)))
        return;
    segments all = {0};
    for (size_t i = first; i < end && builder->status == LAM_OK; i++) {
        const lam_drawing_line *line = &drawing->lines[i];
        const uint32_t base = line->source == LAM_FROM_EDGE ? topology->face_count : 0;
        if (role_of(line, topology, &builder->attributes->edges) == role)
            builder->status = add_polyline(&all, drawing->points + line->first_point,
                                           line->point_count, &to_object, base + line->index);
    }
    lam_array *array = NULL;
    if (builder->status == LAM_OK && all.indices.count > 0)
        builder->status = lami_shape_create_array(
            lami_object_drawn_shape(builder->object),
            LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .vertex_count = all.points.count,
                     .double_positions = (const double *)all.points.data,
                     .index_count = all.indices.count, .indices = all.indices.data,
                     .elements = all.elements.data),
            &array);
    lami_builder_add_role(builder, array, (lami_role){.kind = (uint8_t)role},
                          LAM_DESC(lam_aspect, .depth = LAM_DEPTH_IGNORED));
    lam_array_unref(array);
    LAMI_FREE_VECTOR(all.points);
    LAMI_FREE_VECTOR(all.indices);
    LAMI_FREE_VECTOR(all.elements);
}

static lam_status show_lines(const lami_part_list *list, const lam_drawing *drawing, lam_view *view,
                             const lami_slots *only) {
    size_t end = 0;
    for (size_t part = 0; part < list->parts.count; part++) {
        const size_t first = end;
        while (end < drawing->line_count && drawing->lines[end].part == part)
            end++;
        if (list->parts.data[part].occluder_only ||
            (only && !lami_slots_contain(only, list->objects.data[part]->slot)))
            continue;
        lami_attributes attributes;
        lami_object_resolve(list->objects.data[part], &attributes);
        lam_builder builder = lami_builder_begin(list->objects.data[part], &attributes);
        builder.styler = lami_style_shape;
        lami_add_depth(&builder);
        lami_add_loose_corners(&builder);
        add_lines(&builder, drawing, first, end, LAMI_ROLE_HIDDEN_EDGE);
        add_lines(&builder, drawing, first, end, LAMI_ROLE_EDGE | LAMI_ROLE_THIN);
        add_lines(&builder, drawing, first, end, LAMI_ROLE_EDGE);
        LAMI_TRY(lami_show_computed(&builder, LAM_DISPLAY_HIDDEN_LINE, view,
                                    LAMI_PRESENTATION_REPLACES));
    }
    return LAM_OK;
}

/* Finds the lines that are drawn solid at full weight, or dashed. */
static lam_status find_bold(const lami_part_list *list, const lam_drawing *drawing, bool *is_bold) {
    lami_attributes attributes;
    const lam_topology *topology = NULL;
    for (size_t i = 0; i < drawing->line_count; i++) {
        const lam_drawing_line *line = &drawing->lines[i];
        if (i == 0 || line->part != line[-1].part) {
            lami_object_resolve(list->objects.data[line->part], &attributes);
            LAMI_TRY(lam_shape_get_topology(list->parts.data[line->part].shape, &topology));
        }
        const uint32_t role = role_of(line, topology, &attributes.edges);
        is_bold[i] = role == LAMI_ROLE_EDGE || role == LAMI_ROLE_HIDDEN_EDGE ||
                     (line->source == LAM_FROM_SECTION && line->visible);
    }
    return LAM_OK;
}

static lam_status show_with_dashes(const lami_part_list *list, const lam_drawing *drawing,
                                   lam_view *view, const lami_slots *only) {
    bool *is_bold = lam_alloc(drawing->line_count + 1, sizeof(*is_bold));
    lami_polylines kept = {0};
    lam_status status = is_bold ? find_bold(list, drawing, is_bold) : LAM_ERROR_MEMORY;
    if (status == LAM_OK)
        status = lami_drop_overdraw(drawing, is_bold, view, &kept);
    if (status == LAM_OK)
        status = show_lines(list,
                            &(lam_drawing){sizeof(lam_drawing), kept.lines.count, kept.points.count,
                                           kept.lines.data, kept.points.data},
                            view, only);
    lami_polylines_finish(&kept);
    lam_free(is_bold);
    return status;
}

lam_status lami_show_drawing(const lami_part_list *list, const lam_drawing *drawing, lam_view *view,
                             const lami_slots *only) {
    return (list->has_dashes ? show_with_dashes : show_lines)(list, drawing, view, only);
}
