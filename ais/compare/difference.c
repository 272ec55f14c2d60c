/* Faces are not paired, since two exports may split and number them differently. A face is the same
 * if every point of its outline lies on an edge of the other shape that bounds a face with the same
 * surface, and if those faces are the same in turn. Seams and splits within one surface are no part
 * of an outline. Where a surface is not known exactly, the triangles must cover each other. */
#include "ais/compare/difference.h"

#include <lamina/compare.h>

#define SAMPLED_TRIANGLES 6U
#define EDGE_SAMPLES 8U

typedef struct likeness {
    uint32_t face, other;
} likeness;

/* One shape, held against the other. */
typedef struct side {
    lami_witness *own, *other;
    lam_transform to_other;
    double tolerance; /* In the other's coordinates. */
    uint8_t *marks;
    uint8_t *evidence;           /* By face. */
    LAMI_VECTOR(likeness) alike; /* Faces with one surface that share some outline. */
    lami_map verdicts;           /* On surfaces, by pair of faces. */
    size_t loose_count;          /* Of the edges without a face that the other lacks. */
    lam_status status;
} side;

enum { HAS_MATCH = 1, HAS_MISMATCH = 2 };

/* The vertices of a face's mesh lie on its surface, and stand for it. */
static bool lies_on(const lami_witness *shape, uint32_t face, const lam_transform *to_surface,
                    const lam_surface *surface, double tolerance) {
    const lam_face *f = &shape->topology->faces[face];
    const lam_array_data *data = lam_array_get_data(shape->topology->triangles);
    const size_t samples = LAMI_MIN(f->triangle_count, SAMPLED_TRIANGLES);
    for (size_t i = 0; i < 3 * samples; i++) {
        const size_t triangle = f->first_triangle + i / 3 * f->triangle_count / samples;
        const lam_vec3 point =
            lami_map_point(to_surface, lami_array_corner(data, 3 * triangle + i % 3));
        lam_surface_point nearest;
        if (lam_surface_project(surface, point, NULL, &nearest) != LAM_OK ||
            lami_distance(nearest.point, point) > tolerance)
            return false;
    }
    return true;
}

static bool is_outline(const side *s, const lam_edge *edge) {
    if (edge->edge_class != LAM_EDGE_TANGENT || edge->face_count < 2)
        return edge->edge_class != LAM_EDGE_SEAM;
    const lam_surface *a = lam_shape_get_surface(s->own->shape, edge->faces[0]);
    const lam_surface *b = lam_shape_get_surface(s->own->shape, edge->faces[1]);
    const lam_transform same = lami_identity();
    return !a || !b || a->kind != b->kind ||
           !lies_on(s->own, edge->faces[0], &same, b,
                    s->tolerance / lami_largest_scale(&s->to_other));
}

/* Surfaces that are not known pass here, and are judged by their triangles. */
static bool have_one_surface(side *s, uint32_t face, uint32_t other) {
    const uint64_t key = (uint64_t)face << 32U | other;
    const uint32_t known = lami_map_find(&s->verdicts, key);
    if (known != LAM_NONE)
        return known;
    const lam_surface *surface = lam_shape_get_surface(s->other->shape, other);
    const bool is_exact = surface && lam_shape_get_surface(s->own->shape, face);
    const bool is_same = !is_exact || lies_on(s->own, face, &s->to_other, surface, s->tolerance);
    if (s->status == LAM_OK)
        s->status = lami_map_insert(&s->verdicts, key, is_same);
    if (s->status == LAM_OK && is_same && is_exact)
        s->status = LAMI_PUSH(s->alike, (likeness){face, other});
    return is_same;
}

/* What the other shape has at one point of an edge. */
typedef struct finding {
    side *side;
    const lam_edge *edge;
    bool has_edge, has_face[2];
} finding;

