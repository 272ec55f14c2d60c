/* Cutting a shape by a plane. Each crossed triangle gives a segment, and segments join where they
 * cross the same side, so loops close without any tolerance. */
#include "shape/internal.h"

#include <lamina/clusters.h>
#include <lamina/section.h>

#include <float.h>
#include <stdlib.h>

typedef struct segment {
    lam_vec3 ends[2];  /* In the mesh's coordinates. */
    uint64_t sides[2]; /* Hashes of the sides that they lie on. */
    uint32_t solid, triangle;
    bool used;
} segment;

typedef struct section_store {
    lam_section result;
    LAMI_VECTOR(lam_vec3) points;
    LAMI_VECTOR(lam_section_loop) loops;
    lami_indices indices;
} section_store;

typedef struct cutter {
    lam_shape *shape;
    const lam_array_data *mesh;
    const uint32_t *welded; /* Set if it takes sealing to close the mesh. */
    lam_transform to_world; /* From the mesh's coordinates. */
    lam_plane plane;        /* In the mesh's coordinates; its values are distances in the world. */
    double tolerance;       /* A point as near as this lies in the plane. */
    double slit_width;
    double margin;    /* A box as near as this may hold a point that does. */
    double precision; /* Of points in the world. */
    lam_vec3 u, v;    /* Axes in the plane. */
    LAMI_VECTOR(segment) segments;
    lami_map by_end[2];
    lami_indices loose_starts; /* The segments that follow no other. */
    LAMI_VECTOR(lami_point2) flat;
    lami_indices loop_ends;
    section_store *out;
} cutter;

static const float *corner_position(const cutter *work, uint32_t corner) {
    const uint32_t vertex = lam_array_index(work->mesh, corner);
    return &work->mesh->positions[3 * (size_t)(work->welded ? work->welded[vertex] : vertex)];
}

static lam_vec3 corner_point(const cutter *work, uint32_t corner) {
    return lami_vec3_from_floats(corner_position(work, corner));
}

static void cross_side(const cutter *work, uint32_t kept, uint32_t lost, segment *out, int end) {
    const lam_vec3 a = corner_point(work, kept);
    const lam_vec3 b = corner_point(work, lost);
    const double above = lami_plane_value(work->plane, a);
    const double below = lami_plane_value(work->plane, b);
    out->ends[end] = below >= -work->tolerance ? b : lami_lerp(a, b, above / (above - below));
    out->sides[end] = lami_hash_side(lami_hash_position(corner_position(work, kept)),
                                     lami_hash_position(corner_position(work, lost)));
}

