#include "ais/measure/clearance.h"
#include "shape/measure/simplex.h"
#include "tests/measure/parts.h"

TestSuite(clearance, .init = parts_open, .fini = parts_close);

/* The only pair within a distance of 1. It then empties the assembly. */
static lam_part_pair only_pair(void) {
    lam_clearance *clearance;
    cr_ok(lam_clearance_create(assembly, LAM_DESC(lam_clearance_desc, .distance = 1), &clearance));
    cr_assert_eq(lam_clearance_count(clearance), 1);
    const lam_part_pair pair = *lam_clearance_pair(clearance, 0);
    cr_assert_null(lam_clearance_pair(clearance, 1));
    cr_assert_eq(measure_two(whole(pair.b), whole(pair.a)).overlap, pair.overlap);
    lam_clearance_destroy(clearance);
    parts_close();
    parts_open();
    return pair;
}

/* Two parts that should be `gap` apart, or with a negative one overlap. */
static void expect_gap(double gap, const char *what) {
    const lam_part_pair pair = only_pair();
    cr_assert_eq(pair.overlap, gap < 0, "%s, with a gap of %g", what, gap);
    cr_assert(pair.distance.is_exact);
    cr_near(pair.distance.value, fmax(gap, 0), 1e-7);
}

static const double gaps[] = {0.3, 0.001, 0, -0.001, -0.3};

Test(clearance, a_pin_overlaps_its_hole_only_if_it_is_truly_thicker) {
    for (size_t i = 0; i < LAMI_COUNT(gaps); i++) {
        for (int is_flush = 0; is_flush < 2; is_flush++) {
            add_tube(5, 9, 6, 30, (lam_vec3){0});
            turn_part(
                add_pin(5 - gaps[i], is_flush ? 6 : 30, 20, lami_vec3(0, 0, is_flush ? 0 : -3)),
                lami_vec3(0, 0, 1), 7);
            expect_gap(gaps[i], "a pin in a hole");
        }
        add_tube(5, 9, 6, 30, (lam_vec3){0});
        add_pin(4, 30, 20, lami_vec3(0.6 * (1 - gaps[i]), 0.8 * (1 - gaps[i]), -3));
        expect_gap(gaps[i], "a pin to one side of a hole");
    }
}

Test(clearance, touching_at_a_point_a_line_or_a_face_is_no_overlap) {
    for (size_t i = 0; i < LAMI_COUNT(gaps); i++) {
        add_box(lami_vec3(-9, -9, -2), lami_vec3(9, 9, 0));
        turn_part(add_ball(4, lami_vec3(1, 2, 4 + gaps[i])), lami_vec3(1, 2, 0), 33);
        expect_gap(gaps[i], "a ball on a plate");
        add_box(lami_vec3(-9, -9, -2), lami_vec3(9, 9, 0));
        add_box(lami_vec3(-9, 3, gaps[i]), lami_vec3(20, 9, 7));
        expect_gap(gaps[i], "a block on a plate");
        add_box(lami_vec3(-9, -9, -2), lami_vec3(9, 9, 0));
        lam_object *tilted = add_pin(4, 5, 30, lami_vec3(0, 0, 2 + gaps[i]));
        turn_part(tilted, lami_vec3(1, 0.3, 0), 30);
        expect_gap(gaps[i], "a rim on a plate");
        add_pin(3, 20, 30, lami_vec3(0, 0, -10));
        lam_object *across = add_pin(2, 20, 30, lami_vec3(5 + gaps[i], 8, 0));
        turn_part(across, lami_vec3(1, 0, 0), 90);
        turn_part(across, lami_vec3(0, 0, 1), 14);
        expect_gap(gaps[i], "crossed pins");
    }
}

Test(clearance, parts_within_through_or_on_top_of_each_other_overlap) {
    add_box(lami_vec3(-9, -9, -9), lami_vec3(9, 9, 9));
    add_ball(1, lami_vec3(1, 2, 3));
    expect_gap(-1, "a ball in a block");
    add_tube(5, 9, 6, 30, (lam_vec3){0});
    add_tube(5, 9, 6, 20, (lam_vec3){0});
    expect_gap(-1, "a part twice");
    add_box(lami_vec3(-90, -90, 0), lami_vec3(10, 10, 0.01));
    add_box(lami_vec3(0, 0, -10), lami_vec3(0.01, 70, 90));
    expect_gap(-1, "two foils that cross");
}

Test(clearance, the_facets_of_meshes_invent_no_overlap) {
    for (int is_thick = 0; is_thick < 2; is_thick++) {
        add_mesh_of(add_tube(5, 9, 6, 15, (lam_vec3){0}));
        add_mesh_of(add_pin(is_thick ? 5.6 : 5, 30, 10, lami_vec3(0, 0, -3)));
        const lam_part_pair pair = only_pair();
        cr_assert_eq(pair.overlap, is_thick);
        cr_assert_eq(pair.distance.value, 0);
    }
}

