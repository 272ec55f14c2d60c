/* Cutting a shape by a plane. Each crossed triangle gives a segment, the segments of a solid are
 * linked into paths, and the paths across their gaps into rings. A ring is capped if its gaps are
 * small or are known not to be meant, unless it lies on a sheet. Any other ring gives its paths as
 * lines, and also keeps the holes within it from being taken for material. */
#include "shape/closure.h"
#include "shape/sections/paths.h"
#include "shape/sections/shells.h"
#include "shape/sections/trapezoids.h"

#include <lamina/clusters.h>
#include <lamina/section.h>

#include <float.h>
#include <stdlib.h>

/* The share of a ring's length that may be missing. */
#define MOST_MISSING 0.05

/* What a walk along the paths of a ring finds, in the mesh's coordinates. */
typedef struct ring_survey {
    double length[2]; /* Of the paths that run with the walk, and against it. */
    double gap, unexplained_gap;
    double twice_area; /* Positive if the walk has material to its left. */
    bool is_in_sheet, only_touches;
} ring_survey;

typedef struct ring {
    uint32_t first_loop, end_loop; /* It has one loop if it is capped, else one for each path. */
    bool is_capped;
    double gap;
} ring;

typedef struct section_store {
    lam_section result;
    LAMI_VECTOR(lam_vec3) points;
    LAMI_VECTOR(lam_section_loop) loops;
    lami_indices indices;
} section_store;

typedef struct cutter {
    lam_shape *shape;
    const lam_array_data *mesh;
    const lami_shells *shells; /* Set if the mesh leaks where no topology says that it is closed. */
    lam_transform to_world;    /* From the mesh's coordinates. */
    lam_plane plane;  /* In the mesh's coordinates; its values are distances in the world. */
    double tolerance; /* A point as near as this lies in the plane. */
    double slit_width;
    double margin;    /* A box as near as this may hold a point that does. */
    double precision; /* Of points in the world. */
    lam_vec3 u, v;    /* Axes in the plane. */
    LAMI_VECTOR(lami_segment) segments;
    /* The solid at hand. */
    bool is_solid; /* Its mesh or its topology is closed. */
    lami_fill_rule rule;
    lami_paths paths;
    LAMI_VECTOR(ring) rings;
    LAMI_VECTOR(lami_point2) flat; /* Its rings, and where their points and ends are. */
    lami_indices sources, ring_ends, outers;
    section_store *out;
} cutter;

static const float *corner_position(const cutter *work, uint32_t corner) {
    const uint32_t vertex = lam_array_index(work->mesh, corner);
    return &work->mesh
                ->positions[3 * (size_t)(work->shells ? work->shells->welded[vertex] : vertex)];
}

static lam_vec3 corner_point(const cutter *work, uint32_t corner) {
    return lami_vec3_from_floats(corner_position(work, corner));
}

/* A shape that is refined for a close-up is truer near its origin, where its floats are. */
static double tolerance_at(const cutter *work, lam_vec3 point) {
    if (work->shape->finest == 0)
        return work->tolerance;
    const double local = 4 * (double)FLT_EPSILON * lami_length(point) + work->shape->finest / 64;
    return lami_min(work->tolerance, local * lami_length(lami_plane_normal(work->plane)));
}

static void cross_side(const cutter *work, uint32_t kept, uint32_t lost, lami_segment *out,
                       int end) {
    const lam_vec3 a = corner_point(work, kept);
    const lam_vec3 b = corner_point(work, lost);
    const double above = lami_plane_value(work->plane, a);
    const double below = lami_plane_value(work->plane, b);
    const bool is_in_plane = below >= -tolerance_at(work, b);
    out->ends[end] = is_in_plane ? b : lami_lerp(a, b, above / (above - below));
    out->only_touches &= is_in_plane;
    out->sides[end] = lami_hash_side(lami_hash_position(corner_position(work, kept)),
                                     lami_hash_position(corner_position(work, lost)));
}

