/* The public face of linear.h, and colour conversion. */
#include "base/linear.h"

lam_color lam_rgb(uint32_t hex) {
    return (lam_color){(float)((hex >> 16) & 0xFFU) / 255, (float)((hex >> 8) & 0xFFU) / 255,
                       (float)(hex & 0xFFU) / 255, 1};
}

float lam_srgb_to_linear(float value) {
    return value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
}

float lam_linear_to_srgb(float value) {
    /* Written so that white stays exactly 1. */
    return value <= 0.0031308F ? value * 12.92F : 1 + 1.055F * (powf(value, 1 / 2.4F) - 1);
}

lam_vec3 lam_vec3_add(lam_vec3 a, lam_vec3 b) {
    return lami_add(a, b);
}

lam_vec3 lam_vec3_subtract(lam_vec3 a, lam_vec3 b) {
    return lami_sub(a, b);
}

lam_vec3 lam_vec3_scale(lam_vec3 vector, double factor) {
    return lami_scale(vector, factor);
}

lam_vec3 lam_vec3_along(lam_vec3 point, lam_vec3 direction, double factor) {
    return lami_along(point, direction, factor);
}

double lam_vec3_dot(lam_vec3 a, lam_vec3 b) {
    return lami_dot(a, b);
}

lam_vec3 lam_vec3_cross(lam_vec3 a, lam_vec3 b) {
    return lami_cross(a, b);
}

double lam_vec3_length(lam_vec3 vector) {
    return lami_length(vector);
}

lam_vec3 lam_vec3_normalize(lam_vec3 vector) {
    return lami_normalize(vector);
}

lam_transform lam_transform_identity(void) {
    return lami_identity();
}

lam_transform lam_transform_translation(lam_vec3 offset) {
    return (lam_transform){{{1, 0, 0, offset.x}, {0, 1, 0, offset.y}, {0, 0, 1, offset.z}}};
}

lam_transform lam_transform_scaling(lam_vec3 factors) {
    return (lam_transform){{{factors.x, 0, 0, 0}, {0, factors.y, 0, 0}, {0, 0, factors.z, 0}}};
}

/* Rodrigues' formula. */
static lam_vec3 turn(lam_vec3 v, lam_vec3 axis, double cosine, double sine) {
    const lam_vec3 in_plane = lami_along(lami_scale(v, cosine), lami_cross(axis, v), sine);
    return lami_along(in_plane, axis, lami_dot(axis, v) * (1 - cosine));
}

lam_transform lam_transform_rotation(lam_vec3 axis, double radians) {
    const lam_vec3 unit = lami_is_direction(axis) ? lami_normalize(axis) : lami_vec3(NAN, NAN, NAN);
    const double cosine = cos(radians);
    const double sine = sin(radians);
    return lami_frame(turn(lami_vec3(1, 0, 0), unit, cosine, sine),
                      turn(lami_vec3(0, 1, 0), unit, cosine, sine),
                      turn(lami_vec3(0, 0, 1), unit, cosine, sine), lami_vec3(0, 0, 0));
}

lam_transform lam_transform_multiply(lam_transform outer, lam_transform inner) {
    return lami_frame(lami_map_vector(&outer, lami_column(&inner, 0)),
                      lami_map_vector(&outer, lami_column(&inner, 1)),
                      lami_map_vector(&outer, lami_column(&inner, 2)),
                      lami_map_point(&outer, lami_column(&inner, 3)));
}

bool lam_transform_invert(lam_transform transform, lam_transform *out) {
    const double determinant = lami_determinant(&transform);
    if (!out || determinant == 0 || !isfinite(determinant))
        return false;
    lam_transform inverse;
    for (int i = 0; i < 3; i++) {
        const lam_vec3 cofactors =
            lami_cross(lami_column(&transform, (i + 1) % 3), lami_column(&transform, (i + 2) % 3));
        const lam_vec3 row = lami_scale(cofactors, 1 / determinant);
        inverse.m[i][0] = row.x;
        inverse.m[i][1] = row.y;
        inverse.m[i][2] = row.z;
        inverse.m[i][3] = -lami_dot(row, lami_column(&transform, 3));
    }
    if (!lami_transform_is_finite(&inverse))
        return false;
    *out = inverse;
    return true;
}

lam_vec3 lam_transform_point(lam_transform transform, lam_vec3 point) {
    return lami_map_point(&transform, point);
}

lam_vec3 lam_transform_vector(lam_transform transform, lam_vec3 vector) {
    return lami_map_vector(&transform, vector);
}

lam_box lam_transform_box(lam_transform transform, lam_box box) {
    return lami_map_box(&transform, &box);
}

lam_box lam_box_empty(void) {
    return lami_box_empty();
}

bool lam_box_is_empty(lam_box box) {
    return lami_box_is_empty(&box);
}

lam_vec3 lam_box_center(lam_box box) {
    return lami_box_is_empty(&box) ? lami_vec3(0, 0, 0) : lami_box_center(&box);
}

lam_box lam_box_union(lam_box a, lam_box b) {
    if (lami_box_is_empty(&a))
        return b;
    if (!lami_box_is_empty(&b))
        lami_box_add_box(&a, &b);
    return a;
}
