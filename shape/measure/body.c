#include "shape/measure/body.h"

#include "shape/closure.h"
#include "shape/exact/chords.h"
#include "shape/exact/error.h"
#include "shape/mesh.h"

/* A curve is cut until its chords sag by no more than this share of their length. */
#define CHORD_SAG 0.03
#define MOST_HALVINGS 8

/* A polyline that turns by more than this, in radians, has a corner and no bend. */
#define CORNER_TURN 0.8

/* A kernel's free-form surfaces may miss their own vertices by this share of a facet's size. */
#define FREE_FORM_SLACK 1e-3

bool lami_is_similarity(const lam_transform *transform) {
    const double square = pow(lami_largest_scale(transform), 2);
    for (int i = 0; i < 3; i++)
        for (int j = i; j < 3; j++)
            if (!(fabs(lami_dot(lami_column(transform, i), lami_column(transform, j)) -
                       (i == j) * square) < 1e-9 * square))
                return false;
    return true;
}

lam_status lami_body_init(lami_measured_body *body, lam_shape *shape, lam_transform *place) {
    *body = (lami_measured_body){.is_stretched = !lami_is_similarity(place),
                                 .stretch = lami_identity()};
    if (body->is_stretched) {
        body->stretch = lami_frame(lami_column(place, 0), lami_column(place, 1),
                                   lami_column(place, 2), (lam_vec3){0});
        *place = lam_transform_translation(lami_column(place, 3));
    }
    return shape ? lami_rims_init(&body->rims, shape) : LAM_OK;
}

void lami_body_finish(lami_measured_body *body) {
    lami_rims_finish(&body->rims);
    LAMI_FREE_VECTOR(body->pieces);
    LAMI_FREE_VECTOR(body->knots);
    lami_bvh_finish(&body->tree);
}

lami_simplex lami_piece_simplex(const lami_measured_body *body, const lami_body_piece *piece) {
    lami_simplex simplex = {.count = piece->corner_count};
    if (simplex.count == 3)
        simplex = lami_rims_facet(&body->rims, piece->index);
    else
        for (uint32_t i = 0; i < simplex.count; i++)
            simplex.corners[i] = body->knots.data[piece->index + i].point;
    for (uint32_t i = 0; body->is_stretched && i < simplex.count; i++)
        simplex.corners[i] = lami_map_point(&body->stretch, simplex.corners[i]);
    return simplex;
}

static lam_status add_piece(lami_measured_body *body, lami_body_piece piece, double error) {
    if (body->is_stretched) {
        piece.surface = NULL;
        piece.is_exact = error == 0 && piece.corner_count < 3;
        piece.outward = (int8_t)(piece.outward * (lami_determinant(&body->stretch) < 0 ? -1 : 1));
        error *= lami_largest_scale(&body->stretch);
    }
    piece.error = (float)error;
    return LAMI_PUSH(body->pieces, piece);
}

lami_wire lami_edge_wire(const lami_rims *rims, uint32_t edge) {
    const lam_edge *own = &rims->topology->edges[edge];
    return (lami_wire){lam_shape_get_curve(rims->shape, edge),
                       &rims->topology->edge_points[own->first_point], own->point_count,
                       rims->precision};
}

/* Twice the sag of an arc that turns as the polyline does at the chord's ends. */
double lami_chord_error(const lami_wire *wire, uint32_t point) {
    double error = 0;
    for (uint32_t i = LAMI_MAX(point, 1); i < point + 2 && i + 1 < wire->point_count; i++) {
        const lam_vec3 before = lami_sub(wire->points[i], wire->points[i - 1]);
        const lam_vec3 after = lami_sub(wire->points[i + 1], wire->points[i]);
        const double turn = lami_distance(lami_normalize(before), lami_normalize(after));
        if (turn < CORNER_TURN)
            error = lami_max(error, turn * lami_min(lami_length(before), lami_length(after)) / 4);
    }
    return error + wire->error;
}

/* Adds chords from the last knot up to `end`. */
static lam_status add_stretch(lami_measured_body *body, const lam_curve *curve, double end) {
    double ends[MOST_HALVINGS + 1] = {end};
    const double shortest =
        (end - body->knots.data[body->knots.count - 1].t) / (1 << MOST_HALVINGS);
    for (int top = 0; top >= 0;) {
        const lami_knot from = body->knots.data[body->knots.count - 1];
        const lami_knot to = {lami_curve_at(curve, ends[top]).point, ends[top]};
        const double sag = curve->kind == LAM_CURVE_LINE ? 0 : lami_curve_sag(curve, from.t, to.t);
        if (!lami_is_finite(from.point) || !lami_is_finite(to.point))
            return lam_fail(LAM_ERROR_STATE, "the kernel gave no point");
        /* Far from 0, there may be no number between the ends. */
        const double middle = (from.t + to.t) / 2;
        const bool can_halve =
            top < MOST_HALVINGS && to.t - from.t > shortest && from.t < middle && middle < to.t;
        if (can_halve && sag > CHORD_SAG * lami_distance(from.point, to.point)) {
            ends[++top] = middle;
            continue;
        }
        const lami_body_piece chord = {.curve = curve,
                                       .index = (uint32_t)body->knots.count - 1,
                                       .corner_count = 2,
                                       .is_exact = true};
        LAMI_TRY(add_piece(body, chord, 1.5 * sag));
        LAMI_TRY(LAMI_PUSH(body->knots, to));
        top--;
    }
    return LAM_OK;
}

