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

Test(dimension, may_be_zero) {
    check_reads(DIMENSION(.to = {0, 35, 0}, .offset = {0, -10, 0}, .direction = {1, 0, 0}), 0, "0");
    check_reads(DIMENSION(.offset = {0, 0, 5}, .unit = "mm"), 0, "0 mm");
    check_reads(ANGLE(.to = {3, 0, 0}), 0, "0°");
}

#define TOLERANCE(kind, ...) DIMENSION(.to = {25, 0, 0}, .tolerance = kind, __VA_ARGS__)

Test(dimension, writes_tolerances_without_rounding_them) {
    check_reads(TOLERANCE(LAM_TOLERANCE_SYMMETRIC, .upper = 0.005, .unit = "mm"), 25,
                "25 ±0.005 mm");
    check_reads(TOLERANCE(LAM_TOLERANCE_SYMMETRIC, .upper = 0.1, .has_precision = true), 25,
                "25 ±0.1");
    check_reads(TOLERANCE(LAM_TOLERANCE_DEVIATIONS, .upper = 0.2, .lower = -0.05), 25,
                "25 +0.20/−0.05");
    check_reads(TOLERANCE(LAM_TOLERANCE_DEVIATIONS, .upper = 0.021, .text = "2 × <> H7"), 25,
                "2 × 25 +0.021/0 H7");
    check_reads(TOLERANCE(LAM_TOLERANCE_LIMITS, .lower = -0.1, .decimal_comma = true), 25,
                "25,0/24,9");
    check_reads(ANGLE(.to = {1, 1, 0}, .tolerance = LAM_TOLERANCE_SYMMETRIC, .upper = 0.5), 45,
                "45° ±0.5°");
}

Test(dimension, ignores_a_locale_with_a_decimal_comma) {
    if (!setlocale(LC_NUMERIC, "de_DE"))
        cr_skip_test("there is no German locale");
    cr_assert_str_eq(localeconv()->decimal_point, ",");
    check_reads(DIMENSION(.to = {1234.5, 0, 0}), 1234.5, "1234.5");
}

Test(dimension, refuses_what_cannot_be_measured) {
    const lam_dimension_desc *cases[] = {
        DIMENSION(.to = {0, 0, 0}),
        DIMENSION(.to = {1, 0, 0}, .tolerance = LAM_TOLERANCE_SYMMETRIC, .upper = -1),
        DIMENSION(.to = {1, 0, 0}, .tolerance = LAM_TOLERANCE_LIMITS, .lower = 1),
        DIMENSION(.to = {1, 0, 0}, .text_shift = INFINITY),
        DIMENSION(.to = {1, 0, 0}, .offset = {NAN, 0, 0}),
        DIMENSION(.to = {1, 0, 0}, .unit = "\xB5m"),
        DIMENSION(.kind = LAM_DIMENSION_RADIUS),
        ANGLE(.to = {0, 0, 0}),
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

static lam_object *show(test_viewer *viewer, const lam_dimension_desc *desc) {
    lam_object *dimension = NULL;
    cr_ok(lam_dimension_create(desc, &dimension));
    viewer_show(viewer, dimension);
    fixture_draw(&viewer->f);
    return dimension;
}

#define ACROSS(...) DIMENSION(.from = {-100, 0, 0}, .to = {100, 0, 0}, __VA_ARGS__)

VIEWER_TEST(dimension, puts_its_arrows_and_its_text_where_they_are_asked_for) {
    show(viewer, ACROSS(.arrows = LAM_ARROWS_OUTSIDE, .text_shift = -40, .backing = {1, 1, 0, 1}));
    cr_assert_gt(thickness(viewer, 50 - 11), 3);
    cr_near(thickness(viewer, 50 + 10), 1, 0.2);
    cr_near(thickness(viewer, 150), 1, 0.2);
    cr_shows(&viewer->f, -40, 8, 0, 0xFFFF00FF, 2);
}

VIEWER_TEST(dimension, of_an_angle_has_arrows_and_a_text_along_its_arc) {
    show(viewer, ANGLE(.to = {-2, 0, 0}, .normal = {0, 0, 1}, .reach = 60, .text = "------",
                       .text_in_plane = true, .backing = {1, 1, 0, 1}));
    cr_assert_gt(viewer_ink(viewer, (lam_rect){200, 90, 20, 1}), 3);
    cr_shows(&viewer->f, 14, 77, 0, 0xFFFF00FF, 2);
}

VIEWER_TEST(dimension, of_zero_shows_two_arrows_that_meet) {
    show(viewer, DIMENSION(.from = {0, -40, 0}, .to = {0, -60, 0}, .offset = {0, 40, 0},
                           .direction = {1, 0, 0}));
    cr_assert_gt(thickness(viewer, 150 - 11), 3);
    cr_assert_gt(thickness(viewer, 150 + 10), 3);
    cr_assert_gt(viewer_ink(viewer, (lam_rect){172, 90, 12, 20}), 10);
}

VIEWER_TEST(dimension, in_its_plane_reads_the_same_from_behind) {
    show(viewer,
         ACROSS(.text = "L---", .text_size = 30, .text_in_plane = true, .normal = {0, 0, 1}));
    lam_image *front = lam_image_ref(viewer->f.image);
    cr_assert_gt(viewer_ink(viewer, (lam_rect){120, 60, 60, 37}), 80);
    cr_near(thickness(viewer, 170), 1, 0.3);
    for (int up = -1; up <= 1; up += 2) {
        cr_ok(lam_camera_look_at(viewer->f.camera, lami_vec3(0, 0, -1000), lami_vec3(0, 0, 0),
                                 lami_vec3(0, up, 0)));
        cr_assert_gt(test_image_agreement(front, fixture_draw(&viewer->f), WHITE, 40), 0.95);
    }
    lam_image_unref(front);
}

static uint64_t part_at(test_viewer *viewer, int x, int y) {
    lam_hit hit = LAM_INIT(lam_hit);
    cr_ok(lam_context_pick(viewer->context, viewer->f.view, x, y, NULL, &hit));
    cr_assert_eq(hit.owner.kind, LAM_OWNER_PART);
    return hit.owner.id;
}

VIEWER_TEST(dimension, has_a_text_that_is_picked_and_highlighted_apart_from_its_line) {
    lam_context_set_selection_modes(viewer->context, LAM_SELECT_PARTS);
    for (int in_plane = 0; in_plane < 2; in_plane++) {
        show(viewer,
             ACROSS(.text_in_plane = in_plane, .normal = {0, 0, 1}, .backing = {1, 1, 0, 1}));
        const int y = in_plane ? 88 : 100;
        cr_assert_eq(part_at(viewer, 150, y), LAM_ANNOTATION_TEXT);
        cr_assert_eq(part_at(viewer, 100, 100), LAM_ANNOTATION_LINES);
        const uint32_t arrow = fixture_pixel_at(&viewer->f, 90, 0, 0);
        cr_assert_gt(test_count_pixels(viewer->f.image, 0xFFFF00FF, 2), 200);
        cr_ok(lam_context_hover_at(viewer->context, viewer->f.view, 150, y, NULL));
        cr_assert_eq(test_count_pixels(fixture_draw(&viewer->f), 0xFFFF00FF, 2), 0);
        cr_shows(&viewer->f, 90, 0, 0, arrow, 0);
        cr_ok(lam_context_remove_all(viewer->context));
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
