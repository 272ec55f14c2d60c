#include "tests/measure/parts.h"

#include <stdlib.h>

TestSuite(measures, .init = parts_open, .fini = parts_close);

#define FACE(...) feature_at(part, LAM_FEATURE_FACE, __VA_ARGS__)
#define EDGE(...) feature_at(part, LAM_FEATURE_EDGE, __VA_ARGS__)

static lam_object *add_torus(double radius, double minor_radius, lam_vec3 center) {
    lam_shape *shape;
    cr_ok(lam_shape_create_torus(radius, minor_radius, LAM_DESC(lam_facet_desc, .facet_angle = 20),
                                 &shape));
    return add_part(shape, center);
}

Test(measures, turned_balls_and_skew_pins_are_as_far_apart_as_their_true_surfaces) {
    test_random random = {1};
    for (int i = 0; i < 20; i++) {
        const lam_vec3 way = lami_normalize(test_random_point(&random, -1, 1));
        const double gap = pow(10, test_random_between(&random, -4, 1));
        lam_object *balls[] = {add_ball(3, (lam_vec3){0}), add_ball(5, lami_scale(way, 8 + gap))};
        turn_part(balls[1], test_random_point(&random, -1, 1), 50);
        const lam_measures m = measure_two(whole(balls[0]), whole(balls[1]));
        cr_exact(m, DISTANCE, gap);
        cr_near_vec3(m.values[LAM_QUANTITY_DISTANCE].from, lami_scale(way, 3), 1e-3);
        cr_exact(measure_two(whole(balls[1]), whole(balls[0])), DISTANCE, gap);

        lam_object *upright = add_pin(3, 40, 25, lami_vec3(0, 0, -10));
        lam_object *leaning = add_pin(2, 40, 20, lami_vec3(5 + gap, -1, 0));
        turn_part(leaning, lami_vec3(1, 0, 0), -test_random_between(&random, 5, 90));
        turn_part(upright, lami_vec3(0, 0, 1), test_random_between(&random, 0, 90));
        cr_exact(measure_two(whole(upright), whole(leaning)), DISTANCE, gap);
    }
}

Test(measures, a_face_ends_at_its_true_edges) {
    lam_object *part = add_tube(10, 20, 5, 30, (lam_vec3){0});
    const lam_feature top = FACE(15, 0, 5);
    const double c = cos(lami_radians(15));
    const double s = sin(lami_radians(15));
    /* Facets cover the first point, though it is in the bore, and miss the second. */
    cr_exact(measure_two(top, point_at(9.9 * c, 9.9 * s, 5)), DISTANCE, 0.1);
    cr_exact(measure_two(top, point_at(19.9 * c, 19.9 * s, 5.25)), DISTANCE, 0.25);
    cr_exact(measure_two(top, point_at(0, 0, 6)), DISTANCE, sqrt(101));
    cr_exact(measure_two(FACE(20, 0, 2), point_at(23 * c, 23 * s, 9)), DISTANCE, 5);
}

Test(measures, round_features_are_measured_between_their_centres_unless_they_share_one) {
    lam_object *part = add_tube(3, 5, 4, 30, (lam_vec3){0});
    const lam_feature rim = EDGE(0, 3, 4);
    const lam_feature wall = FACE(0, 3, 2);
    lam_measures m = measure_two(rim, EDGE(-5, 0, 4));
    cr_assert_eq(m.main, LAM_QUANTITY_DISTANCE);
    cr_exact(m, DEFAULT, 2);
    part = add_pin(1, 9, 30, lami_vec3(30, 40, 0));
    m = measure_two(wall, FACE(31, 40, 7));
    cr_assert_eq(m.main, LAM_QUANTITY_CENTER_DISTANCE);
    cr_exact(m, CENTER_DISTANCE, 50);
    cr_exact(m, DISTANCE, 46);
    cr_exact(m, DELTA_X, 30);
    cr_exact(m, DELTA_Y, 40);
    cr_exact(m, DELTA_Z, 0);
    cr_exact(m, ANGLE, 0);
    cr_exact(measure_two(EDGE(30, 41, 9), rim), DELTA_Z, -5);
}

