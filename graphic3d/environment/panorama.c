/* Equirectangular images. */
#include "graphic3d/environment/environment.h"

lam_vec3 lami_panorama_direction(const lam_panorama *panorama, int x, int y) {
    const double azimuth = (0.5 - (x + 0.5) / panorama->width) * 2 * LAMI_PI;
    const double polar = (y + 0.5) / panorama->height * LAMI_PI;
    return lami_vec3(sin(polar) * cos(azimuth), sin(polar) * sin(azimuth), cos(polar));
}

static lam_vec3 texel(const lam_panorama *panorama, int x, int y) {
    const size_t index = (size_t)y * (size_t)panorama->width + (size_t)x;
    return lami_vec3_from_floats(&panorama->pixels[3 * index]);
}

void lami_panorama_halve(const lam_panorama *from, float *to) {
    for (int y = 0; y < from->height; y += 2) {
        const double upper = sin((y + 0.5) / from->height * LAMI_PI);
        const double lower = sin((y + 1.5) / from->height * LAMI_PI);
        for (int x = 0; x < from->width; x += 2) {
            const lam_vec3 mean =
                lami_lerp(lami_lerp(texel(from, x, y), texel(from, x + 1, y), 0.5),
                          lami_lerp(texel(from, x, y + 1), texel(from, x + 1, y + 1), 0.5),
                          lower / (upper + lower));
            for (int k = 0; k < 3; k++)
                *to++ = (float)lami_component(mean, k);
        }
    }
}