static lam_status cut_triangle(cutter *work, uint32_t triangle) {
    bool kept[3];
    for (uint32_t k = 0; k < 3; k++) {
        const lam_vec3 point = corner_point(work, 3 * triangle + k);
        kept[k] = lami_plane_value(work->plane, point) > tolerance_at(work, point);
    }
    const uint8_t faults =
        work->shells && work->shells->faults ? work->shells->faults[triangle] : 0;
    if ((kept[0] == kept[1] && kept[1] == kept[2]) || (faults & LAMI_DOUBLED))
        return LAM_OK;
    const lam_topology *topology = lami_shape_given_topology(work->shape);
    lami_segment cut = {
        .solid = topology ? lami_solid_of_face(topology, work->mesh->elements[triangle]) : 0,
        .triangle = triangle,
        .faults = faults,
        .only_touches = true};
    const bool is_flipped = faults & LAMI_FLIPPED;
    for (uint32_t k = 0; k < 3; k++) {
        const uint32_t next = lami_next_side(k);
        if (kept[next] && !kept[k])
            cross_side(work, 3 * triangle + next, 3 * triangle + k, &cut, is_flipped);
        else if (kept[k] && !kept[next])
            cross_side(work, 3 * triangle + k, 3 * triangle + next, &cut, !is_flipped);
    }
    return cut.sides[0] == cut.sides[1] ? LAM_OK : LAMI_PUSH(work->segments, cut);
}

static bool crosses(const cutter *work, const float *min, const float *max) {
    double low = 0;
    double high = 0;
    lami_plane_range(work->plane, &(lam_box){lami_vec3_at(min, 0), lami_vec3_at(max, 0)}, &low,
                     &high);
    return low <= work->margin && high >= -work->margin;
}

static lam_status find_segments(cutter *work) {
    const lam_clusters *clusters = NULL;
    LAMI_TRY(lam_array_get_clusters(work->shape->mesh, &clusters));
    for (uint32_t i = 0; i < clusters->node_count;) {
        const lam_cluster_node *node = &clusters->nodes[i];
        if (!crosses(work, node->min, node->max)) {
            i = node->next;
            continue;
        }
        for (uint32_t k = 0; lam_cluster_is_leaf(node) && k < node->count; k++)
            LAMI_TRY(cut_triangle(work, lam_clusters_primitive(clusters, node->first + k)));
        i++;
    }
    return LAM_OK;
}

static int compare_segments(const void *left, const void *right) {
    const lami_segment *a = left;
    const lami_segment *b = right;
    if (a->solid != b->solid)
        return a->solid < b->solid ? -1 : 1;
    return a->triangle < b->triangle ? -1 : 1;
}

/* Whether leaving out `b` would change nothing, as on the diagonal of a flat quad. */
static bool is_in_line(const cutter *work, lam_vec3 a, lam_vec3 b, lam_vec3 c) {
    const lam_vec3 chord = lami_sub(c, a);
    const lam_vec3 off = lami_cross(lami_sub(b, a), chord);
    return lami_dot(off, off) <= work->precision * work->precision * lami_dot(chord, chord);
}

static lam_status add_point(const cutter *work, lam_section_loop *loop, lam_vec3 local) {
    const lam_vec3 point =
        lami_along(lami_map_point(&work->to_world, local), work->out->result.normal,
                   lami_plane_value(work->plane, local));
    while (loop->point_count >= 2) {
        const lam_vec3 *last = &work->out->points.data[loop->first_point + loop->point_count - 1];
        if (!is_in_line(work, last[-1], last[0], point) ||
            lami_dot(lami_sub(last[0], last[-1]), lami_sub(point, last[0])) < 0)
            break;
        loop->point_count--;
    }
    work->out->points.count = loop->first_point + loop->point_count++;
    return LAMI_PUSH(work->out->points, point);
}

/* Drops the repeated first point, and the first itself if it lies within a straight side. */
static void close_loop(const cutter *work, lam_section_loop *loop) {
    lam_vec3 *points = &work->out->points.data[loop->first_point];
    loop->point_count--;
    if (loop->point_count > 3 &&
        is_in_line(work, points[loop->point_count - 1], points[0], points[1]))
        points[0] = points[--loop->point_count];
}

