/* Which lights reach a surface, and where they are. tests/drivers/test_lighting.c has the formulas.
 */
#include "tests/effects/props.h"
#include "tests/effects/skies.h"

static lam_structure *show_sheet(const fixture *f, double left, double right) {
    const lam_material *matt =
        LAM_DESC(lam_material, .color = {1, 1, 1, 1}, .specular = {0, 0, 0, 1});
    return fixture_rectangle(f, left, -30, right, 30, 0, LAM_DESC(lam_aspect, .material = matt));
}

static void check_centre(fixture *f, double red, double green, double blue) {
    fixture_draw(f);
    cr_shows(f, 0.5, 0.5, 0, fixture_encode(red, green, blue), 1);
}

TestBothDrivers(lights, a_headlight_stands_in_when_none_is_on) {
    fixture f = fixture_open(driver, 64, 64);
    show_sheet(&f, -30, 30);
    fixture_look(&f, lami_vec3(800, 0, 600), lami_vec3(0, 0, 0));
    skies_use_only(&f, LAM_DESC(lam_light, .color = {1, 0, 0, 1}));
    check_centre(&f, 1, 0, 0);
    cr_ok(lam_view_set_light(f.view, 0, LAM_DESC(lam_light, .color = {1, 0, 0, 1}, .off = true)));
    check_centre(&f, 0.6, 0.6, 0.6);
    fixture_close(&f);
}

TestBothDrivers(lights, follow_the_scene_or_the_camera_and_turn_with_the_rig) {
    fixture f = fixture_open(driver, 64, 64);
    show_sheet(&f, -30, 30);
    skies_use_only(&f, LAM_DESC(lam_light, .color = {1, 0, 0, 1}));
    cr_ok(lam_view_add_light(f.view,
                             LAM_DESC(lam_light, .color = {0, 1, 0, 1}, .follows_camera = true)));
    cr_ok(lam_view_add_light(f.view, LAM_DESC(lam_light, .kind = LAM_LIGHT_SPOT,
                                              .color = {0, 0, 1, 1}, .position = {0, 0, 500})));
    fixture_look(&f, lami_vec3(800, 0, 600), lami_vec3(0, 0, 0));
    check_centre(&f, 1, 0.6, 1);
    cr_ok(lam_view_set_light_transform(
        f.view, lam_transform_rotation(lami_vec3(1, 0, 0), lami_radians(60))));
    check_centre(&f, 0.5, 0.3, 0.5);
    fixture_close(&f);
}

TestBothDrivers(lights, a_layer_with_its_own_has_no_others) {
    fixture f = fixture_open(driver, 64, 64);
    show_sheet(&f, -30, -2);
    cr_ok(lam_structure_set_layer(show_sheet(&f, 2, 30), LAM_LAYER_TOP));
    skies_use_only(&f, LAM_DESC(lam_light, .color = {1, 0, 0, 1}));
    fixture_draw(&f);
    cr_shows(&f, 9, 0, 0, RED, 0);
    cr_ok(lam_view_add_light(f.view, LAM_DESC(lam_light, .color = {0, 1, 0, 1}, .has_layer = true,
                                              .layer = LAM_LAYER_TOP)));
    fixture_draw(&f);
    cr_shows(&f, -9, 0, 0, RED, 0);
    cr_shows(&f, 9, 0, 0, GREEN, 0);
    fixture_close(&f);
}

TestBothDrivers(lights, two_views_of_a_scene_have_their_own) {
    fixture f = fixture_open(driver, 64, 64);
    fixture other = f;
    show_sheet(&f, -30, 30);
    cr_ok(lam_view_create(f.scene, f.target, &other.view));
    other.camera = lam_view_camera(other.view);
    fixture_look(&other, lami_vec3(0, 0, 1000), lami_vec3(0, 0, 0));
    skies_use_only(&f, LAM_DESC(lam_light, .color = {1, 0, 0, 1}));
    skies_use_only(&other, LAM_DESC(lam_light, .kind = LAM_LIGHT_AMBIENT, .intensity = 0.5F));
    check_centre(&other, 0.5, 0.5, 0.5);
    check_centre(&f, 1, 0, 0);
    lam_image_unref(other.image);
    lam_view_destroy(other.view);
    fixture_close(&f);
}

TestBothDrivers(lights, as_many_as_fit_add_up) {
    static const lam_light_kind kinds[] = {LAM_LIGHT_SPOT, LAM_LIGHT_DIRECTIONAL, LAM_LIGHT_POINT};
    fixture f = fixture_open(driver, 64, 64);
    show_sheet(&f, -30, 30);
    lam_view_clear_lights(f.view);
    for (int i = 0; i < LAM_MAX_LIGHTS; i++)
        cr_ok(lam_view_add_light(f.view, LAM_DESC(lam_light, .kind = kinds[i % 3],
                                                  .color = lam_rgb(0xFF0000U >> 8 * (i % 3)),
                                                  .intensity = 0.1F, .position = {0, 0, 500})));
    cr_fails(lam_view_add_light(f.view, NULL), LAM_ERROR_LIMIT);
    check_centre(&f, 0.6, 0.5, 0.5);
    fixture_close(&f);
}

TestBothDrivers(lights, a_spot_and_fog_work_on_pbr_surfaces) {
    fixture f = fixture_open(driver, 64, 64);
    lam_environment *night = skies_create(skies_black);
    fixture_set_effects(&f, LAM_DESC(lam_effects, .shading = LAM_SHADING_PBR, .environment = night,
                                     .tone_mapping = LAM_TONE_NONE, .fog_color = {0, 0, 1, 1},
                                     .fog_start = 900, .fog_end = 1300));
    lam_environment_unref(night);
    fixture_rectangle(&f, -30, -30, 30, 30, 0,
                      LAM_DESC(lam_aspect, .material = LAM_DESC(lam_material, .roughness = 1,
                                                                .color = {1, 1, 1, 1})));
    skies_use_only(&f, LAM_DESC(lam_light, .kind = LAM_LIGHT_SPOT, .position = {0.5, 0.5, 20},
                                .color = {1, 0, 0, 1}, .intensity = 800, .attenuation = {0, 0, 1}));
    /* Head on, 0.96 is scattered and a quarter of 0.04 mirrored. */
    check_centre(&f, 0.75 * 2 * 0.97 / LAMI_PI, 0, 0.25);
    cr_assert_gt(fixture_pixel_at(&f, 11.5, 0.5, 0) >> 24, 100);
    cr_shows(&f, 12.5, 0.5, 0, fixture_encode(0, 0, 0.25), 1);
    fixture_close(&f);
}
