/* Hidden-line removal gives polylines, which are refined to the exact geometry and put on paper as
 * marks. Straight lines and arcs that coincide are later merged exactly. Curves of free form may
 * coincide and yet have different chords, so hidden ones first lose what runs close to another. */
#include "ais/sheets/figure.h"

#include "ais/hidden_lines/overdraw.h"
#include "ais/sheets/hatching.h"
#include "shape/hidden/conics.h"

/* In millimetres: how near a hidden curve may run to another line and still be drawn. */
#define REACH 0.2

enum { LEFT_OUT = -1 };

typedef struct tracer {
    const lami_sheet_view *view;
    lam_drawing_desc desc; /* The parts of the model, and then their hatching. */
    size_t model_count;
    lami_polylines lines;
    size_t next_arc;
    lami_sheet_figure *out;
} tracer;

/* As where a kernel has split a hole in two. Faces that are tangent and of one size are one
 * surface, unless they curve opposite ways. */
static bool is_within_one_surface(lam_shape *shape, const lam_edge *edge) {
    const lam_surface *a = lam_shape_get_surface(shape, edge->faces[0]);
    const lam_surface *b =
        edge->face_count == 2 ? lam_shape_get_surface(shape, edge->faces[1]) : NULL;
    if (!a || !b || a->kind != b->kind || !lami_is_revolved(a))
        return a && b && a->kind == LAM_SURFACE_PLANE && b->kind == LAM_SURFACE_PLANE;
    const lam_vec3 apart = lami_sub(a->origin, b->origin);
    const bool is_ruled = a->kind == LAM_SURFACE_CYLINDER || a->kind == LAM_SURFACE_CONE;
    const double tolerance = 1e-5 * (fabs(a->radius) + fabs(b->radius));
    return lami_length(is_ruled ? lami_cross(apart, a->axis) : apart) <= tolerance &&
           (a->kind == LAM_SURFACE_SPHERE || lami_length(lami_cross(a->axis, b->axis)) < 1e-5);
}

/* A lam_sheet_layer, or LEFT_OUT. */
static int layer_of(const tracer *work, const lam_drawing_line *line) {
    lam_shape *shape = work->desc.parts[line->part].shape;
    const lam_topology *topology = NULL;
    if (line->part >= work->model_count)
        return line->visible && line->source == LAM_FROM_EDGE ? LAM_SHEET_HATCH : LEFT_OUT;
    if (line->source != LAM_FROM_EDGE || lam_shape_get_topology(shape, &topology) != LAM_OK ||
        topology->edges[line->index].edge_class != LAM_EDGE_TANGENT)
        return line->visible ? LAM_SHEET_VISIBLE : LAM_SHEET_HIDDEN;
    return line->visible && !is_within_one_surface(shape, &topology->edges[line->index])
               ? LAM_SHEET_TANGENT
               : LEFT_OUT;
}

static lam_status drop_overdraw(tracer *work, const lam_drawing *drawing) {
    lami_line_rank *ranks = lam_alloc(drawing->line_count + 1, sizeof(*ranks));
    if (!ranks)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < drawing->line_count && !work->desc.skip_hidden; i++) {
        const lam_drawing_line *line = &drawing->lines[i];
        const int layer = layer_of(work, line);
        if (layer == LAM_SHEET_HIDDEN &&
            !lami_is_simple_line(work->desc.parts[line->part].shape, line))
            ranks[i] = LAMI_LINE_GIVES_WAY;
        else if (layer == LAM_SHEET_HIDDEN || layer == LAM_SHEET_VISIBLE)
            ranks[i] = LAMI_LINE_STAYS;
    }
    const lam_camera *camera = work->desc.camera;
    const double pixel = lam_camera_pixel_size(camera, lam_camera_target(camera)) *
                         lami_largest_scale(&work->view->to_paper);
    const lam_status status =
        lami_drop_overdraw(drawing, ranks, camera, REACH / pixel, &work->lines);
    lam_free(ranks);
    return status;
}

static lam_vec3 on_paper(const tracer *work, uint32_t point) {
    const lam_vec3 at = lami_map_point(&work->view->to_paper, work->lines.points.data[point]);
    return lami_vec3(at.x, at.y, 0);
}

