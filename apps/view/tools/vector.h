/* The little vector arithmetic that the tools need. */
#pragma once
#include <lamina/geometry.h>

#include <math.h>

static inline lam_vec3 scaled(lam_vec3 a, double factor) {
    return (lam_vec3){a.x * factor, a.y * factor, a.z * factor};
}

/* The point `distance` times `direction` away from `a`. */
static inline lam_vec3 along(lam_vec3 a, lam_vec3 direction, double distance) {
    return (lam_vec3){a.x + direction.x * distance, a.y + direction.y * distance,
                      a.z + direction.z * distance};
}

static inline lam_vec3 minus(lam_vec3 a, lam_vec3 b) {
    return along(a, b, -1);
}

static inline double dot(lam_vec3 a, lam_vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline lam_vec3 cross(lam_vec3 a, lam_vec3 b) {
    return (lam_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double length_of(lam_vec3 a) {
    return sqrt(dot(a, a));
}

/* Zero stays zero. */
static inline lam_vec3 unit_of(lam_vec3 a) {
    const double length = length_of(a);
    return length > 0 ? scaled(a, 1 / length) : a;
}
