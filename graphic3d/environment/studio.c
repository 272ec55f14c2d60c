/* The default environment: a photographer's studio, with softboxes over a darker floor. Metal shows
 * its form by reflecting their edges. */
#include "graphic3d/environment/environment.h"

typedef struct softbox {
    lam_vec3 toward;
    double half_width, half_height; /* As tangents. */
    lam_vec3 light;
} softbox;

static const softbox softboxes[] = {
    {{-0.15, -0.25, 1}, 0.7, 0.5, {1.5, 1.5, 1.5}},
    {{-0.45, -0.8, 0.45}, 0.4, 0.35, {2.2, 2.15, 2.05}},
    {{1, -0.05, 0.25}, 0.16, 0.6, {1.7, 1.75, 1.85}},
    {{-0.6, 0.8, 0.3}, 0.5, 0.14, {1.5, 1.5, 1.55}},
};

static double smooth_step(double low, double high, double value) {
    const double t = LAMI_CLAMP((value - low) / (high - low), 0, 1);
    return t * t * (3 - 2 * t);
}

static double coverage(const softbox *box, lam_vec3 direction) {
    const lam_vec3 axis = lami_normalize(box->toward);
    const double depth = lami_dot(direction, axis);
    if (depth <= 0)
        return 0;
    const lam_vec3 right = lami_normalize(lami_cross(axis, lami_vec3(0, 0, 1)));
    const double x = fabs(lami_dot(direction, right)) / depth / box->half_width;
    const double y = fabs(lami_dot(direction, lami_cross(right, axis))) / depth / box->half_height;
    return smooth_step(1.15, 0.85, x) * smooth_step(1.15, 0.85, y);
}

static lam_vec3 studio(const void *user, lam_vec3 direction) {
    (void)user;
    const double walls = 0.3 + 0.2 * smooth_step(0, 0.8, direction.z);
    const double ground = 0.1 + 0.17 * smooth_step(0, -0.7, direction.z);
    const double grey = ground + (walls - ground) * smooth_step(-0.08, 0.08, direction.z);
    lam_vec3 light = lami_scale(lami_vec3(0.98, 1, 1.04), grey);
    for (size_t i = 0; i < LAMI_COUNT(softboxes); i++)
        light = lami_along(light, softboxes[i].light, coverage(&softboxes[i], direction));
    return light;
}

lam_status lami_environment_create_studio(lam_environment **out) {
    return lami_environment_build(studio, NULL, 0, out);
}