static void note_edge(void *user, const lam_edge *other) {
    finding *f = user;
    f->has_edge = true;
    for (uint32_t i = 0; i < f->edge->face_count; i++)
        for (uint32_t k = 0; k < other->face_count; k++)
            f->has_face[i] |= have_one_surface(f->side, f->edge->faces[i], other->faces[k]);
}

/* The samples keep clear of the ends, where other edges meet. */
static lam_vec3 edge_sample(const lami_witness *shape, uint32_t index, unsigned sample) {
    const double share = (sample + 0.5) / EDGE_SAMPLES;
    const lam_curve *curve = lam_shape_get_curve(shape->shape, index);
    lam_curve_point at;
    if (curve && lam_curve_evaluate(curve, curve->first + share * (curve->last - curve->first),
                                    &at) == LAM_OK)
        return at.point;
    const lam_edge *edge = &shape->topology->edges[index];
    const double place = share * (edge->point_count - 1);
    const lam_vec3 *points = shape->topology->edge_points + edge->first_point + (uint32_t)place;
    return lami_lerp(points[0], points[1], place - floor(place));
}

static lam_status hold_edge(side *s, uint32_t index) {
    const lam_topology *topology = s->own->topology;
    const lam_edge *edge = &topology->edges[index];
    uint8_t *is_lacking = &s->marks[topology->face_count + index];
    for (unsigned i = 0; i < EDGE_SAMPLES; i++) {
        finding f = {s, edge};
        const lam_vec3 point = lami_map_point(&s->to_other, edge_sample(s->own, index, i));
        LAMI_TRY(lami_witness_edges(s->other, point, s->tolerance, note_edge, &f));
        *is_lacking |= !f.has_edge;
        for (uint32_t k = 0; k < edge->face_count; k++)
            s->evidence[edge->faces[k]] |= f.has_face[k] ? HAS_MATCH : HAS_MISMATCH;
    }
    s->loose_count += *is_lacking && edge->face_count == 0;
    return s->status;
}

static lam_status hold_triangles(side *s, uint32_t face) {
    const lam_face *f = &s->own->topology->faces[face];
    const lam_array_data *data = lam_array_get_data(s->own->topology->triangles);
    uint8_t evidence = s->evidence[face] & HAS_MISMATCH;
    for (size_t i = f->first_triangle; i < (size_t)f->first_triangle + f->triangle_count; i++) {
        const lam_vec3 middle =
            lami_lerp(lami_array_corner(data, 3 * i), lami_array_corner(data, 3 * i + 1), 0.5);
        const lam_vec3 center = lami_lerp(middle, lami_array_corner(data, 3 * i + 2), 1.0 / 3);
        bool is_covered = false;
        LAMI_TRY(lami_witness_covers(s->other, lami_map_point(&s->to_other, center), s->tolerance,
                                     &is_covered));
        evidence |= is_covered ? HAS_MATCH : HAS_MISMATCH;
    }
    s->evidence[face] = evidence;
    return LAM_OK;
}

/* A whole sphere or torus has no outline by which to find its like. */
static lam_status hold_closed_face(side *s, uint32_t face) {
    const lam_surface_kind kind = s->own->topology->faces[face].surface;
    bool is_found = false;
    for (uint32_t i = 0; i < s->other->topology->face_count && !is_found; i++)
        is_found = s->other->topology->faces[i].surface == kind && have_one_surface(s, face, i);
    s->evidence[face] = is_found ? HAS_MATCH : HAS_MISMATCH;
    return s->status;
}

static lam_status hold_shape(side *s) {
    const lam_topology *topology = s->own->topology;
    s->evidence = lam_alloc((size_t)topology->face_count + 1, 1);
    if (!s->evidence)
        return LAM_ERROR_MEMORY;
    for (uint32_t i = 0; i < topology->edge_count; i++)
        if (is_outline(s, &topology->edges[i]))
            LAMI_TRY(hold_edge(s, i));
    const bool is_other_mesh = lam_shape_get_kind(s->other->shape) != LAM_SHAPE_BREP;
    for (uint32_t i = 0; i < topology->face_count; i++) {
        if (is_other_mesh || !lam_shape_get_surface(s->own->shape, i))
            LAMI_TRY(hold_triangles(s, i));
        else if (!s->evidence[i])
            LAMI_TRY(hold_closed_face(s, i));
        if (s->evidence[i] & HAS_MISMATCH)
            s->marks[i] = s->evidence[i] & HAS_MATCH ? LAM_FACE_TRIMMED : LAM_FACE_DIFFERENT;
    }
    return LAM_OK;
}

