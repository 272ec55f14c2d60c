#include "ais/measure/relation.h"

#include "ais/measure/values.h"

/* The sine below which directions are parallel. Files round them to as few as six digits. */
#define PARALLEL 2e-6

static bool has_direction(const lami_form *form) {
    return form->kind >= LAMI_FORM_LINE;
}

/* Of the angle between two lines or planes. */
static double sine_between(const lami_form *a, const lami_form *b) {
    return a->kind == b->kind ? lami_length(lami_cross(a->direction, b->direction))
                              : fabs(lami_dot(a->direction, b->direction));
}

static bool are_askew(const lami_form *a, const lami_form *b) {
    return has_direction(a) && has_direction(b) &&
           sine_between(a, b) > PARALLEL + a->tilt + b->tilt;
}

/* The point of the first line that is nearest to the second. They are not parallel. */
static lam_vec3 meet_lines(lam_vec3 a, lam_vec3 a_along, lam_vec3 b, lam_vec3 b_along) {
    const lam_vec3 across = lami_cross(lami_cross(a_along, b_along), b_along);
    return lami_along(a, a_along, lami_dot(lami_sub(b, a), across) / lami_dot(a_along, across));
}

/* The form of the lower dimension gives a point, and the other its foot. */
static lam_value distance_between(const lami_form *a, const lami_form *b) {
    const bool is_swapped = b->kind < a->kind;
    const lami_form *low = is_swapped ? b : a;
    const lami_form *high = is_swapped ? a : b;
    const lam_vec3 from = are_askew(a, b)
                              ? meet_lines(a->middle, a->direction, b->middle, b->direction)
                              : lami_form_nearest(low, low->anchor);
    const lam_vec3 to = lami_form_nearest(high, from);
    const double error = a->error + b->error + low->tilt * lami_distance(from, low->middle) +
                         high->tilt * lami_distance(to, high->middle);
    return lami_value_between(is_swapped ? to : from, is_swapped ? from : to, error);
}

/* An angle's leg leads from the apex toward its feature. An axis has no such side. */
typedef struct leg {
    lam_vec3 direction;
    double length;
    bool has_side;
} leg;

static leg leg_toward(const lami_form *form, lam_vec3 apex, lam_vec3 direction, double tiny) {
    const double side = lami_dot(lami_sub(form->middle, apex), direction);
    const double reach = fabs(lami_dot(lami_sub(form->anchor, apex), direction));
    return (leg){lami_scale(direction, side < 0 ? -1 : 1), lami_max(reach, fabs(side) / 2),
                 !form->is_round && fabs(side) > tiny + form->error};
}

/* A plane counts as the line in it that is square to where it meets the other plane, or as the
 * shadow on it of the other line. */
static lam_vec3 line_in(const lami_form *form, const lami_form *other) {
    if (form->kind == LAMI_FORM_LINE)
        return form->direction;
    const lam_vec3 hinge = lami_cross(form->direction, other->direction);
    return lami_length(hinge) > 1e-12 ? lami_normalize(lami_cross(hinge, form->direction))
                                      : lami_perpendicular(form->direction);
}

static lam_vec3 find_apex(const lami_form *a, const lami_form *b) {
    const lami_form *low = b->kind < a->kind ? b : a;
    const lami_form *high = low == a ? b : a;
    const lam_vec3 start = lami_form_nearest(low, low->anchor);
    const lam_vec3 along = line_in(low, high);
    if (high->kind == LAMI_FORM_LINE)
        return meet_lines(start, along, high->middle, high->direction);
    return lami_along(start, along,
                      lami_dot(lami_sub(high->middle, start), high->direction) /
                          lami_dot(along, high->direction));
}

static void find_angle(const lami_form *a, const lami_form *b, double tiny, lam_measures *out) {
    const double error = (a->tilt + b->tilt) * 180 / LAMI_PI;
    out->apex = are_askew(a, b) ? find_apex(a, b) : a->anchor;
    out->values[LAM_QUANTITY_ANGLE] = lami_value_of(0, error, a->anchor, b->anchor);
    if (!are_askew(a, b))
        return;
    leg legs[] = {leg_toward(a, out->apex, line_in(a, b), tiny),
                  leg_toward(b, out->apex, line_in(b, a), tiny)};
    legs[0].has_side &= a->kind <= b->kind;
    legs[1].has_side &= b->kind <= a->kind;
    leg *free = !legs[1].has_side ? &legs[1] : !legs[0].has_side ? &legs[0] : NULL;
    if (free && lami_dot(legs[0].direction, legs[1].direction) < 0)
        free->direction = lami_scale(free->direction, -1);
    const double angle = atan2(lami_length(lami_cross(legs[0].direction, legs[1].direction)),
                               lami_dot(legs[0].direction, legs[1].direction));
    const double longest = lami_max(lami_max(legs[0].length, legs[1].length), 1e4 * tiny);
    lam_vec3 ends[2];
    for (int i = 0; i < 2; i++)
        ends[i] = lami_along(out->apex, legs[i].direction, lami_max(legs[i].length, longest / 4));
    out->values[LAM_QUANTITY_ANGLE] = lami_value_of(angle * 180 / LAMI_PI, error, ends[0], ends[1]);
}

static lam_quantity choose_main(const lami_form *a, const lami_form *b, lam_quantity between,
                                double tiny, const lam_value *values) {
    const lam_value *least = &values[LAM_QUANTITY_DISTANCE];
    const lam_value *other = &values[between];
    const bool is_apart = other->value > tiny + other->error;
    if (are_askew(a, b) && !(a->is_round && b->is_round && is_apart)) {
        const lam_value *angle = &values[LAM_QUANTITY_ANGLE];
        const bool is_square = fabs(angle->value - 90) < 1e-3 + angle->error;
        return is_square && least->value > tiny ? LAM_QUANTITY_DISTANCE : LAM_QUANTITY_ANGLE;
    }
    const bool adds_nothing = between == LAM_QUANTITY_NORMAL_DISTANCE &&
                              fabs(other->value - least->value) <= tiny &&
                              least->error <= other->error;
    return is_apart && !adds_nothing ? between : LAM_QUANTITY_DISTANCE;
}

void lami_relate_forms(const lami_form *a, const lami_form *b, double tiny, lam_measures *out) {
    const lam_quantity between =
        a->is_round || b->is_round ? LAM_QUANTITY_CENTER_DISTANCE : LAM_QUANTITY_NORMAL_DISTANCE;
    const bool are_lines = a->kind == LAMI_FORM_LINE && b->kind == LAMI_FORM_LINE;
    const bool are_points = !has_direction(a) && !has_direction(b) && !a->is_round && !b->is_round;
    if (a->kind && b->kind && !are_points && (are_lines || !are_askew(a, b)))
        out->values[between] = distance_between(a, b);
    if (has_direction(a) && has_direction(b))
        find_angle(a, b, tiny, out);
    lam_value *least = &out->values[LAM_QUANTITY_DISTANCE];
    if (!least->is_known) /* Two endless axes. */
        *least = out->values[between];
    out->main = choose_main(a, b, between, tiny, out->values);
    const lam_value *span = out->main == LAM_QUANTITY_ANGLE ? least : &out->values[out->main];
    lami_set_components(&out->values[LAM_QUANTITY_DELTA_X],
                        span->value > 0 ? lami_sub(span->to, span->from) : (lam_vec3){0}, *span);
}