/* A spline's first cuts follow its poles, so that no wiggle falls between the samples. */
static lam_status add_curve(lami_measured_body *body, const lam_curve *curve) {
    const uint32_t count = curve->kind == LAM_CURVE_LINE     ? 1
                           : curve->kind == LAM_CURVE_SPLINE ? curve->spline.u_count
                                                             : 8;
    LAMI_TRY(LAMI_PUSH(body->knots,
                       (lami_knot){lami_curve_at(curve, curve->first).point, curve->first}));
    for (uint32_t i = 1; i < count; i++) {
        const double t = curve->kind == LAM_CURVE_SPLINE
                             ? lami_spline_parameter(&curve->spline, 0, (double)i / count)
                             : curve->first + (curve->last - curve->first) * i / count;
        if (t > body->knots.data[body->knots.count - 1].t && t < curve->last)
            LAMI_TRY(add_stretch(body, curve, t));
    }
    return add_stretch(body, curve, curve->last);
}

static lam_status add_polyline(lami_measured_body *body, const lami_wire *wire) {
    const uint32_t first = (uint32_t)body->knots.count;
    for (uint32_t i = 0; i < wire->point_count; i++)
        LAMI_TRY(LAMI_PUSH(body->knots, (lami_knot){wire->points[i]}));
    if (wire->point_count == 1)
        return add_piece(
            body,
            (lami_body_piece){.index = first, .corner_count = 1, .is_exact = wire->error == 0},
            wire->error);
    for (uint32_t i = 0; i + 1 < wire->point_count; i++)
        LAMI_TRY(add_piece(body, (lami_body_piece){.index = first + i, .corner_count = 2},
                           lami_chord_error(wire, i)));
    return LAM_OK;
}

lam_status lami_body_add_wire(lami_measured_body *body, const lami_wire *wire) {
    const size_t first = body->pieces.count;
    LAMI_TRY(wire->curve ? add_curve(body, wire->curve) : add_polyline(body, wire));
    body->pieces.data[first].is_sample = true;
    return LAM_OK;
}

static lam_status add_edge(lami_measured_body *body, uint32_t edge) {
    const size_t first = body->pieces.count;
    const lami_wire wire = lami_edge_wire(&body->rims, edge);
    LAMI_TRY(lami_body_add_wire(body, &wire));
    for (size_t i = first; i < body->pieces.count; i++)
        body->pieces.data[i].edge = edge;
    body->pieces.data[first].is_sample = body->rims.topology->edges[edge].face_count == 0;
    return LAM_OK;
}

double lami_facet_sag(const lami_rims *rims, const lam_surface *surface, uint32_t triangle) {
    const lam_array_data *mesh = rims->mesh;
    const uint32_t first = 3 * triangle;
    if (surface && surface->kind == LAM_SURFACE_PLANE)
        return 0;
    if (surface)
        return lami_facet_error(rims->shape->exact, surface, mesh, triangle);
    double sag = 0;
    for (uint32_t i = first; i < first + 3; i++) {
        const uint32_t next = lami_next_side(i);
        const lam_vec3 turn = lami_sub(lami_mesh_normal(mesh, next), lami_mesh_normal(mesh, i));
        const lam_vec3 chord = lami_sub(lami_mesh_point(mesh, next), lami_mesh_point(mesh, i));
        sag = lami_max(sag, fabs(lami_dot(chord, turn)) / 4);
    }
    return sag;
}

/* Files let a vertex lie off its surface, within their tolerance. */
static double slack_of(const lam_surface *surface, const lami_simplex *facet) {
    if (surface->kind >= LAM_SURFACE_SPLINE)
        return FREE_FORM_SLACK * lami_simplex_size(facet);
    double slack = 0;
    for (size_t i = 0; i < 3; i++) {
        const lam_vec3 corner = facet->corners[i];
        slack = lami_max(slack,
                         lami_distance(lami_surface_nearest(surface, corner, NULL).point, corner));
    }
    return slack;
}

/* How far a face may reach beyond its facets, between its edges and their chords. */
static double overhang_of(const lami_rims *rims, uint32_t face) {
    double overhang = 0;
    for (uint32_t i = rims->starts[face]; i < rims->starts[face + 1]; i++) {
        const lami_wire wire = lami_edge_wire(rims, rims->edges[i]);
        if (wire.curve && wire.curve->kind != LAM_CURVE_LINE)
            overhang =
                lami_max(overhang, lami_polyline_error(wire.curve, wire.points, wire.point_count));
    }
    return 1.25 * overhang;
}