Test(clearance, sheets_overlap_only_where_they_pass_through_each_other) {
    const float corners[] = {-5, -5, 0, 5, -5, 0, 0, 5, 0};
    for (int passes = 0; passes < 2; passes++) {
        lam_shape *sheet;
        cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = 3, .positions = corners),
                               &sheet));
        add_part(lam_shape_ref(sheet), (lam_vec3){0});
        turn_part(add_part(sheet, lami_vec3(0, 0, passes ? 1 : 5)), lami_vec3(1, 0, 0), 90);
        cr_assert_eq(only_pair().overlap, passes);
    }
}

Test(clearance, overlaps_come_first_and_then_the_nearest_below_the_distance) {
    const double starts[] = {0, 1.4, 2.5, 3.4, 4.9};
    lam_object *boxes[5];
    for (size_t i = 0; i < 5; i++)
        boxes[i] = add_box(lami_vec3(starts[i], 0, 0), lami_vec3(starts[i] + 1, 1, 1));
    cr_ok(lam_object_set_explosion(assembly, 1));
    lam_clearance *clearance;
    cr_ok(
        lam_clearance_create(assembly, LAM_DESC(lam_clearance_desc, .distance = 0.5), &clearance));
    cr_assert_eq(lam_clearance_count(clearance), 3);
    for (size_t i = 0; i < 3; i++) {
        cr_assert_eq(lam_clearance_pair(clearance, i)->a, boxes[2 - i]);
        cr_assert_eq(lam_clearance_pair(clearance, i)->b, boxes[3 - i]);
    }
    lam_clearance_destroy(clearance);
    cr_ok(lam_clearance_create(assembly, NULL, &clearance));
    cr_assert_eq(lam_clearance_count(clearance), 1);
    lam_clearance_destroy(clearance);
    cr_ok(
        lam_clearance_create(assembly, LAM_DESC(lam_clearance_desc, .tolerance = 0.2), &clearance));
    cr_assert_eq(lam_clearance_count(clearance), 0);
    lam_clearance_destroy(clearance);
    cr_fails(
        lam_clearance_create(assembly, LAM_DESC(lam_clearance_desc, .distance = -1), &clearance),
        LAM_ERROR_ARGUMENT);
}

/* A plate with a grid of pins on it, each of which is near the plate alone. */
static double work_per_pair(int side) {
    add_box(lami_vec3(-5, -5, -2), lami_vec3(10 * side, 10 * side, 0));
    lam_shape *pin = lam_object_shape(add_pin(2, 5, 45, lami_vec3(0, 0, 0.1)));
    for (int i = 1; i < side * side; i++) {
        const int row = i / side;
        add_part(lam_shape_ref(pin), lami_vec3(10 * (i % side), 10 * row, 0.1));
    }
    lam_clearance *clearance;
    cr_ok(lam_clearance_create(assembly, LAM_DESC(lam_clearance_desc, .distance = 1), &clearance));
    cr_assert_eq(lam_clearance_count(clearance), (size_t)side * (size_t)side);
    const double work = (double)lami_clearance_work(clearance) / (side * side);
    lam_clearance_destroy(clearance);
    parts_close();
    parts_open();
    return work;
}

Test(clearance, its_work_grows_as_the_parts_and_pairs_do) {
    const double few = work_per_pair(6);
    const double many = work_per_pair(48);
    cr_assert_lt(many, 1.3 * few, "%g and %g for each pair", few, many);
}

static double work_within(double distance) {
    lam_clearance *clearance;
    cr_ok(lam_clearance_create(assembly, LAM_DESC(lam_clearance_desc, .distance = distance),
                               &clearance));
    cr_assert_eq(lam_clearance_count(clearance), 0);
    const double work = (double)lami_clearance_work(clearance);
    lam_clearance_destroy(clearance);
    return work;
}

Test(clearance, neighbours_that_are_clear_are_walked_only_once) {
    add_mesh_of(add_tube(5, 9, 6, 15, (lam_vec3){0}));
    turn_part(add_mesh_of(add_pin(4.5, 6, 15, (lam_vec3){0})), lami_vec3(1, 2, 9), 7);
    cr_assert_lt(work_within(0.01), 1.2 * work_within(0));
}

static lami_simplex random_simplex(test_random *random) {
    lami_simplex simplex = {.count = 1 + test_random_below(random, 3)};
    double numbers[9];
    for (size_t i = 0; i < LAMI_COUNT(numbers); i++)
        numbers[i] = test_random_between(random, -1, 1);
    memcpy(simplex.corners, numbers, sizeof numbers);
    return simplex;
}

Test(clearance, the_quick_test_parts_most_simplices_and_none_that_are_near) {
    test_random random = {5};
    int far = 0, parted = 0;
    for (int i = 0; i < 5000; i++) {
        const lami_simplex a = random_simplex(&random), b = random_simplex(&random);
        lam_vec3 near[2];
        const double gap = lami_simplex_gap(&a, &b, near);
        cr_assert(!lami_simplices_are_apart(&a, &b, gap + 1e-12));
        far += gap > 0.4;
        parted += gap > 0.4 && lami_simplices_are_apart(&a, &b, 0.1);
    }
    cr_assert_gt(parted, 0.9 * far, "%d of %d", parted, far);
}
