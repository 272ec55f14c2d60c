#include "tests/context/viewer.h"

#include <locale.h>

#define DIMENSION(...) LAM_DESC(lam_dimension_desc, __VA_ARGS__)
#define ANGLE(...) DIMENSION(.kind = LAM_DIMENSION_ANGLE, .from = {2, 0, 0}, __VA_ARGS__)

static void check_reads(const lam_dimension_desc *desc, double value, const char *text) {
    lam_object *dimension = NULL;
    cr_ok(lam_dimension_create(desc, &dimension));
    cr_near(lam_dimension_value(dimension), value, 1e-9);
    cr_assert_str_eq(lam_dimension_text(dimension), text);
    lam_object_unref(dimension);
}

Test(dimension, measures_lengths_aligned_or_along_a_direction) {
    check_reads(DIMENSION(.from = {1, 1, 1}, .to = {4, 5, 13}, .unit = "mm"), 13, "13 mm");
    check_reads(DIMENSION(.to = {3, 4, 0}, .direction = {0, -5, 0}), 4, "4");
}

Test(dimension, measures_acute_straight_and_reflex_angles) {
    check_reads(ANGLE(.to = {5, 5, 0}), 45, "45°");
    check_reads(ANGLE(.to = {-1, 0, 0}, .normal = {0, 0, 1}), 180, "180°");
    check_reads(ANGLE(.to = {0, 1, 0}, .normal = {0, 0, -1}), 270, "270°");
}

Test(dimension, measures_circles) {
    check_reads(DIMENSION(.kind = LAM_DIMENSION_RADIUS, .to = {0, 6.25, 0}), 6.25, "R6.25");
    check_reads(DIMENSION(.kind = LAM_DIMENSION_DIAMETER, .to = {0, 6.25, 0}, .text = "4 × <> H7"),
                12.5, "4 × Ø12.5 H7");
}

Test(dimension, writes_units_and_decimals_as_asked) {
    check_reads(DIMENSION(.to = {12.7, 0, 0}, .scale = 1 / 25.4, .unit = "\"", .precision = 3,
                          .has_precision = true),
                12.7, "0.500\"");
    check_reads(DIMENSION(.to = {99.7, 0, 0}, .has_precision = true), 99.7, "100");
    check_reads(DIMENSION(.to = {1.239, 0, 0}, .decimal_comma = true), 1.239, "1,24");
    check_reads(DIMENSION(.to = {1, 0, 0}, .text = "%s%n <>"), 1, "%s%n 1");
}

Test(dimension, ignores_a_locale_with_a_decimal_comma) {
    if (!setlocale(LC_NUMERIC, "de_DE"))
        cr_skip_test("there is no German locale");
    cr_assert_str_eq(localeconv()->decimal_point, ",");
    check_reads(DIMENSION(.to = {1234.5, 0, 0}), 1234.5, "1234.5");
}

Test(dimension, refuses_what_cannot_be_measured) {
    const lam_dimension_desc *cases[] = {
        DIMENSION(.to = {1, 0, 0}, .direction = {0, 1, 0}),
        DIMENSION(.to = {1, 0, 0}, .offset = {NAN, 0, 0}),
        DIMENSION(.to = {1, 0, 0}, .unit = "\xB5m"),
        DIMENSION(.kind = LAM_DIMENSION_RADIUS),
        ANGLE(.to = {3, 0, 0}),
        ANGLE(.to = {-3, 0, 0}),
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        lam_object *dimension = NULL;
        cr_fails(lam_dimension_create(cases[i], &dimension), LAM_ERROR_ARGUMENT);
    }
}

static void show_length(test_viewer *viewer, double length) {
    lam_object *dimension = NULL;
    cr_ok(lam_dimension_create(DIMENSION(.from = {-length / 2, 0, 0}, .to = {length / 2, 0, 0},
                                         .text = "88", .backing = {1, 1, 0, 1}),
                               &dimension));
    viewer_show(viewer, dimension);
}

/* The ink across the middle of the view, in one column. */
static double thickness(const test_viewer *viewer, int x) {
    return viewer_ink(viewer, (lam_rect){x, 90, 1, 20});
}

VIEWER_TEST(dimension, flips_arrows_of_one_size_outside_when_zoomed_out) {
    show_length(viewer, 200);
    fixture_draw(&viewer->f);
    const double head = thickness(viewer, 50 + 10);
    cr_assert_gt(head, 3);
    cr_near(thickness(viewer, 50 + 30), 1, 0.2);
    cr_near(thickness(viewer, 50 - 10), 0, 0.01);

    cr_ok(lam_camera_zoom(viewer->f.camera, lami_vec3(0, 0, 0), 0.1));
    fixture_draw(&viewer->f);
    cr_near(thickness(viewer, 140 - 11), head, 0.5);
    cr_near(thickness(viewer, 150), 1, 0.2);
}

VIEWER_TEST(dimension, shows_the_same_text_from_any_side) {
    show_length(viewer, 120);
    const size_t backing = test_count_pixels(fixture_draw(&viewer->f), 0xFFFF00FF, 2);
    cr_assert_gt(backing, 200);
    for (int side = 0; side < 2 * (LAM_VIEW_BOTTOM + 1); side++) {
        cr_ok(lam_camera_set_projection(viewer->f.camera, (lam_projection)(side % 2)));
        cr_ok(lam_camera_set_standard_view(viewer->f.camera, (lam_standard_view)(side / 2)));
        cr_near((double)test_count_pixels(fixture_draw(&viewer->f), 0xFFFF00FF, 2), (double)backing,
                25);
    }
}

Test(dimension, is_picked_by_its_text_and_its_line) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    show_length(&viewer, 200);
    fixture_draw(&viewer.f);
    cr_assert_not_null(viewer_pick(&viewer, 150, 94));
    cr_assert_not_null(viewer_pick(&viewer, 100, 100));
    cr_assert_null(viewer_pick(&viewer, 100, 80));
    viewer_close(&viewer);
}
