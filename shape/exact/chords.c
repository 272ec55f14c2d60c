/* A curve starts as a few spans: equal arcs of a conic, or parts of a spline's knot spans. A span
 * is halved while it strays from its chord by more than is allowed there. That is judged from its
 * middle and from the cubic that has its ends and their derivatives, which lies within 3/4 of the
 * distance of its inner control points. Spans that no window sees are left coarse, so the number of
 * chords grows with the logarithm of the zoom. */
#include "shape/exact/chords.h"

enum { MOST_HALVINGS = 48, CONIC_PANELS = 32, SPAN_PANELS = 8 };

double lami_windows_allow(const lami_window *windows, size_t count, lam_vec3 center,
                          double radius) {
    double least = HUGE_VAL;
    for (const lami_window *w = windows; count > 0 && w < windows + count; w++) {
        const lam_vec3 from_eye = lami_sub(center, w->eye);
        bool sees = true;
        for (size_t i = 0; i < LAMI_COUNT(w->sides); i++)
            sees &= lami_plane_value(w->sides[i], from_eye) >= -radius;
        const double depth = lami_max(lami_dot(from_eye, w->forward) - radius, 0);
        if (sees)
            least = lami_min(least, w->error + w->error_slope * depth);
    }
    return least;
}

static double distance_to_chord(lam_vec3 point, lam_vec3 from, lam_vec3 to) {
    const lam_vec3 along = lami_sub(to, from);
    const double square = lami_dot(along, along);
    const double share = square > 0 ? lami_dot(lami_sub(point, from), along) / square : 0;
    return lami_distance(point, lami_along(from, along, LAMI_CLAMP(share, 0, 1)));
}

static double straying(const lam_curve_point *a, const lam_curve_point *middle,
                       const lam_curve_point *b) {
    const double third = (b->t - a->t) / 3;
    const lam_vec3 controls[] = {lami_along(a->point, a->derivative, third),
                                 lami_along(b->point, b->derivative, -third)};
    return lami_max(distance_to_chord(middle->point, a->point, b->point),
                    0.75 * lami_max(distance_to_chord(controls[0], a->point, b->point),
                                    distance_to_chord(controls[1], a->point, b->point)));
}

static bool is_too_coarse(lami_chords *chords, const lam_curve *curve, const lam_curve_point *a,
                          const lam_curve_point *middle, const lam_curve_point *b) {
    const double strays = curve->kind == LAM_CURVE_LINE ? 0 : straying(a, middle, b);
    const double length = lami_distance(a->point, b->point);
    /* Below this, the rounding of doubles is all that would be measured. */
    const double noise = 1e-14 * lami_length(a->point);
    if (curve->kind == LAM_CURVE_SPLINE && strays > lami_max(chords->error, noise))
        return true;
    const double scale = lami_largest_scale(&chords->to_world);
    const lam_vec3 center = lami_lerp(a->point, b->point, 0.5);
    const double allowed = lami_windows_allow(chords->windows, chords->window_count,
                                              lami_map_point(&chords->to_world, center),
                                              scale * (length / 2 + strays));
    if (lami_max(strays, LAMI_FLOAT_ERROR * length) > lami_max(allowed / scale, noise))
        return true;
    if (allowed > 0 && allowed < (chords->focus_error > 0 ? chords->focus_error : HUGE_VAL)) {
        chords->focus = center;
        chords->focus_error = allowed;
    }
    return false;
}

/* Appends the points after `from`, up to `to`. */
static lam_status add_span(lami_chords *chords, const lam_curve *curve, lam_curve_point from,
                           lam_curve_point to) {
    if (chords->window_count == 0 && curve->kind != LAM_CURVE_SPLINE)
        return LAMI_PUSH(chords->points, to.point);
    const double least = ldexp(to.t - from.t, -MOST_HALVINGS);
    lam_curve_point ends[MOST_HALVINGS + 2];
    ends[0] = to;
    for (size_t count = 1; count > 0;) {
        const lam_curve_point *end = &ends[count - 1];
        const lam_curve_point middle = lami_curve_at(curve, (from.t + end->t) / 2);
        if (count < LAMI_COUNT(ends) && end->t - from.t > least && middle.t > from.t &&
            middle.t < end->t && is_too_coarse(chords, curve, &from, &middle, end)) {
            ends[count++] = middle;
            continue;
        }
        from = ends[--count];
        LAMI_TRY(LAMI_PUSH(chords->points, from.point));
    }
    return LAM_OK;
}

