/* Exact geometry names a form outright. A mesh has one where all its points fit it as well as
 * floats can: a line, a plane, or the cylinder through one of its round edges. */
#include "ais/measure/form.h"

#include "shape/exact/chords.h"
#include "shape/measure/distance.h"

/* The length of the mean normal of half a cylinder, and a little more. */
#define HALF_ROUND 0.65
#define CLOSED_TUBE 0.3 /* Likewise, of a torus with the whole of its tube. */

lam_vec3 lami_form_nearest(const lami_form *form, lam_vec3 point) {
    const double height = lami_dot(lami_sub(point, form->middle), form->direction);
    return form->kind == LAMI_FORM_PLANE  ? lami_along(point, form->direction, -height)
           : form->kind == LAMI_FORM_LINE ? lami_along(form->middle, form->direction, height)
                                          : form->middle;
}

static lami_form form_of_conic(const lam_curve *conic, double error) {
    return (lami_form){LAMI_FORM_POINT,
                       .is_round = true,
                       .is_whole = conic->last - conic->first > LAMI_PI - 1e-3,
                       .middle = conic->origin,
                       .direction = conic->axis,
                       .radius = conic->radius,
                       .minor_radius = conic->kind == LAM_CURVE_ELLIPSE ? conic->minor_radius : 0,
                       .x_axis = conic->x_axis,
                       .error = error};
}

/* A short arc says less of its circle than its points are good for. */
static double error_of_fit(const lam_edge *edge, const lam_curve *arc, const lami_wire *wire) {
    double error = wire->error;
    for (uint32_t i = 0; i < wire->point_count; i++)
        error = lami_max(error, fabs(lami_distance(wire->points[i], edge->center) - edge->radius));
    return 4 * error / (1 - cos(lami_min(arc->last / 3, LAMI_PI / 2)));
}

static lami_form form_of_round_edge(const lam_shape *shape, const lam_topology *topology,
                                    uint32_t index, const lami_wire *wire) {
    const lam_edge *edge = &topology->edges[index];
    const lam_curve arc = lami_arc_of_edge(edge, topology->edge_points);
    if (arc.kind == LAM_CURVE_OTHER)
        return (lami_form){0};
    return form_of_conic(&arc, shape->kind == LAM_SHAPE_MESH ? error_of_fit(edge, &arc, wire) : 0);
}

static lami_form form_of_wire(const lami_wire *wire) {
    const lam_curve *curve = wire->curve;
    if (curve && lami_curve_is_conic(curve))
        return form_of_conic(curve, 0);
    if (wire->point_count == 1)
        return (lami_form){LAMI_FORM_POINT, .middle = wire->points[0], .error = wire->error};
    const lami_simplex chord = {
        {curve ? lami_curve_at(curve, curve->first).point : wire->points[0],
         curve ? lami_curve_at(curve, curve->last).point : wire->points[wire->point_count - 1]},
        2};
    const double length = lami_simplex_size(&chord);
    bool is_straight = length > 0 && (!curve || lami_curve_length(curve) < (1 + 1e-12) * length ||
                                      curve->kind == LAM_CURVE_LINE);
    for (uint32_t i = 0; i < wire->point_count && !curve; i++)
        is_straight &= lami_simplex_distance(&chord, wire->points[i]) <= 2 * wire->error;
    if (!is_straight)
        return (lami_form){0};
    const double error = curve ? 0 : wire->error;
    return (lami_form){LAMI_FORM_LINE, .middle = lami_simplex_center(&chord),
                       .direction = lami_normalize(lami_sub(chord.corners[1], chord.corners[0])),
                       .error = error, .tilt = 2 * error / length};
}

/* A face's facets, summed. */
typedef struct spread {
    double area;
    lam_vec3 center, normal; /* The mean normal is short if the face is round. */
    lam_box box;
} spread;

static spread spread_of(const lami_rims *rims, const lam_face *face) {
    spread s = {.box = lami_box_empty()};
    for (uint32_t i = 0; i < face->triangle_count; i++) {
        const lami_simplex facet = lami_rims_facet(rims, face->first_triangle + i);
        const lam_vec3 normal = lami_scale(lami_simplex_normal(&facet), 0.5);
        const double area = lami_length(normal);
        s.area += area;
        if (area > 0)
            s.center = lami_lerp(s.center, lami_simplex_center(&facet), area / s.area);
        s.normal = lami_add(s.normal, normal);
        for (int k = 0; k < 3; k++)
            lami_box_add_point(&s.box, facet.corners[k]);
    }
    s.normal = lami_scale(s.normal, s.area > 0 ? 1 / s.area : 0);
    return s;
}

/* Whether all of a face's vertices are at the form's radius from it. */
static bool fits(const lami_rims *rims, const lam_face *face, const lami_form *form) {
    for (uint32_t i = 0; i < face->triangle_count; i++) {
        const lami_simplex facet = lami_rims_facet(rims, face->first_triangle + i);
        for (int k = 0; k < 3; k++) {
            const lam_vec3 point = facet.corners[k];
            if (!(fabs(lami_distance(lami_form_nearest(form, point), point) - form->radius) <=
                  form->error))
                return false;
        }
    }
    return true;
}