/* Returns false for a loop that encloses nothing, where the plane only touches. */
static bool measure_loop(const cutter *work, lam_section_loop *loop) {
    const lam_vec3 *points = &work->out->points.data[loop->first_point];
    double length = 0;
    for (uint32_t i = 1; i < loop->point_count; i++) {
        const lam_vec3 twice =
            lami_cross(lami_sub(points[i - 1], points[0]), lami_sub(points[i], points[0]));
        loop->area += lami_dot(twice, work->out->result.normal) / 2;
        length += lami_distance(points[i - 1], points[i]);
    }
    return fabs(loop->area) > work->precision * length;
}

static void survey_gap(const cutter *work, uint32_t from, uint32_t to, ring_survey *out) {
    const lami_paths *all = &work->paths;
    const double gap = lami_distance(lami_path_point(all, from), lami_path_point(all, to));
    out->gap += gap;
    if (gap > work->slit_width && !(lami_path_segment(all, from, 0)->faults &
                                    lami_path_segment(all, to, 0)->faults & LAMI_BESIDE_HOLE))
        out->unexplained_gap += gap;
}

/* Walks the ring that enters a path at the end `start`. */
static ring_survey survey_ring(const cutter *work, uint32_t start) {
    const lami_paths *all = &work->paths;
    const lam_vec3 origin = lami_path_point(all, start);
    const lam_vec3 outward = lami_scale(lami_normalize(lami_plane_normal(work->plane)), -1);
    ring_survey result = {.is_in_sheet = true, .only_touches = true};
    lam_vec3 last = {0};
    uint32_t end = start;
    do {
        for (uint32_t i = 0; i < all->paths.data[end / 2].count; i++) {
            const lami_segment *s = lami_path_segment(all, end, i);
            const lam_vec3 from = lami_sub(s->ends[end % 2], origin);
            const lam_vec3 to = lami_sub(s->ends[1 - end % 2], origin);
            result.length[end % 2] += lami_distance(from, to);
            result.twice_area += lami_dot(lami_cross(from, lami_sub(to, last)), outward);
            result.is_in_sheet &= (s->faults & LAMI_IN_SHEET) != 0;
            result.only_touches &= s->only_touches;
            last = to;
        }
        survey_gap(work, end ^ 1U, lami_next_path(all, end), &result);
        all->paths.data[end / 2].is_traced = true;
    } while ((end = lami_next_path(all, end)) != start);
    return result;
}

/* Adds the points of the path that is entered at `end`, but for the last. */
static lam_status add_path(const cutter *work, lam_section_loop *loop, uint32_t end) {
    for (uint32_t i = 0; i < work->paths.paths.data[end / 2].count; i++)
        LAMI_TRY(add_point(work, loop, lami_path_segment(&work->paths, end, i)->ends[end % 2]));
    return LAM_OK;
}

/* The direction in which a path that is entered at `end` sets out. */
static lam_vec3 heading_at(const lami_paths *all, uint32_t end) {
    const lam_vec3 *ends = lami_path_segment(all, end, 0)->ends;
    return lami_sub(ends[1 - end % 2], ends[end % 2]);
}

/* Whether the next path starts just where this one ends, or one runs a little past the other. */
static bool is_overlapped(const cutter *work, uint32_t end) {
    const lami_paths *all = &work->paths;
    const uint32_t next = lami_next_path(all, end);
    const lam_vec3 gap = lami_sub(lami_path_point(all, next), lami_path_point(all, end ^ 1U));
    return lami_length(gap) <= work->slit_width && (lami_dot(gap, heading_at(all, end ^ 1U)) >= 0 ||
                                                    lami_dot(gap, heading_at(all, next)) <= 0);
}

static lam_section_loop begin_loop(const cutter *work) {
    return (lam_section_loop){.first_point = (uint32_t)work->out->points.count,
                              .solid = work->paths.segments->solid};
}

static lam_status end_loop(const cutter *work, const lam_section_loop *loop, bool keep) {
    work->out->points.count = loop->first_point + (keep ? loop->point_count : 0);
    return keep ? LAMI_PUSH(work->out->loops, *loop) : LAM_OK;
}

