/* Double-precision geometry, inline because it sits in every hot loop. */
#pragma once
#include <lamina/geometry.h>

#include <math.h>

#define LAMI_PI 3.14159265358979323846

static inline double lami_radians(double degrees) {
    return degrees * (LAMI_PI / 180);
}

/* Unlike fmin and fmax, these compile to one instruction. */
static inline double lami_min(double a, double b) {
    return a < b ? a : b;
}

static inline double lami_max(double a, double b) {
    return a > b ? a : b;
}

static inline lam_vec3 lami_vec3(double x, double y, double z) {
    return (lam_vec3){x, y, z};
}

static inline lam_vec3 lami_vec3_from_floats(const float *v) {
    return (lam_vec3){(double)v[0], (double)v[1], (double)v[2]};
}

static inline double lami_component(lam_vec3 v, int axis) {
    const double components[] = {v.x, v.y, v.z};
    return components[axis];
}

static inline lam_vec3 lami_add(lam_vec3 a, lam_vec3 b) {
    return (lam_vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline lam_vec3 lami_sub(lam_vec3 a, lam_vec3 b) {
    return (lam_vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline lam_vec3 lami_scale(lam_vec3 v, double factor) {
    return (lam_vec3){v.x * factor, v.y * factor, v.z * factor};
}

/* point + direction * distance */
static inline lam_vec3 lami_along(lam_vec3 point, lam_vec3 direction, double distance) {
    return lami_add(point, lami_scale(direction, distance));
}

static inline lam_vec3 lami_lerp(lam_vec3 a, lam_vec3 b, double t) {
    return lami_along(a, lami_sub(b, a), t);
}

static inline double lami_dot(lam_vec3 a, lam_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline lam_vec3 lami_cross(lam_vec3 a, lam_vec3 b) {
    return (lam_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double lami_length(lam_vec3 v) {
    return sqrt(lami_dot(v, v));
}

static inline double lami_distance(lam_vec3 a, lam_vec3 b) {
    return lami_length(lami_sub(a, b));
}

/* The zero vector stays zero. */
static inline lam_vec3 lami_normalize(lam_vec3 v) {
    const double length = lami_length(v);
    return length > 0 ? lami_scale(v, 1 / length) : v;
}

static inline lam_vec3 lami_abs(lam_vec3 v) {
    return (lam_vec3){fabs(v.x), fabs(v.y), fabs(v.z)};
}

/* Some unit vector at right angles to `v`. */
static inline lam_vec3 lami_perpendicular(lam_vec3 v) {
    const lam_vec3 other = fabs(v.x) > fabs(v.z) ? lami_vec3(0, 0, 1) : lami_vec3(1, 0, 0);
    return lami_normalize(lami_cross(v, other));
}

static inline bool lami_is_finite(lam_vec3 v) {
    return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

static inline bool lami_is_zero(lam_vec3 v) {
    return v.x == 0 && v.y == 0 && v.z == 0;
}

/* True if `v` can be normalized. */
static inline bool lami_is_direction(lam_vec3 v) {
    const double square = lami_dot(v, v);
    return isfinite(square) && square > 0;
}

static inline lam_box lami_box_empty(void) {
    return (lam_box){{HUGE_VAL, HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL}};
}

static inline bool lami_box_is_empty(const lam_box *box) {
    return !(box->min.x <= box->max.x);
}

static inline void lami_box_add_box(lam_box *box, const lam_box *other) {
    box->min = lami_vec3(lami_min(box->min.x, other->min.x), lami_min(box->min.y, other->min.y),
                         lami_min(box->min.z, other->min.z));
    box->max = lami_vec3(lami_max(box->max.x, other->max.x), lami_max(box->max.y, other->max.y),
                         lami_max(box->max.z, other->max.z));
}

static inline void lami_box_add_point(lam_box *box, lam_vec3 point) {
    lami_box_add_box(box, &(lam_box){point, point});
}

static inline lam_vec3 lami_box_center(const lam_box *box) {
    return lami_scale(lami_add(box->min, box->max), 0.5);
}

static inline lam_vec3 lami_box_size(const lam_box *box) {
    return lami_sub(box->max, box->min);
}

/* Bits 0, 1 and 2 of `corner` choose the high side in x, y and z. */
static inline lam_vec3 lami_box_corner(const lam_box *box, unsigned corner) {
    return lami_vec3(corner & 1U ? box->max.x : box->min.x, corner & 2U ? box->max.y : box->min.y,
                     corner & 4U ? box->max.z : box->min.z);
}

static inline bool lami_boxes_overlap(const lam_box *a, const lam_box *b) {
    return a->min.x <= b->max.x && b->min.x <= a->max.x && a->min.y <= b->max.y &&
           b->min.y <= a->max.y && a->min.z <= b->max.z && b->min.z <= a->max.z;
}

static inline lam_vec3 lami_plane_normal(lam_plane plane) {
    return lami_vec3(plane.a, plane.b, plane.c);
}

/* The plane through `point` that keeps the side to which `normal` points. */
static inline lam_plane lami_plane_through(lam_vec3 point, lam_vec3 normal) {
    return (lam_plane){normal.x, normal.y, normal.z, -lami_dot(normal, point)};
}

static inline double lami_plane_value(lam_plane plane, lam_vec3 point) {
    return lami_dot(lami_plane_normal(plane), point) + plane.d;
}

/* The least and the greatest value of a plane's equation over a box. */
static inline void lami_plane_range(lam_plane plane, const lam_box *box, double *low,
                                    double *high) {
    const double middle = lami_plane_value(plane, lami_box_center(box));
    const double reach = 0.5 * lami_dot(lami_abs(lami_plane_normal(plane)), lami_box_size(box));
    *low = middle - reach;
    *high = middle + reach;
}

/* From a point to the nearest point of a box, which is 0 within it. */
static inline double lami_box_distance(const lam_box *box, lam_vec3 point) {
    const lam_vec3 gap = lami_sub(lami_abs(lami_sub(point, lami_box_center(box))),
                                  lami_scale(lami_box_size(box), 0.5));
    return lami_length(lami_vec3(lami_max(gap.x, 0), lami_max(gap.y, 0), lami_max(gap.z, 0)));
}

static inline lam_transform lami_identity(void) {
    return (lam_transform){{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};
}

/* The transform that takes the unit axes to x, y and z, and zero to `origin`. */
static inline lam_transform lami_frame(lam_vec3 x, lam_vec3 y, lam_vec3 z, lam_vec3 origin) {
    return (lam_transform){
        {{x.x, y.x, z.x, origin.x}, {x.y, y.y, z.y, origin.y}, {x.z, y.z, z.z, origin.z}}};
}

static inline lam_vec3 lami_row(const lam_transform *t, int row) {
    return lami_vec3(t->m[row][0], t->m[row][1], t->m[row][2]);
}

/* Column 3 is the translation. */
static inline lam_vec3 lami_column(const lam_transform *t, int column) {
    return lami_vec3(t->m[0][column], t->m[1][column], t->m[2][column]);
}

static inline lam_vec3 lami_map_vector(const lam_transform *t, lam_vec3 v) {
    return lami_vec3(lami_dot(lami_row(t, 0), v), lami_dot(lami_row(t, 1), v),
                     lami_dot(lami_row(t, 2), v));
}

static inline lam_vec3 lami_map_point(const lam_transform *t, lam_vec3 p) {
    return lami_add(lami_map_vector(t, p), lami_column(t, 3));
}

/* Negative for a mirroring transform. */
static inline double lami_determinant(const lam_transform *t) {
    return lami_dot(lami_row(t, 0), lami_cross(lami_row(t, 1), lami_row(t, 2)));
}

/* A plane of the space that `t` maps to, in the space that it maps from. Values are kept. */
static inline lam_plane lami_pull_plane(const lam_transform *t, lam_plane plane) {
    const lam_vec3 n = lami_plane_normal(plane);
    return (lam_plane){lami_dot(n, lami_column(t, 0)), lami_dot(n, lami_column(t, 1)),
                       lami_dot(n, lami_column(t, 2)), lami_plane_value(plane, lami_column(t, 3))};
}

static inline lam_box lami_map_box(const lam_transform *t, const lam_box *box) {
    if (lami_box_is_empty(box))
        return lami_box_empty();
    const lam_vec3 center = lami_map_point(t, lami_box_center(box));
    const lam_vec3 half = lami_scale(lami_box_size(box), 0.5);
    const lam_vec3 reach = lami_vec3(lami_dot(lami_abs(lami_row(t, 0)), half),
                                     lami_dot(lami_abs(lami_row(t, 1)), half),
                                     lami_dot(lami_abs(lami_row(t, 2)), half));
    return (lam_box){lami_sub(center, reach), lami_add(center, reach)};
}

/* The length of the longest mapped unit axis. */
static inline double lami_largest_scale(const lam_transform *t) {
    return lami_max(lami_length(lami_column(t, 0)),
                    lami_max(lami_length(lami_column(t, 1)), lami_length(lami_column(t, 2))));
}

static inline bool lami_transform_is_finite(const lam_transform *t) {
    return lami_is_finite(lami_column(t, 0)) && lami_is_finite(lami_column(t, 1)) &&
           lami_is_finite(lami_column(t, 2)) && lami_is_finite(lami_column(t, 3));
}

/* True if all four components are from 0 to 1. */
static inline bool lami_is_color(lam_color c) {
    return c.r >= 0 && c.r <= 1 && c.g >= 0 && c.g <= 1 && c.b >= 0 && c.b <= 1 && c.a >= 0 &&
           c.a <= 1;
}

/* Option structs leave a colour all zero to ask for the default. */
static inline bool lami_color_is_set(lam_color c) {
    return c.r != 0 || c.g != 0 || c.b != 0 || c.a != 0;
}

static inline lam_color lami_color_or(lam_color c, lam_color fallback) {
    return lami_color_is_set(c) ? c : fallback;
}
