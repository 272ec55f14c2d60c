/* Hidden lines are found among facets, and this refines them afterwards, in each part's own
 * coordinates. First the points of silhouettes and sections move onto the true curves. An edge that
 * went out of sight at the end of a silhouette follows that end. Then each segment is asked for its
 * conic, and a run of segments on one conic is an arc. */
#include "shape/hidden/arcs.h"

#include "base/box_index.h"
#include "base/clip.h"
#include "shape/hidden/conics.h"
#include "shape/mesh.h"

#include <lamina/camera.h>

/* Points are one if they are nearer than this share of their part's size. */
#define SAME_PLACE 2e-5

/* Two points that are found by a point near them: where a plane crosses a curved facet, or the end
 * of a silhouette before and after its move. */
typedef struct landmark {
    lam_vec3 from, to;
    const lam_surface *surface; /* Of the facet. */
    const lam_plane *plane;
} landmark;

typedef struct landmarks {
    LAMI_VECTOR(landmark) list;
    lami_box_index index;
} landmarks;

typedef struct refiner {
    lami_polylines *all;
    const lam_drawing_desc *desc;
    /* The part at hand. */
    const lam_placed_shape *part;
    const lam_topology *topology;
    lam_transform to_shape;
    lam_vec3 sight; /* Zero if silhouettes are left alone. */
    double tolerance;
    lam_plane planes[LAMI_MAX_PLANES];
    landmarks cuts, moves;
    /* The line at hand. */
    LAMI_VECTOR(lam_vec3) points;
    LAMI_VECTOR(const landmark *) cut_of_segment;
} refiner;

typedef struct nearest {
    lami_box_search search;
    const landmarks *among;
    lam_vec3 point;
    const landmark *found;
} nearest;

static lam_vec3 far_end(const landmark *mark) {
    return mark->surface ? mark->to : mark->from;
}

static bool landmark_box(void *user, uint32_t key, lam_box *box) {
    const landmark *mark = &((const landmarks *)user)->list.data[key];
    *box = (lam_box){mark->from, mark->from};
    lami_box_add_point(box, far_end(mark));
    return true;
}

static double box_distance(const lami_box_search *search, const lam_box *box) {
    return lami_box_distance(box, ((const nearest *)search)->point);
}

static void try_landmark(lami_box_search *search, uint32_t key) {
    nearest *n = (nearest *)search;
    const landmark *mark = &n->among->list.data[key];
    const lam_vec3 along = lami_sub(far_end(mark), mark->from);
    const double t = lami_dot(lami_sub(n->point, mark->from), along) / lami_dot(along, along);
    const double distance =
        lami_distance(n->point, lami_along(mark->from, along, t > 0 ? lami_min(t, 1) : 0));
    if (distance < search->limit) {
        search->limit = distance;
        n->found = mark;
    }
}

static const landmark *find_landmark(landmarks *among, lam_vec3 point, double tolerance) {
    nearest n = {{box_distance, try_landmark, tolerance}, among, point};
    lami_box_index_search(&among->index, &n.search);
    return n.found;
}

static lam_status index_landmarks(landmarks *marks) {
    marks->index.source = landmark_box;
    marks->index.user = marks;
    return lami_box_index_build(&marks->index, (uint32_t)marks->list.count,
                                (uint32_t)marks->list.count);
}

/* As the cutter does, it takes a corner in the plane as cut away. */
static lam_status cut_face(refiner *work, uint32_t index, const lam_plane *plane) {
    const lam_array_data *mesh = lam_array_get_data(work->topology->triangles);
    const lam_face *face = &work->topology->faces[index];
    const double margin = lami_mesh_precision(mesh);
    for (uint32_t t = face->first_triangle; t < face->first_triangle + face->triangle_count; t++) {
        landmark cut = {.surface = lam_shape_get_surface(work->part->shape, index), .plane = plane};
        bool is_crossed = false;
        for (uint32_t side = 3 * t; side < 3 * t + 3; side++) {
            const lam_vec3 a = lami_add(mesh->origin, lami_mesh_point(mesh, side));
            const lam_vec3 b = lami_add(mesh->origin, lami_mesh_point(mesh, lami_next_side(side)));
            const double from = lami_plane_value(*plane, a);
            const double to = lami_plane_value(*plane, b);
            if ((from > margin) == (to > margin))
                continue;
            *(from > margin ? &cut.from : &cut.to) =
                lami_lerp(a, b, LAMI_CLAMP(from / (from - to), 0, 1));
            is_crossed = true;
        }
        if (is_crossed)
            LAMI_TRY(LAMI_PUSH(work->cuts.list, cut));
    }
    return LAM_OK;
}