static lam_status add_closed_loop(const cutter *work, uint32_t start, bool is_capped) {
    const lami_paths *all = &work->paths;
    lam_section_loop loop = begin_loop(work);
    uint32_t end = start;
    do {
        LAMI_TRY(add_path(work, &loop, end));
        if (!is_overlapped(work, end))
            LAMI_TRY(add_point(work, &loop, lami_path_point(all, end ^ 1U)));
    } while ((end = lami_next_path(all, end)) != start);
    LAMI_TRY(add_point(work, &loop, lami_path_point(all, start)));
    close_loop(work, &loop);
    loop.closed = true;
    return end_loop(work, &loop, is_capped ? measure_loop(work, &loop) : loop.point_count >= 2);
}

static lam_status add_open_lines(const cutter *work, uint32_t start) {
    uint32_t end = start;
    do {
        lam_section_loop loop = begin_loop(work);
        LAMI_TRY(add_path(work, &loop, end));
        LAMI_TRY(add_point(work, &loop, lami_path_point(&work->paths, end ^ 1U)));
        LAMI_TRY(end_loop(work, &loop, true));
    } while ((end = lami_next_path(&work->paths, end)) != start);
    return LAM_OK;
}

static lam_status add_ring(cutter *work, uint32_t start) {
    const ring_survey found = survey_ring(work, start);
    const double length = found.length[0] + found.length[1];
    const bool is_reversed = found.length[1] > found.length[0];
    const bool has_area = fabs(found.twice_area) > lami_mesh_precision(work->mesh) * length;
    if (!has_area && (length <= work->slit_width || (found.only_touches && !found.is_in_sheet)))
        return LAM_OK;
    ring made = {.first_loop = (uint32_t)work->out->loops.count,
                 .is_capped = work->is_solid || (has_area && !found.is_in_sheet &&
                                                 found.unexplained_gap <= MOST_MISSING * length),
                 .gap = found.gap};
    LAMI_TRY(made.is_capped || found.gap == 0
                 ? add_closed_loop(work, start + is_reversed, made.is_capped)
                 : add_open_lines(work, start + is_reversed));
    made.end_loop = (uint32_t)work->out->loops.count;
    const bool holds_material = has_area && (found.twice_area > 0) != is_reversed;
    if (made.end_loop == made.first_loop || !(made.is_capped || holds_material))
        return LAM_OK;
    /* Faces that run both ways do not tell material from holes. */
    if (made.is_capped && found.length[!is_reversed] > work->slit_width)
        work->rule = LAMI_FILL_NESTING;
    return LAMI_PUSH(work->rings, made);
}

/* Lays the rings out in the plane: the capped ones, or all. */
static lam_status flatten(cutter *work, bool all, lami_polygon *out) {
    const lam_section_loop *loops = work->out->loops.data;
    const lam_vec3 *points = work->out->points.data;
    work->flat.count = work->sources.count = work->ring_ends.count = 0;
    for (const ring *r = work->rings.data; r < work->rings.data + work->rings.count; r++) {
        if (!all && !r->is_capped)
            continue;
        const lam_section_loop *last = &loops[r->end_loop - 1];
        for (uint32_t i = loops[r->first_loop].first_point;
             i < last->first_point + last->point_count; i++) {
            const lam_vec3 p = lami_sub(points[i], points[0]);
            LAMI_TRY(
                LAMI_PUSH(work->flat, (lami_point2){lami_dot(p, work->u), lami_dot(p, work->v)}));
            LAMI_TRY(LAMI_PUSH(work->sources, i));
        }
        LAMI_TRY(LAMI_PUSH(work->ring_ends, (uint32_t)work->flat.count));
    }
    *out = (lami_polygon){work->flat.data, work->ring_ends.data, work->ring_ends.count,
                          all ? work->rule : LAMI_FILL_DIRECTION};
    return LAM_OK;
}

static void reverse_loop(lam_section_loop *loop, lam_vec3 *points) {
    loop->area = -loop->area;
    for (uint32_t a = loop->first_point, b = a + loop->point_count - 1; a < b; a++, b--) {
        const lam_vec3 swap = points[a];
        points[a] = points[b];
        points[b] = swap;
    }
}