Test(measures, parallel_faces_are_measured_square_and_others_by_their_angle) {
    lam_object *part = add_box(lami_vec3(0, 0, 0), lami_vec3(10, 10, 2));
    const lam_feature low = FACE(5, 5, 2);
    const lam_feature edge = EDGE(5, 0, 2);
    part = add_box(lami_vec3(14, 0, 0), lami_vec3(20, 10, 5));
    const lam_feature high = FACE(17, 5, 5);
    const lam_feature other_edge = EDGE(17, 0, 5);
    lam_measures m = measure_two(low, high);
    cr_assert_eq(m.main, LAM_QUANTITY_NORMAL_DISTANCE);
    cr_exact(m, DEFAULT, 3);
    cr_exact(m, DISTANCE, 5);
    turn_part(part, lami_vec3(0, 1, 0), -30);
    m = measure_two(low, high);
    cr_assert_eq(m.main, LAM_QUANTITY_ANGLE);
    cr_exact(m, ANGLE, 150);
    cr_assert_not(m.values[LAM_QUANTITY_NORMAL_DISTANCE].is_known);
    cr_exact(measure_two(edge, other_edge), ANGLE, 150);
    cr_exact(measure_two(low, other_edge), ANGLE, 30);
}

Test(measures, an_axis_is_endless) {
    lam_object *ball = add_ball(2, lami_vec3(1000, 7, 0));
    const lam_feature x = {NULL, LAM_FEATURE_AXIS, .direction = {2, 0, 0}};
    const lam_feature y = {NULL, LAM_FEATURE_AXIS, .point = {50, 50, 3}, .direction = {1, 1, 0}};
    cr_exact(measure_two(x, whole(ball)), DISTANCE, 5);
    cr_exact(measure_two(x, y), DISTANCE, 3);
    cr_exact(measure_two(x, y), ANGLE, 45);
}

Test(measures, cones_tori_and_balls_have_their_true_sizes) {
    lam_shape *shape;
    cr_ok(lam_shape_create_cone(6, 0, 8, LAM_DESC(lam_facet_desc, .facet_angle = 20), &shape));
    lam_object *part = add_part(shape, lami_vec3(1, 2, 3));
    lam_measures m = measure_one(FACE(4, 2, 7));
    cr_exact(m, DEFAULT, 12);
    cr_exact(m, MINOR_DIAMETER, 0);
    cr_exact(m, ANGLE, 2 * atan(0.75) * 180 / LAMI_PI);
    cr_exact(m, AREA, 60 * LAMI_PI);
    m = measure_one(whole(part));
    cr_exact(m, DEFAULT, 96 * LAMI_PI);
    cr_exact(m, X, 1);
    cr_exact(m, Z, 5);
    cr_exact(measure_one(EDGE(1, 8, 3)), LENGTH, 12 * LAMI_PI);

    part = add_torus(22, 2, (lam_vec3){0});
    m = measure_one(FACE(0, 24, 0));
    cr_exact(m, DEFAULT, 44);
    cr_exact(m, MINOR_DIAMETER, 4);
    m = measure_one((lam_feature){part, LAM_FEATURE_SOLID});
    cr_exact(m, AREA, 176 * LAMI_PI * LAMI_PI);
    cr_exact(m, VOLUME, 176 * LAMI_PI * LAMI_PI);
    cr_exact(measure_one(whole(add_ball(3, (lam_vec3){0}))), VOLUME, 36 * LAMI_PI);
}

Test(measures, a_group_is_measured_as_all_its_parts) {
    add_box(lami_vec3(0, 0, 0), lami_vec3(1, 1, 1));
    add_box(lami_vec3(4, 0, 0), lami_vec3(7, 1, 1));
    cr_ok(lam_object_start_erased(add_box(lami_vec3(8, 0, 0), lami_vec3(9, 1, 1))));
    cr_exact(measure_one(whole(assembly)), VOLUME, 4);
    cr_exact(measure_one(whole(assembly)), X, 4.25);
    cr_exact(measure_two(whole(assembly), point_at(10, 0.5, 0.5)), DISTANCE, 3);
    cr_exact(measure_two(whole(assembly), point_at(5, 0.5, 0.5)), DISTANCE, 0);
}

Test(measures, cut_outlines_are_true_lines_and_conics) {
    lam_object *tube = add_tube(17.5, 20, 40, 25, (lam_vec3){0});
    lam_feature inner = {tube, LAM_FEATURE_OUTLINE, .point = {0, 17.4, 9}, .direction = {1, 0, 0}};
    lam_feature outer = inner;
    outer.point.y = 19.9;
    cr_exact(measure_two(inner, outer), DEFAULT, 2.5);
    cr_exact(measure_one(outer), LENGTH, 40);
    inner.direction = outer.direction = lami_vec3(0, 0, 1);
    cr_exact(measure_two(inner, outer), DEFAULT, 2.5);
    cr_exact(measure_one(inner), DEFAULT, 35);
    outer.direction = lami_vec3(0, 7, 24);
    cr_exact(measure_one(outer), DIAMETER, 40 * 25.0 / 24);

    lam_feature ring = {add_torus(22, 2, (lam_vec3){0}), LAM_FEATURE_OUTLINE, .point = {0, 24, 0},
                        .direction = {1, 0, 0}};
    cr_exact(measure_one(ring), DEFAULT, 4);
    ring.point.x = 5; /* Off the axis, the cut is no conic. */
    const lam_value far = measure_two(ring, point_at(5, 30, 0)).values[LAM_QUANTITY_DISTANCE];
    cr_assert_not(far.is_exact);
    cr_near(far.value, 30 - sqrt(24 * 24 - 25), far.error);
}

