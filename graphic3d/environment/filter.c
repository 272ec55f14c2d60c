/* The integrals of image-based lighting: the split sum of Karis, "Real Shading in Unreal Engine 4"
 * (2013), and the irradiance of Ramamoorthi and Hanrahan (2001). */
#include "graphic3d/environment/environment.h"

/* A lobe is cut off where it has fallen to this share of its peak. */
#define NEGLIGIBLE 2e-4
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

typedef struct convolution {
    const lam_panorama *from;
    float *to;
    double alpha_squared;
    double *cosines; /* Of the angle between columns that far apart. */
} convolution;

/* The GGX lobe around a normal that faces the eye, at this cosine from it. 1 at its peak. */
static double lobe(const convolution *job, double cosine) {
    const double half_cosine_squared = (1 + cosine) / 2;
    const double ratio = job->alpha_squared / (1 + half_cosine_squared * (job->alpha_squared - 1));
    return ratio * ratio * cosine;
}

/* Adds `weight` times a row, turned by `shift` columns, to `sum`. */
static void add_turned(float *restrict sum, const float *restrict row, int width, int shift,
                       float weight) {
    const size_t split = 3 * (size_t)shift;
    const size_t rest = 3 * (size_t)width - split;
    for (size_t i = 0; i < rest; i++)
        sum[i] += weight * row[split + i];
    for (size_t i = 0; i < split; i++)
        sum[rest + i] += weight * row[i];
}

/* All the texels of a row see the same weights, only turned. So each weight is worked out once, and
 * the sum is exact, without the noise that sampling leaves around bright lamps. */
static void convolve_row(void *user, size_t y, unsigned worker) {
    (void)worker;
    const convolution *job = user;
    const int width = job->from->width;
    const size_t row_size = 3 * (size_t)width;
    const double polar = ((double)y + 0.5) / job->from->height * LAMI_PI;
    float *sum = job->to + y * row_size;
    double total = 0;
    for (int other = 0; other < job->from->height; other++) {
        const double other_polar = (other + 0.5) / job->from->height * LAMI_PI;
        const double along = cos(polar) * cos(other_polar);
        const double across = sin(polar) * sin(other_polar);
        for (int shift = 0; shift < width; shift++) {
            const double weight = lobe(job, along + across * job->cosines[shift]);
            if (weight < NEGLIGIBLE)
                continue;
            const double share = weight * sin(other_polar);
            add_turned(sum, job->from->pixels + (size_t)other * row_size, width, shift,
                       (float)share);
            total += share;
        }
    }
    for (size_t i = 0; i < row_size; i++)
        sum[i] /= (float)total;
}

lam_status lami_prefilter(const lam_panorama *from, double roughness, float *to) {
    convolution job = {from, to, pow(roughness, 4), lam_alloc((size_t)from->width, sizeof(double))};
    if (!job.cosines)
        return LAM_ERROR_MEMORY;
    for (int shift = 0; shift < from->width; shift++)
        job.cosines[shift] = cos(2 * LAMI_PI * shift / from->width);
    memset(to, 0, sizeof(float) * 3 * (size_t)from->width * (size_t)from->height);
    lam_parallel_for((size_t)from->height, 0, convolve_row, &job);
    lam_free(job.cosines);
    return LAM_OK;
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
