/* Environments and textures whose effect can be worked out. */
#pragma once
#include <lamina/environment.h>

#include "tests/drivers/fixture.h"

/* The light from a unit direction, with Z up. */
typedef lam_vec3 skies_radiance(lam_vec3 direction);

lam_environment *skies_create(skies_radiance *radiance);

lam_vec3 skies_white(lam_vec3 direction);
lam_vec3 skies_black(lam_vec3 direction);

/* Red, green and blue grow from 0 to 1 with x, y and z. */
lam_vec3 skies_rainbow(lam_vec3 direction);

/* An image of one pixel, from 0xRRGGBBAA. */
lam_image *skies_texel(uint32_t color);

/* Rounds linear light to 0xRRGGBBFF. */
uint32_t skies_encode(lam_vec3 light);

/* Leaves the view with this light alone. */
void skies_use_only(const fixture *f, const lam_light *light);
