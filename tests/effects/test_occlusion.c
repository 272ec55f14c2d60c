#include "tests/effects/props.h"

#define SSAO(...) LAM_DESC(lam_effects, .ssao = true, .ssao_radius = 12, __VA_ARGS__)

/* A white groove along y, whose sides meet at a right angle at x = 0. */
static fixture open_groove(fixture_driver driver) {
    fixture f = fixture_open(driver, 80, 40);
    for (int side = -1; side <= 1; side += 2) {
        const lam_vec3 corners[] = {
            {0, -90, 0}, {90 * side, -90, 90}, {90 * side, 90, 90}, {0, 90, 0}};
        fixture_show(&f, fixture_quad_array(corners), UNLIT(WHITE));
    }
    return f;
}

static double light_at(const fixture *f, int x, int y) {
    return lam_srgb_to_linear((float)(test_pixel(f->image, x, y) >> 24) / 255);
}

static double crease_light(fixture *f, const lam_effects *effects) {
    fixture_set_effects(f, effects);
    fixture_draw(f);
    return light_at(f, 42, 20);
}

/* The greatest change in light along the groove. */
static double ripple(const fixture *f) {
    double most = 0;
    for (int x = 0; x < 80; x++)
        for (int y = 15; y < 25; y++)
            most = lami_max(most, fabs(light_at(f, x, y) - light_at(f, x, y + 1)));
    return most;
}

TestEachDriver(occlusion, darkens_a_crease_smoothly_and_only_within_its_radius) {
    fixture f = open_groove(driver);
    for (int perspective = 0; perspective < 2; perspective++) {
        cr_ok(
            lam_camera_set_projection(f.camera, perspective ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC));
        if (perspective) { /* Still a unit to a pixel at the crease. */
            cr_ok(lam_camera_set_fov(f.camera, 2 * atan(0.1) / lami_radians(1)));
            fixture_look(&f, lami_vec3(0, 0, 200), lami_vec3(0, 0, 0));
        }
        for (int msaa = 0; msaa < 2; msaa++) {
            cr_assert_lt(crease_light(&f, SSAO(.antialiasing = msaa ? LAM_AA_MSAA : LAM_AA_NONE)),
                         0.7);
            cr_assert_lt(ripple(&f), 0.02);
            for (int x = 43; x < 56; x++)
                cr_assert_geq(light_at(&f, x + 1, 20), light_at(&f, x, 20));
            cr_assert(light_at(&f, 56, 20) == 1 && light_at(&f, 23, 20) == 1);
        }
    }
    fixture_close(&f);
}

TestBothDrivers(occlusion, follows_each_of_its_settings) {
    fixture f = open_groove(driver);
    const double usual = crease_light(&f, SSAO(.ssao_strength = 1));
    cr_near(crease_light(&f, SSAO(.ssao_strength = 2)), usual * usual, 0.015);
    cr_near(crease_light(&f, SSAO(.ssao_samples = 64)), usual, 0.04);
    cr_near(crease_light(&f, SSAO(.ssao_bias = 18)), 1, 0);
    crease_light(&f, SSAO(.ssao_unblurred = true, .ssao_samples = 4));
    const double rough = ripple(&f);
    crease_light(&f, SSAO(.ssao_unblurred = true, .ssao_samples = 64));
    cr_assert(rough > 0.2 && ripple(&f) < rough / 3);
    fixture_close(&f);
}

TestBothDrivers(occlusion, leaves_flat_and_convex_things_clean_and_casts_no_halo) {
    fixture f = fixture_open(driver, 96, 96);
    const lam_vec3 wall[] = {
        {-300, -300, -400}, {300, -300, -100}, {300, 300, 0}, {-300, 300, -300}};
    fixture_show(&f, fixture_quad_array(wall), NULL);
    fixture_show(&f, fixture_sphere_array(16, 48), NULL);
    fixture_show(&f, fixture_box_array(lami_vec3(14, 14, 40), lami_vec3(36, 36, 60)), NULL);
    fixture_look(&f, lami_vec3(30, 40, 160), lami_vec3(0, 0, 0));
    for (int perspective = 0; perspective < 2; perspective++) {
        cr_ok(
            lam_camera_set_projection(f.camera, perspective ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC));
        fixture_set_effects(&f, LAM_DESC(lam_effects, .ssao = false));
        lam_image *plain = lam_image_ref(fixture_draw(&f));
        fixture_set_effects(&f, SSAO(.ssao_strength = 1));
        cr_assert_eq(props_differences(plain, fixture_draw(&f), 5), 0);
        cr_assert_lt(props_differences(plain, f.image, 1), 10);
        lam_image_unref(plain);
    }
    fixture_close(&f);
}

TestBothDrivers(occlusion, spares_sprites_translucent_surfaces_and_fog) {
    fixture f = open_groove(driver);
    fixture_point(&f, lami_vec3(0, 12, 30),
                  LAM_DESC(lam_aspect, .color = lam_rgb(0xFF0000), .width = 8));
    fixture_rectangle(&f, -9, -20, 9, -8, 30, UNLIT(0x00FF0099));
    fixture_rectangle(&f, -9, -20, 9, -8, 40, UNLIT(0x0000FF99));
    const double shade = crease_light(&f, SSAO(.transparency = LAM_TRANSPARENCY_PEEL));
    cr_shows(&f, 2, 12, 30, RED, 0);
    const double floor = 0.16 * shade;
    cr_shows(&f, 2.5, -9.5, 0, fixture_encode(floor, floor + 0.24, floor + 0.6), 3);
    cr_near(crease_light(&f, SSAO(.fog_color = {1, 1, 1, 1}, .fog_start = 1, .fog_end = 2)), 1, 0);
    fixture_close(&f);
}