static lam_status add_spans(lami_chords *chords, const lam_curve *curve, double first, double last,
                            size_t count) {
    lam_curve_point from = lami_curve_at(curve, first);
    /* At a knot, a spline gives the derivative of the span that follows. */
    const double end = curve->kind == LAM_CURVE_SPLINE ? nextafter(last, first) : last;
    for (size_t i = 1; i <= count; i++) {
        const lam_curve_point to = lami_curve_at(
            curve, i == count ? end : first + (last - first) * (double)i / (double)count);
        LAMI_TRY(add_span(chords, curve, from, to));
        from = to;
    }
    return LAM_OK;
}

/* A chord over an angle a strays by 2 r sin²(a / 4). */
double lami_conic_chord_count(const lam_curve *conic, double error) {
    const double share = error / lami_max(conic->radius, conic->minor_radius);
    const double widest = lami_min(4 * asin(sqrt(lami_min(share, 1) / 2)), LAMI_PI / 2);
    const double sweep = conic->last - conic->first;
    const double quarters = lami_max(round(sweep / (LAMI_PI / 2)), 1);
    return quarters * ceil(sweep / quarters / widest - 1e-9);
}

/* The part of knot span `i` that is within the curve's range. False if there is none. */
static bool knot_span(const lam_curve *curve, uint32_t i, double *first, double *last) {
    *first = lami_max(curve->spline.numbers[i], curve->first);
    *last = lami_min(curve->spline.numbers[i + 1], curve->last);
    return *first < *last;
}

lam_status lami_chords_add(lami_chords *chords, const lam_curve *curve) {
    LAMI_TRY(LAMI_PUSH(chords->points, lami_curve_at(curve, curve->first).point));
    if (curve->kind != LAM_CURVE_SPLINE) {
        const double count =
            lami_curve_is_conic(curve) ? lami_conic_chord_count(curve, chords->error) : 1;
        return add_spans(chords, curve, curve->first, curve->last, (size_t)count);
    }
    const uint32_t degree = curve->spline.u_degree;
    for (uint32_t i = degree; i < curve->spline.u_count; i++) {
        double first;
        double last;
        if (knot_span(curve, i, &first, &last))
            LAMI_TRY(add_spans(chords, curve, first, last, degree <= 3 ? 1 : degree));
    }
    return LAM_OK;
}

bool lami_conic_has_angle(const lam_curve *conic, double angle) {
    const double slack = 1e-12;
    const double turns = (angle - conic->first + slack) / (2 * LAMI_PI);
    return (turns - floor(turns)) * 2 * LAMI_PI <= conic->last - conic->first + 2 * slack;
}

/* Along each axis a conic is a + u cos t + v sin t, which is farthest out where tan t = v / u. */
static void add_extremes(const lam_curve *conic, const lam_transform *transform, lam_box *box) {
    const double minor = conic->kind == LAM_CURVE_CIRCLE ? conic->radius : conic->minor_radius;
    const lam_vec3 center = lami_map_point(transform, conic->origin);
    const lam_vec3 u = lami_map_vector(transform, lami_scale(conic->x_axis, conic->radius));
    const lam_vec3 v =
        lami_map_vector(transform, lami_scale(lami_cross(conic->axis, conic->x_axis), minor));
    for (int axis = 0; axis < 3; axis++) {
        const double x = lami_component(u, axis);
        const double y = lami_component(v, axis);
        const double reach = sqrt(x * x + y * y);
        if (reach == 0)
            continue;
        const lam_vec3 out = lami_along(lami_scale(u, x / reach), v, y / reach);
        const double angle = atan2(y, x);
        if (lami_conic_has_angle(conic, angle))
            lami_box_add_point(box, lami_add(center, out));
        if (lami_conic_has_angle(conic, angle + LAMI_PI))
            lami_box_add_point(box, lami_sub(center, out));
    }
}

