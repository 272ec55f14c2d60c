/* A side of a facet is on the rim if no facet of the same face has it the other way round. Its edge
 * is the one whose polyline passes through its middle. A point near the rim is inside if it is to
 * the left of the nearest point of the true curves; at a corner, the two curves vote. */
#include "shape/measure/rim.h"

#include "base/box_index.h"
#include "shape/exact/geometry.h"
#include "shape/mesh.h"

/* A side is taken for an edge's chord if it is within this share of its length. */
#define MATCH 0.05

/* Each face counts once, though a seam names it twice. */
static uint32_t distinct_faces(const lam_edge *edge) {
    return edge->face_count == 2 && edge->faces[0] == edge->faces[1] ? 1 : edge->face_count;
}

lam_status lami_rims_init(lami_rims *rims, lam_shape *shape) {
    *rims = (lami_rims){.shape = shape};
    LAMI_TRY(lam_shape_get_topology(shape, &rims->topology));
    const lam_topology *t = rims->topology;
    rims->mesh = lam_array_get_data(t->triangles);
    rims->precision = rims->mesh->vertex_count ? lami_mesh_precision(rims->mesh) : 0;
    rims->starts = lam_alloc(t->face_count + (size_t)2, sizeof *rims->starts);
    rims->edges = lam_alloc(2 * (size_t)t->edge_count + 1, sizeof *rims->edges);
    rims->by_face = lam_alloc(t->face_count + (size_t)1, sizeof *rims->by_face);
    if (!rims->starts || !rims->edges || !rims->by_face)
        return LAM_ERROR_MEMORY;
    for (uint32_t i = 0; i < t->edge_count; i++)
        for (uint32_t k = 0; k < distinct_faces(&t->edges[i]); k++)
            rims->starts[t->edges[i].faces[k] + 2]++;
    for (uint32_t i = 0; i < t->face_count; i++)
        rims->starts[i + 2] += rims->starts[i + 1];
    for (uint32_t i = 0; i < t->edge_count; i++)
        for (uint32_t k = 0; k < distinct_faces(&t->edges[i]); k++)
            rims->edges[rims->starts[t->edges[i].faces[k] + 1]++] = i;
    return LAM_OK;
}

void lami_rims_finish(lami_rims *rims) {
    for (uint32_t i = 0; rims->by_face && i < rims->topology->face_count; i++)
        lam_free(rims->by_face[i].sides.data);
    lam_free(rims->by_face);
    lam_free(rims->starts);
    lam_free(rims->edges);
}

lami_simplex lami_rims_facet(const lami_rims *rims, uint32_t triangle) {
    lami_simplex facet = {.count = 3};
    for (size_t i = 0; i < 3; i++)
        facet.corners[i] =
            lami_add(rims->mesh->origin, lami_mesh_point(rims->mesh, 3 * (size_t)triangle + i));
    return facet;
}

static uint64_t key_of(const lam_array_data *mesh, uint32_t from, uint32_t to) {
    return lami_hash_side(
        lami_hash_position(&mesh->positions[3 * (size_t)lam_array_index(mesh, from)]),
        lami_hash_position(&mesh->positions[3 * (size_t)lam_array_index(mesh, to)]));
}

static lam_status list_sides(const lami_rims *rims, const lam_face *face, lami_map *sides,
                             lami_rim *rim) {
    const uint32_t first = 3 * face->first_triangle;
    const uint32_t end = first + 3 * face->triangle_count;
    LAMI_TRY(lami_map_reserve(sides, end - first));
    for (uint32_t i = first; i < end; i++)
        LAMI_TRY(lami_map_insert(sides, key_of(rims->mesh, i, lami_next_side(i)), i));
    for (uint32_t i = first; i < end; i++) {
        if (lami_map_find(sides, key_of(rims->mesh, lami_next_side(i), i)) != LAM_NONE)
            continue;
        const lami_simplex facet = lami_rims_facet(rims, i / 3);
        const lami_simplex chord = {{facet.corners[i % 3], facet.corners[(i + 1) % 3]}, 2};
        LAMI_TRY(LAMI_PUSH(rim->sides, (lami_rim_side){.chord = chord, .triangle = i / 3}));
    }
    return LAM_OK;
}

typedef struct edge_chord {
    uint32_t edge, point;
    double t; /* The curve's parameter near its middle. */
} edge_chord;

typedef struct matching {
    lami_box_search search;
    const lam_topology *topology;
    LAMI_VECTOR(edge_chord) chords;
    lam_vec3 middle;
    uint32_t found;
} matching;

static lami_simplex chord_at(const lam_topology *topology, uint32_t point) {
    return (lami_simplex){{topology->edge_points[point], topology->edge_points[point + 1]}, 2};
}

static bool box_of_chord(void *user, uint32_t key, lam_box *box) {
    const matching *m = user;
    const lami_simplex chord = chord_at(m->topology, m->chords.data[key].point);
    *box = (lam_box){chord.corners[0], chord.corners[0]};
    lami_box_add_point(box, chord.corners[1]);
    return true;
}

static double distance_to_box(const lami_box_search *search, const lam_box *box) {
    return lami_box_distance(box, ((const matching *)search)->middle);
}

static void try_chord(lami_box_search *search, uint32_t key) {
    matching *m = (matching *)search;
    const lami_simplex chord = chord_at(m->topology, m->chords.data[key].point);
    const double distance = lami_simplex_distance(&chord, m->middle);
    if (distance < search->limit) {
        search->limit = distance;
        m->found = key;
    }
}

