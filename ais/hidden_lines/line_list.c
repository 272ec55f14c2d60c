#include "ais/hidden_lines/line_list.h"

#include "base/linear.h"

void lami_line_list_finish(lami_line_list *list) {
    lam_free(list->points.data);
    lam_free(list->indices.data);
    lam_free(list->elements.data);
    lam_free(list->arcs.data);
    *list = (lami_line_list){0};
}

static size_t first_arc_from(const lami_polylines *drawing, uint32_t point) {
    size_t first = 0;
    for (size_t end = drawing->arcs.count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        if (drawing->arcs.data[middle].first < point)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

lam_status lami_line_list_add(lami_line_list *list, const lami_polylines *drawing,
                              const lam_drawing_line *line, const lam_transform *to_object,
                              uint32_t element) {
    const uint32_t end = line->first_point + line->point_count;
    for (size_t i = first_arc_from(drawing, line->first_point);
         i < drawing->arcs.count && drawing->arcs.data[i].first < end; i++) {
        const lam_arc *arc = &drawing->arcs.data[i];
        LAMI_TRY(LAMI_PUSH(
            list->arcs,
            (lam_arc){(uint32_t)list->elements.count + arc->first - line->first_point, arc->count,
                      lami_map_point(to_object, arc->center), lami_map_vector(to_object, arc->u),
                      lami_map_vector(to_object, arc->v), arc->from, arc->to}));
    }
    for (uint32_t i = line->first_point; i < end; i++) {
        const uint32_t index = (uint32_t)list->points.count;
        LAMI_TRY(LAMI_PUSH(list->points, lami_map_point(to_object, drawing->points.data[i])));
        if (i == line->first_point)
            continue;
        LAMI_TRY(LAMI_PUSH(list->indices, index - 1));
        LAMI_TRY(LAMI_PUSH(list->indices, index));
        LAMI_TRY(LAMI_PUSH(list->elements, element));
    }
    return LAM_OK;
}

lam_array_desc lami_line_list_desc(const lami_line_list *list) {
    return (lam_array_desc){sizeof(lam_array_desc),
                            LAM_LINES,
                            .vertex_count = list->points.count,
                            .double_positions = (const double *)list->points.data,
                            .index_count = list->indices.count,
                            .indices = list->indices.data,
                            .elements = list->elements.data,
                            .arc_count = list->arcs.count,
                            .arcs = list->arcs.data};
}

lam_status lami_copy_drawing(const lam_drawing *drawing, lami_polylines *out) {
    if (drawing->line_count == 0)
        return LAM_OK;
    out->lines.data = lami_copy(drawing->lines, drawing->line_count, sizeof(*drawing->lines));
    out->points.data = lami_copy(drawing->points, drawing->point_count, sizeof(*drawing->points));
    out->lines.count = out->lines.capacity = drawing->line_count;
    out->points.count = out->points.capacity = drawing->point_count;
    return out->lines.data && out->points.data ? LAM_OK : LAM_ERROR_MEMORY;
}