Test(measures, they_hold_while_exploded_mirrored_scaled_and_far_away) {
    lam_object *a = add_ball(3, (lam_vec3){0});
    lam_object *b = add_tube(4, 6, 2, 20, lami_vec3(0, 0, 3));
    cr_ok(lam_object_set_explosion(assembly, 2));
    cr_exact(measure_two(whole(a), whole(b)), DISTANCE, 2);
    lam_transform far = lam_transform_scaling(lami_vec3(-2, 2, 2));
    far.m[0][3] = 1e9;
    cr_ok(lam_object_set_transform(assembly, far));
    cr_exact(measure_two(whole(a), whole(b)), DISTANCE, 4);
    cr_exact(measure_one(whole(b)), VOLUME, 8 * 40 * LAMI_PI);

    cr_ok(lam_object_set_transform(assembly, lam_transform_scaling(lami_vec3(1, 2, 3))));
    cr_exact(measure_one(whole(a)), VOLUME, 6 * 36 * LAMI_PI);
    const lam_value gap = measure_two(whole(a), point_at(0, 10, 0)).values[LAM_QUANTITY_DISTANCE];
    cr_assert_not(gap.is_exact);
    cr_near(gap.value, 4, gap.error);
}

static void expect_estimate(lam_value value, double truth, double most_error) {
    cr_assert(value.is_known && !value.is_exact, "%g for %g", value.value, truth);
    cr_near(value.value, truth, value.error);
    cr_assert_lt(value.error, most_error);
}

Test(measures, a_mesh_gives_estimates_whose_errors_cover_the_truth) {
    lam_object *part = add_mesh_of(add_tube(17.5, 20, 40, 15, (lam_vec3){0}));
    const double c = cos(lami_radians(7.5));
    const double s = sin(lami_radians(7.5));
    lam_measures m = measure_two(whole(part), point_at(30 * c, 30 * s, 20));
    expect_estimate(m.values[LAM_QUANTITY_DISTANCE], 10, 0.5);
    cr_assert_str_eq(text_of(m, LAM_QUANTITY_DISTANCE, MILLIMETERS), "≈10 mm");
    m = measure_one(whole(part));
    expect_estimate(m.values[LAM_QUANTITY_VOLUME], 3750 * LAMI_PI, 4000);
    expect_estimate(m.values[LAM_QUANTITY_AREA], 3187.5 * LAMI_PI, 400);
    m = measure_one(EDGE(0, 20, 40));
    expect_estimate(m.values[LAM_QUANTITY_DEFAULT], 40, 1e-3);
    expect_estimate(m.values[LAM_QUANTITY_LENGTH], 40 * LAMI_PI, 2);
    expect_estimate(measure_one(FACE(0, 17.5, 9)).values[LAM_QUANTITY_DEFAULT], 35, 1e-3);
    expect_estimate(measure_two(FACE(0, 19, 0), FACE(0, 19, 40)).values[0], 40, 1e-3);
    const lam_feature inner = {part, LAM_FEATURE_OUTLINE, .point = {17.4 * c, 17.4 * s, 9},
                               .direction = {-s, c, 0}};
    expect_estimate(measure_two(inner, point_at(0, 0, 9)).values[0], 17.5, 0.5);
}

static const char *written(lam_quantity quantity, double value, double error,
                           lam_value_format format) {
    lam_measures m = {sizeof m, .main = quantity};
    m.values[quantity] = (lam_value){value, error, .is_known = true, .is_exact = error == 0};
    return text_of(m, LAM_QUANTITY_DEFAULT, format);
}

