#include "tests/effects/props.h"

#define SHADOWS(...) LAM_DESC(lam_effects, .shadows = true, __VA_ARGS__)
#define MATT LAM_DESC(lam_aspect, .material = &chalk)

static const lam_material chalk = {sizeof chalk, .color = {1, 1, 1, 1}, .specular = {0, 0, 0, 1}};

enum { SIDE = 96 };

/* A white floor at z = 0, and no light yet. */
static fixture open_floor(fixture_driver driver, double reach) {
    fixture f = fixture_open(driver, SIDE, SIDE);
    lam_view_clear_lights(f.view);
    fixture_rectangle(&f, -reach, -reach, reach, reach, 0, MATT);
    return f;
}

/* It moves the shadow of a point by (1.5, 0.5) for each unit of height. */
static void add_sun(const fixture *f) {
    cr_ok(lam_view_add_light(
        f->view, LAM_DESC(lam_light, .direction = {1.5, 0.5, -1}, .intensity = sqrtf(3.5F))));
}

static double light_at(const fixture *f, int x, int y) {
    return lam_srgb_to_linear((float)(test_pixel(f->image, x, y) >> 24) / 255);
}

/* Asserts that right of `from_x`, the picture is black within a rectangle and lit outside it, to
 * within `slack` pixels. Coordinates count from the middle, with y up. */
static void check_shadow(const fixture *f, double from_x, lam_box shadow, double slack) {
    int dark = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int row = i / SIDE;
        const double x = i % SIDE + 0.5 - SIDE / 2.0;
        const double y = SIDE / 2.0 - row - 0.5;
        const double inside = lami_min(lami_min(x - shadow.min.x, shadow.max.x - x),
                                       lami_min(y - shadow.min.y, shadow.max.y - y));
        const double light = light_at(f, i % SIDE, row);
        if (x < from_x || fabs(inside) < slack)
            continue;
        cr_assert(inside > 0 ? light < 0.01 : light > 0.3, "(%g, %g) has %g", x, y, light);
        dark += inside > 0;
    }
    cr_assert_gt(dark, 100);
}

TestEachDriver(shadows, end_where_geometry_puts_them_however_far_off) {
    for (int far = 0; far < 2; far++) {
        const lam_vec3 origin = lami_scale(lami_vec3(1, -1, 1), far * 1e9);
        fixture f = fixture_open(driver, SIDE, SIDE);
        lam_structure *parts[] = {fixture_rectangle(&f, -60, -60, 60, 60, 0, MATT),
                                  fixture_rectangle(&f, -30, -20, -10, 10, 20, MATT)};
        for (int i = 0; i < 2; i++)
            cr_ok(lam_structure_set_transform(parts[i], lam_transform_translation(origin)));
        fixture_look(&f, lami_add(origin, lami_vec3(0, 0, 1000)), origin);
        fixture_set_effects(&f, SHADOWS(.shadow_size = 512));
        lam_view_clear_lights(f.view);
        add_sun(&f);
        fixture_draw(&f);
        check_shadow(&f, -9, (lam_box){{0, -10}, {20, 20}}, 0.6);

        /* From twice the plate's height, it doubles all distances from its foot at (-30, 0). */
        cr_ok(lam_view_set_light(f.view, 0,
                                 LAM_DESC(lam_light, .kind = LAM_LIGHT_SPOT, .cone_angle = 65,
                                          .position = lami_add(origin, lami_vec3(-30, 0, 40)),
                                          .direction = {0.3, 0, -1})));
        fixture_draw(&f);
        check_shadow(&f, -9, (lam_box){{-30, -40}, {10, 20}}, 1);
        fixture_close(&f);
    }
}

TestBothDrivers(shadows, are_filtered_evenly_about_the_true_edge) {
    fixture f = open_floor(driver, 60);
    fixture_rectangle(&f, -50, -60, -20, 60, 20, MATT);
    add_sun(&f);
    fixture_set_effects(&f, SHADOWS(.shadow_size = 64));
    fixture_draw(&f);
    double dark_length = 0;
    int greys = 0;
    for (int y = 20; y < 70; y++)
        for (int x = SIDE / 2 - 10; x < SIDE - 10; x++) {
            const double light = light_at(&f, x, y);
            cr_assert_geq(light, light_at(&f, x - 1, y));
            greys += light > 0.05 && light < 0.95;
            dark_length += (1 - light) / 50;
        }
    cr_assert_gt(greys, 3 * 50);
    cr_near(dark_length, 20, 1); /* The edge is at x = 10, and a texel is three pixels wide. */
    fixture_close(&f);
}