static lami_form fit_face(const lami_rims *rims, uint32_t index, const spread *s) {
    const lam_face *face = &rims->topology->faces[index];
    const double size = lami_box_diagonal(&s->box);
    const lami_form plane = {LAMI_FORM_PLANE,
                             .middle = s->center,
                             .direction = lami_normalize(s->normal),
                             .surface = LAM_SURFACE_PLANE,
                             .error = 4 * rims->precision,
                             .tilt = 4 * rims->precision * size / s->area};
    if (lami_length(s->normal) > 0.99 && fits(rims, face, &plane))
        return plane;
    for (uint32_t i = rims->starts[index]; i < rims->starts[index + 1]; i++) {
        if (rims->topology->edges[rims->edges[i]].radius == 0)
            continue;
        const lami_wire wire = lami_edge_wire(rims, rims->edges[i]);
        lami_form tube = form_of_round_edge(rims->shape, rims->topology, rims->edges[i], &wire);
        tube.kind = LAMI_FORM_LINE;
        tube.surface = LAM_SURFACE_CYLINDER;
        tube.error = 2 * lami_max(tube.error, rims->precision);
        tube.tilt = 2 * tube.error / tube.radius;
        if (tube.radius > 0 && fits(rims, face, &tube))
            return tube;
    }
    return (lami_form){0};
}

static lami_form form_of_surface(const lam_surface *surface) {
    const lam_surface_kind kind = surface->kind;
    return (lami_form){kind == LAM_SURFACE_PLANE  ? LAMI_FORM_PLANE
                       : kind <= LAM_SURFACE_CONE ? LAMI_FORM_LINE
                                                  : LAMI_FORM_POINT,
                       .is_round = kind != LAM_SURFACE_PLANE,
                       .middle = surface->origin,
                       .direction = lami_normalize(surface->axis),
                       .surface = kind,
                       .radius = surface->radius,
                       .minor_radius = surface->minor_radius,
                       .slope = surface->slope};
}

/* A kernel's spline may be a plane or a cylinder to the user. */
static lami_form form_of_face(const lami_rims *rims, uint32_t index) {
    const lam_face *face = &rims->topology->faces[index];
    const lam_surface *surface = lam_shape_get_surface(rims->shape, index);
    const lam_surface named = {face->surface, .origin = face->origin, .axis = face->direction,
                               .radius = face->radius};
    const spread s = spread_of(rims, face);
    lami_form form = surface && surface->kind < LAM_SURFACE_SPLINE ? form_of_surface(surface)
                     : face->surface != LAM_SURFACE_OTHER && rims->shape->kind != LAM_SHAPE_MESH
                         ? form_of_surface(&named)
                         : fit_face(rims, index, &s);
    if (form.surface == LAM_SURFACE_TORUS && form.minor_radius == 0)
        form.radius = 0;
    if (s.area > 0)
        form.middle = lami_form_nearest(&form, s.center);
    form.is_whole =
        lami_length(s.normal) < (form.surface == LAM_SURFACE_TORUS ? CLOSED_TUBE : HALF_ROUND);
    return form;
}

static lam_status find_local_form(lami_subject *subject, lami_form *out) {
    const lam_feature *feature = &subject->feature;
    lam_shape *shape = lam_object_shape(feature->object);
    if (feature->kind == LAM_FEATURE_FACE) {
        *out = form_of_face(&subject->members.data[0].body->rims, feature->index);
        return LAM_OK;
    }
    *out = form_of_wire(&subject->wire);
    if (feature->kind != LAM_FEATURE_EDGE || out->kind != LAMI_FORM_NONE)
        return LAM_OK;
    const lam_topology *topology;
    LAMI_TRY(lam_shape_get_topology(shape, &topology));
    if (topology->edges[feature->index].radius > 0)
        *out = form_of_round_edge(shape, topology, feature->index, &subject->wire);
    return LAM_OK;
}

static void map_form(const lam_transform *place, lami_form *form) {
    const double scale = lami_largest_scale(place);
    const lam_vec3 side = lami_perpendicular(form->direction);
    form->middle = lami_map_point(place, form->middle);
    form->x_axis = lami_normalize(lami_map_vector(place, form->x_axis));
    form->direction =
        lami_normalize(form->kind == LAMI_FORM_LINE
                           ? lami_map_vector(place, form->direction)
                           : lami_cross(lami_map_vector(place, side),
                                        lami_map_vector(place, lami_cross(form->direction, side))));
    form->error *= scale;
    form->radius *= lami_is_similarity(place) ? scale : 0;
    form->minor_radius *= lami_is_similarity(place) ? scale : 0;
    form->slope *= lami_is_similarity(place);
}

static lam_status find_anchor(lami_subject *subject, lam_vec3 *out) {
    const lami_measured_part *member = &subject->members.data[0];
    lami_gap gap;
    LAMI_TRY(lami_nearest_to_point(
        member->body, lami_map_point(&member->body->stretch, subject->feature.point), &gap));
    LAMI_REQUIRE(gap.piece, "the feature has no geometry");
    *out = lami_map_point(&member->place, gap.feet[0].point);
    return LAM_OK;
}

lam_status lami_form_of(lami_subject *subject, lami_form *out) {
    const lam_feature *feature = &subject->feature;
    *out = (lami_form){0};
    if (feature->kind == LAM_FEATURE_AXIS) {
        *out = (lami_form){LAMI_FORM_LINE, .is_round = true, .middle = feature->point,
                           .direction = feature->direction};
        map_form(&subject->place, out);
        out->anchor = out->middle;
    }
    if (feature->kind == LAM_FEATURE_AXIS || lami_is_bulk(feature))
        return LAM_OK;
    LAMI_TRY(lami_subject_need_body(subject, &subject->members.data[0]));
    LAMI_TRY(find_local_form(subject, out));
    map_form(&subject->place, out);
    return find_anchor(subject, &out->anchor);
}
