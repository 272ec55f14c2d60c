/* Building environments. */
#pragma once
#include "base/base.h"
#include "base/linear.h"

#include <lamina/environment.h>

/* The light that comes from a unit direction, with Z up. */
typedef lam_vec3 lami_radiance(const void *user, lam_vec3 direction);

/* Samples `radiance` into a panorama of this width, and filters that. */
lam_status lami_environment_build(lami_radiance *radiance, const void *user, int width,
                                  lam_environment **out);

lam_status lami_environment_create_studio(lam_environment **out);

/* The greatest factor, up to 1, at which it burns out no matt surface. Panoramas come at any scale.
 */
float lami_environment_default_intensity(const lam_environment *environment);

/* panorama.c */

lam_vec3 lami_panorama_direction(const lam_panorama *panorama, int x, int y);

/* Averages `from` into a panorama of half its size, by solid angle. */
void lami_panorama_halve(const lam_panorama *from, float *to);

/* filter.c */

void lami_project_irradiance(const lam_panorama *panorama, float out[9][3]);
void lami_integrate_brdf(float out[LAM_BRDF_SIZE][LAM_BRDF_SIZE][2]);

/* prefilter.c */

/* Of the sharpest specular level. */
#define LAMI_SPECULAR_WIDTH 512

/* Convolves `from` with the GGX lobe of a roughness, into a panorama of the same size. Its width is
 * a power of two below LAMI_SPECULAR_WIDTH. */
lam_status lami_prefilter(const lam_panorama *from, double roughness, float *to);