/* Makes loops run counter-clockwise around material, whatever mirrors or windings did to them. */
static lam_status orient_loops(cutter *work) {
    section_store *out = work->out;
    lami_polygon polygon;
    LAMI_INVARIANT(work->rings.count <= out->loops.count);
    LAMI_TRY(flatten(work, true, &polygon));
    LAMI_TRY(LAMI_RESERVE(work->outers, work->rings.count));
    LAMI_TRY(lami_find_holes(&polygon, work->outers.data));
    for (size_t i = 0; i < work->rings.count; i++) {
        ring *r = &work->rings.data[i];
        lam_section_loop *loop = &out->loops.data[r->first_loop];
        const uint32_t outer = work->outers.data[i];
        r->is_capped &= outer == LAM_NONE || work->rings.data[outer].is_capped;
        if (!r->is_capped)
            loop->area = 0;
        else if ((loop->area > 0) != (outer == LAM_NONE))
            reverse_loop(loop, out->points.data);
        out->result.area += loop->area;
        out->result.bridged_length +=
            r->is_capped ? r->gap * lami_largest_scale(&work->to_world) : 0;
    }
    return LAM_OK;
}

/* Adds triangles with points of their own, and their area. */
static lam_status cap_crossing_loops(const cutter *work, const lami_polygon *polygon) {
    section_store *out = work->out;
    lami_corners corners = {0};
    lam_status status = lami_fill_trapezoids(polygon, &corners);
    for (size_t i = 0; i < corners.count && status == LAM_OK; i++) {
        const lami_point2 p = corners.data[i];
        const lam_vec3 point =
            lami_along(lami_along(out->points.data[0], work->u, p.x), work->v, p.y);
        status = LAMI_PUSH(out->indices, (uint32_t)out->points.count);
        if (status == LAM_OK)
            status = LAMI_PUSH(out->points, point);
    }
    for (size_t i = 0; i + 3 <= corners.count; i += 3)
        out->result.area += lami_loop_area(&corners.data[i], 3);
    LAMI_FREE_VECTOR(corners);
    return status;
}

/* Loops may cross where a mesh cuts through itself, or loose faces of two parts touch. The
 * triangles then fail to add up to the loops' `area`. */
static lam_status cap_loops(cutter *work, double area) {
    lami_polygon polygon;
    lami_indices *indices = &work->out->indices;
    const size_t first = indices->count;
    LAMI_TRY(flatten(work, false, &polygon));
    LAMI_TRY(lami_triangulate(&polygon, indices));
    double covered = 0;
    for (size_t i = first; i < indices->count; i += 3) {
        lami_point2 corners[3];
        for (size_t k = 0; k < 3; k++) {
            corners[k] = polygon.points[indices->data[i + k]];
            indices->data[i + k] = work->sources.data[indices->data[i + k]];
        }
        covered += lami_loop_area(corners, 3);
    }
    if (polygon.loop_count == 0 || fabs(covered - area) <= 1e-5 * covered)
        return LAM_OK;
    indices->count = first;
    work->out->result.area -= area;
    return cap_crossing_loops(work, &polygon);
}

static lam_status cut_solid(cutter *work, lami_segment *segments, size_t count) {
    lam_closure closure = LAM_OPEN;
    LAMI_TRY(lami_solid_closure(work->shape, segments->solid, &closure));
    work->is_solid = closure != LAM_OPEN || lami_solid_is_sewn(work->shape, segments->solid);
    /* A sewn solid that is not watertight may have a whole face, such as a bore, wound wrongly. */
    const bool may_be_flipped =
        closure == LAM_OPEN && (work->is_solid || work->shells->is_wound_both_ways);
    work->rule = may_be_flipped ? LAMI_FILL_NESTING : LAMI_FILL_DIRECTION;
    work->rings.count = 0;
    LAMI_TRY(lami_link_segments(&work->paths, segments, count, lami_mesh_precision(work->mesh)));
    for (uint32_t i = 0; i < work->paths.paths.count; i++)
        if (!work->paths.paths.data[i].is_traced)
            LAMI_TRY(add_ring(work, 2 * i));
    if (work->rings.count == 0)
        return LAM_OK;
    const double area_before = work->out->result.area;
    LAMI_TRY(orient_loops(work));
    return cap_loops(work, work->out->result.area - area_before);
}