static lam_status list_cuts(refiner *work) {
    const size_t shared = work->part->unclipped ? 0 : work->desc->clip_plane_count;
    for (size_t i = 0; i < shared + work->part->clip_plane_count; i++) {
        const lam_plane p = lami_pull_plane(
            &work->part->transform,
            (i < shared ? work->desc->clip_planes[i] : work->part->clip_planes[i - shared]).plane);
        const double length = lami_length(lami_plane_normal(p));
        work->planes[i] = (lam_plane){p.a / length, p.b / length, p.c / length, p.d / length};
        for (uint32_t face = 0; face < work->topology->face_count; face++)
            if (lami_is_revolved(lam_shape_get_surface(work->part->shape, face)))
                LAMI_TRY(cut_face(work, face, &work->planes[i]));
    }
    return index_landmarks(&work->cuts);
}

static lam_status load_line(refiner *work, const lam_drawing_line *line) {
    LAMI_TRY(LAMI_RESERVE(work->points, line->point_count));
    LAMI_TRY(LAMI_RESERVE(work->cut_of_segment, line->point_count));
    work->points.count = line->point_count;
    for (uint32_t i = 0; i < line->point_count; i++)
        work->points.data[i] =
            lami_map_point(&work->to_shape, work->all->points.data[line->first_point + i]);
    return LAM_OK;
}

static void move_point(const refiner *work, const lam_drawing_line *line, uint32_t i, lam_vec3 to) {
    work->points.data[i] = to;
    work->all->points.data[line->first_point + i] = lami_map_point(&work->part->transform, to);
}

static const lam_surface *surface_of_silhouette(const refiner *work, const lam_drawing_line *line) {
    const lam_surface *surface = line->source == LAM_FROM_SILHOUETTE && !lami_is_zero(work->sight)
                                     ? lam_shape_get_surface(work->part->shape, line->index)
                                     : NULL;
    return lami_is_revolved(surface) ? surface : NULL;
}

static lam_status snap_silhouette(refiner *work, const lam_drawing_line *line) {
    const lam_surface *surface = surface_of_silhouette(work, line);
    if (!surface)
        return LAM_OK;
    LAMI_TRY(load_line(work, line));
    for (uint32_t i = 0; i < line->point_count; i++) {
        const lam_vec3 from = work->points.data[i];
        move_point(work, line, i, lami_snap_to_silhouette(surface, work->sight, from));
        if (i == 0 || i + 1 == line->point_count)
            LAMI_TRY(LAMI_PUSH(work->moves.list, (landmark){from, work->points.data[i]}));
    }
    return LAM_OK;
}

static void snap_section(refiner *work, const lam_drawing_line *line) {
    const lam_vec3 *points = work->points.data;
    const landmark **cuts = work->cut_of_segment.data;
    const uint32_t last = line->point_count - 1;
    const bool is_closed = lami_distance(points[0], points[last]) <= work->tolerance;
    for (uint32_t i = 0; i < last; i++)
        cuts[i] =
            find_landmark(&work->cuts, lami_lerp(points[i], points[i + 1], 0.5), work->tolerance);
    cuts[last] = is_closed ? cuts[0] : NULL;
    const landmark *before = is_closed ? cuts[last - 1] : NULL;
    for (uint32_t i = 0; i <= last; before = cuts[i++]) {
        const landmark *cut = cuts[i] ? cuts[i] : before;
        if (cut)
            move_point(work, line, i, lami_snap_to_section(cut->surface, *cut->plane, points[i]));
    }
}

