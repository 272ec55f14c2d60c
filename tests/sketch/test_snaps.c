/* Snaps land on the exact geometry, and cost no more in a larger model. */
#include "tests/sketch/board.h"

static test_viewer viewer;

static void open_viewer(void) {
    viewer = viewer_open(FIXTURE_SOFTWARE);
}

static void close_viewer(void) {
    viewer_close(&viewer);
}

TestSuite(snap, .init = open_viewer, .fini = close_viewer);

/* With the pointer a few pixels off. */
#define EXPECT_SNAP(kinds, expected, slack, ...)                                                   \
    do {                                                                                           \
        const lam_vec3 point = {__VA_ARGS__};                                                      \
        const lam_snap near = board_snap(&viewer, point, 2, -3, kinds);                            \
        cr_assert_eq(near.kind, LAM_SNAP_##expected, "kind %d", near.kind);                        \
        cr_near_vec3(near.point, point, slack);                                                    \
    } while (0)

#define EXPECT_POINT(expected, ...) EXPECT_SNAP(LAM_SNAP_POINTS, expected, 1e-11, __VA_ARGS__)

static void expect_the_points_of_figures(void) {
    SHOW(&viewer, circle, {0.1, 0, 0}, UP, .radius = 50);
    SHOW(&viewer, line, {60.1, 0, 0}, {100.3, 0, 0});
    SHOW(&viewer, ellipse, {-100, 40, 0}, UP, .radius = 40, .minor_radius = 25, .start = 30,
         .sweep = 120);
    SHOW(&viewer, polyline, (lam_vec3[]){{70, 30, 0}, {130.1, 30, 0}, {130.1, 90, 0}}, 3,
         .closed = true);
    SHOW(&viewer, spline, (lam_vec3[]){{60, -80, 0}, {90, -40, 0}, {120, -80, 0}}, 3);
    EXPECT_SNAP(0, CENTER, 0, 0.1, 0, 0);
    EXPECT_SNAP(0, MIDDLE, 1e-12, 80.2, 0, 0);
    EXPECT_POINT(END, 100.3, 0, 0);
    EXPECT_POINT(QUADRANT, 0.1, -50, 0);
    EXPECT_POINT(CENTER, -100, 40, 0);
    EXPECT_POINT(END, -100 + 20 * sqrt(3), 52.5, 0);
    EXPECT_SNAP(0, MIDDLE, 1e-9, -100, 65, 0);
    EXPECT_POINT(END, 130.1, 30, 0);
    EXPECT_POINT(MIDDLE, 100.05, 60, 0);
    EXPECT_POINT(MIDDLE, 90, -60, 0);
    for (int i = 0; i < 50; i++) {
        const lam_vec3 rim = {0.1 + 50 * cos(i * 0.1257), 50 * sin(i * 0.1257), 0};
        cr_assert_eq(board_snap(&viewer, rim, -1, 0, LAM_SNAP_CENTER).kind, LAM_SNAP_CENTER);
        const lam_snap snap = board_snap(&viewer, rim, -2, 0, LAM_SNAP_END | LAM_SNAP_EDGE);
        cr_assert_eq(snap.kind, LAM_SNAP_EDGE);
        cr_near(hypot(snap.point.x - 0.1, snap.point.y), 50, 1e-12);
    }
}

Test(snap, finds_the_points_of_figures) {
    expect_the_points_of_figures();
}

Test(snap, finds_the_points_of_figures_in_batches) {
    board_crowd(&viewer);
    expect_the_points_of_figures();
}

Test(snap, finds_where_curves_cross_or_touch_but_not_where_they_only_seem_to) {
    SHOW(&viewer, circle, UP, .radius = 50);
    SHOW(&viewer, line, {-140, 30, 0}, {10, 30, 0});
    SHOW(&viewer, circle, {80, 0, 0}, UP, .radius = 50);
    SHOW(&viewer, line, {-70, -10, 0}, {50, -100, 0});
    SHOW(&viewer, line, {-100, 90, 0}, {-130, 0, 0});
    SHOW(&viewer, line, {-80, 0, 5}, {-80, 90, 5});
    SHOW(&viewer, line, {-135, 30, 0}, {-85, 30, 0});
    lam_object *stretched = SHOW(&viewer, circle, UP, .radius = 25);
    cr_ok(lam_object_set_transform(stretched, lami_frame(lami_vec3(1, 0, 0), lami_vec3(0, 1.5, 0),
                                                         lami_vec3(0, 0, 1), lami_vec3(0, 0, 0))));
    EXPECT_POINT(INTERSECTION, -40, 30, 0);
    EXPECT_POINT(INTERSECTION, 40, -30, 0);
    EXPECT_POINT(INTERSECTION, -30, -40, 0);
    EXPECT_SNAP(LAM_SNAP_INTERSECTION, INTERSECTION, 1e-11, -120, 30, 0);
    EXPECT_POINT(INTERSECTION, -15, 30, 0);
    cr_assert_eq(board_snap(&viewer, lami_vec3(-80, 30, 0), 0, 0, LAM_SNAP_INTERSECTION).kind,
                 LAM_SNAP_NONE);
    cr_assert_eq(board_snap(&viewer, lami_vec3(-100, 30, 0), 0, 0, LAM_SNAP_INTERSECTION).kind,
                 LAM_SNAP_NONE);
}

Test(snap, finds_crossings_on_any_plane_in_perspective) {
    test_random random = {11};
    cr_ok(lam_camera_set_projection(viewer.f.camera, LAM_PERSPECTIVE));
    for (int i = 0; i < 40; i++) {
        const lam_vec3 normal = lami_add(test_random_point(&random, -1, 1), lami_vec3(0, 0, 2));
        lam_curve ellipse;
        cr_ok(lam_figure_get_curve(SHOW(&viewer, ellipse, test_random_point(&random, -1e3, 1e3),
                                        normal, .radius = 60, .minor_radius = 30),
                                   0, &ellipse));
        lam_curve_point at;
        cr_ok(lam_curve_evaluate(&ellipse, test_random_between(&random, 0, 6), &at));
        const lam_vec3 way = test_random_point(&random, -1, 1);
        SHOW(&viewer, line, lami_along(at.point, way, -50), lami_along(at.point, way, 90));
        board_zoom(&viewer, at.point, pow(10, test_random_between(&random, -5, -0.5)));
        EXPECT_SNAP(LAM_SNAP_INTERSECTION, INTERSECTION, 1e-10, at.point.x, at.point.y, at.point.z);
        cr_ok(lam_context_remove_all(viewer.context));
    }
}

static void show_cylinder(void) {
    lam_shape *shape;
    cr_ok(lam_shape_create_cylinder(50, 200, NULL, &shape));
    viewer_show_shape(&viewer, shape, RED);
}

Test(snap, lands_on_the_true_edges_and_faces_of_a_shape) {
    show_cylinder();
    SHOW(&viewer, line, {-90, 30, 200}, {0, 30, 200});
    EXPECT_POINT(QUADRANT, 0, -50, 200);
    EXPECT_SNAP(LAM_SNAP_INTERSECTION, INTERSECTION, 1e-11, -40, 30, 200);
    for (int i = 0; i < 30; i++) {
        const lam_vec3 rim = {50 * cos(i * 0.07), -50 * sin(i * 0.07), 200};
        board_zoom(&viewer, rim, pow(10, -i / 8.0));
        const lam_snap snap = board_snap(&viewer, rim, 1, 1, LAM_SNAP_EDGE);
        cr_near(hypot(snap.point.x, snap.point.y), 50, 1e-12);
        cr_near_vec3(snap.point, rim, 3 * pow(10, -i / 8.0));
    }
    fixture_look(&viewer.f, lami_vec3(0, -900, 300), lami_vec3(0, 0, 100));
    board_zoom(&viewer, lami_vec3(0, 0, 100), 1);
    const lam_snap snap = board_snap(&viewer, lami_vec3(30, -40, 100), 0, 0, LAM_SNAP_SURFACE);
    cr_near(hypot(snap.point.x, snap.point.y), 50, 1e-12);
}

static void cut(double a, double b, double c, double d) {
    cr_ok(
        lam_context_set_section(viewer.context, viewer.f.view, &(lam_clip_plane){{a, b, c, d}}, 1));
}

Test(snap, lands_on_the_true_outline_of_a_section) {
    show_cylinder();
    viewer_show_box(&viewer, lami_vec3(70, -40, 0), lami_vec3(130, 20, 200), BLUE);
    cut(0, 0, -1, 77.7);
    EXPECT_SNAP(0, END, 1e-9, 70, 20, 77.7);
    EXPECT_SNAP(0, MIDDLE, 1e-9, 130, -10, 77.7);
    EXPECT_POINT(QUADRANT, 0, 50, 77.7);
    cr_near_vec3(board_snap(&viewer, lami_vec3(30, 40, 0), 0, 0, 0).point, lami_vec3(0, 0, 77.7),
                 1e-11);
    cut(-0.5, 0, -1, 190);
    const lam_snap snap = board_snap(&viewer, lami_vec3(30, 40, 0), 0, 0, LAM_SNAP_EDGE);
    cr_near(hypot(snap.point.x, snap.point.y), 50, 1e-11);
    cr_near(snap.point.z, 190 - snap.point.x / 2, 1e-11);
    EXPECT_POINT(END, -20, sqrt(2100), 200);
    EXPECT_SNAP(LAM_SNAP_QUADRANT, QUADRANT, 1e-11, 50, 0, 165);
}

Test(snap, takes_no_hidden_point_and_sees_past_a_crowd_of_them) {
    for (int i = 0; i < 100; i++)
        SHOW(&viewer, line, {-3, 0, -10.0 - i}, {-30, 0, -10.0 - i});
    viewer_show_box(&viewer, lami_vec3(-90, -90, -5), lami_vec3(0, 70, 0), RED);
    cr_assert_eq(board_snap(&viewer, lami_vec3(-3, 0, 0), 0, 0, LAM_SNAP_END).kind, LAM_SNAP_NONE);
    SHOW(&viewer, line, {4, 0, -500}, {50, 0, -500});
    cr_near_vec3(board_snap(&viewer, lami_vec3(-3, 0, 0), 0, 0, 0).point, lami_vec3(4, 0, -500), 0);
}

static bool count_call(const lam_filter_event *event, void *count) {
    (void)event;
    ++*(size_t *)count;
    return true;
}

/* The filter hears of each offer that costs a ray. */
static size_t count_rays(int side, double pixel) {
    size_t count = 0;
    board_zoom(&viewer, lami_vec3(5.0 * side, 5.0 * side, 5.0 * side), pixel);
    for (int i = 0; i < 40; i++) {
        lam_snap snap = LAM_INIT(lam_snap);
        const lam_pick_desc *pick =
            LAM_DESC(lam_pick_desc, .filter = count_call, .filter_user = &count);
        cr_ok(lam_context_snap(viewer.context, viewer.f.view, 142 + i * 37 % 17, 92 + i * 53 % 19,
                               LAM_DESC(lam_snap_desc, pick), &snap));
    }
    return count;
}

Test(snap, costs_no_more_in_ten_times_the_parts) {
    lam_shape *box;
    cr_ok(lam_shape_create_box(lami_vec3(0, 0, 0), lami_vec3(8, 8, 8), &box));
    fixture_look(&viewer.f, lami_vec3(700, -900, 500), lami_vec3(0, 0, 0));
    size_t counts[2][4];
    for (int i = 0; i < 2; i++) {
        const int side = i ? 28 : 13;
        for (int k = 0; k < side * side * side; k++) {
            const int cell[] = {k % side, k / side % side, k / side / side};
            lam_object *part;
            if (lam_context_display_shape(viewer.context, box, &part) ||
                lam_object_set_transform(part, lam_transform_translation(lami_scale(
                                                   lami_vec3(cell[0], cell[1], cell[2]), 10))))
                cr_assert_fail();
        }
        for (int zoom = 0; zoom < 4; zoom++)
            counts[i][zoom] = count_rays(side, 0.2 * pow(8, zoom));
        cr_ok(lam_context_remove_all(viewer.context));
    }
    for (int zoom = 0; zoom < 4; zoom++)
        cr_assert(counts[1][zoom] > 0 && counts[1][zoom] <= 2 * counts[0][zoom] &&
                      counts[1][zoom] < 2000,
                  "%zu, then %zu", counts[0][zoom], counts[1][zoom]);
    lam_shape_unref(box);
}
