/* Environments from panoramas and cube maps. */
#include "graphic3d/environment/environment.h"

#include <lamina/image.h>

#define MAX_SOURCE_WIDTH 4096
#define IRRADIANCE_LEVEL 3
#define MOST_IRRADIANCE 1.5F /* What the neutral tone curve still tells from white. */

struct lam_environment {
    lam_environment_data data;
    lami_refcount references;
    float brdf[LAM_BRDF_SIZE][LAM_BRDF_SIZE][2];
    float pixels[]; /* The source, then the specular levels. */
};

static size_t float_count(int width) {
    return 3 * (size_t)width * (size_t)(width / 2);
}

typedef struct sampling {
    lami_radiance *radiance;
    const void *user;
    lam_panorama size;
    float *pixels;
} sampling;

static void sample_row(void *user, size_t y, unsigned worker) {
    (void)worker;
    const sampling *job = user;
    float *pixel = job->pixels + 3 * y * (size_t)job->size.width;
    for (int x = 0; x < job->size.width; x++) {
        const lam_vec3 light =
            job->radiance(job->user, lami_panorama_direction(&job->size, x, (int)y));
        /* Within what half floats hold; NaN becomes black. */
        for (int k = 0; k < 3; k++)
            *pixel++ = (float)lami_min(lami_max(lami_component(light, k), 0), 60000);
    }
}

/* Halves the source again and again, and filters each size that is a specular level. */
static lam_status filter(lam_environment *environment, float *scratch) {
    lam_environment_data *data = &environment->data;
    lam_panorama plain = data->source;
    float *level = environment->pixels + float_count(plain.width);
    for (int i = 0; i < LAM_ENVIRONMENT_LEVELS; i++) {
        while (plain.width > LAMI_SPECULAR_WIDTH >> i) {
            lami_panorama_halve(&plain, scratch);
            plain = (lam_panorama){plain.width / 2, plain.height / 2, scratch};
            scratch += float_count(plain.width);
        }
        data->specular[i] = (lam_panorama){plain.width, plain.height, level};
        if (i == 0)
            memcpy(level, plain.pixels, float_count(plain.width) * sizeof *level);
        else
            LAMI_TRY(lami_prefilter(&plain, (double)i / (LAM_ENVIRONMENT_LEVELS - 1), level));
        if (i == IRRADIANCE_LEVEL)
            lami_project_irradiance(&plain, data->irradiance);
        level += float_count(plain.width);
    }
    return LAM_OK;
}

lam_status lami_environment_build(lami_radiance *radiance, const void *user, int width,
                                  lam_environment **out) {
    static atomic_uint_fast64_t last_id;
    int size = LAMI_SPECULAR_WIDTH;
    while (size < width && size < MAX_SOURCE_WIDTH)
        size *= 2;
    /* A chain of halvings adds less than a third, which leaves room to read past its end. */
    const size_t floats = float_count(size) + float_count(LAMI_SPECULAR_WIDTH) / 3 * 4;
    lam_environment *environment = lam_alloc(1, sizeof *environment + floats * sizeof(float));
    float *scratch = lam_alloc(float_count(size) / 3, sizeof *scratch);
    lam_status status = LAM_ERROR_MEMORY;
    if (environment && scratch) {
        lam_environment_data *data = &environment->data;
        data->struct_size = sizeof *data;
        data->id = atomic_fetch_add(&last_id, 1) + 1;
        data->source = (lam_panorama){size, size / 2, environment->pixels};
        data->brdf = (const float(*)[LAM_BRDF_SIZE][2])environment->brdf;
        atomic_init(&environment->references, 1);
        lam_parallel_for((size_t)size / 2, 0, sample_row,
                         &(sampling){radiance, user, data->source, environment->pixels});
        lami_integrate_brdf(environment->brdf);
        status = filter(environment, scratch);
    }
    lam_free(scratch);
    if (status == LAM_OK)
        *out = environment;
    else
        lam_free(environment);
    return status;
}

