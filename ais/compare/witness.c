#include "ais/compare/witness.h"

static lam_box widened(lam_box box, double margin) {
    const lam_vec3 by = {margin, margin, margin};
    return (lam_box){lami_sub(box.min, by), lami_add(box.max, by)};
}

/* A curve bulges from its polyline by less than half a segment. */
static bool edge_box(void *user, uint32_t index, lam_box *out) {
    const lami_witness *witness = user;
    const lam_edge *edge = &witness->topology->edges[index];
    const lam_vec3 *points = witness->topology->edge_points + edge->first_point;
    lam_box box = {points[0], points[0]};
    double longest = 0;
    for (uint32_t i = 1; i < edge->point_count; i++) {
        lami_box_add_point(&box, points[i]);
        longest = lami_max(longest, lami_distance(points[i - 1], points[i]));
    }
    const lam_curve *curve = lam_shape_get_curve(witness->shape, index);
    *out = widened(box, curve && curve->kind != LAM_CURVE_LINE ? longest / 2 : 0);
    return true;
}

static bool triangle_box(void *user, uint32_t index, lam_box *out) {
    const lam_array_data *data = lam_array_get_data(((lami_witness *)user)->topology->triangles);
    *out = lami_box_empty();
    for (size_t i = 0; i < 3; i++)
        lami_box_add_point(out, lami_array_corner(data, (size_t)3 * index + i));
    return true;
}

lam_status lami_witness_init(lami_witness *witness, lam_shape *shape) {
    *witness = (lami_witness){.shape = shape,
                              .edges = {.source = edge_box, .user = witness},
                              .triangles = {.source = triangle_box, .user = witness}};
    return lam_shape_get_topology(shape, &witness->topology);
}

void lami_witness_finish(lami_witness *witness) {
    lami_box_index_finish(&witness->edges);
    lami_box_index_finish(&witness->triangles);
}

typedef struct question {
    lami_box_search search;
    const lami_witness *witness;
    lam_vec3 point;
    double tolerance;
    void (*found)(void *user, const lam_edge *edge);
    void *user;
    bool is_covered;
} question;

static double distance_to_box(const lami_box_search *search, const lam_box *box) {
    return lami_box_distance(box, ((const question *)search)->point);
}

static double distance_to_segment(lam_vec3 point, lam_vec3 a, lam_vec3 b) {
    const lam_vec3 along = lami_sub(b, a);
    const double square = lami_dot(along, along);
    const double share = square > 0 ? lami_dot(lami_sub(point, a), along) / square : 0;
    return lami_distance(point, lami_lerp(a, b, LAMI_CLAMP(share, 0.0, 1.0)));
}

static bool is_on_edge(const question *q, uint32_t index) {
    const lam_curve *curve = lam_shape_get_curve(q->witness->shape, index);
    lam_curve_point nearest;
    if (curve && lam_curve_project(curve, q->point, NULL, &nearest) == LAM_OK &&
        lami_distance(nearest.point, q->point) <= q->tolerance)
        return true;
    const lam_edge *edge = &q->witness->topology->edges[index];
    const lam_vec3 *points = q->witness->topology->edge_points + edge->first_point;
    for (uint32_t i = 1; i < edge->point_count; i++)
        if (distance_to_segment(q->point, points[i - 1], points[i]) <= q->tolerance)
            return true;
    return false;
}

static void try_edge(lami_box_search *search, uint32_t index) {
    const question *q = (const question *)search;
    if (is_on_edge(q, index))
        q->found(q->user, &q->witness->topology->edges[index]);
}

static void try_triangle(lami_box_search *search, uint32_t index) {
    question *q = (question *)search;
    const lam_array_data *data = lam_array_get_data(q->witness->topology->triangles);
    lam_vec3 p[3];
    for (size_t i = 0; i < 3; i++)
        p[i] = lami_array_corner(data, (size_t)3 * index + i);
    const lam_vec3 normal = lami_normalize(lami_cross(lami_sub(p[1], p[0]), lami_sub(p[2], p[0])));
    bool is_inside = fabs(lami_dot(normal, lami_sub(q->point, p[0]))) <= q->tolerance;
    for (int i = 0; i < 3; i++) {
        const lam_vec3 next = p[(i + 1) % 3];
        is_inside &=
            lami_dot(normal, lami_cross(lami_sub(next, p[i]), lami_sub(q->point, p[i]))) > 0;
        q->is_covered |= distance_to_segment(q->point, p[i], next) <= q->tolerance;
    }
    q->is_covered |= is_inside;
    if (q->is_covered)
        search->limit = 0;
}

static lam_status ask(lami_box_index *index, uint32_t count, question *q) {
    if (index->count != count)
        LAMI_TRY(lami_box_index_build(index, count, count));
    q->search.distance = distance_to_box;
    q->search.limit = 2 * q->tolerance;
    lami_box_index_search(index, &q->search);
    return LAM_OK;
}

lam_status lami_witness_edges(lami_witness *witness, lam_vec3 point, double tolerance,
                              void (*found)(void *user, const lam_edge *edge), void *user) {
    question q = {{.visit = try_edge}, witness, point, tolerance, found, user};
    return ask(&witness->edges, witness->topology->edge_count, &q);
}

lam_status lami_witness_covers(lami_witness *witness, lam_vec3 point, double tolerance, bool *out) {
    question q = {{.visit = try_triangle}, witness, point, tolerance};
    LAMI_TRY(ask(&witness->triangles, (uint32_t)lam_shape_triangle_count(witness->shape), &q));
    *out = q.is_covered;
    return LAM_OK;
}