/* A face that has lost a hole has only outline that the old one had, so that one must tell. So must
 * a bulge that took the place of a flat face, whose vertices are all on their common rim. */
static size_t count_changes(side *s, const side *opposite) {
    for (size_t i = 0; i < s->alike.count; i++) {
        const likeness pair = s->alike.data[i];
        if (s->marks[pair.face] == LAM_FACE_SAME && opposite->evidence[pair.other] & HAS_MISMATCH)
            s->marks[pair.face] = LAM_FACE_TRIMMED;
    }
    size_t count = s->loose_count;
    for (uint32_t i = 0; i < s->own->topology->face_count; i++)
        count += s->marks[i] != LAM_FACE_SAME;
    return count;
}

/* Clouds have no topology, and are compared point by point. */
static bool do_clouds_differ(const side *s) {
    const bool is_cloud = lam_shape_get_kind(s->own->shape) == LAM_SHAPE_POINT_CLOUD;
    if (is_cloud != (lam_shape_get_kind(s->other->shape) == LAM_SHAPE_POINT_CLOUD))
        return true;
    const lam_array_data *own = lam_array_get_data(lam_shape_mesh(s->own->shape));
    const lam_array_data *other = lam_array_get_data(lam_shape_mesh(s->other->shape));
    bool differs = is_cloud && own->vertex_count != other->vertex_count;
    for (uint32_t i = 0; is_cloud && !differs && i < own->vertex_count; i++)
        differs = lami_distance(lami_map_point(&s->to_other, lami_array_point(own, i)),
                                lami_array_point(other, i)) > s->tolerance;
    return differs;
}

static void mark_all(side *s) {
    const lam_topology *topology = s->own->topology;
    memset(s->marks, LAM_FACE_DIFFERENT, topology->face_count);
    memset(s->marks + topology->face_count, true, topology->edge_count);
}

lam_status lami_find_difference(lami_witness *before, lami_witness *after,
                                const lam_transform *overlay, double tolerance,
                                lami_difference *out) {
    *out = (lami_difference){0};
    side sides[] = {{before, after, *overlay, tolerance}, {after, before, lami_identity()}};
    const bool is_flat = !lam_transform_invert(*overlay, &sides[1].to_other);
    sides[1].tolerance = tolerance * lami_largest_scale(&sides[1].to_other);
    lam_status status = LAM_OK;
    for (int i = 0; i < 2 && status == LAM_OK; i++) {
        const lam_topology *topology = sides[i].own->topology;
        sides[i].marks = out->marks[i] =
            lam_alloc((size_t)topology->face_count + topology->edge_count + 1, 1);
        if (!sides[i].marks)
            status = LAM_ERROR_MEMORY;
        else if (is_flat)
            mark_all(&sides[i]);
        else
            status = hold_shape(&sides[i]);
    }
    if (is_flat)
        out->count = SIZE_MAX;
    else if (status == LAM_OK)
        out->count = count_changes(&sides[0], &sides[1]) + count_changes(&sides[1], &sides[0]) +
                     do_clouds_differ(&sides[0]);
    for (int i = 0; i < 2; i++) {
        lam_free(sides[i].evidence);
        LAMI_FREE_VECTOR(sides[i].alike);
        lami_map_finish(&sides[i].verdicts);
    }
    return status;
}

void lami_difference_finish(lami_difference *difference) {
    lam_free(difference->marks[0]);
    lam_free(difference->marks[1]);
}
