#include "tests/effects/props.h"

#define FXAA(...) LAM_DESC(lam_effects, .antialiasing = LAM_AA_FXAA, __VA_ARGS__)

/* All that lies below y = x / 8 + 0.02. */
static lam_structure *show_slope(const fixture *f, uint32_t color) {
    const lam_vec3 corners[] = {{-80, -40, 0}, {80, -40, 0}, {80, 10.02, 0}, {-80, -9.98, 0}};
    return fixture_show(f, fixture_quad_array(corners), UNLIT(color));
}

TestEachDriver(fxaa, gives_a_stair_the_coverage_of_its_true_edge) {
    fixture f = fixture_open(driver, 96, 32);
    show_slope(&f, BLACK);
    fixture_set_effects(&f, FXAA(.ssao = false));
    fixture_draw(&f);
    for (int x = 16; x < 80; x++) {
        double covered = 0;
        for (int y = 0; y < 32; y++)
            covered += 1 - lam_srgb_to_linear((float)(test_pixel(f.image, x, y) >> 24) / 255);
        cr_near(covered, 16 + (x + 0.5 - 48) / 8, 0.15);
    }
    fixture_close(&f);
}

TestBothDrivers(fxaa, leaves_straight_edges_and_lines_sharp) {
    fixture f = fixture_open(driver, 48, 48);
    fixture_rectangle(&f, -40, -40, 40, -10, 0, UNLIT(BLUE));
    fixture_rectangle(&f, -40, 10, 40, 11, 0, UNLIT(BLACK));
    lam_image *plain = lam_image_ref(fixture_draw(&f));
    fixture_set_effects(&f, FXAA(.ssao = false));
    cr_assert(test_images_equal(plain, fixture_draw(&f)));
    lam_image_unref(plain);
    fixture_close(&f);
}

static size_t count_mixed(fixture *f, uint32_t color, const lam_effects *effects) {
    fixture_set_effects(f, effects);
    fixture_draw(f);
    return (size_t)96 * 32 - test_count_pixels(f->image, WHITE, 0) -
           test_count_pixels(f->image, color, 0);
}

TestBothDrivers(fxaa, needs_more_contrast_than_either_threshold) {
    const uint32_t grey = 0xCCCCCCFF; /* A fifth darker than white. */
    fixture f = fixture_open(driver, 96, 32);
    show_slope(&f, grey);
    cr_assert_gt(count_mixed(&f, grey, FXAA(.fxaa_threshold = 0.19F, .fxaa_min_threshold = 0.19F)),
                 60);
    cr_assert_eq(count_mixed(&f, grey, FXAA(.fxaa_threshold = 0.21F)), 0);
    cr_assert_eq(count_mixed(&f, grey, FXAA(.fxaa_min_threshold = 0.21F)), 0);
    fixture_close(&f);
}

TestBothDrivers(fxaa, skips_overlays_but_not_other_immediate_layers) {
    fixture f = fixture_open(driver, 96, 32);
    lam_structure *slope = show_slope(&f, RED);
    cr_ok(lam_structure_set_layer(slope, LAM_LAYER_TOPMOST));
    cr_assert_gt(count_mixed(&f, RED, FXAA(.ssao = false)), 60);
    cr_ok(lam_structure_set_layer(slope, LAM_LAYER_OVERLAY));
    cr_assert_eq(count_mixed(&f, RED, FXAA(.ssao = false)), 0);
    cr_assert_gt(test_count_pixels(f.image, RED, 0), 1000);
    fixture_close(&f);
}

TestBothDrivers(fxaa, leaves_no_fringe_over_a_transparent_background) {
    static const uint32_t colors[] = {WHITE, BLACK, 0xF0C020FF};
    fixture f = fixture_open(driver, 96, 32);
    cr_ok(lam_view_set_background(f.view,
                                  LAM_DESC(lam_background, .kind = LAM_BACKGROUND_TRANSPARENT)));
    fixture_set_effects(&f, FXAA(.ssao = false));
    for (int i = 0; i < 3; i++) {
        lam_structure *slope = show_slope(&f, colors[i]);
        fixture_draw(&f);
        int partial = 0;
        int discoloured = 0;
        for (int k = 0; k < 96 * 32; k++) {
            const uint32_t pixel = test_pixel(f.image, k % 96, k / 96);
            partial += (pixel & 0xFF) > 0 && (pixel & 0xFF) < 255;
            discoloured += (pixel & 0xFF) > 8 && test_color_distance(pixel | 0xFF, colors[i]) > 6;
        }
        cr_assert_gt(partial, 60);
        cr_assert_eq(discoloured, 0);
        lam_structure_erase(slope);
    }
    fixture_close(&f);
}

TestBothDrivers(fxaa, over_a_kept_frame_equals_a_full_redraw) {
    fixture f = fixture_open(driver, 520, 140);
    fixture_show(&f, fixture_sphere_array(60, 12), NULL);
    show_slope(&f, GREEN);
    lam_structure *movers[2];
    for (int i = 0; i < 2; i++) {
        const lam_vec3 corners[] = {{0, 0, 50}, {40, 3, 50}, {37, 30, 50}, {-2, 25, 50}};
        movers[i] = fixture_show(&f, fixture_quad_array(corners), UNLIT(i ? 0x0000FF80 : RED));
        cr_ok(lam_structure_set_layer(movers[i], i ? LAM_LAYER_OVERLAY : LAM_LAYER_TOP));
    }
    fixture_set_effects(&f, FXAA(.ssao = true));
    fixture_draw(&f);
    for (int step = 0; step < 6; step++) {
        for (int turn = 0; turn < 2; turn++) {
            const lam_vec3 to = {-172 + 64 * step + 150 * turn, 15 * (step % 3) - 65, 0};
            cr_ok(lam_structure_set_transform(movers[step % 2], lam_transform_translation(to)));
            fixture_draw(&f);
        }
        lam_frame_stats stats = LAM_INIT(lam_frame_stats);
        cr_ok(lam_view_get_stats(f.view, &stats));
        cr_assert(stats.immediate_only);
        lam_image *full = NULL;
        cr_ok(lam_view_render(f.view, NULL, &full));
        cr_assert(test_images_equal(f.image, full), "step %d", step);
        lam_image_unref(full);
    }
    fixture_close(&f);
}

TestBothDrivers(fxaa, smooths_over_the_colours_that_a_view_keeps) {
    fixture f = fixture_open(driver, 96, 32);
    lam_structure *first = fixture_rectangle(&f, -48, -16, 48, 16, 0, UNLIT(BLUE));
    fixture_draw(&f);
    lam_structure_erase(first);
    show_slope(&f, WHITE);
    cr_ok(lam_view_set_options(f.view, LAM_DESC(lam_view_options, .keep_color = true)));
    const size_t mixed = count_mixed(&f, BLUE, FXAA(.ssao = false));
    cr_assert(mixed > 60 && mixed < 200);
    cr_shows(&f, 0, 10, 0, BLUE, 0);
    fixture_close(&f);
}