lam_box lami_curve_box(const lam_curve *curve, const lam_transform *transform) {
    lam_box box = lami_box_empty();
    lami_box_add_point(&box, lami_map_point(transform, lami_curve_at(curve, curve->first).point));
    lami_box_add_point(&box, lami_map_point(transform, lami_curve_at(curve, curve->last).point));
    if (lami_curve_is_conic(curve))
        add_extremes(curve, transform, &box);
    const lam_spline *spline = &curve->spline;
    for (size_t i = 0; i < spline->u_count; i++) {
        const double *pole = &spline->numbers[spline->u_count + spline->u_degree + 1 + 4 * i];
        lami_box_add_point(&box, lami_map_point(transform, lami_vec3(pole[0], pole[1], pole[2])));
    }
    return box;
}

/* By Gauss and Legendre's rule of five points. */
static double length_between(const lam_curve *curve, double first, double last) {
    static const double nodes[] = {0, 0.5384693101056831, -0.5384693101056831, 0.906179845938664,
                                   -0.906179845938664};
    static const double weights[] = {0.5688888888888889, 0.47862867049936647, 0.47862867049936647,
                                     0.23692688505618908, 0.23692688505618908};
    const double half = (last - first) / 2;
    double sum = 0;
    for (size_t i = 0; i < LAMI_COUNT(nodes); i++)
        sum += weights[i] *
               lami_length(lami_curve_at(curve, first + half * (1 + nodes[i])).derivative);
    return sum * half;
}

/* The parameter at which a short span has this length, by Newton's method. */
static double reach_length(const lam_curve *curve, double first, double last, double length) {
    double t = (first + last) / 2;
    for (int round = 0; round < 8; round++) {
        const double speed = lami_length(lami_curve_at(curve, t).derivative);
        const double step = speed > 0 ? (length - length_between(curve, first, t)) / speed : 0;
        t = LAMI_CLAMP(t + step, first, last);
    }
    return t;
}

/* Returns the curve's length, or stops once it has gone `most` and gives the parameter there. */
static double travel(const lam_curve *curve, double most, double *t) {
    const bool is_spline = curve->kind == LAM_CURVE_SPLINE;
    const uint32_t panels = is_spline ? SPAN_PANELS : CONIC_PANELS;
    double gone = 0;
    for (uint32_t span = 0; span < (is_spline ? curve->spline.u_count : 1); span++) {
        double first = curve->first;
        double last = curve->last;
        if (is_spline && !knot_span(curve, span, &first, &last))
            continue;
        for (uint32_t i = 0; i < panels; i++) {
            const double from = first + (last - first) * i / panels;
            const double to = first + (last - first) * (i + 1) / panels;
            const double length = length_between(curve, from, to);
            if (gone + length >= most) {
                *t = reach_length(curve, from, to, most - gone);
                return most;
            }
            gone += length;
        }
    }
    return gone;
}

double lami_curve_length(const lam_curve *curve) {
    double t;
    if (curve->kind == LAM_CURVE_LINE || curve->kind == LAM_CURVE_CIRCLE)
        return (curve->last - curve->first) * (curve->kind == LAM_CURVE_LINE ? 1 : curve->radius);
    return travel(curve, HUGE_VAL, &t);
}

double lami_curve_middle(const lam_curve *curve) {
    double t = (curve->first + curve->last) / 2;
    if (curve->kind != LAM_CURVE_LINE && curve->kind != LAM_CURVE_CIRCLE)
        travel(curve, lami_curve_length(curve) / 2, &t);
    return t;
}
