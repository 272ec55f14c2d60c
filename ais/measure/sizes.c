#include "ais/measure/sizes.h"

#include "ais/measure/values.h"
#include "shape/exact/chords.h"
#include "shape/measure/mass.h"

#include <lamina/context.h>

/* An integral whose estimated error is below this share of it is exact. */
#define EXACT 1e-6

static void set_place(lam_measures *out, lam_vec3 point, double error) {
    lami_set_components(&out->values[LAM_QUANTITY_X], point, lami_value_of(0, error, point, point));
}

/* From the form's centre or axis toward the anchor. */
static lam_vec3 spoke_of(const lami_form *form) {
    lam_vec3 spoke = lami_sub(form->anchor, form->middle);
    if (form->surface != LAM_SURFACE_SPHERE)
        spoke = lami_along(spoke, form->direction, -lami_dot(spoke, form->direction));
    return lami_is_direction(spoke) ? lami_normalize(spoke) : lami_perpendicular(form->direction);
}

static lam_value diameter_of(lam_vec3 center, lam_vec3 spoke, double radius, double error) {
    return lami_value_of(2 * radius, 2 * error, lami_along(center, spoke, -radius),
                         lami_along(center, spoke, radius));
}

static void set_radius(lam_measures *out, lam_vec3 center, lam_vec3 spoke, double radius,
                       double error) {
    out->values[LAM_QUANTITY_RADIUS] =
        lami_value_of(radius, error, center, lami_along(center, spoke, radius));
}

static void size_round(const lami_form *form, lam_measures *out) {
    const lam_vec3 center = lami_form_nearest(form, form->anchor);
    out->values[LAM_QUANTITY_DIAMETER] =
        diameter_of(center, spoke_of(form), form->radius, form->error);
    set_radius(out, center, spoke_of(form), form->radius, form->error);
    out->main = form->is_whole ? LAM_QUANTITY_DIAMETER : LAM_QUANTITY_RADIUS;
}

static void size_ellipse(const lami_form *form, lam_measures *out) {
    const bool is_wide = form->radius >= form->minor_radius;
    out->values[is_wide ? LAM_QUANTITY_DIAMETER : LAM_QUANTITY_MINOR_DIAMETER] =
        diameter_of(form->middle, form->x_axis, form->radius, 0);
    out->values[is_wide ? LAM_QUANTITY_MINOR_DIAMETER : LAM_QUANTITY_DIAMETER] =
        diameter_of(form->middle, lami_cross(form->direction, form->x_axis), form->minor_radius, 0);
}

static void size_torus(const lami_form *form, lam_measures *out) {
    const lam_vec3 tube = lami_along(form->middle, spoke_of(form), form->radius);
    const lam_vec3 outward = lami_normalize(lami_sub(form->anchor, tube));
    out->values[LAM_QUANTITY_DIAMETER] =
        diameter_of(form->middle, spoke_of(form), fabs(form->radius), 0);
    out->values[LAM_QUANTITY_MINOR_DIAMETER] = diameter_of(tube, outward, form->minor_radius, 0);
    set_radius(out, tube, outward, form->minor_radius, 0);
    out->main = form->is_whole ? LAM_QUANTITY_DIAMETER : LAM_QUANTITY_RADIUS;
}

/* A cone's end: the point of its edges that is furthest from the axis, or nearest. */
typedef struct cone_end {
    lam_vec3 center;
    double radius;
    double bound; /* The true one is no further out, or in, than this. Both count outward. */
} cone_end;

static void widen(cone_end *end, lam_vec3 center, double radius, double doubt) {
    end->center = radius > end->radius ? center : end->center;
    end->radius = lami_max(end->radius, radius);
    end->bound = lami_max(end->bound, radius + doubt);
}

/* The only lines and circles on a cone have their extremes at their ends. Its tip may have no edge.
 */
