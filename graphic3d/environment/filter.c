/* The integrals of image-based lighting: the split sum of Karis, "Real Shading in Unreal Engine 4"
 * (2013), and the irradiance of Ramamoorthi and Hanrahan (2001). */
#include "graphic3d/environment/environment.h"

#define BRDF_SAMPLES 256

void lami_project_irradiance(const lam_panorama *panorama, float out[9][3]) {
    /* Each harmonic's normalization squared, times its band's share of the cosine lobe over pi. */
    static const double factors[9] = {1,        2,        2,        2,        15.0 / 4,
                                      15.0 / 4, 5.0 / 16, 15.0 / 4, 15.0 / 16};
    double sums[9][3] = {{0}};
    double total = 0;
    const float *pixel = panorama->pixels;
    for (int i = 0; i < panorama->width * panorama->height; i++, pixel += 3) {
        const lam_vec3 d =
            lami_panorama_direction(panorama, i % panorama->width, i / panorama->width);
        const double basis[9] = {1,
                                 d.y,
                                 d.z,
                                 d.x,
                                 d.x * d.y,
                                 d.y * d.z,
                                 3 * d.z * d.z - 1,
                                 d.x * d.z,
                                 d.x * d.x - d.y * d.y};
        const double weight = hypot(d.x, d.y);
        total += weight;
        for (int k = 0; k < 27; k++)
            sums[k / 3][k % 3] += weight * basis[k / 3] * pixel[k % 3];
    }
    for (int k = 0; k < 27; k++)
        out[k / 3][k % 3] = (float)(sums[k / 3][k % 3] * factors[k / 3] / total);
}

/* Halfway vectors are drawn from the GGX distribution along a golden-ratio lattice. The visibility
 * term is the height-correlated one of glTF. */
static void integrate(const lam_vec3 *halfways, double a2, double n_dot_v, float out[2]) {
    const lam_vec3 view = {sqrt(1 - n_dot_v * n_dot_v), 0, n_dot_v};
    double scale = 0;
    double bias = 0;
    for (int i = 0; i < BRDF_SAMPLES; i++) {
        const double v_dot_h = lami_dot(view, halfways[i]);
        const double n_dot_l = 2 * v_dot_h * halfways[i].z - n_dot_v;
        if (n_dot_l <= 0)
            continue;
        const double visibility = 0.5 / (n_dot_l * sqrt(n_dot_v * n_dot_v * (1 - a2) + a2) +
                                         n_dot_v * sqrt(n_dot_l * n_dot_l * (1 - a2) + a2));
        const double weight = 4 * visibility * n_dot_l * v_dot_h / halfways[i].z;
        const double square = (1 - v_dot_h) * (1 - v_dot_h);
        const double fresnel = square * square * (1 - v_dot_h);
        scale += weight * (1 - fresnel);
        bias += weight * fresnel;
    }
    out[0] = (float)(scale / BRDF_SAMPLES);
    out[1] = (float)(bias / BRDF_SAMPLES);
}

void lami_integrate_brdf(float out[LAM_BRDF_SIZE][LAM_BRDF_SIZE][2]) {
    for (int row = 0; row < LAM_BRDF_SIZE; row++) {
        const double a2 = pow((row + 0.5) / LAM_BRDF_SIZE, 4);
        lam_vec3 halfways[BRDF_SAMPLES];
        for (int i = 0; i < BRDF_SAMPLES; i++) {
            const double share = (i + 0.5) / BRDF_SAMPLES;
            const double azimuth = i * LAMI_PI * (3 - sqrt(5));
            const double z = sqrt((1 - share) / (1 + (a2 - 1) * share));
            halfways[i] =
                lami_vec3(sqrt(1 - z * z) * cos(azimuth), sqrt(1 - z * z) * sin(azimuth), z);
        }
        for (int column = 0; column < LAM_BRDF_SIZE; column++)
            integrate(halfways, a2, (column + 0.5) / LAM_BRDF_SIZE, out[row][column]);
    }
}