/* Each search starts where the one before ended, unless that leads astray. */
static lam_status list_chords(matching *m, const lam_curve *curve, uint32_t index) {
    const lam_edge *edge = &m->topology->edges[index];
    double t = curve ? curve->first : 0;
    for (uint32_t i = edge->first_point; i + 1 < edge->first_point + edge->point_count; i++) {
        const lami_simplex chord = chord_at(m->topology, i);
        const lam_vec3 middle = lami_simplex_center(&chord);
        if (curve) {
            const lam_curve_point near = lami_curve_nearest(curve, middle, &t);
            const bool is_near = lami_distance(near.point, middle) < lami_simplex_size(&chord) / 4;
            t = is_near ? near.t : lami_curve_nearest(curve, middle, NULL).t;
        }
        LAMI_TRY(LAMI_PUSH(m->chords, (edge_chord){index, i, t}));
    }
    return LAM_OK;
}

/* The ends of a whole circle are one point, so the parameter nearest the chord's own is taken. */
static double parameter_near(const lam_curve *curve, lam_vec3 point, double near) {
    const double t = lami_curve_nearest(curve, point, &near).t;
    return curve->kind == LAM_CURVE_CIRCLE ? near + remainder(t - near, 2 * LAMI_PI) : t;
}

static void match_side(const lami_rims *rims, matching *m, lami_box_index *index,
                       lami_rim_side *side) {
    m->middle = lami_simplex_center(&side->chord);
    m->found = LAM_NONE;
    m->search.limit = MATCH * lami_simplex_size(&side->chord) + rims->precision;
    lami_box_index_search(index, &m->search);
    if (m->found == LAM_NONE)
        return;
    const edge_chord *chord = &m->chords.data[m->found];
    side->is_seam = rims->topology->edges[chord->edge].edge_class == LAM_EDGE_SEAM;
    const lam_curve *curve = lam_shape_get_curve(rims->shape, chord->edge);
    if (!curve)
        return;
    side->first = parameter_near(curve, side->chord.corners[0], chord->t);
    side->last = parameter_near(curve, side->chord.corners[1], chord->t);
    side->curve = isfinite(side->first + side->last) ? curve : NULL;
}

static lam_status match_sides(const lami_rims *rims, uint32_t face, matching *m,
                              lami_box_index *index) {
    for (uint32_t i = rims->starts[face]; i < rims->starts[face + 1]; i++)
        LAMI_TRY(list_chords(m, lam_shape_get_curve(rims->shape, rims->edges[i]), rims->edges[i]));
    LAMI_TRY(lami_box_index_build(index, (uint32_t)m->chords.count, (uint32_t)m->chords.count));
    for (size_t i = 0; i < rims->by_face[face].sides.count; i++)
        match_side(rims, m, index, &rims->by_face[face].sides.data[i]);
    return LAM_OK;
}

lam_status lami_rim_of(lami_rims *rims, uint32_t face, const lami_rim **out) {
    lami_rim *rim = &rims->by_face[face];
    *out = rim;
    if (rim->is_known)
        return LAM_OK;
    lami_map sides = {0};
    matching m = {{distance_to_box, try_chord}, rims->topology};
    lami_box_index index = {.source = box_of_chord, .user = &m};
    rim->sides.count = 0;
    lam_status status = list_sides(rims, &rims->topology->faces[face], &sides, rim);
    if (status == LAM_OK)
        status = match_sides(rims, face, &m, &index);
    rim->is_known = status == LAM_OK;
    lami_box_index_finish(&index);
    lami_map_finish(&sides);
    LAMI_FREE_VECTOR(m.chords);
    return status;
}

/* The nearest point of the stretch that a side stands for, with the way that the side runs. */
static lam_curve_point foot_on_side(const lami_rim_side *side, lam_vec3 point) {
    if (!side->curve || side->first == side->last)
        return (lam_curve_point){0, lami_simplex_nearest(&side->chord, point),
                                 lami_sub(side->chord.corners[1], side->chord.corners[0])};
    const double t = parameter_near(side->curve, point, (side->first + side->last) / 2);
    lam_curve_point foot =
        lami_curve_at(side->curve, lami_min(lami_max(t, lami_min(side->first, side->last)),
                                            lami_max(side->first, side->last)));
    foot.derivative = lami_scale(foot.derivative, side->last - side->first);
    return foot;
}

bool lami_rim_holds(const lami_rim *rim, lam_vec3 point, lam_vec3 normal, double error) {
    const double tie = 1e-3; /* The share of a distance by which another counts as the same. */
    double nearest = HUGE_VAL;
    double votes = 0;
    for (size_t i = 0; i < rim->sides.count; i++) {
        const lami_rim_side *side = &rim->sides.data[i];
        if (side->is_seam || lami_simplex_distance(&side->chord, point) > 3 * error)
            continue;
        const lam_curve_point foot = foot_on_side(side, point);
        const lam_vec3 offset = lami_sub(point, foot.point);
        const double distance = lami_length(offset);
        if (distance < (1 - tie) * nearest)
            votes = 0;
        if (distance < (1 + tie) * nearest)
            votes += lami_dot(lami_normalize(lami_cross(normal, foot.derivative)), offset);
        nearest = lami_min(distance, nearest);
    }
    return nearest > 2 * error || votes >= tie * nearest;
}