static void find_cone_ends(const lami_measured_part *member, const lami_form *form,
                           cone_end ends[2]) {
    const lami_measured_body *body = member->body;
    const double scale = lami_largest_scale(&member->place);
    for (size_t i = 0; i < body->pieces.count; i++) {
        const lami_body_piece *piece = &body->pieces.data[i];
        const lami_simplex simplex = lami_piece_simplex(body, piece);
        const bool is_plain =
            simplex.count == 2 && piece->curve && piece->curve->kind <= LAM_CURVE_CIRCLE;
        for (uint32_t k = 0; k < simplex.count; k++) {
            const lam_vec3 point = lami_map_point(&member->place, simplex.corners[k]);
            const lam_vec3 center = lami_form_nearest(form, point);
            const double radius = lami_distance(point, center);
            if (radius <= scale * body->rims.precision)
                widen(&ends[1], center, 0, 0);
            for (int end = 0; end < 2 && simplex.count == 2; end++)
                widen(&ends[end], center, end ? -radius : radius,
                      is_plain ? 0 : scale * (double)piece->error);
        }
    }
    ends[1].bound = lami_min(ends[1].bound, 0);
}

static void size_cone(const lami_measured_part *member, const lami_form *form, lam_measures *out) {
    cone_end ends[] = {{.radius = -HUGE_VAL, .bound = -HUGE_VAL},
                       {.radius = -HUGE_VAL, .bound = -HUGE_VAL}};
    find_cone_ends(member, form, ends);
    if (!(ends[0].radius > 0))
        return;
    for (int i = 0; i < 2; i++)
        out->values[LAM_QUANTITY_DIAMETER + i] = diameter_of(
            ends[i].center, spoke_of(form), fabs(ends[i].radius), ends[i].bound - ends[i].radius);
    const lam_value *wide = &out->values[LAM_QUANTITY_DIAMETER];
    out->values[LAM_QUANTITY_ANGLE] =
        lami_value_of(2 * atan(fabs(form->slope)) * 180 / LAMI_PI, 0, wide->from, wide->to);
    out->apex = lami_along(ends[0].center, form->direction, -ends[0].radius / form->slope);
    out->main = LAM_QUANTITY_DIAMETER;
}

/* A chord that sags by s is shorter than its arc by 8 s s / 3 over its length. */
static void size_chords(const lami_measured_part *member, lam_measures *out) {
    const lami_measured_body *body = member->body;
    const double scale = lami_largest_scale(&member->place);
    double length = 0;
    double error = 0;
    double most = 0;
    lam_vec3 center = {0};
    for (size_t i = 0; i < body->pieces.count; i++) {
        const lami_simplex chord = lami_piece_simplex(body, &body->pieces.data[i]);
        const double size = lami_simplex_size(&chord);
        const double sag = (double)body->pieces.data[i].error;
        length += size;
        error += sag > 0 ? lami_min(2 * sag * sag / size, 2 * sag) : 0;
        most = lami_max(most, sag);
        center = size > 0 ? lami_lerp(center, lami_simplex_center(&chord), size / length) : center;
    }
    out->values[LAM_QUANTITY_LENGTH].value = scale * length;
    out->values[LAM_QUANTITY_LENGTH].error = scale * error;
    set_place(out, lami_map_point(&member->place, center), scale * most);
}

static void size_wire(const lami_subject *subject, const lami_form *form, lam_measures *out) {
    const lami_wire *wire = &subject->wire;
    const double scale = lami_largest_scale(&subject->place);
    size_chords(&subject->members.data[0], out);
    lam_value *length = &out->values[LAM_QUANTITY_LENGTH];
    if (wire->curve && lami_is_similarity(&subject->place))
        *length = (lam_value){scale * lami_curve_length(wire->curve)};
    const lam_vec3 half = lami_scale(form->direction, length->value / 2);
    const bool is_straight = form->kind == LAMI_FORM_LINE;
    *length =
        lami_value_of(length->value, length->error + (wire->curve ? 0 : 2 * scale * wire->error),
                      is_straight ? lami_sub(form->middle, half) : form->anchor,
                      is_straight ? lami_add(form->middle, half) : form->anchor);
    if (form->kind != LAMI_FORM_NONE)
        set_place(out, form->middle, form->error);
    out->main = LAM_QUANTITY_LENGTH;
    if (form->minor_radius > 0)
        size_ellipse(form, out);
    else if (form->radius > 0)
        size_round(form, out);
}

