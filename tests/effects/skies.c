#include "tests/effects/skies.h"

#include "base/linear.h"

enum { WIDTH = 128, HEIGHT = WIDTH / 2 };

lam_environment *skies_create(skies_radiance *radiance) {
    static float pixels[HEIGHT][WIDTH][3];
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            const double azimuth = lami_radians(180 - 360 * (x + 0.5) / WIDTH);
            const double elevation = lami_radians(90 - 180 * (y + 0.5) / HEIGHT);
            const lam_vec3 light = radiance(lami_vec3(
                cos(elevation) * cos(azimuth), cos(elevation) * sin(azimuth), sin(elevation)));
            for (int k = 0; k < 3; k++)
                pixels[y][x][k] = (float)lami_component(light, k);
        }
    }
    lam_image *image = NULL;
    lam_environment *environment = NULL;
    cr_ok(lam_image_create(LAM_DESC(lam_image_desc, .width = WIDTH, .height = HEIGHT,
                                    .pixels = pixels, .format = LAM_PIXEL_RGB32F),
                           &image));
    cr_ok(lam_environment_create(image, &environment));
    lam_image_unref(image);
    return environment;
}

lam_vec3 skies_white(lam_vec3 direction) {
    (void)direction;
    return lami_vec3(1, 1, 1);
}

lam_vec3 skies_black(lam_vec3 direction) {
    return lami_scale(direction, 0);
}

lam_vec3 skies_rainbow(lam_vec3 direction) {
    return lami_along(lami_vec3(0.5, 0.5, 0.5), direction, 0.5);
}

lam_image *skies_texel(uint32_t color) {
    const uint8_t bytes[] = {color >> 24, color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF};
    lam_image *image = NULL;
    cr_ok(lam_image_create(LAM_DESC(lam_image_desc, .width = 1, .height = 1, .pixels = bytes),
                           &image));
    return image;
}

uint32_t skies_encode(lam_vec3 light) {
    return fixture_encode(light.x, light.y, light.z);
}

void skies_use_only(const fixture *f, const lam_light *light) {
    lam_view_clear_lights(f->view);
    cr_ok(lam_view_add_light(f->view, light));
}
