/* Blurs a panorama as a rough surface does. All the texels of a row see the same weights, only
 * turned, so the sum over another row is a product of Fourier transforms. That is exact, without
 * the noise that sampling leaves around bright lamps. */
#include "graphic3d/environment/environment.h"

#define MAX_WIDTH (LAMI_SPECULAR_WIDTH / 2)

/* Complex numbers along a row, or their transform. */
typedef struct wave {
    double real[MAX_WIDTH], imaginary[MAX_WIDTH];
} wave;

typedef struct convolution {
    int width, height;
    double alpha_squared;
    wave turns;      /* The cosine and sine of the angle between columns that far apart. */
    wave (*rows)[3]; /* The transform of each row's red, green and blue. */
    float *to;
} convolution;

static void butterfly(wave *w, int a, int b, double cosine, double sine) {
    const double real = w->real[b] * cosine - w->imaginary[b] * sine;
    const double imaginary = w->real[b] * sine + w->imaginary[b] * cosine;
    w->real[b] = w->real[a] - real;
    w->imaginary[b] = w->imaginary[a] - imaginary;
    w->real[a] += real;
    w->imaginary[a] += imaginary;
}

/* Cooley and Tukey (1965). Done twice, it reverses a row and multiplies it by its width. */
static void transform(const convolution *job, const wave *from, wave *to) {
    const int width = job->width;
    for (int i = 0, reversed = 0; i < width; i++) {
        to->real[reversed] = from->real[i];
        to->imaginary[reversed] = from->imaginary[i];
        for (int bit = width / 2; bit && !((reversed ^= bit) & bit);)
            bit /= 2;
    }
    for (int half = 1, step = width / 2; half < width; half *= 2, step /= 2) {
        for (int k = 0, angle = 0; k < half; k++, angle += step) {
            for (int i = k; i < width; i += 2 * half)
                butterfly(to, i, i + half, job->turns.real[angle], job->turns.imaginary[angle]);
        }
    }
}

/* The GGX lobe around a normal that faces the eye, at this cosine from it. 1 at its peak. */
static double lobe(const convolution *job, double cosine) {
    const double half_cosine_squared = (1 + cosine) / 2;
    const double ratio = job->alpha_squared / (1 + half_cosine_squared * (job->alpha_squared - 1));
    return ratio * ratio * cosine;
}

/* Gives the texels of row `other` their weights for the first of row `y`, and returns the sum.
 * `weights` comes zeroed. */
static double weigh_row(const convolution *job, int y, int other, double *weights) {
    const double polar = (y + 0.5) / job->height * LAMI_PI;
    const double other_polar = (other + 0.5) / job->height * LAMI_PI;
    const double along = cos(polar) * cos(other_polar);
    const double radius = sin(other_polar);
    const double across = sin(polar) * radius;
    double total = 0;
    for (int shift = 0; shift <= job->width / 2; shift++) {
        const double weight = lobe(job, along + across * job->turns.real[shift]);
        if (weight <= 0)
            break;
        const int opposite = (job->width - shift) % job->width;
        weights[shift] = weights[opposite] = weight * radius;
        total += weights[shift] * (opposite == shift ? 1 : 2);
    }
    return total;
}

static void add_weighted(int width, const wave row[3], const double *weights, wave sums[3]) {
    for (int k = 0; k < 3; k++) {
        for (int i = 0; i < width; i++) {
            sums[k].real[i] += weights[i] * row[k].real[i];
            sums[k].imaginary[i] += weights[i] * row[k].imaginary[i];
        }
    }
}

static void convolve_row(void *user, size_t y, unsigned worker) {
    (void)worker;
    const convolution *job = user;
    const int width = job->width;
    wave sums[3] = {0};
    wave result;
    double total = 0;
    /* Weights are symmetric, so their transform is real, and one serves for two rows. */
    for (int other = 0; other < job->height; other += 2) {
        wave weights = {0};
        const double sum = weigh_row(job, (int)y, other, weights.real) +
                           weigh_row(job, (int)y, other + 1, weights.imaginary);
        if (sum == 0)
            continue;
        transform(job, &weights, &result);
        add_weighted(width, job->rows[other], result.real, sums);
        add_weighted(width, job->rows[other + 1], result.imaginary, sums);
        total += sum;
    }
    float *row = job->to + 3 * y * (size_t)width;
    for (int k = 0; k < 3; k++) {
        transform(job, &sums[k], &result);
        for (int x = 0; x < width; x++)
            row[3 * x + k] = (float)lami_max(result.real[(width - x) % width] / (total * width), 0);
    }
}

lam_status lami_prefilter(const lam_panorama *from, double roughness, float *to) {
    convolution job = {from->width, from->height, pow(roughness, 4)};
    job.to = to;
    job.rows = lam_alloc((size_t)job.height, sizeof *job.rows);
    if (!job.rows)
        return LAM_ERROR_MEMORY;
    for (int shift = 0; shift < job.width; shift++) {
        job.turns.real[shift] = cos(2 * LAMI_PI * shift / job.width);
        job.turns.imaginary[shift] = sin(2 * LAMI_PI * shift / job.width);
    }
    for (int i = 0; i < 3 * job.height; i++) {
        wave channel = {0};
        for (int x = 0; x < job.width; x++)
            channel.real[x] = from->pixels[3 * (i / 3 * job.width + x) + i % 3];
        transform(&job, &channel, &job.rows[i / 3][i % 3]);
    }
    lam_parallel_for((size_t)job.height, 0, convolve_row, &job);
    lam_free(job.rows);
    return LAM_OK;
}
