/* All here is Newton's method from a start that the pointer gives, which for lines and conics ends
 * at the precision of doubles. Two traces that only touch are the exception, as their distance has
 * no slope there. So that point is found as the one where their tangents agree. */
#include "selectmgr/trace.h"

enum { ROUNDS = 16, MEETING_ROUNDS = 48 };

/* Traces that meet at a smaller angle, in radians, touch. */
#define TOUCHING_ANGLE 1e-5

lam_vec3 lami_settle_point(lam_vec3 start, lam_plane plane, const lam_surface *first,
                           const lam_surface *second) {
    const lam_vec3 n = lami_plane_normal(plane);
    lam_vec3 p = lami_along(start, n, -lami_plane_value(plane, start));
    for (int round = 0; round < ROUNDS / 2; round++) {
        const lam_surface_point a = lami_surface_nearest(first, p, NULL);
        const lam_vec3 along = lami_cross(n, a.normal);
        if (!(lami_length(along) > TOUCHING_ANGLE))
            break;
        const lam_vec3 before = p;
        p = lami_along(p, lami_cross(along, n),
                       lami_dot(lami_sub(a.point, p), a.normal) / lami_dot(along, along));
        const lam_surface_point b = second ? lami_surface_nearest(second, p, NULL) : a;
        if (fabs(lami_dot(along, b.normal)) > 1e-2)
            p = lami_along(p, along,
                           lami_dot(lami_sub(b.point, p), b.normal) / lami_dot(along, b.normal));
        if (lami_distance(p, before) <= 1e-13 * lami_length(p))
            break;
    }
    return lami_is_finite(p) ? p : start;
}

lam_curve_point lami_trace_at(const lami_trace *trace, double t) {
    lam_curve_point at = lami_curve_at(&trace->curve, t);
    if (trace->surface)
        at.point = lami_settle_point(at.point, trace->plane, trace->surface, NULL);
    return (lam_curve_point){t, lami_map_point(&trace->to_world, at.point),
                             lami_map_vector(&trace->to_world, at.derivative)};
}

/* A closed conic has no ends, and no step goes farther round one than a tangent can foresee. */
static lam_curve_point step_along(const lami_trace *trace, double t, double step) {
    const lam_curve *curve = &trace->curve;
    const bool is_conic = lami_curve_is_conic(curve);
    t += !isfinite(step) ? 0 : is_conic ? LAMI_CLAMP(step, -0.5, 0.5) : step;
    const bool is_endless = is_conic && curve->last - curve->first > 2 * LAMI_PI - 1e-12;
    return lami_trace_at(trace, is_endless ? t : LAMI_CLAMP(t, curve->first, curve->last));
}

lam_vec3 lami_probe_locate(const lami_probe *probe, lam_vec3 point) {
    const lam_vec3 offset = lami_sub(point, probe->ray.origin);
    const double depth = lami_dot(probe->axes[2], offset);
    const double unit = lami_probe_unit(probe, depth);
    return lami_vec3(lami_dot(probe->axes[0], offset) / unit,
                     lami_dot(probe->axes[1], offset) / unit, depth);
}

void lami_trace_aim(lami_trace *trace, const lami_probe *probe) {
    lam_curve_point at = lami_trace_at(trace, trace->t);
    lam_vec3 seen = lami_probe_locate(probe, at.point);
    double damping = 1;
    for (int round = 0; round < ROUNDS; round++) {
        const double unit = lami_probe_unit(probe, seen.z);
        const double recession =
            probe->perspective ? lami_dot(probe->axes[2], at.derivative) / seen.z : 0;
        const double x = lami_dot(probe->axes[0], at.derivative) / unit - seen.x * recession;
        const double y = lami_dot(probe->axes[1], at.derivative) / unit - seen.y * recession;
        const double step = -damping * (seen.x * x + seen.y * y) / (x * x + y * y);
        if (!(fabs(step) * hypot(x, y) > 1e-6))
            break;
        const lam_curve_point next = step_along(trace, at.t, step);
        const lam_vec3 next_seen = lami_probe_locate(probe, next.point);
        if (next.t == at.t)
            break;
        if (hypot(next_seen.x, next_seen.y) < hypot(seen.x, seen.y) && next_seen.z > probe->near) {
            at = next;
            seen = next_seen;
        } else {
            damping /= 2;
        }
    }
    trace->t = at.t;
}

/* The point of a trace that is nearest to another, from `at` on. */
static lam_curve_point follow(const lami_trace *trace, lam_curve_point at, lam_vec3 point) {
    for (int round = 0; round < 4; round++)
        at = step_along(trace, at.t,
                        lami_dot(lami_sub(point, at.point), at.derivative) /
                            lami_dot(at.derivative, at.derivative));
    return at;
}

static lam_vec3 turn_between(const lam_curve_point *a, const lam_curve_point *b) {
    return lami_cross(lami_normalize(a->derivative), lami_normalize(b->derivative));
}

/* Moves both to where their tangents agree. False if those agree all along. */
static bool find_touch(const lami_trace *a, const lami_trace *b, lam_curve_point at[2]) {
    const double nudge = 1e-4 * (a->curve.last - a->curve.first) *
                         (at[0].t < (a->curve.first + a->curve.last) / 2 ? 1 : -1);
    for (int round = 0; round < 3; round++) {
        const lam_curve_point beside = step_along(a, at[0].t, nudge);
        const lam_curve_point other = follow(b, at[1], beside.point);
        const lam_vec3 turn = turn_between(&at[0], &at[1]);
        const lam_vec3 change = lami_sub(turn_between(&beside, &other), turn);
        if (!(lami_length(change) > 1e-10))
            return false;
        at[0] = step_along(a, at[0].t, -nudge * lami_dot(turn, change) / lami_dot(change, change));
        at[1] = follow(b, at[1], at[0].point);
    }
    return true;
}

bool lami_traces_meet(const lami_trace *a, const lami_trace *b, double shift, double gap,
                      lam_vec3 *out) {
    lam_curve_point at[] = {lami_trace_at(a, a->t), lami_trace_at(b, b->t)};
    at[0] = step_along(a, a->t, shift / lami_length(at[0].derivative));
    at[1] = follow(b, at[1], at[0].point);
    for (int round = 0; round < MEETING_ROUNDS; round++) {
        if (!(lami_length(turn_between(&at[0], &at[1])) > TOUCHING_ANGLE)) {
            lam_curve_point touch[] = {at[0], at[1]};
            if (!find_touch(a, b, touch))
                return false;
            memcpy(at, touch, sizeof at);
            break;
        }
        const lam_vec3 apart = lami_sub(at[1].point, at[0].point);
        const lam_vec3 normal = lami_cross(at[0].derivative, at[1].derivative);
        const double square = lami_dot(normal, normal);
        const double before[] = {at[0].t, at[1].t};
        const double steps[] = {lami_dot(lami_cross(apart, at[1].derivative), normal) / square,
                                lami_dot(lami_cross(apart, at[0].derivative), normal) / square};
        at[0] = step_along(a, at[0].t, steps[0]);
        at[1] = step_along(b, at[1].t, steps[1]);
        if (fabs(at[0].t - before[0]) + fabs(at[1].t - before[1]) <=
            1e-14 * (fabs(at[0].t) + fabs(at[1].t)))
            break;
    }
    *out = at[0].point;
    return lami_distance(at[0].point, at[1].point) <= gap;
}