TestBothDrivers(shadows, start_at_the_foot_of_a_thin_wall_in_a_close_up_of_a_large_model) {
    fixture f = open_floor(driver, 5000);
    fixture_show(&f, fixture_box_array(lami_vec3(-10.5, -200, 0), lami_vec3(-10, 200, 20)), MATT);
    add_sun(&f);
    fixture_set_effects(&f, SHADOWS(.shadow_size = 1024));
    fixture_draw(&f);
    check_shadow(&f, -48, (lam_box){{-10, -200}, {20, 200}}, 1);
    fixture_close(&f);
}

TestBothDrivers(shadows, leave_a_convex_body_clean_under_any_light) {
    test_random random = {5};
    for (int round = 0; round < 2; round++) {
        fixture f = fixture_open(driver, SIDE, SIDE);
        const lam_vec3 corner = {25, 20, 30};
        fixture_show(&f,
                     round ? fixture_sphere_array(40, 48)
                           : fixture_box_array(lami_scale(corner, -1), corner),
                     NULL);
        for (int i = 0; i < 8; i++) {
            const lam_vec3 from = lami_scale(lami_normalize(test_random_point(&random, -1, 1)), 99);
            cr_ok(lam_view_set_light(
                f.view, 1,
                LAM_DESC(lam_light, .kind = i % 2 ? LAM_LIGHT_SPOT : LAM_LIGHT_DIRECTIONAL,
                         .position = from, .direction = lami_scale(from, -1), .cone_angle = 40)));
            fixture_look(&f, lami_add(from, test_random_point(&random, -80, 80)), (lam_vec3){0});
            fixture_set_effects(&f, NULL);
            lam_image *plain = lam_image_ref(fixture_draw(&f));
            fixture_set_effects(&f, SHADOWS(.shadow_size = 512));
            cr_assert_eq(props_differences(plain, fixture_draw(&f), 3), 0, "light %d", i);
            lam_image_unref(plain);
        }
        fixture_close(&f);
    }
}

/* Its left half is cut away. */
static void show_stencil(const fixture *f, double bottom, double top) {
    const uint8_t texels[] = {255, 255, 255, 0, 255, 255, 255, 255};
    lam_image *image = NULL;
    cr_ok(lam_image_create(LAM_DESC(lam_image_desc, .width = 2, .height = 1, .pixels = texels),
                           &image));
    const lam_material *mask = LAM_DESC(lam_material, .color_map = image, .wrap_u = LAM_WRAP_CLAMP,
                                        .alpha_mode = LAM_ALPHA_MASK);
    fixture_rectangle(f, -90, bottom, -50, top, 40, LAM_DESC(lam_aspect, .material = mask));
    lam_image_unref(image);
}

TestBothDrivers(shadows, come_from_what_is_opaque_and_kept_even_out_of_sight) {
    fixture f = open_floor(driver, 60);
    add_sun(&f);
    /* All are left of the picture, and would shade x from -30 to 10. */
    show_stencil(&f, -60, -50);
    lam_structure *cut = fixture_rectangle(&f, -90, -45, -50, -35, 40, MATT);
    cr_ok(lam_structure_set_clip_planes(cut, &(lam_clip_plane){{1, 0, 0, 70}}, 1));
    fixture_rectangle(&f, -90, -30, -50, -20, 40, LAM_DESC(lam_aspect, .no_shadow = true));
    fixture_rectangle(&f, -90, -15, -50, -5, 40, UNLIT(0xFFFFFF80));
    cr_ok(lam_structure_set_layer(fixture_rectangle(&f, -90, 0, -50, 10, 40, MATT),
                                  LAM_LAYER_UNDERLAY));
    fixture_rectangle(&f, -90, 15, -50, 25, 40, MATT);
    const lam_clip_plane corner[] = {{{1, 0, 0, 70}}, {{0, -1, 0, 12}, true}};
    cr_ok(lam_view_set_clip_planes(f.view, corner, 2));
    fixture_set_effects(&f, SHADOWS(.shadow_size = 256));
    fixture_draw(&f);
    for (int i = 0; i < 6; i++) {
        cr_shows(&f, -14, 15 * i - 35, 0, WHITE, 1);
        cr_shows(&f, -6, 15 * i - 35, 0, i < 2 || i == 5 ? BLACK : WHITE, 1);
    }
    fixture_close(&f);
}

