/* One foot walks over its curve or surface, and the other is always its projection on the second
 * site. That gives the distance and its exact gradient. Projecting to and fro would crawl where the
 * two nearly touch, so the walker takes Newton steps, with second derivatives from differences of
 * the gradient. Steps are taken in the tangent plane and projected back, so the poles of a
 * surface's parameters do no harm. No step is longer than the sites are: what lies further off is
 * found from other sites. */
#include "shape/measure/descent.h"

#define MOST_STEPS 50
#define MOST_TRIES 8
#define PROBE 1e-4 /* The step of a difference, as a share of the smaller site. */

typedef struct descent {
    const lami_site *walker, *other;
    bool is_signed; /* It lowers the height over a face, rather than half the squared distance. */
    int dimension;
    double probe, reach, precision;
} descent;

typedef struct stand {
    lami_foot own, other;
    double value;
    lam_vec3 gradient; /* Along the walker's curve or surface. */
} stand;

static stand stand_at(const descent *d, lam_vec3 point, const stand *near) {
    stand s = {.own = lami_site_foot(d->walker, point, near ? &near->own : NULL)};
    s.other = lami_site_foot(d->other, s.own.point, near ? &near->other : NULL);
    const lam_vec3 gap = lami_sub(s.own.point, s.other.point);
    const lam_vec3 pull =
        d->is_signed ? lami_scale(s.other.direction, d->other->piece->outward) : gap;
    s.value = lami_dot(gap, pull) / (d->is_signed ? 1 : 2);
    const lam_vec3 along = lami_scale(s.own.direction, lami_dot(pull, s.own.direction));
    s.gradient = d->dimension == 1 ? along : lami_sub(pull, along);
    return s;
}

/* A fall of the value that changes the distance by less than the precision. */
static double least_fall(const descent *d, const stand *here) {
    return d->precision * (d->is_signed ? 1 : sqrt(2 * here->value) + d->precision);
}

/* How the gradient changes for each unit along an axis. At an end, it looks the other way. */
static lam_vec3 bend_along(const descent *d, const stand *here, lam_vec3 axis) {
    for (int way = 1; way >= -1; way -= 2) {
        const stand next = stand_at(d, lami_along(here->own.point, axis, way * d->probe), here);
        const double moved = lami_dot(lami_sub(next.own.point, here->own.point), axis);
        if (fabs(moved) > d->probe / 2)
            return lami_scale(lami_sub(next.gradient, here->gradient), 1 / moved);
    }
    return (lam_vec3){0};
}

/* Newton's step along one axis, but always downhill and within reach. */
static lam_vec3 step_along(const descent *d, const stand *here, lam_vec3 axis, double bend) {
    const double slope = lami_dot(here->gradient, axis);
    if (!(fabs(slope) * d->reach > least_fall(d, here)))
        return (lam_vec3){0};
    return lami_scale(axis, -slope / lami_max(fabs(bend), fabs(slope) / d->reach));
}

static lam_vec3 find_step(const descent *d, const stand *here) {
    const lam_vec3 x = lami_normalize(lami_scale(here->gradient, -1));
    const lam_vec3 by_x = bend_along(d, here, x);
    if (d->dimension == 1)
        return step_along(d, here, x, lami_dot(by_x, x));
    const lam_vec3 y = lami_cross(here->own.direction, x);
    const lam_vec3 by_y = bend_along(d, here, y);
    const double xx = lami_dot(by_x, x);
    const double yy = lami_dot(by_y, y);
    const double xy = (lami_dot(by_x, y) + lami_dot(by_y, x)) / 2;
    const double angle = atan2(2 * xy, xx - yy) / 2; /* Of the Hessian's first eigenvector. */
    const double spread = hypot((xx - yy) / 2, xy);
    const lam_vec3 first = lami_along(lami_scale(x, cos(angle)), y, sin(angle));
    return lami_add(
        step_along(d, here, first, (xx + yy) / 2 + spread),
        step_along(d, here, lami_cross(here->own.direction, first), (xx + yy) / 2 - spread));
}

/* False once there is no way further down that is worth taking. */
static bool take_step(const descent *d, stand *here) {
    const double least = least_fall(d, here);
    if (!(lami_length(here->gradient) * d->reach > least) || lami_is_zero(here->own.direction))
        return false;
    lam_vec3 step = find_step(d, here);
    for (int tries = 0; tries < MOST_TRIES && -lami_dot(step, here->gradient) > least; tries++) {
        const stand next = stand_at(d, lami_add(here->own.point, step), here);
        if (next.value < here->value) {
            *here = next;
            return true;
        }
        if (lami_distance(next.own.point, here->own.point) == 0)
            return false; /* It is at the end of its curve. */
        step = lami_scale(step, 0.3);
    }
    return false;
}

static stand descend(const lami_site *walker, const lami_site *other, lam_vec3 start,
                     bool is_signed, double precision) {
    const double size = lami_simplex_size(&walker->simplex) + walker->error;
    const double other_size = lami_simplex_size(&other->simplex);
    const descent d = {walker,
                       other,
                       is_signed,
                       (int)walker->simplex.count - 1,
                       PROBE * (other_size > 0 ? lami_min(size, other_size) : size),
                       size,
                       precision};
    stand here = stand_at(&d, start, NULL);
    for (int steps = 0; walker->piece->surface && steps < MOST_STEPS; steps++)
        if (lami_simplex_distance(&walker->simplex, here.own.point) > size / 2 ||
            !take_step(&d, &here))
            break;
    return here;
}

/* The lowest walks. A point need not, and a simplex cannot: it has no smooth way along its sides.
 */
static int rank_as_walker(const lami_site *site) {
    return site->simplex.count == 1 ? 0 : site->piece->surface ? (int)site->simplex.count : 4;
}

void lami_descend_to_nearest(const lami_site sites[2], const lam_vec3 starts[2], double precision,
                             lami_foot out[2]) {
    const int w = rank_as_walker(&sites[1]) < rank_as_walker(&sites[0]);
    const stand found = descend(&sites[w], &sites[1 - w], starts[w], false, precision);
    out[w] = found.own;
    out[1 - w] = found.other;
}

void lami_descend_to_deepest(const lami_site *site, const lami_site *face, lam_vec3 start,
                             double precision, lami_foot out[2]) {
    const stand found = descend(site, face, start, true, precision);
    out[0] = found.own;
    out[1] = found.other;
}
