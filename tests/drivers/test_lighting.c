/* Lights, shading models, fog and exposure, against the formulas of docs/pixels.md. */
#include "tests/drivers/fixture.h"

#include "base/linear.h"

#define MATTE(...)                                                                                 \
    LAM_DESC(lam_aspect,                                                                           \
             .material = LAM_DESC(lam_material, .color = {1, 1, 1, 1}, .specular = {0, 0, 0, 1}),  \
             __VA_ARGS__)

static uint32_t grey(double linear) {
    return fixture_encode(linear, linear, linear);
}

static void use_only(const fixture *f, const lam_light *light) {
    lam_view_clear_lights(f->view);
    cr_ok(lam_view_add_light(f->view, light));
}

TestEachDriver(lighting, follows_the_cosine_on_both_sides_in_every_shading) {
    fixture f = fixture_open(driver, 96, 32);
    use_only(&f, LAM_DESC(lam_light, .direction = {sqrt(3), 0, -1}, .color = {1, 1, 0, 1}));
    cr_ok(lam_view_add_light(f.view,
                             LAM_DESC(lam_light, .kind = LAM_LIGHT_AMBIENT, .intensity = 0.125F)));
    for (int i = 0; i < 3; i++) {
        const lam_aspect *aspect = MATTE(.shading = LAM_SHADING_FLAT + i);
        fixture_rectangle(&f, 30 * i - 45, 2, 30 * i - 20, 14, 0, aspect);
        fixture_rectangle(&f, 30 * i - 20, -14, 30 * i - 45, -2, 0, aspect);
    }
    cr_assert_eq(test_count_pixels(fixture_draw(&f), fixture_encode(0.625, 0.625, 0.125), 1),
                 6 * 25 * 12);
    fixture_close(&f);
}

TestEachDriver(lighting, a_ball_has_the_blinn_phong_highlight) {
    fixture f = fixture_open(driver, 64, 64);
    use_only(&f, LAM_DESC(lam_light, .follows_camera = true));
    const lam_material *glossy =
        LAM_DESC(lam_material, .color = {0, 0, 1, 1}, .specular = {1, 0, 0, 1},
                 .emissive = {0, 1, 0, 1}, .shininess = 10);
    fixture_show(&f, fixture_sphere_array(30, 64), LAM_DESC(lam_aspect, .material = glossy));
    fixture_draw(&f);
    for (int x = 0; x < 24; x += 4) {
        const double cosine = sqrt(1 - (pow(x + 0.5, 2) + 0.25) / 900);
        cr_shows(&f, x + 0.5, 0.5, 0, fixture_encode(pow(cosine, 10), 1, cosine), 2);
    }
    fixture_close(&f);
}

TestEachDriver(lighting, a_point_light_fades_and_a_spot_ends_at_its_cone) {
    fixture f = fixture_open(driver, 64, 64);
    fixture_rectangle(&f, -32, -32, 32, 32, 0, MATTE(.shading = LAM_SHADING_PHONG));
    use_only(&f, LAM_DESC(lam_light, .kind = LAM_LIGHT_POINT, .position = {0.5, 0.5, 20},
                          .color = {1, 0, 0, 1}, .attenuation = {1, 0.02, 0.0008}));
    cr_ok(lam_view_add_light(f.view, LAM_DESC(lam_light, .kind = LAM_LIGHT_SPOT,
                                              .position = {0.5, 0.5, 20}, .color = {0, 1, 0, 1},
                                              .cone_angle = 45, .cone_exponent = 2)));
    fixture_draw(&f);
    cr_shows(&f, 15.5, 0.5, 0, fixture_encode(0.8 / 2, 0.8 * 0.64, 0), 1);
    cr_shows(&f, 0.5, 21.5, 0, fixture_encode(20.0 / 29 / (1.58 + 0.0008 * 841), 0, 0), 1);
    fixture_close(&f);
}

TestEachDriver(lighting, an_uneven_scale_turns_normals_with_the_surface) {
    fixture f = fixture_open(driver, 64, 64);
    use_only(&f, LAM_DESC(lam_light, .follows_camera = true));
    const lam_vec3 slope[] = {{-10, -10, -10}, {10, -10, 10}, {10, 10, 10}, {-10, 10, -10}};
    lam_structure *ramp =
        fixture_show(&f, fixture_quad_array(slope), MATTE(.shading = LAM_SHADING_PHONG));
    cr_ok(lam_structure_set_transform(ramp, lam_transform_scaling(lami_vec3(1.5, 1, 2))));
    fixture_draw(&f);
    cr_shows(&f, 3, 3, 0, grey(0.6), 1);
    fixture_close(&f);
}

TestEachDriver(lighting, exposure_and_tone_mapping_leave_unlit_colours_alone) {
    fixture f = fixture_open(driver, 64, 32);
    use_only(&f, LAM_DESC(lam_light, .intensity = 0.25F));
    fixture_rectangle(&f, -30, -10, -2, 10, 0, MATTE(.shading = LAM_SHADING_PHONG));
    fixture_rectangle(&f, 2, -10, 30, 10, 0, UNLIT(0x808080FF));
    const struct {
        lam_tone_mapping curve;
        double expected;
    } cases[] = {
        {LAM_TONE_NONE, 0.5}, {LAM_TONE_NEUTRAL, 0.46}, {LAM_TONE_FILMIC, 0.6425 / 1.0425}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        fixture_set_effects(&f,
                            LAM_DESC(lam_effects, .exposure = 2, .tone_mapping = cases[i].curve));
        fixture_draw(&f);
        cr_shows(&f, -10, 0, 0, grey(cases[i].expected), 1);
        cr_shows(&f, 10, 0, 0, 0x808080FF, 0);
    }
    fixture_close(&f);
}

TestEachDriver(lighting, fog_grows_with_distance_on_triangles_and_lines) {
    fixture f = fixture_open(driver, 64, 32);
    fixture_set_effects(
        &f, LAM_DESC(lam_effects, .fog_color = {1, 1, 1, 1}, .fog_start = 1000, .fog_end = 1100));
    fixture_rectangle(&f, -30, 0, -10, 10, 5, UNLIT(BLACK));
    fixture_rectangle(&f, 10, 0, 30, 10, -25, UNLIT(BLACK));
    fixture_polyline(&f, (lam_vec3[]){{-9, -8, -50}, {9, -8, -50}}, 2,
                     LAM_DESC(lam_aspect, .color = fixture_color(BLACK), .width = 4));
    fixture_draw(&f);
    cr_shows(&f, -20, 5, 0, BLACK, 0);
    cr_shows(&f, 20, 5, 0, grey(0.25), 1);
    cr_shows(&f, 0, -8, 0, grey(0.5), 1);
    fixture_close(&f);
}