static lam_status cut_triangle(cutter *work, uint32_t triangle) {
    bool kept[3];
    for (uint32_t k = 0; k < 3; k++)
        kept[k] =
            lami_plane_value(work->plane, corner_point(work, 3 * triangle + k)) > work->tolerance;
    if (kept[0] == kept[1] && kept[1] == kept[2])
        return LAM_OK;
    const lam_topology *topology = lami_shape_given_topology(work->shape);
    segment cut = {.solid =
                       topology ? lami_solid_of_face(topology, work->mesh->elements[triangle]) : 0,
                   .triangle = triangle};
    for (uint32_t k = 0; k < 3; k++) {
        const uint32_t next = lami_next_side(k);
        if (kept[next] && !kept[k])
            cross_side(work, 3 * triangle + next, 3 * triangle + k, &cut, 0);
        else if (kept[k] && !kept[next])
            cross_side(work, 3 * triangle + k, 3 * triangle + next, &cut, 1);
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
    const segment *a = left;
    const segment *b = right;
    if (a->solid != b->solid)
        return a->solid < b->solid ? -1 : 1;
    return a->triangle < b->triangle ? -1 : 1;
}

/* An unused segment whose end `end` lies on `side`, or NULL. */
static segment *find_segment(const cutter *work, int end, uint64_t side) {
    size_t cursor = 0;
    for (uint32_t i; (i = lami_map_next(&work->by_end[end], side, &cursor)) != LAM_NONE;) {
        if (!work->segments.data[i].used)
            return &work->segments.data[i];
    }
    return NULL;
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

/* The loose start that is nearest to the end of `last`. */
static segment *across_slit(const cutter *work, const segment *last, segment *first) {
    segment *best = first;
    for (size_t i = 0; i < work->loose_starts.count; i++) {
        segment *other = &work->segments.data[work->loose_starts.data[i]];
        if (!other->used && lami_distance(other->ends[0], last->ends[1]) <
                                lami_distance(best->ends[0], last->ends[1]))
            best = other;
    }
    return best;
}

static lam_status trace_loop(const cutter *work, segment *first, bool solid_is_closed) {
    lam_section_loop loop = {.first_point = (uint32_t)work->out->points.count,
                             .solid = first->solid};
    LAMI_TRY(add_point(work, &loop, first->ends[0]));
    for (segment *at = first, *next; at && !loop.closed; at = next) {
        at->used = true;
        next = at->sides[1] == first->sides[0] ? first : find_segment(work, 0, at->sides[1]);
        if (!next && work->welded)
            next = across_slit(work, at, first);
        /* One point serves both sides of a slit, since they may overlap. */
        if (!next || lami_distance(at->ends[1], next->ends[0]) > work->slit_width)
            LAMI_TRY(add_point(work, &loop, at->ends[1]));
        if (next)
            LAMI_TRY(add_point(work, &loop, next->ends[0]));
        loop.closed = next == first;
    }
    if (loop.closed)
        close_loop(work, &loop);
    const bool keep = solid_is_closed ? measure_loop(work, &loop) : loop.point_count >= 2;
    work->out->points.count = loop.first_point + (keep ? loop.point_count : 0);
    return keep ? LAMI_PUSH(work->out->loops, loop) : LAM_OK;
}

/* A mirror or an inside-out mesh makes every loop run backward, which the largest one shows. */
static void orient_loops(const section_store *out, size_t first) {
    double largest = 0;
    for (size_t i = first; i < out->loops.count; i++) {
        if (fabs(out->loops.data[i].area) > fabs(largest))
            largest = out->loops.data[i].area;
    }
    for (size_t i = first; largest < 0 && i < out->loops.count; i++) {
        lam_section_loop *loop = &out->loops.data[i];
        lam_vec3 *points = &out->points.data[loop->first_point];
        loop->area = -loop->area;
        for (uint32_t a = 0, b = loop->point_count - 1; a < b; a++, b--) {
            const lam_vec3 swap = points[a];
            points[a] = points[b];
            points[b] = swap;
        }
    }
}

/* Caps the loops from `first` on. */
static lam_status cap_loops(cutter *work, size_t first) {
    section_store *out = work->out;
    orient_loops(out, first);
    const uint32_t base = out->loops.data[first].first_point;
    work->flat.count = work->loop_ends.count = 0;
    for (size_t i = base; i < out->points.count; i++) {
        const lam_vec3 p = lami_sub(out->points.data[i], out->points.data[base]);
        LAMI_TRY(LAMI_PUSH(work->flat, (lami_point2){lami_dot(p, work->u), lami_dot(p, work->v)}));
    }
    for (size_t i = first; i < out->loops.count; i++) {
        const lam_section_loop *loop = &out->loops.data[i];
        out->result.area += loop->area;
        LAMI_TRY(LAMI_PUSH(work->loop_ends, loop->first_point + loop->point_count - base));
    }
    const size_t first_index = out->indices.count;
    LAMI_TRY(lami_triangulate(&(lami_polygon){work->flat.data, work->loop_ends.data,
                                              work->loop_ends.count, LAMI_FILL_DIRECTION},
                              &out->indices));
    for (size_t i = first_index; i < out->indices.count; i++)
        out->indices.data[i] += base;
    return LAM_OK;
}

static lam_status index_segments(cutter *work, int end, size_t first, size_t last) {
    lami_map_finish(&work->by_end[end]);
    LAMI_TRY(lami_map_reserve(&work->by_end[end], last - first));
    for (size_t i = first; i < last; i++)
        LAMI_TRY(
            lami_map_insert(&work->by_end[end], work->segments.data[i].sides[end], (uint32_t)i));
    return LAM_OK;
}

static lam_status find_loose_starts(cutter *work, size_t first, size_t last) {
    LAMI_TRY(index_segments(work, 1, first, last));
    for (size_t i = first; i < last; i++) {
        if (!find_segment(work, 1, work->segments.data[i].sides[0]))
            LAMI_TRY(LAMI_PUSH(work->loose_starts, (uint32_t)i));
    }
    return LAM_OK;
}

static lam_status cut_solid(cutter *work, size_t first, size_t last) {
    lam_closure closure = LAM_CLOSED;
    if (!work->welded)
        LAMI_TRY(lami_solid_closure(work->shape, work->segments.data[first].solid, &closure));
    LAMI_TRY(index_segments(work, 0, first, last));
    const size_t first_loop = work->out->loops.count;
    work->loose_starts.count = 0;
    if (closure == LAM_OPEN || work->welded)
        LAMI_TRY(find_loose_starts(work, first, last));
    for (size_t i = 0; i < work->loose_starts.count; i++) {
        segment *start = &work->segments.data[work->loose_starts.data[i]];
        if (!start->used)
            LAMI_TRY(trace_loop(work, start, closure != LAM_OPEN));
    }
    for (segment *s = work->segments.data + first; s < work->segments.data + last; s++) {
        if (!s->used)
            LAMI_TRY(trace_loop(work, s, closure != LAM_OPEN));
    }
    if (closure == LAM_OPEN || work->out->loops.count == first_loop)
        return LAM_OK;
    return cap_loops(work, first_loop);
}

static lam_status cut_shape(cutter *work) {
    if (lam_shape_triangle_count(work->shape) == 0 ||
        !crosses(work, work->mesh->min, work->mesh->max))
        return LAM_OK;
    LAMI_TRY(lami_shape_seal(work->shape, &work->welded));
    LAMI_TRY(find_segments(work));
    const size_t count = work->segments.count;
    if (count > 0 && lami_shape_given_topology(work->shape))
        qsort(work->segments.data, count, sizeof(segment), compare_segments);
    for (size_t first = 0, last = 0; first < count; first = last) {
        while (last < count && work->segments.data[last].solid == work->segments.data[first].solid)
            last++;
        LAMI_TRY(cut_solid(work, first, last));
    }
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
    work->precision = 0.5 * precision * lami_largest_scale(&transform) + far_rounding;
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
    LAMI_FREE_VECTOR(work.loose_starts);
    LAMI_FREE_VECTOR(work.loop_ends);
    lami_map_finish(&work.by_end[0]);
    lami_map_finish(&work.by_end[1]);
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