static lami_conic conic_of_edge(lam_shape *shape, const lam_edge *edge, uint32_t index) {
    const lam_curve *curve = lam_shape_get_curve(shape, index);
    if (curve && (curve->kind == LAM_CURVE_CIRCLE || curve->kind == LAM_CURVE_ELLIPSE))
        return (lami_conic){
            curve->origin, lami_scale(curve->x_axis, curve->radius),
            lami_scale(lami_cross(curve->axis, curve->x_axis),
                       curve->kind == LAM_CURVE_CIRCLE ? curve->radius : curve->minor_radius)};
    return lami_circle(edge->center, lami_normalize(edge->axis), edge->radius);
}

static bool lies_on(const refiner *work, const lami_conic *conic, lam_vec3 point) {
    return !lami_is_zero(conic->u) &&
           lami_distance(point, lami_conic_point(conic, lami_conic_angle(conic, point))) <=
               work->tolerance;
}

/* An end that was cut on a chord goes to the curve. */
static void snap_edge(refiner *work, const lam_drawing_line *line, const lami_conic *conic) {
    for (uint32_t end = 0; end < 2; end++) {
        const uint32_t i = end * (line->point_count - 1);
        const landmark *move = find_landmark(&work->moves, work->points.data[i], work->tolerance);
        const lam_vec3 to =
            move && lies_on(work, conic, move->to) ? move->to : work->points.data[i];
        move_point(work, line, i, lami_conic_point(conic, lami_conic_angle(conic, to)));
    }
}

/* The conic of a segment of a silhouette or a section, if both its ends are on one. */
static lami_conic conic_of_segment(const refiner *work, const lam_drawing_line *line, uint32_t i) {
    const lam_vec3 *ends = &work->points.data[i];
    const lam_vec3 middle = lami_lerp(ends[0], ends[1], 0.5);
    const landmark *cut = line->source == LAM_FROM_SECTION ? work->cut_of_segment.data[i] : NULL;
    const lam_surface *surface = surface_of_silhouette(work, line);
    lami_conic conic = {0};
    if (cut)
        conic = lami_section_conic(cut->surface, *cut->plane, middle);
    else if (surface)
        conic = lami_silhouette_conic(surface, work->sight, middle);
    return lies_on(work, &conic, ends[0]) && lies_on(work, &conic, ends[1]) ? conic
                                                                            : (lami_conic){0};
}

static bool is_same_conic(const refiner *work, const lami_conic *a, const lami_conic *b) {
    return lami_distance(a->center, b->center) + lami_distance(a->u, b->u) +
               lami_distance(a->v, b->v) <=
           work->tolerance;
}

/* Facets may lead a silhouette back and forth along its circle, so the arc spans all the points. */
static lam_status add_arc(const refiner *work, const lam_drawing_line *line, uint32_t first,
                          uint32_t end, const lami_conic *conic) {
    const double start = lami_conic_angle(conic, work->points.data[first]);
    double t = start;
    double low = t;
    double high = t;
    for (uint32_t i = first + 1; i <= end; i++) {
        t += remainder(lami_conic_angle(conic, work->points.data[i]) - t, 2 * LAMI_PI);
        const bool counts = line->source == LAM_FROM_SILHOUETTE || i == end;
        low = counts ? lami_min(low, t) : low;
        high = counts ? lami_max(high, t) : high;
    }
    const lam_transform *world = &work->part->transform;
    return LAMI_PUSH(work->all->arcs,
                     (lam_arc){line->first_point + first, end - first,
                               lami_map_point(world, conic->center),
                               lami_map_vector(world, conic->u), lami_map_vector(world, conic->v),
                               t >= start ? low : high, t >= start ? high : low});
}