static lam_status add_line(tracer *work, const lam_drawing_line *line) {
    const int layer = layer_of(work, line);
    const lam_transform *to_paper = &work->view->to_paper;
    lam_shape *shape = work->desc.parts[line->part].shape;
    lami_marks *out = layer == LAM_SHEET_HATCH ? &work->out->aids : &work->out->outline;
    const lam_surface *surface =
        line->source == LAM_FROM_SILHOUETTE ? lam_shape_get_surface(shape, line->index) : NULL;
    const bool is_ruled =
        surface && (surface->kind == LAM_SURFACE_CYLINDER || surface->kind == LAM_SURFACE_CONE);
    const bool is_rough = lam_shape_get_kind(shape) == LAM_SHAPE_BREP &&
                          (surface ? !is_ruled : !lami_is_simple_line(shape, line));
    for (uint32_t i = line->first_point; i + 1 < line->first_point + line->point_count;) {
        const bool is_arc = work->next_arc < work->lines.arcs.count &&
                            work->lines.arcs.data[work->next_arc].first == i;
        const lam_arc *arc = is_arc ? &work->lines.arcs.data[work->next_arc++] : NULL;
        if (layer != LEFT_OUT && arc)
            LAMI_TRY(lami_add_arc_mark(out, (lam_sheet_layer)layer,
                                       lami_ellipse_from(lami_map_point(to_paper, arc->center),
                                                         lami_map_vector(to_paper, arc->u),
                                                         lami_map_vector(to_paper, arc->v),
                                                         arc->from, arc->to)));
        else if (layer != LEFT_OUT)
            LAMI_TRY(LAMI_PUSH(
                *out, (lami_mark){(lam_sheet_layer)layer, false, line->point_count > 2, is_rough,
                                  is_ruled, .ends = {on_paper(work, i), on_paper(work, i + 1)}}));
        i += arc ? arc->count : 1;
    }
    return LAM_OK;
}

static lam_status add_centers(const tracer *work, lami_axes *axes) {
    const lam_drawing_line *lines = work->lines.lines.data;
    const size_t count = work->lines.lines.count;
    for (size_t first = 0, end = 0; first < count && lines[first].part < work->model_count;
         first = end) {
        while (end < count && lines[end].part == lines[first].part)
            end++;
        LAMI_TRY(lami_add_center_marks(axes, &work->desc.parts[lines[first].part],
                                       &work->view->to_paper, lines + first, end - first,
                                       &work->out->aids));
    }
    return LAM_OK;
}

static lam_status trace(tracer *work, lami_axes *axes) {
    lam_drawing *drawing = NULL;
    LAMI_TRY(lam_drawing_create(&work->desc, &drawing));
    const lam_status status = drop_overdraw(work, drawing);
    lam_drawing_destroy(drawing);
    LAMI_TRY(status);
    LAMI_TRY(lami_find_arcs(&work->desc, &work->lines));
    for (size_t i = 0; i < work->lines.lines.count; i++)
        LAMI_TRY(add_line(work, &work->lines.lines.data[i]));
    return axes ? add_centers(work, axes) : LAM_OK;
}

lam_status lami_draw_sheet_figure(const lam_sheet_desc *desc, const lami_sheet_view *view,
                                  bool shows_hidden, lami_axes *axes, lami_sheet_figure *out) {
    tracer work = {view,
                   {sizeof(lam_drawing_desc), desc->parts, desc->part_count, view->camera,
                    desc->clip_planes, view->is_cut ? desc->clip_plane_count : 0,
                    .skip_hidden = !shows_hidden},
                   desc->part_count,
                   .out = out};
    lami_placed_shapes parts = {lami_copy(desc->parts, desc->part_count, sizeof(*desc->parts)),
                                desc->part_count, desc->part_count};
    if (!parts.data)
        return LAM_ERROR_MEMORY;
    lam_status status =
        lami_add_hatching_parts(&work.desc, 1 / lami_largest_scale(&view->to_paper), &parts);
    work.desc.parts = parts.data;
    work.desc.part_count = parts.count;
    if (status == LAM_OK)
        status = trace(&work, axes);
    for (size_t i = desc->part_count; i < parts.count; i++)
        lam_shape_unref(parts.data[i].shape);
    LAMI_FREE_VECTOR(parts);
    lami_polylines_finish(&work.lines);
    return status;
}

void lami_sheet_figure_finish(lami_sheet_figure *figure) {
    LAMI_FREE_VECTOR(figure->outline);
    LAMI_FREE_VECTOR(figure->aids);
}
