/* Each shortcut against the long way round. */
#include "tests/software/rig.h"

#include "base/linear.h"

enum { WIDTH = 301, HEIGHT = 203 };

static double linear_at(const lam_image *image, int x, int y, unsigned channel) {
    return lam_srgb_to_linear((float)(test_pixel(image, x, y) >> (24 - 8 * channel) & 0xFFU) / 255);
}

static void fill_with_balls(rig *s, float alpha) {
    test_random random = {5};
    for (int i = 0; i < 30; i++) {
        lam_color color = lam_rgb(test_random_below(&random, 0x1000000));
        color.a = alpha;
        lam_structure *ball =
            rig_show(s, make_ball(4 + i, false), LAM_DESC(lam_aspect, .color = color));
        const double size = test_random_between(&random, 0.2, 3);
        cr_ok(lam_structure_set_transform(
            ball,
            lam_transform_multiply(lam_transform_translation(test_random_point(&random, -5, 5)),
                                   lam_transform_scaling((lam_vec3){size, size, size}))));
    }
    cr_ok(lam_camera_set_projection(s->camera, LAM_PERSPECTIVE));
    cr_ok(lam_camera_look_at(s->camera, (lam_vec3){3, 4, 18}, (lam_vec3){0}, (lam_vec3){0, 1, 0}));
}

/* In levels, between a pixel and the mean of four in a picture of twice the size. */
static double distance_from_mean(const lam_image *small, const lam_image *large, int x, int y) {
    double distance = 0;
    for (unsigned channel = 0; channel < 3; channel++) {
        double mean = 0;
        for (int i = 0; i < 4; i++)
            mean += linear_at(large, 2 * x + i % 2, 2 * y + i / 2, channel) / 4;
        const double level = test_pixel(small, x, y) >> (24 - 8 * channel) & 0xFFU;
        distance = fmax(distance, fabs(255 * lam_linear_to_srgb((float)mean) - level));
    }
    return distance;
}

Test(shortcuts, shading_by_the_pixel_is_close_to_shading_every_sample) {
    for (int is_translucent = 0; is_translucent < 2; is_translucent++) {
        rig small = rig_open(WIDTH, HEIGHT, 0);
        rig large = rig_open(2 * WIDTH, 2 * HEIGHT, 0);
        fill_with_balls(&small, is_translucent ? 0.5F : 1);
        fill_with_balls(&large, is_translucent ? 0.5F : 1);
        cr_ok(lam_view_set_effects(small.view, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA)));
        rig_draw(&small);
        rig_draw(&large);
        cr_assert_lt(test_count_pixels(small.image, WHITE, 0), WIDTH * HEIGHT * 3 / 4);
        size_t beyond_rounding = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            const double distance =
                distance_from_mean(small.image, large.image, i % WIDTH, i / WIDTH);
            cr_assert_leq(distance, 12, "pixel %d is %g levels off", i, distance);
            beyond_rounding += distance > 2;
        }
        cr_assert_lt(beyond_rounding, WIDTH * HEIGHT / 200);
        rig_close(&small);
        rig_close(&large);
    }
}

static lam_status do_nothing(const lam_pass_event *event, void *user) {
    (void)event;
    (void)user;
    return LAM_OK;
}

/* A custom pass needs the samples in plain rows. */
Test(shortcuts, packed_colours_lose_nothing) {
    rig s = rig_open(WIDTH, HEIGHT, 0);
    rig_fill(&s, 3, true);
    cr_ok(lam_structure_set_layer(
        rig_show(&s, make_ball(5, false), LAM_DESC(lam_aspect, .color = {0, 0, 1, 0.5F})),
        LAM_LAYER_TOPMOST));
    cr_ok(lam_camera_set_height(s.camera, 40));
    cr_ok(lam_camera_look_at(s.camera, (lam_vec3){9, 0, 99}, (lam_vec3){9, 0, 0},
                             (lam_vec3){0, 1, 0}));
    cr_ok(lam_view_set_effects(s.view, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA)));
    cr_ok(lam_view_set_background(s.view, LAM_DESC(lam_background, .kind = LAM_BACKGROUND_RADIAL,
                                                   .color = lam_rgb(0xFF8000),
                                                   .second_color = lam_rgb(0x0040FF))));
    rig_draw(&s);
    cr_ok(lam_view_add_pass(s.view,
                            LAM_DESC(lam_pass_desc, .point = LAM_PASS_AFTER_STAGE,
                                     .which = LAM_STAGE_OPAQUE, .draw = do_nothing),
                            NULL));
    cr_assert(rig_draws_the_same(&s));
    rig_close(&s);
}