static lam_vec3 image_texel(const lam_image *image, int x, int y) {
    const size_t column = (size_t)LAMI_CLAMP(x, 0, lam_image_width(image) - 1);
    const size_t row = (size_t)LAMI_CLAMP(y, 0, lam_image_height(image) - 1);
    const size_t index = row * (size_t)lam_image_width(image) + column;
    if (lam_image_format(image) == LAM_PIXEL_RGB32F)
        return lami_vec3_from_floats((const float *)lam_image_pixels(image) + 3 * index);
    const uint8_t *bytes = (const uint8_t *)lam_image_pixels(image) + 4 * index;
    return lami_vec3(lam_srgb_to_linear((float)bytes[0] / 255),
                     lam_srgb_to_linear((float)bytes[1] / 255),
                     lam_srgb_to_linear((float)bytes[2] / 255));
}

static lam_vec3 sample_image(const lam_image *image, double u, double v) {
    const double across = u * lam_image_width(image) - 0.5;
    const double down = v * lam_image_height(image) - 0.5;
    const int x = (int)floor(across);
    const int y = (int)floor(down);
    return lami_lerp(
        lami_lerp(image_texel(image, x, y), image_texel(image, x + 1, y), across - x),
        lami_lerp(image_texel(image, x, y + 1), image_texel(image, x + 1, y + 1), across - x),
        down - y);
}

static lam_vec3 from_panorama(const void *image, lam_vec3 d) {
    return sample_image(image, 0.5 - atan2(d.y, d.x) / (2 * LAMI_PI), acos(d.z) / LAMI_PI);
}

static lam_vec3 from_cube(const void *user, lam_vec3 direction) {
    /* The ways in which s and t grow on each face. */
    static const lam_vec3 axes[6][2] = {{{0, 0, -1}, {0, -1, 0}}, {{0, 0, 1}, {0, -1, 0}},
                                        {{1, 0, 0}, {0, 0, 1}},   {{1, 0, 0}, {0, 0, -1}},
                                        {{1, 0, 0}, {0, -1, 0}},  {{-1, 0, 0}, {0, -1, 0}}};
    const lam_image *const *faces = user;
    const lam_vec3 d = {direction.x, direction.z, -direction.y}; /* A cube map has Y up. */
    const lam_vec3 size = lami_abs(d);
    const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
    const int face = 2 * axis + (lami_component(d, axis) < 0);
    const double scale = 0.5 / lami_component(size, axis);
    return sample_image(faces[face], 0.5 + scale * lami_dot(d, axes[face][0]),
                        0.5 + scale * lami_dot(d, axes[face][1]));
}

static bool has_color(const lam_image *image) {
    return image && lam_image_format(image) != LAM_PIXEL_ALPHA8;
}

lam_status lam_environment_create(const lam_image *panorama, lam_environment **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_REQUIRE(has_color(panorama), "an environment needs a colour image");
    return lami_environment_build(from_panorama, panorama, lam_image_width(panorama), out);
}

lam_status lam_environment_create_cube(const lam_image *const faces[6], lam_environment **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(faces);
    for (int i = 0; i < 6; i++)
        LAMI_REQUIRE(has_color(faces[i]) && lam_image_width(faces[i]) == lam_image_height(faces[i]),
                     "face %d of the cube map is not a square colour image", i);
    return lami_environment_build(from_cube, (const void *)faces, 4 * lam_image_width(faces[0]),
                                  out);
}

lam_environment *lam_environment_ref(lam_environment *environment) {
    if (environment)
        lami_retain(&environment->references);
    return environment;
}

void lam_environment_unref(lam_environment *environment) {
    if (environment && lami_release(&environment->references))
        lam_free(environment);
}

float lami_environment_default_intensity(const lam_environment *environment) {
    /* The roughest lobe is that of a matt surface. */
    const lam_panorama *matt = &environment->data.specular[LAM_ENVIRONMENT_LEVELS - 1];
    float brightest = MOST_IRRADIANCE;
    for (size_t i = 0; i < float_count(matt->width); i++)
        brightest = LAMI_MAX(brightest, matt->pixels[i]);
    return MOST_IRRADIANCE / brightest;
}

const lam_environment_data *lam_environment_get_data(const lam_environment *environment) {
    return environment ? &environment->data : NULL;
}
