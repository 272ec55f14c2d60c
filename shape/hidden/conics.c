/* All four are surfaces of revolution, so a point has a height along the axis and a distance from
 * it, and the normal lies in the plane of the two. A silhouette is where that normal is at right
 * angles to the line of sight. */
#include "shape/hidden/conics.h"

/* The sine of an angle that counts as none. */
#define ALIGNED 1e-7

/* In radians: more than a silhouette of facets strays around its surface. */
#define WIDEST_FACET 0.6

/* An ellipse that is longer than this many of its widths is left as a polyline. */
#define LONGEST_ELLIPSE 200

/* A vector in the terms of an axis. */
typedef struct polar {
    double height, distance;
    lam_vec3 radial; /* Unit. */
} polar;

static polar around_axis(const lam_surface *surface, lam_vec3 vector) {
    const double height = lami_dot(vector, surface->axis);
    const lam_vec3 off = lami_along(vector, surface->axis, -height);
    const double distance = lami_length(off);
    return (polar){height, distance,
                   distance > 1e-12 * fabs(height) ? lami_scale(off, 1 / distance)
                                                   : surface->x_axis};
}

static lam_vec3 point_of(const lam_surface *surface, polar p) {
    return lami_along(lami_along(surface->origin, surface->axis, p.height), p.radial, p.distance);
}

lami_conic lami_circle(lam_vec3 center, lam_vec3 normal, double radius) {
    const lam_vec3 u = lami_scale(lami_perpendicular(normal), radius);
    return radius > 0 ? (lami_conic){center, u, lami_cross(normal, u)} : (lami_conic){0};
}

double lami_conic_angle(const lami_conic *conic, lam_vec3 point) {
    const lam_vec3 p = lami_sub(point, conic->center);
    return atan2(lami_dot(p, conic->v) / lami_dot(conic->v, conic->v),
                 lami_dot(p, conic->u) / lami_dot(conic->u, conic->u));
}

lam_vec3 lami_conic_point(const lami_conic *conic, double t) {
    return lami_along(lami_along(conic->center, conic->u, cos(t)), conic->v, sin(t));
}

/* Turns a point about the axis onto the silhouette. Its normal is `radial` plus `rise` axes. */
static bool turn_about_axis(const lam_surface *surface, polar sight, double rise, polar *p) {
    const double cosine = -rise * sight.height / sight.distance;
    if (!(sight.distance > ALIGNED && fabs(cosine) <= 1))
        return false;
    const lam_vec3 side = lami_cross(surface->axis, sight.radial);
    const lam_vec3 before = p->radial;
    p->radial = lami_along(lami_scale(sight.radial, cosine), side,
                           copysign(sqrt(1 - cosine * cosine), lami_dot(before, side)));
    return lami_dot(before, p->radial) > cos(WIDEST_FACET);
}

/* Turns a point of a torus about the middle of its tube onto the silhouette. */
static bool turn_about_tube(const lam_surface *torus, polar sight, polar *p) {
    const double outward = sight.distance * lami_dot(sight.radial, p->radial);
    const double length = hypot(outward, sight.height);
    const double along =
        ((p->distance - torus->radius) * sight.height - p->height * outward) / length;
    if (!(length > ALIGNED && fabs(along) > cos(WIDEST_FACET) * torus->minor_radius))
        return false;
    const double scale = copysign(torus->minor_radius, along) / length;
    p->distance = torus->radius + scale * sight.height;
    p->height = -scale * outward;
    return true;
}

/* Takes the way that shows less. */
static lam_vec3 snap_on_torus(const lam_surface *torus, lam_vec3 direction, lam_vec3 point) {
    const polar sight = around_axis(torus, direction);
    polar ways[2];
    ways[0] = ways[1] = around_axis(torus, lami_sub(point, torus->origin));
    const double rise = ways[0].height / (ways[0].distance - torus->radius);
    const bool is_found[] = {turn_about_axis(torus, sight, rise, &ways[0]),
                             turn_about_tube(torus, sight, &ways[1])};
    const lam_vec3 a = point_of(torus, ways[0]);
    const lam_vec3 b = point_of(torus, ways[1]);
    if (is_found[0] && !(is_found[1] && lami_length(lami_cross(lami_sub(b, point), direction)) <
                                            lami_length(lami_cross(lami_sub(a, point), direction))))
        return a;
    return is_found[1] ? b : point;
}

lam_vec3 lami_snap_to_silhouette(const lam_surface *surface, lam_vec3 sight, lam_vec3 point) {
    const lam_vec3 offset = lami_sub(point, surface->origin);
    if (surface->kind == LAM_SURFACE_TORUS)
        return snap_on_torus(surface, sight, point);
    if (surface->kind == LAM_SURFACE_SPHERE) {
        const lam_vec3 across = lami_along(offset, sight, -lami_dot(offset, sight));
        return lami_length(across) > cos(WIDEST_FACET) * surface->radius
                   ? lami_along(surface->origin, lami_normalize(across), surface->radius)
                   : point;
    }
    polar p = around_axis(surface, offset);
    p.distance = fabs(surface->radius + surface->slope * p.height);
    return turn_about_axis(surface, around_axis(surface, sight), -surface->slope, &p)
               ? point_of(surface, p)
               : point;
}