TestBothDrivers(shadows, take_away_their_own_light_alone_under_every_shading) {
    fixture f = open_floor(driver, 60);
    fixture_rectangle(&f, -8, -8, 8, 8, 30, MATT);
    const uint32_t colors[] = {RED, GREEN, BLUE};
    const lam_vec3 ways[] = {{1, 0, -1}, {0, 1, -1}, {-1, 0, -1}};
    for (int i = 0; i < 3; i++)
        cr_ok(lam_view_add_light(
            f.view, LAM_DESC(lam_light, .color = fixture_color(colors[i]), .direction = ways[i])));
    for (lam_shading shading = LAM_SHADING_FLAT; shading <= LAM_SHADING_PBR; shading++) {
        fixture_set_effects(&f,
                            SHADOWS(.shadow_size = 128, .shading = shading,
                                    .environment_intensity = 1e-6F, .tone_mapping = LAM_TONE_NONE));
        fixture_draw(&f);
        const uint32_t lit = fixture_pixel_at(&f, 0, -30, 0);
        cr_assert_gt(test_color_distance(lit, BLACK), 100);
        for (int i = 0; i < 3; i++)
            cr_shows(&f, 30 * ways[i].x, 30 * ways[i].y, 0, (lit & ~colors[i]) | BLACK, 1);
    }
    fixture_close(&f);
}

TestBothDrivers(shadows, dim_the_environment_of_pbr_surfaces) {
    fixture f = open_floor(driver, 60);
    fixture_rectangle(&f, -38, -8, -22, 8, 30, MATT);
    cr_ok(lam_view_add_light(f.view,
                             LAM_DESC(lam_light, .direction = {1, 0, -1}, .intensity = 1e-6F)));
    fixture_set_effects(&f, SHADOWS(.shadow_size = 128, .shading = LAM_SHADING_PBR,
                                    .tone_mapping = LAM_TONE_NONE, .exposure = 0.5F));
    fixture_draw(&f);
    cr_near(light_at(&f, SIDE / 2, SIDE / 2) / light_at(&f, SIDE / 2, 5), 1 - 0.7 * sqrt(0.5),
            0.02);
    fixture_close(&f);
}

TestBothDrivers(shadows, are_all_that_shows_of_the_ground) {
    fixture f = fixture_open(driver, SIDE, SIDE);
    lam_view_clear_lights(f.view);
    add_sun(&f);
    fixture_show(&f, fixture_box_array(lami_vec3(-30, -20, -7), lami_vec3(-10, 10, 13)), MATT);
    cr_ok(lam_view_set_background(f.view,
                                  LAM_DESC(lam_background, .kind = LAM_BACKGROUND_TRANSPARENT)));
    fixture_set_effects(&f, SHADOWS(.ground = true, .shadow_size = 256));
    fixture_draw(&f);
    cr_shows(&f, -9, 0, 0, 0x00000066, 1);
    cr_shows(&f, 18.5, 18.5, 0, 0x00000066, 1); /* The top's far corner falls on (20, 20). */
    cr_shows(&f, 21.5, 18.5, 0, 0, 0);
    cr_shows(&f, 18.5, 21.5, 0, 0, 0);
    lam_box box;
    cr_ok(lam_view_get_box(f.view, &box));
    cr_near_vec3(box.max, lami_vec3(-10, 10, 13), 1e-3);

    /* What casts no shadow, as an annotation does not, leaves the ground where it was. */
    fixture_show(&f, fixture_box_array(lami_vec3(-30, -20, -17), lami_vec3(-20, -10, -12)),
                 LAM_DESC(lam_aspect, .no_shadow = true));
    fixture_draw(&f);
    cr_shows(&f, 18.5, 18.5, 0, 0x00000066, 1);
    cr_shows(&f, 21.5, 18.5, 0, 0, 0);

    fixture_look(&f, lami_vec3(0, 0, -1000), lami_vec3(0, 0, 0));
    fixture_draw(&f);
    cr_shows(&f, 0, 0, 0, 0, 0);
    fixture_close(&f);
}

TestBothDrivers(shadows, fall_on_immediate_layers_over_a_kept_frame_but_not_on_overlays) {
    fixture f = open_floor(driver, 60);
    fixture_rectangle(&f, -30, -20, -10, 10, 20, MATT);
    add_sun(&f);
    fixture_set_effects(&f, SHADOWS(.shadow_size = 512));
    lam_structure *patch = fixture_rectangle(&f, 10, 0, 30, 10, 0, MATT);
    cr_ok(lam_structure_set_layer(patch, LAM_LAYER_TOP));
    fixture_draw(&f);
    cr_ok(lam_structure_set_transform(patch, lam_transform_translation(lami_vec3(0, 0, 0.1))));
    fixture_draw(&f);
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_get_stats(f.view, &stats));
    cr_assert(stats.immediate_only);
    check_shadow(&f, -9, (lam_box){{0, -10}, {20, 20}}, 1);
    cr_ok(lam_structure_set_layer(patch, LAM_LAYER_OVERLAY));
    fixture_draw(&f);
    cr_shows(&f, 15, 5, 0, WHITE, 1);
    fixture_close(&f);
}
