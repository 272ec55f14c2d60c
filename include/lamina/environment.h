/** Environments: light from all around, for PBR shading and for backgrounds. They are immutable, so
 *  any thread may make and share them. */
#pragma once
#include <lamina/base.h>
LAM_BEGIN_DECLS

/** From an equirectangular image, usually HDR: its top row is straight up, and its centre is +X. */
LAM_API LAM_NODISCARD lam_status lam_environment_create(const lam_image *panorama,
                                                        lam_environment **out);

/** From the six square faces of a cube map, in OpenGL's order and orientation: +X, -X, up, down,
 *  +Z, -Z. */
LAM_API LAM_NODISCARD lam_status lam_environment_create_cube(const lam_image *const faces[6],
                                                             lam_environment **out);

LAM_API lam_environment *lam_environment_ref(lam_environment *environment);
LAM_API void lam_environment_unref(lam_environment *environment);

#define LAM_ENVIRONMENT_LEVELS 6
#define LAM_BRDF_SIZE 32

/** Equirectangular linear RGB, top row first. A unit direction, with Z up, lies at
 *  u = 0.5 - atan2(y, x) / 2 pi and v = acos(z) / pi. One float past the end may be read. */
typedef struct lam_panorama {
    int width, height;
    const float *pixels;
} lam_panorama;

/** An environment as drivers use it. */
typedef struct lam_environment_data {
    size_t struct_size;
    uint64_t id;         /**< Never the same for two environments. */
    lam_panorama source; /**< For a sharp background. */
    /** What a surface reflects, for roughnesses from 0 to 1 in equal steps. Each is half the size
     *  of the one before, as mipmaps are. */
    lam_panorama specular[LAM_ENVIRONMENT_LEVELS];
    /** What a white matt surface with the unit normal (x, y, z) sends out, as factors of
     *  1, y, z, x, xy, yz, 3zz - 1, xz and xx - yy. */
    float irradiance[9][3];
    /** The specular reflectance is F0 * [0] + [1], by roughness and then by N.V, at texel
     *  centres. */
    const float (*brdf)[LAM_BRDF_SIZE][2];
} lam_environment_data;

/** Valid while the environment lives. */
LAM_API const lam_environment_data *lam_environment_get_data(const lam_environment *environment);

LAM_END_DECLS
