/* Colours, held against the formulas of docs/pixels.md. */
#include "tests/software/rig.h"

#include "base/base.h"
#include "base/linear.h"

enum { WIDTH = 260, HEIGHT = 200 };

static double level_of(double linear) {
    return 255 * (double)lam_linear_to_srgb((float)lami_min(linear, 1));
}

Test(shading, keeps_every_unlit_level_exact_through_blending_and_averaging) {
    for (int lanes = 4; lanes <= 16; lanes *= 2) {
        rig s = rig_open(256, 8, lanes);
        for (uint32_t i = 0; i < 256; i++) {
            const lam_aspect *grey =
                LAM_DESC(lam_aspect, .color = lam_rgb(i * 0x010101), .shading = LAM_SHADING_UNLIT,
                         .material = LAM_DESC(lam_material, .alpha_mode = LAM_ALPHA_BLEND));
            rig_show(&s, make_rectangle((float)i, 0, (float)i + 1, 8, 0), UNLIT(i * 0x010101));
            rig_show(&s, make_rectangle((float)i, 0, (float)i + 1, 3.5F, 1), grey);
        }
        cr_ok(lam_view_set_effects(s.view, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA)));
        const lam_image *image = rig_draw(&s);
        size_t wrong = 0;
        for (uint32_t i = 0; i < 256 * 8; i++)
            wrong +=
                test_pixel(image, (int)i % 256, (int)i / 256) != (i % 256 * 0x01010100 | 0xFFU);
        cr_assert_eq(wrong, 0);
        rig_close(&s);
    }
}

/* An ellipsoid, mirrored, under one light. A faint glow makes it take the general shader. */
static void check_ellipsoid(float glow, float far) {
    rig s = rig_open(WIDTH, HEIGHT, 0);
    const lam_material *material =
        LAM_DESC(lam_material, .color = {0.8F, 0, 0, 1}, .shininess = 20,
                 .specular = {0.5F, 0.5F, 0.5F, 1}, .emissive = {0, 0, glow, 1});
    lam_structure *ball =
        rig_show(&s, make_ball(60, false), LAM_DESC(lam_aspect, .material = material));
    cr_ok(lam_structure_set_transform(
        ball, (lam_transform){{{-120, 0, 0, far}, {0, 90, 0, 0}, {0, 0, 50, 0}}}));
    cr_ok(lam_camera_look_at(s.camera, (lam_vec3){far, 0, 99}, (lam_vec3){far, 0, 0},
                             (lam_vec3){0, 1, 0}));
    cr_ok(lam_camera_set_height(s.camera, HEIGHT));
    const lam_vec3 to_light = lami_normalize((lam_vec3){1, 2, 3});
    const lam_vec3 halfway = lami_normalize(lami_add(to_light, (lam_vec3){0, 0, 1}));
    lam_view_clear_lights(s.view);
    cr_ok(lam_view_add_light(s.view, LAM_DESC(lam_light, .direction = lami_scale(to_light, -1))));
    const lam_image *image = rig_draw(&s);

    for (int y = -55; y <= 55; y += 5)
        for (int x = -60; x <= 70; x += 5) {
            const double u = (x + 0.5) / 120;
            const double v = (y - 0.5) / 90;
            const lam_vec3 normal =
                lami_normalize((lam_vec3){u / 120, v / 90, sqrt(1 - u * u - v * v) / 50});
            const double glint = lam_srgb_to_linear(0.5F) * pow(lami_dot(normal, halfway), 20);
            const uint32_t pixel = test_pixel(image, WIDTH / 2 + x, HEIGHT / 2 - y);
            cr_near(pixel >> 24U,
                    level_of(lam_srgb_to_linear(0.8F) * lami_dot(normal, to_light) + glint), 1.2);
            cr_near(pixel >> 16U & 0xFFU, level_of(glint), 1.2);
        }
    rig_close(&s);
}

Test(shading, follows_the_formula_in_both_shaders_and_far_from_the_origin) {
    check_ellipsoid(0, 0);
    check_ellipsoid(0.1F, 0);
    check_ellipsoid(0, 1e9F);
}

Test(shading, lights_the_back_of_a_sheet_as_its_front_unless_it_is_culled) {
    rig s = rig_open(WIDTH, HEIGHT, 0);
    rig_show(&s, make_rectangle(0, 0, 100, 100, 0), NULL);
    lam_structure *back = rig_show(&s, make_rectangle(200, 0, 100, 100, 0), NULL);
    const lam_image *image = rig_draw(&s);
    cr_assert_neq(test_pixel(image, 50, 150), WHITE);
    cr_assert_eq(test_pixel(image, 150, 150), test_pixel(image, 50, 150));
    cr_ok(lam_structure_set_aspect(back, 0, LAM_DESC(lam_aspect, .cull_back_faces = true)));
    cr_assert_eq(test_pixel(rig_draw(&s), 150, 150), WHITE);
    rig_close(&s);
}

Test(shading, sorts_a_deep_pile_of_translucent_sheets) {
    rig s = rig_open(16, 16, 0);
    enum { COUNT = 101 };
    double expected = 1;
    for (int i = 0; i < COUNT; i++) {
        const int height = i * 40 % COUNT;
        const lam_color color = {(float)(height % 3 == 0), 0, 0, 0.2F};
        /* The tilt makes the sheets' order differ from that of their boxes. */
        const float z = (float)height;
        const float tilt = (float)(i % 7) * 20;
        const float corners[] = {8.5F, -900, z, 900, 900, z + tilt, -883, 900, z - tilt};
        rig_show(&s, make_primitives(LAM_TRIANGLES, corners, 3),
                 LAM_DESC(lam_aspect, .color = color, .shading = LAM_SHADING_UNLIT));
        expected = 0.8 * expected + 0.2 * (i % 3 == 0);
    }
    cr_near(test_pixel(rig_draw(&s), 8, 8) >> 24U, level_of(expected), 1);
    rig_close(&s);
}

Test(shading, leaves_no_dark_fringe_on_a_transparent_background) {
    rig s = rig_open(16, 16, 0);
    cr_ok(lam_view_set_background(s.view,
                                  LAM_DESC(lam_background, .kind = LAM_BACKGROUND_TRANSPARENT)));
    cr_ok(lam_view_set_effects(s.view, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA)));
    rig_show(&s, make_rectangle(0, 0, 4.5F, 16, 0), UNLIT(0xFFCC00));
    rig_show(&s, make_primitives(LAM_LINES, (const float[]){10, 0, 0, 10, 16, 0}, 2),
             UNLIT(0xFFCC00));
    const lam_image *image = rig_draw(&s);
    cr_assert_leq(test_color_distance(test_pixel(image, 4, 8), 0xFFCC0080), 1);
    cr_assert_leq(test_color_distance(test_pixel(image, 10, 8), 0xFFCC0080), 1);
    cr_assert_eq(test_pixel(image, 7, 8), 0);
    rig_close(&s);
}