static lam_status add_solids(lami_masses *sum, lami_rims *rims, const lam_transform *place,
                             uint32_t first, uint32_t count) {
    for (uint32_t i = first; i < first + count; i++) {
        const lam_solid *solid = &rims->topology->solids[i];
        int8_t outward;
        LAMI_TRY(lami_solid_outward(rims->shape, i, &outward));
        LAMI_TRY(
            lami_add_masses(sum, rims, place, solid->first_face, solid->face_count, outward != 0));
    }
    return LAM_OK;
}

static lam_status add_feature(lami_masses *sum, lami_rims *rims, const lam_transform *place,
                              const lam_feature *feature) {
    if (feature->kind == LAM_FEATURE_FACE)
        return lami_add_masses(sum, rims, place, feature->index, 1, false);
    if (feature->kind == LAM_FEATURE_SOLID)
        return add_solids(sum, rims, place, feature->index, 1);
    for (uint32_t i = 0; i < rims->topology->face_count; i++)
        if (lami_solid_of_face(rims->topology, i) == LAM_NONE)
            LAMI_TRY(lami_add_masses(sum, rims, place, i, 1, false));
    return add_solids(sum, rims, place, 0, rims->topology->solid_count);
}

static lam_value value_of_mass(const lami_mass *mass, lam_vec3 anchor) {
    const bool is_exact = !mass->is_estimate && mass->error <= EXACT * mass->amount;
    return lami_value_of(mass->amount, is_exact ? 0 : lami_max(mass->error, EXACT * mass->amount),
                         anchor, anchor);
}

/* A bulk's label points to the feature's point, if that is anywhere near. */
static lam_status size_masses(const lami_subject *subject, const lami_form *form,
                              lam_measures *out) {
    const lam_box box = lami_subject_box(subject);
    lami_masses sum = {lami_box_center(&box)};
    for (size_t i = 0; i < subject->members.count; i++) {
        lam_object *object = subject->members.data[i].object;
        const lam_transform place = lam_object_assembled_transform(object);
        lami_rims rims;
        lam_status status = lami_rims_init(&rims, lam_object_shape(object));
        if (status == LAM_OK)
            status = add_feature(&sum, &rims, &place, &subject->feature);
        lami_rims_finish(&rims);
        LAMI_TRY(status);
    }
    const lam_vec3 given = lami_map_point(&subject->place, subject->feature.point);
    const bool is_near = lami_box_distance(&box, given) <= EXACT * lami_box_diagonal(&box);
    const lam_vec3 anchor = !lami_is_bulk(&subject->feature) ? form->anchor
                            : is_near                        ? given
                                                             : sum.origin;
    out->main = sum.volume.amount > 0 ? LAM_QUANTITY_VOLUME : LAM_QUANTITY_AREA;
    const lami_mass *mass = sum.volume.amount > 0 ? &sum.volume : &sum.area;
    out->values[LAM_QUANTITY_AREA] = value_of_mass(&sum.area, anchor);
    out->values[out->main] = value_of_mass(mass, anchor);
    if (mass->amount > 0)
        set_place(out, lami_along(sum.origin, mass->moment, 1 / mass->amount),
                  out->values[out->main].error / mass->amount * lami_box_diagonal(&box) / 2);
    return LAM_OK;
}

lam_status lami_find_sizes(lami_subject *subject, const lami_form *form, lam_measures *out) {
    if (subject->wire.point_count == 1) {
        set_place(out, form->middle, form->error);
        out->main = LAM_QUANTITY_X;
        return LAM_OK;
    }
    if (subject->wire.point_count > 1) {
        size_wire(subject, form, out);
        return LAM_OK;
    }
    LAMI_TRY(size_masses(subject, form, out));
    if (form->surface == LAM_SURFACE_CONE && form->slope != 0)
        size_cone(&subject->members.data[0], form, out);
    else if (form->surface == LAM_SURFACE_TORUS && form->minor_radius > 0)
        size_torus(form, out);
    else if ((form->surface == LAM_SURFACE_CYLINDER || form->surface == LAM_SURFACE_SPHERE) &&
             form->radius > 0)
        size_round(form, out);
    return LAM_OK;
}
