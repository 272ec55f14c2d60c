/* The default environment: a photographer's studio. Metal shows its form by reflecting the edges of
 * its lamps. The tall ones reach below the horizon, which is what an upright cylinder reflects when
 * seen from above, and a flat face reflects a lamp in each of the standard views. */
#include "graphic3d/environment/environment.h"

/* Angles are in degrees, and azimuths from +X toward +Y. */
typedef struct lamp {
    double azimuth, half_width;
    double elevation, half_height;
    double softness; /* Half the width of its edges. */
    lam_vec3 light;
} lamp;

static const lamp lamps[] = {
    {0, 360, 90, 26, 5, {1.5, 1.5, 1.5}},     /* Overhead. */
    {-109, 23, 4, 46, 6, {0.86, 0.85, 0.84}}, /* The key. */
    {135, 42, 38, 13, 5, {0.8, 0.8, 0.82}},   /* Behind. */
    {-3, 7, 0, 46, 3, {1.05, 1.08, 1.15}},    /* Strips to the right, */
    {86, 9, -14, 32, 3, {0.9, 0.9, 0.9}},     /* at the back, */
    {184, 9, -14, 32, 3, {0.9, 0.9, 0.9}},    /* and to the left. */
    {-52, 13, -8, 42, 8, {-0.1, -0.1, -0.1}}, /* A dark flag. */
    {0, 360, -90, 24, 16, {0.4, 0.4, 0.4}},   /* The lit floor. */
};

static double smooth_step(double low, double high, double value) {
    const double t = LAMI_CLAMP((value - low) / (high - low), 0, 1);
    return t * t * (3 - 2 * t);
}

static double within(double angle, double half_size, double softness) {
    const double distance = lami_min(fabs(angle), 360 - fabs(angle));
    return smooth_step(half_size + softness, half_size - softness, distance);
}

static lam_vec3 studio(const void *user, lam_vec3 direction) {
    (void)user;
    const double azimuth = atan2(direction.y, direction.x) * 180 / LAMI_PI;
    const double elevation = asin(direction.z) * 180 / LAMI_PI;
    const double walls =
        0.15 + 0.17 * smooth_step(-4, 4, elevation) + 0.13 * smooth_step(0, -40, elevation);
    lam_vec3 light = lami_scale(lami_vec3(0.98, 1, 1.04), walls);
    for (const lamp *at = lamps; at < lamps + LAMI_COUNT(lamps); at++)
        light = lami_along(light, at->light,
                           within(azimuth - at->azimuth, at->half_width, at->softness) *
                               within(elevation - at->elevation, at->half_height, at->softness));
    return light;
}

lam_status lami_environment_create_studio(lam_environment **out) {
    return lami_environment_build(studio, NULL, 0, out);
}