/* Newton's method, within the plane. */
lam_vec3 lami_snap_to_section(const lam_surface *surface, lam_plane plane, lam_vec3 point) {
    const lam_vec3 normal = lami_plane_normal(plane);
    lam_vec3 at = point;
    for (int step = 0; step < 4; step++) {
        lam_surface_point near;
        if (lam_surface_project(surface, at, NULL, &near) != LAM_OK)
            return point;
        const lam_vec3 way = lami_along(near.normal, normal, -lami_dot(near.normal, normal));
        if (!(lami_length(way) > 0.1))
            return point;
        at = lami_along(at, way,
                        lami_dot(lami_sub(near.point, at), near.normal) / lami_dot(way, way));
    }
    return at;
}

/* The circle around the tube of a torus, in the plane through its axis that has this normal. */
static lami_conic tube_circle(const lam_surface *torus, lam_vec3 normal, lam_vec3 point) {
    const lam_vec3 side = lami_normalize(lami_cross(torus->axis, normal));
    const double sign = copysign(1, lami_dot(side, lami_sub(point, torus->origin)));
    return lami_circle(lami_along(torus->origin, side, sign * torus->radius), normal,
                       torus->minor_radius);
}

/* Of the two circles of a torus at a height, the one on the point's side of the tube. */
static lami_conic ring_circle(const lam_surface *torus, double height, lam_vec3 point) {
    const polar p = around_axis(torus, lami_sub(point, torus->origin));
    const double reach = sqrt(torus->minor_radius * torus->minor_radius - height * height);
    return lami_circle(lami_along(torus->origin, torus->axis, height), torus->axis,
                       torus->radius + copysign(reach, p.distance - torus->radius));
}

lami_conic lami_silhouette_conic(const lam_surface *surface, lam_vec3 sight, lam_vec3 point) {
    if (surface->kind == LAM_SURFACE_SPHERE)
        return lami_circle(surface->origin, sight, surface->radius);
    const polar direction = around_axis(surface, sight);
    if (surface->kind == LAM_SURFACE_TORUS && direction.distance < ALIGNED)
        return ring_circle(surface, 0, point);
    if (surface->kind == LAM_SURFACE_TORUS && fabs(direction.height) < ALIGNED)
        return tube_circle(surface, sight, point);
    return (lami_conic){0};
}

/* The ends of the major axis lie on the two generators in the plane of the axis and the normal. A
 * cylinder is a cone without slope. */
static lami_conic cut_cone(const lam_surface *cone, polar normal, double offset) {
    const double lean = normal.distance * cone->slope;
    if (LONGEST_ELLIPSE * (fabs(normal.height) - fabs(lean)) < 1)
        return (lami_conic){0};
    lam_vec3 ends[2];
    for (int i = 0; i < 2; i++) {
        const double sign = i ? -1 : 1;
        const double height =
            -(offset + sign * normal.distance * cone->radius) / (normal.height + sign * lean);
        ends[i] = point_of(
            cone, (polar){height, sign * (cone->radius + cone->slope * height), normal.radial});
    }
    const lam_vec3 center = lami_lerp(ends[0], ends[1], 0.5);
    const polar middle = around_axis(cone, lami_sub(center, cone->origin));
    const double radius = cone->radius + cone->slope * middle.height;
    const double minor = sqrt(radius * radius - middle.distance * middle.distance);
    return minor > 0 ? (lami_conic){center, lami_sub(ends[0], center),
                                    lami_scale(lami_cross(cone->axis, normal.radial), minor)}
                     : (lami_conic){0};
}

lami_conic lami_section_conic(const lam_surface *surface, lam_plane plane, lam_vec3 point) {
    const lam_vec3 normal = lami_plane_normal(plane);
    const double offset = lami_plane_value(plane, surface->origin);
    const polar direction = around_axis(surface, normal);
    if (surface->kind == LAM_SURFACE_SPHERE)
        return lami_circle(lami_along(surface->origin, normal, -offset), normal,
                           sqrt(surface->radius * surface->radius - offset * offset));
    if (surface->kind != LAM_SURFACE_TORUS)
        return cut_cone(surface, direction, offset);
    if (direction.distance < ALIGNED)
        return ring_circle(surface, -offset / direction.height, point);
    if (fabs(direction.height) < ALIGNED && fabs(offset) < ALIGNED * fabs(surface->radius))
        return tube_circle(surface, normal, point);
    return (lami_conic){0};
}