static lam_status cut_shape(cutter *work) {
    if (lam_shape_triangle_count(work->shape) == 0 ||
        !crosses(work, work->mesh->min, work->mesh->max))
        return LAM_OK;
    bool leaks = false;
    LAMI_TRY(lami_shape_leaks(work->shape, &leaks));
    if (leaks)
        LAMI_TRY(lami_shape_shells(work->shape, &work->shells));
    LAMI_TRY(find_segments(work));
    lami_segment *segments = work->segments.data;
    const size_t count = work->segments.count;
    if (count > 0 && lami_shape_given_topology(work->shape))
        qsort(segments, count, sizeof(*segments), compare_segments);
    for (size_t first = 0, last = 0; first < count; first = last) {
        while (last < count && segments[last].solid == segments[first].solid)
            last++;
        LAMI_TRY(cut_solid(work, segments + first, last - first));
    }
    for (size_t i = 0; i < work->out->loops.count; i++)
        work->out->result.uncapped_loop_count += work->out->loops.data[i].area == 0;
    return LAM_OK;
}

static void place_cutter(cutter *work, lam_transform transform, lam_plane plane) {
    const double length = lami_length(lami_plane_normal(plane));
    plane = (lam_plane){plane.a / length, plane.b / length, plane.c / length, plane.d / length};
    work->mesh = lam_array_get_data(work->shape->mesh);
    work->to_world =
        lam_transform_multiply(transform, lam_transform_translation(work->mesh->origin));
    work->plane = lami_pull_plane(&work->to_world, plane);
    const double far_rounding = 4 * DBL_EPSILON * lami_length(lami_column(&work->to_world, 3));
    const double precision = lami_mesh_precision(work->mesh);
    work->tolerance = precision * lami_length(lami_plane_normal(work->plane)) + far_rounding;
    work->slit_width = lami_slit_width(work->mesh);
    work->margin = 2 * work->tolerance +
                   lami_crack_width(work->mesh) * lami_length(lami_plane_normal(work->plane));
    const double finest = work->shape->finest > 0 ? work->shape->finest / 16 : HUGE_VAL;
    work->precision =
        lami_min(0.5 * precision, finest) * lami_largest_scale(&transform) + far_rounding;
    work->out->result.normal = lami_scale(lami_plane_normal(plane), -1);
    work->u = lami_perpendicular(work->out->result.normal);
    work->v = lami_cross(work->out->result.normal, work->u);
}

lam_status lam_section_create(lam_shape *shape, const lam_transform *transform, lam_plane plane,
                              lam_section **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(shape);
    LAMI_REQUIRE(!transform || lami_transform_is_finite(transform), "the transform is not finite");
    LAMI_REQUIRE(lami_is_direction(lami_plane_normal(plane)) && isfinite(plane.d),
                 "the plane is not finite, or its normal has no length");
    section_store *made = lam_alloc(1, sizeof(*made));
    if (!made)
        return LAM_ERROR_MEMORY;
    cutter work = {.shape = shape, .out = made};
    place_cutter(&work, transform ? *transform : lami_identity(), plane);
    const lam_status status = cut_shape(&work);
    LAMI_FREE_VECTOR(work.segments);
    LAMI_FREE_VECTOR(work.flat);
    LAMI_FREE_VECTOR(work.rings);
    LAMI_FREE_VECTOR(work.sources);
    LAMI_FREE_VECTOR(work.ring_ends);
    LAMI_FREE_VECTOR(work.outers);
    lami_paths_finish(&work.paths);
    if (status != LAM_OK) {
        lam_section_destroy(&made->result);
        return status;
    }
    made->result.struct_size = sizeof(lam_section);
    made->result.points = made->points.data;
    made->result.point_count = made->points.count;
    made->result.loops = made->loops.data;
    made->result.loop_count = made->loops.count;
    made->result.indices = made->indices.data;
    made->result.triangle_count = made->indices.count / 3;
    *out = &made->result;
    return LAM_OK;
}

void lam_section_destroy(lam_section *section) {
    section_store *made = (section_store *)section;
    if (!made)
        return;
    LAMI_FREE_VECTOR(made->points);
    LAMI_FREE_VECTOR(made->loops);
    LAMI_FREE_VECTOR(made->indices);
    lam_free(made);
}
