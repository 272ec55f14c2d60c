/* Turns the lines of a drawing into presentations, by each object's style of edges. */
#include "ais/hidden_lines/presenting.h"

#include "ais/hidden_lines/line_list.h"
#include "ais/hidden_lines/overdraw.h"
#include "base/linear.h"
#include "graphic3d/services.h"
#include "prsmgr/compute.h"
#include "prsmgr/shape_object.h"
#include "shape/arrays.h"

#include <lamina/target.h>

/* In logical pixels: how far apart two lines may be and look like one. */
#define REACH 0.75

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

static void add_lines(lam_builder *builder, const lami_polylines *drawing, size_t first, size_t end,
                      uint32_t role) {
    const lam_topology *topology = NULL;
    lam_transform to_object;
    if (!lam_transform_invert(builder->object->world, &to_object) ||
        !lam_builder_check(builder,
                           lam_shape_get_topology(lam_object_shape(builder->object), &topology)))
        return;
    lami_line_list all = {0};
    for (size_t i = first; i < end && builder->status == LAM_OK; i++) {
        const lam_drawing_line *line = &drawing->lines.data[i];
        const uint32_t base = line->source == LAM_FROM_EDGE ? topology->face_count : 0;
        if (role_of(line, topology, &builder->attributes->edges) == role)
            builder->status =
                lami_line_list_add(&all, drawing, line, &to_object, base + line->index);
    }
    lam_array *array = NULL;
    const lam_array_desc desc = lami_line_list_desc(&all);
    if (builder->status == LAM_OK && all.indices.count > 0)
        builder->status =
            lami_shape_create_array(lami_object_drawn_shape(builder->object), &desc, &array);
    lami_builder_add_role(builder, array, (lami_role){.kind = (uint8_t)role},
                          LAM_DESC(lam_aspect, .depth = LAM_DEPTH_IGNORED));
    lam_array_unref(array);
    lami_line_list_finish(&all);
}

static lam_status show_lines(const lami_part_list *list, const lami_polylines *drawing,
                             lam_view *view, const lami_slots *only) {
    size_t end = 0;
    for (size_t part = 0; part < list->parts.count; part++) {
        const size_t first = end;
        while (end < drawing->lines.count && drawing->lines.data[end].part == part)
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

/* Dashed lines give way to those that are drawn solid at full weight. */
static lam_status rank_lines(const lami_part_list *list, const lam_drawing *drawing,
                             lami_line_rank *ranks) {
    lami_attributes attributes;
    const lam_topology *topology = NULL;
    for (size_t i = 0; i < drawing->line_count; i++) {
        const lam_drawing_line *line = &drawing->lines[i];
        if (i == 0 || line->part != line[-1].part) {
            lami_object_resolve(list->objects.data[line->part], &attributes);
            LAMI_TRY(lam_shape_get_topology(list->parts.data[line->part].shape, &topology));
        }
        const uint32_t role = role_of(line, topology, &attributes.edges);
        if (role == LAMI_ROLE_EDGE || (line->source == LAM_FROM_SECTION && line->visible))
            ranks[i] = LAMI_LINE_STAYS;
        else if (role == LAMI_ROLE_HIDDEN_EDGE)
            ranks[i] = LAMI_LINE_GIVES_WAY;
    }
    return LAM_OK;
}

static lam_status copy_lines(const lami_part_list *list, const lam_drawing *drawing, lam_view *view,
                             lami_polylines *out) {
    if (!list->has_dashes)
        return lami_copy_drawing(drawing, out);
    lami_line_rank *ranks = lam_alloc(drawing->line_count + 1, sizeof(*ranks));
    lam_status status = ranks ? rank_lines(list, drawing, ranks) : LAM_ERROR_MEMORY;
    if (status == LAM_OK)
        status = lami_drop_overdraw(drawing, ranks, lam_view_camera(view),
                                    REACH * lam_view_pixel_ratio(view), out);
    lam_free(ranks);
    return status;
}

lam_status lami_show_drawing(const lami_part_list *list, const lam_drawing *drawing, lam_view *view,
                             const lami_slots *only) {
    lami_polylines lines = {0};
    const lam_drawing_desc desc = lami_view_drawing_desc(list, view, true);
    lam_status status = copy_lines(list, drawing, view, &lines);
    /* A driver without depth writes vectors, which are enlarged and measured. */
    if (status == LAM_OK && !(lami_view_capabilities(view) & LAM_CAN_DEPTH))
        status = lami_find_arcs(&desc, &lines);
    if (status == LAM_OK)
        status = show_lines(list, &lines, view, only);
    lami_polylines_finish(&lines);
    return status;
}