static lam_status add_facets(lami_measured_body *body, uint32_t index, int8_t outward) {
    const lami_rims *rims = &body->rims;
    const lam_face *face = &rims->topology->faces[index];
    const lam_surface *surface = lam_shape_get_surface(rims->shape, index);
    const double margin = rims->precision + (surface ? overhang_of(rims, index) : 0);
    lami_body_piece piece = {.surface = surface,
                             .face = index,
                             .corner_count = 3,
                             .outward = outward,
                             .is_exact = surface != NULL};
    size_t largest = body->pieces.count;
    double largest_area = 0;
    for (uint32_t i = 0; i < face->triangle_count; i++) {
        piece.index = face->first_triangle + i;
        const lami_simplex facet = lami_rims_facet(rims, piece.index);
        const double area = lami_length(lami_simplex_normal(&facet));
        largest = area > largest_area ? body->pieces.count : largest;
        largest_area = lami_max(area, largest_area);
        const double sag = lami_facet_sag(rims, surface, piece.index);
        LAMI_TRY(add_piece(body, piece,
                           margin + (surface ? 1.25 * sag + slack_of(surface, &facet) : sag)));
    }
    if (face->triangle_count > 0)
        body->pieces.data[largest].is_sample = true;
    return LAM_OK;
}

/* An edge between two of the faces is added with the first. */
static lam_status add_faces(lami_measured_body *body, uint32_t first, uint32_t count,
                            int8_t outward) {
    const lami_rims *rims = &body->rims;
    for (uint32_t face = first; face < first + count; face++) {
        LAMI_TRY(add_facets(body, face, outward));
        for (uint32_t i = rims->starts[face]; i < rims->starts[face + 1]; i++) {
            const lam_edge *edge = &rims->topology->edges[rims->edges[i]];
            const uint32_t other = edge->faces[edge->face_count == 2 && edge->faces[0] == face];
            if (other >= face || other < first)
                LAMI_TRY(add_edge(body, rims->edges[i]));
        }
    }
    return LAM_OK;
}

lam_status lami_body_add_face(lami_measured_body *body, uint32_t face) {
    return add_faces(body, face, 1, 0);
}

lam_status lami_solid_outward(lam_shape *shape, uint32_t solid, int8_t *out) {
    lam_closure closure;
    LAMI_TRY(lam_shape_get_closure(shape, solid, &closure));
    const bool is_closed = closure == LAM_CLOSED || lami_solid_is_sewn(shape, solid);
    *out = (int8_t)(closure == LAM_INSIDE_OUT ? -1 : is_closed);
    return LAM_OK;
}

lam_status lami_body_add_solid(lami_measured_body *body, uint32_t solid) {
    const lam_solid *own = &body->rims.topology->solids[solid];
    int8_t outward;
    LAMI_TRY(lami_solid_outward(body->rims.shape, solid, &outward));
    body->has_solid |= outward != 0;
    return add_faces(body, own->first_face, own->face_count, outward);
}

lam_status lami_body_add_shape(lami_measured_body *body) {
    const lam_topology *t = body->rims.topology;
    uint32_t face = 0;
    for (uint32_t i = 0; i < t->solid_count; i++) {
        LAMI_TRY(add_faces(body, face, t->solids[i].first_face - face, 0));
        LAMI_TRY(lami_body_add_solid(body, i));
        face = t->solids[i].first_face + t->solids[i].face_count;
    }
    LAMI_TRY(add_faces(body, face, t->face_count - face, 0));
    for (uint32_t i = 0; i < t->edge_count; i++)
        if (t->edges[i].face_count == 0)
            LAMI_TRY(add_edge(body, i));
    const double error = body->rims.shape->kind == LAM_SHAPE_MESH ? body->rims.precision : 0;
    for (uint32_t i = 0; i < t->corner_count; i++) {
        LAMI_TRY(add_polyline(body, &(lami_wire){NULL, &t->corners[i].point, 1, error}));
        body->pieces.data[body->pieces.count - 1].is_sample = t->edge_count == 0;
    }
    return LAM_OK;
}

static bool box_of_piece(void *user, uint32_t key, lam_box *box) {
    const lami_measured_body *body = user;
    const lami_simplex simplex = lami_piece_simplex(body, &body->pieces.data[key]);
    const double error = (double)body->pieces.data[key].error;
    *box = lami_box_empty();
    for (uint32_t i = 0; i < simplex.count; i++)
        lami_box_add_point(box, simplex.corners[i]);
    *box = lami_box_grown(box, error);
    return true;
}

lam_status lami_body_close(lami_measured_body *body) {
    LAMI_TRY(lami_bvh_reserve(&body->tree, body->pieces.count));
    for (uint32_t i = 0; i < body->pieces.count; i++)
        lami_bvh_touch(&body->tree, i);
    return lami_bvh_update(&body->tree, box_of_piece, body);
}

lam_box lami_body_box(const lami_measured_body *body) {
    return body->tree.leaf_count ? body->tree.nodes.data[body->tree.root].box : lami_box_empty();
}