static lam_status refine_line(refiner *work, const lam_drawing_line *line) {
    const uint32_t last = line->point_count - 1;
    if (line->source == LAM_FROM_EDGE) {
        const lami_conic conic =
            conic_of_edge(work->part->shape, &work->topology->edges[line->index], line->index);
        if (lami_is_zero(conic.u))
            return LAM_OK;
        LAMI_TRY(load_line(work, line));
        snap_edge(work, line, &conic);
        return add_arc(work, line, 0, last, &conic);
    }
    LAMI_TRY(load_line(work, line));
    if (line->source == LAM_FROM_SECTION)
        snap_section(work, line);
    lami_conic run = {0};
    for (uint32_t i = 0, first = 0; i <= last; i++) {
        const lami_conic next = i < last ? conic_of_segment(work, line, i) : (lami_conic){0};
        if (i < last && is_same_conic(work, &run, &next))
            continue;
        if (!lami_is_zero(run.u))
            LAMI_TRY(add_arc(work, line, first, i, &run));
        run = next;
        first = i;
    }
    return LAM_OK;
}

static lam_status refine_part(refiner *work, const lam_drawing_line *lines, size_t count) {
    const lam_camera *camera = work->desc->camera;
    work->part = &work->desc->parts[lines->part];
    if (!lam_transform_invert(work->part->transform, &work->to_shape))
        return LAM_OK;
    LAMI_TRY(lam_shape_get_topology(work->part->shape, &work->topology));
    const lam_box box = lam_shape_box(work->part->shape);
    work->tolerance = SAME_PLACE * lami_distance(box.min, box.max);
    if (camera && lam_camera_projection(camera) != LAM_PERSPECTIVE)
        work->sight =
            lami_normalize(lami_map_vector(&work->to_shape, lam_camera_direction(camera)));
    work->cuts.list.count = work->moves.list.count = 0;
    bool is_cut = false;
    for (size_t i = 0; i < count; i++) {
        is_cut |= lines[i].source == LAM_FROM_SECTION;
        LAMI_TRY(snap_silhouette(work, &lines[i]));
    }
    LAMI_TRY(index_landmarks(&work->moves));
    if (is_cut)
        LAMI_TRY(list_cuts(work));
    for (size_t i = 0; i < count; i++)
        LAMI_TRY(refine_line(work, &lines[i]));
    return LAM_OK;
}

lam_status lami_find_arcs(const lam_drawing_desc *desc, lami_polylines *lines) {
    refiner work = {lines, desc};
    const lam_drawing_line *list = lines->lines.data;
    lam_status status = LAM_OK;
    for (size_t first = 0, end = 0; first < lines->lines.count && status == LAM_OK; first = end) {
        while (end < lines->lines.count && list[end].part == list[first].part)
            end++;
        status = refine_part(&work, list + first, end - first);
    }
    LAMI_FREE_VECTOR(work.cuts.list);
    LAMI_FREE_VECTOR(work.moves.list);
    lami_box_index_finish(&work.cuts.index);
    lami_box_index_finish(&work.moves.index);
    LAMI_FREE_VECTOR(work.points);
    LAMI_FREE_VECTOR(work.cut_of_segment);
    return status;
}

bool lami_is_simple_line(lam_shape *shape, const lam_drawing_line *line) {
    const lam_topology *topology = NULL;
    const lam_surface *surface =
        line->source == LAM_FROM_SILHOUETTE ? lam_shape_get_surface(shape, line->index) : NULL;
    if (line->source != LAM_FROM_EDGE || lam_shape_get_topology(shape, &topology) != LAM_OK)
        return lami_is_revolved(surface) && surface->kind != LAM_SURFACE_TORUS;
    const lam_edge *edge = &topology->edges[line->index];
    const lam_curve *curve = lam_shape_get_curve(shape, line->index);
    return curve ? curve->kind <= LAM_CURVE_ELLIPSE : edge->point_count == 2 || edge->radius > 0;
}

void lami_polylines_finish(lami_polylines *polylines) {
    LAMI_FREE_VECTOR(polylines->lines);
    LAMI_FREE_VECTOR(polylines->points);
    LAMI_FREE_VECTOR(polylines->arcs);
}