/* A point light, even one that adds nothing, makes all take the general shader. */
Test(shortcuts, vertex_colours_are_the_same_in_both_shaders) {
    rig s = rig_open(WIDTH, HEIGHT, 0);
    const float positions[] = {-9, -2, 8, 9, -2, 8, 0, 5, -30, -9, 3, 0, -5, 3, 0, -9, 7, 0};
    const uint8_t colors[] = {255, 0,   0,  255, 0,  255, 0,  255, 0,  0,   255, 255,
                              40,  200, 90, 255, 40, 200, 90, 255, 40, 200, 90,  255};
    lam_array *array;
    cr_ok(lam_array_create(
        LAM_DESC(lam_array_desc, .vertex_count = 6, .positions = positions, .colors = colors),
        &array));
    lam_structure *colored = rig_show(&s, array, LAM_DESC(lam_aspect, .color = lam_rgb(0xE0FFC0)));
    cr_ok(lam_structure_set_highlight(colored, (lam_color){1, 0, 1, 0.25F}));
    rig_show(&s, make_ball(6, false), NULL);
    cr_ok(lam_camera_set_projection(s.camera, LAM_PERSPECTIVE));
    cr_ok(lam_camera_look_at(s.camera, (lam_vec3){6, 2, 22}, (lam_vec3){0}, (lam_vec3){0, 1, 0}));
    lam_image *plain = lam_image_ref(rig_draw(&s));
    cr_ok(lam_view_add_light(s.view, LAM_DESC(lam_light, .kind = LAM_LIGHT_POINT,
                                              .intensity = 1e-9F, .position = {0, 0, 99})));
    cr_assert_eq(test_image_agreement(plain, rig_draw(&s), WHITE, 2), 1);
    lam_image_unref(plain);
    rig_close(&s);
}

/* A glossy sheet with the highlight in its middle, up to the sharpest that the shortcut takes. */
Test(shortcuts, flat_faces_shaded_at_every_eighth_pixel_are_within_two_levels) {
    for (int i = 0; i < 8; i++) {
        rig s = rig_open(3 * WIDTH, 3 * HEIGHT, 0);
        const lam_material *glossy =
            LAM_DESC(lam_material, .color = {0.1F, 0.3F, 0.5F, 1}, .specular = {1, 1, 1, 1},
                     .shininess = (const float[]){8, 48, 160, 1024}[i / 2]);
        rig_show(&s, make_rectangle(-9, -9, 9, 9, 0), LAM_DESC(lam_aspect, .material = glossy));
        lam_view_clear_lights(s.view);
        cr_ok(lam_view_add_light(s.view, LAM_DESC(lam_light, .direction = {0.2, 0, -1})));
        cr_ok(lam_view_set_effects(
            s.view, LAM_DESC(lam_effects, .antialiasing = i % 2 ? LAM_AA_MSAA : LAM_AA_NONE)));
        cr_ok(lam_camera_set_projection(s.camera, LAM_PERSPECTIVE));
        cr_ok(lam_camera_set_fov(s.camera, 45));
        cr_ok(
            lam_camera_look_at(s.camera, (lam_vec3){3, 1, 15}, (lam_vec3){0}, (lam_vec3){0, 1, 0}));
        lam_image *sparse = lam_image_ref(rig_draw(&s));
        cr_ok(lam_view_add_light(s.view, LAM_DESC(lam_light, .kind = LAM_LIGHT_POINT,
                                                  .intensity = 1e-9F, .position = {0, 0, 99})));
        cr_assert_eq(test_image_agreement(sparse, rig_draw(&s), WHITE, 2), 1, "case %d", i);
        lam_image_unref(sparse);
        rig_close(&s);
    }
}

/* The worst case: white behind sheets that are black. */
Test(shortcuts, what_is_dropped_behind_translucent_sheets_is_within_the_bound) {
    rig s = rig_open(16, 16, 0);
    for (int count = 1; count <= 24; count++) {
        rig_show(&s, make_rectangle(0, 0, 16, 16, (float)(count * 7 % 25)),
                 LAM_DESC(lam_aspect, .color = {0, 0, 0, 0.4F}, .shading = LAM_SHADING_UNLIT));
        const double light = pow(0.6, count);
        const double shown = test_pixel(rig_draw(&s), 8, 8) >> 24U;
        cr_near(shown, light < 1.0 / 512 ? 0 : 255 * lam_linear_to_srgb((float)light), 1);
    }
    rig_close(&s);
}

Test(shortcuts, translucent_parts_occlude_without_changing_a_pixel) {
    rig s = rig_open(WIDTH, HEIGHT, 0);
    fill_with_balls(&s, 0.9F);
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    for (int i = 0; i < 4; i++) /* A lower priority is drawn first. */
        cr_ok(lam_structure_set_priority(rig_show(&s, make_rectangle(-30, -30, 2, 30, 9 + (float)i),
                                                  LAM_DESC(lam_aspect, .color = {0, 1, 0, 0.9F})),
                                         LAM_PRIORITY_NORMAL - 1));
    rig_draw(&s);
    cr_ok(lam_view_get_stats(s.view, &stats));
    cr_assert_lt(stats.structures_drawn, 28, "%d drawn", (int)stats.structures_drawn);
    cr_ok(lam_view_set_options(s.view, LAM_DESC(lam_view_options, .no_culling = true)));
    cr_assert(rig_draws_the_same(&s));
    rig_close(&s);
}