Test(measures, values_are_written_in_the_chosen_unit_with_only_true_digits) {
    const lam_value_format inches = {0.001, LAM_UNIT_INCH};
    const lam_value_format fixed = {0.001, .decimals = 4, .has_decimals = true,
                                    .decimal_comma = true};
    cr_assert_str_eq(written(LAM_QUANTITY_DIAMETER, 40.025, 0, MILLIMETERS), "Ø40.025 mm");
    cr_assert_str_eq(written(LAM_QUANTITY_DISTANCE, 0.0125, 0, MILLIMETERS), "0.0125 mm");
    cr_assert_str_eq(written(LAM_QUANTITY_DELTA_X, -1e-14, 0, MILLIMETERS), "0 mm");
    cr_assert_str_eq(written(LAM_QUANTITY_AREA, 645.16, 0, inches), "1 in²");
    cr_assert_str_eq(written(LAM_QUANTITY_ANGLE, 30, 0, inches), "30°");
    cr_assert_str_eq(written(LAM_QUANTITY_VOLUME, 123456.789, 0, MILLIMETERS), "123456.8 mm³");
    cr_assert_str_eq(written(LAM_QUANTITY_VOLUME, 2.5, 0, (lam_value_format){0}), "2.5");
    cr_assert_str_eq(written(LAM_QUANTITY_RADIUS, 0.25, 0, (lam_value_format){1}), "R0.25 m");
    cr_assert_str_eq(written(LAM_QUANTITY_LENGTH, 2.5, 0, fixed), "2,5000 mm");
    cr_assert_str_eq(written(LAM_QUANTITY_LENGTH, 22.879, 0.04, fixed), "≈22,9 mm");
    cr_assert_str_eq(written(LAM_QUANTITY_VOLUME, 11647, 300, MILLIMETERS), "≈12000 mm³");
    cr_assert_str_eq(text_of((lam_measures){sizeof(lam_measures)}, LAM_QUANTITY_AREA, inches), "");
    cr_assert_str_eq(lam_quantity_name(LAM_QUANTITY_DISTANCE), "Least distance");
    cr_assert_null(lam_quantity_name(LAM_QUANTITY_Z + 1));
}

Test(measures, features_that_do_not_exist_are_refused) {
    lam_object *empty = assembly;
    lam_measures m = {sizeof m};
    cr_fails(lam_measure(&(lam_feature){empty, LAM_FEATURE_PART}, NULL, &m), LAM_ERROR_ARGUMENT);
    lam_object *box = add_box(lami_vec3(0, 0, 0), lami_vec3(1, 1, 1));
    const lam_feature bad[] = {
        {0},
        {box, (lam_feature_kind)99},
        {box, LAM_FEATURE_FACE, 6},
        {box, LAM_FEATURE_SOLID, 1},
        {assembly, LAM_FEATURE_EDGE},
        {NULL, LAM_FEATURE_PART},
        {NULL, LAM_FEATURE_AXIS},
        {NULL, LAM_FEATURE_POINT, .point = {(double)NAN}},
        {box, LAM_FEATURE_OUTLINE, .point = {5, 0, 0}, .direction = {1, 0, 0}}};
    for (size_t i = 0; i < LAMI_COUNT(bad); i++)
        cr_fails(lam_measure(&bad[i], NULL, &m), LAM_ERROR_ARGUMENT);
    char text[LAM_VALUE_TEXT_SIZE];
    cr_fails(lam_measures_write(&m, LAM_QUANTITY_AREA, &(lam_value_format){-1}, text),
             LAM_ERROR_ARGUMENT);
}

static void *reallocate_up_to_a_megabyte(void *user, void *block, size_t size) {
    (void)user;
    return size <= 1 << 20 ? realloc(block, size) : NULL;
}

static void release(void *user, void *block) {
    (void)user;
    free(block);
}

/* A damaged file can hold these. Rounding keeps their chords from fitting, however short. */
Test(measuring, a_circle_that_is_lost_in_rounding_takes_little_memory) {
    cr_ok(lam_set_allocator(
        LAM_DESC(lam_allocator, .reallocate = reallocate_up_to_a_megabyte, .release = release)));
    const lam_vec3 x = {1, 0, 0}, z = {0, 0, 1};
    const lam_curve circles[] = {{LAM_CURVE_CIRCLE, 0, 0, 6, {1e20, 1e20, 0}, z, x, 1},
                                 {LAM_CURVE_CIRCLE, 0, 1e16, 1e16 + 6, {0}, z, x, 1}};
    parts_open();
    for (size_t i = 0; i < LAMI_COUNT(circles); i++) {
        lam_shape *shape;
        cr_ok(lam_shape_create(
            LAM_DESC(lam_shape_desc, .edge_count = 1, .edges = &(lam_edge){.point_count = 2},
                     .edge_point_count = 2, .edge_points = (const lam_vec3[]){x, {0, 1, 0}},
                     .curves = &circles[i]),
            &shape));
        const lam_feature edge = {add_part(shape, (lam_vec3){0}), LAM_FEATURE_EDGE};
        const lam_vec3 point = lami_add(circles[i].origin, z);
        const lam_measures m = measure_two(edge, point_at(point.x, point.y, point.z));
        cr_assert(m.values[LAM_QUANTITY_DISTANCE].value < 1.5);
    }
    parts_close();
}
