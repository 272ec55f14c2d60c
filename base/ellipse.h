/* Ellipses on paper, as vector formats take them. */
#pragma once
#include "base/linear.h"

/* It runs counter-clockwise from `start`, by `sweep` of at most a full turn. z is 0. */
typedef struct lami_ellipse {
    lam_vec3 center;
    double major, minor; /* Radii. */
    double rotation;     /* From x to the major axis. */
    double start, sweep;
    bool is_reversed; /* What it was made from runs from its end to its start. */
} lami_ellipse;

/* From the points center + u cos t + v sin t, with t running from `from` to `to`, and z ignored.
 * The matrix of u and v is a rotation, a scaling and a rotation: its singular value decomposition.
 */
static inline lami_ellipse lami_ellipse_from(lam_vec3 center, lam_vec3 u, lam_vec3 v, double from,
                                             double to) {
    const double sign = u.x * v.y - u.y * v.x < 0 ? -1 : 1;
    v = lami_scale(v, sign);
    const double turning = hypot(u.x + v.y, u.y - v.x) / 2;
    const double mirroring = hypot(u.x - v.y, u.y + v.x) / 2;
    const double turn = atan2(u.y - v.x, u.x + v.y);
    const bool is_circle = mirroring <= 1e-7 * turning;
    const double rotation = is_circle ? 0 : (atan2(u.y + v.x, u.x - v.y) + turn) / 2;
    return (lami_ellipse){{center.x, center.y, 0},
                          turning + (is_circle ? 0 : mirroring),
                          lami_max(turning - (is_circle ? 0 : mirroring), 0),
                          rotation,
                          lami_min(sign * from, sign * to) + turn - rotation,
                          lami_min(fabs(to - from), 2 * LAMI_PI),
                          sign * from > sign * to};
}

static inline lam_vec3 lami_ellipse_point(const lami_ellipse *e, double t) {
    const double x = e->major * cos(t);
    const double y = e->minor * sin(t);
    return lami_vec3(e->center.x + x * cos(e->rotation) - y * sin(e->rotation),
                     e->center.y + x * sin(e->rotation) + y * cos(e->rotation), 0);
}

/* The same angle, from 0 to below a full turn. */
static inline double lami_wrap_angle(double angle) {
    const double wrapped = angle - 2 * LAMI_PI * floor(angle / (2 * LAMI_PI));
    return wrapped < 2 * LAMI_PI ? wrapped : 0;
}

/* The point of the arc that lies farthest along a direction. */
static inline lam_vec3 lami_ellipse_extreme(const lami_ellipse *e, lam_vec3 direction) {
    const double angle = atan2(direction.y, direction.x) - e->rotation;
    const double t = atan2(e->minor * sin(angle), e->major * cos(angle));
    if (lami_wrap_angle(t - e->start) <= e->sweep)
        return lami_ellipse_point(e, t);
    const lam_vec3 a = lami_ellipse_point(e, e->start);
    const lam_vec3 b = lami_ellipse_point(e, e->start + e->sweep);
    return lami_dot(a, direction) > lami_dot(b, direction) ? a : b;
}
