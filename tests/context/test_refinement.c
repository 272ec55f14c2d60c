/* True curves at any zoom, measured in pixels against circles of known place and size. Parts and
 * camera are turned askew, so that no float is exact by luck. */
#include "ais/context/context.h"
#include "prsmgr/shape_object.h"
#include "tests/context/viewer.h"

#include <threads.h>

#define RADIUS 20.0

enum { MIDDLE_X = VIEWER_WIDTH / 2, MIDDLE_Y = VIEWER_HEIGHT / 2 };

static const double zooms[] = {1, 7, 100, 1500, 10000};

static lam_transform askew(void) {
    return lam_transform_multiply(lam_transform_translation(lami_vec3(130, -70, 40)),
                                  lam_transform_rotation(lami_vec3(1, 2, 3), 0.9));
}

static lam_vec3 placed(double x, double y, double z) {
    return lam_transform_point(askew(), lami_vec3(x, y, z));
}

static const lam_facet_desc *coarse(void) {
    static const lam_facet_desc desc = {sizeof desc, 30};
    return &desc;
}

static lam_object *show_askew(test_viewer *viewer, lam_shape *shape, int mode) {
    lam_object *object = viewer_show_shape(viewer, shape, BLACK);
    cr_ok(lam_object_set_transform(object, askew()));
    cr_ok(lam_object_set_display_mode(object, mode));
    return object;
}

static lam_object *show_ball(test_viewer *viewer, int mode) {
    lam_shape *ball;
    cr_ok(lam_shape_create_sphere(RADIUS, coarse(), &ball));
    return show_askew(viewer, ball, mode);
}

static lam_object *show_tube(test_viewer *viewer, double inner, double outer, int mode) {
    const lam_profile_point wall[] = {{inner, -9}, {outer, -9}, {outer, 0}, {inner, 0}};
    lam_shape *tube;
    cr_ok(lam_shape_create_revolution(&(lam_profile){wall, 4}, 1, 360, coarse(), &tube));
    return show_askew(viewer, tube, mode);
}

static void cut_at(test_viewer *viewer, double z) {
    const lam_clip_plane plane = {
        lami_plane_through(placed(0, 0, z), lami_sub(placed(0, 0, -1), placed(0, 0, 0)))};
    cr_ok(lam_context_set_section(viewer->context, viewer->f.view, &plane, 1));
}

/* A circle about the parts' axis, as the camera sees it. In pixels. */
typedef struct circle {
    double x, y, radius;
} circle;

/* Looks along the axis at a point of a circle. At zoom 1, RADIUS would fill a height of 1000
 * pixels. */
static circle look_at_circle(test_viewer *viewer, double radius, double z, double zoom) {
    const double x = radius * cos(0.37);
    const double y = radius * sin(0.37);
    const double pixel = 2 * RADIUS / 1000 / zoom;
    cr_ok(lam_camera_look_at(viewer->f.camera, placed(x, y, 100), placed(x, y, z),
                             lami_vec3(0, 1, 0)));
    cr_ok(lam_camera_set_height(viewer->f.camera, VIEWER_HEIGHT * pixel));
    const lam_vec3 center = lam_camera_project(viewer->f.camera, placed(0, 0, z));
    return (circle){center.x, center.y, radius / pixel};
}

static double beyond(circle c, int x, int y) {
    return hypot(x + 0.5 - c.x, y + 0.5 - c.y) - c.radius;
}

static const lam_image *draw_refined(test_viewer *viewer) {
    cr_ok(lam_view_refine(viewer->f.view));
    cr_assert_eq(lam_context_refinement_state(viewer->context), LAM_REFINEMENT_DONE);
    return fixture_draw(&viewer->f);
}

/* The farthest from the circle that a pixel is, which is filled outside it or blank inside. */
static double error_of_disc(const lam_image *image, circle c) {
    double worst = 0;
    for (int y = 0; y < VIEWER_HEIGHT; y++)
        for (int x = 0; x < VIEWER_WIDTH; x++)
            if ((test_pixel(image, x, y) == WHITE) != (beyond(c, x, y) > 0))
                worst = lami_max(worst, fabs(beyond(c, x, y)));
    return worst;
}

/* The farthest from the circle that the middle of a line is, in bands of 20 pixels along it. */
static double error_of_line(const test_viewer *viewer, circle c) {
    enum { BANDS = 8 };
    double inks[BANDS] = {0};
    double moments[BANDS] = {0};
    const lam_vec3 along = lami_normalize(lami_vec3(c.y - MIDDLE_Y, MIDDLE_X - c.x, 0));
    for (int y = 0; y < VIEWER_HEIGHT; y++) {
        for (int x = 0; x < VIEWER_WIDTH; x++) {
            const double band =
                floor(lami_dot(along, lami_vec3(x - MIDDLE_X, y - MIDDLE_Y, 0)) / 20) + BANDS / 2.0;
            if (band < 0 || band >= BANDS || test_pixel(viewer->f.image, x, y) == WHITE)
                continue;
            const double ink = viewer_ink(viewer, (lam_rect){x, y, 1, 1});
            inks[(int)band] += ink;
            moments[(int)band] += ink * beyond(c, x, y);
        }
    }
    double worst = 0;
    for (size_t i = 0; i < BANDS; i++)
        worst = lami_max(worst, inks[i] > 8 ? fabs(moments[i] / inks[i]) : HUGE_VAL);
    return worst;
}

static void check_disc(test_viewer *viewer, double radius, double z) {
    for (size_t i = 0; i < LAMI_COUNT(zooms); i++) {
        const circle c = look_at_circle(viewer, radius, z, zooms[i]);
        const double error = error_of_disc(draw_refined(viewer), c);
        cr_expect_leq(error, 0.5, "%g pixels at zoom %g", error, zooms[i]);
    }
}

static void check_line(test_viewer *viewer, double radius, double z) {
    for (size_t i = 0; i < LAMI_COUNT(zooms); i++) {
        const circle c = look_at_circle(viewer, radius, z, zooms[i]);
        draw_refined(viewer);
        const double error = error_of_line(viewer, c);
        cr_expect_leq(error, 0.5, "%g pixels at zoom %g", error, zooms[i]);
    }
}

VIEWER_TEST(refinement, a_shaded_ball_is_round_at_any_zoom) {
    show_ball(viewer, LAM_DISPLAY_SHADED);
    check_disc(viewer, RADIUS, 0);
    cr_ok(lam_context_set_refinement(viewer->context,
                                     LAM_DESC(lam_refinement_settings, .disabled = true)));
    const circle c = look_at_circle(viewer, RADIUS, 0, 1);
    cr_assert_gt(error_of_disc(draw_refined(viewer), c), 10);
}

VIEWER_TEST(refinement, a_silhouette_is_true_at_any_zoom) {
    show_ball(viewer, LAM_DISPLAY_WIREFRAME);
    check_line(viewer, RADIUS, 0);
}

VIEWER_TEST(refinement, an_edge_is_true_at_any_zoom) {
    show_tube(viewer, 5, RADIUS, LAM_DISPLAY_WIREFRAME);
    check_line(viewer, RADIUS, 0);
}

VIEWER_TEST(refinement, a_hidden_line_picture_is_true_at_any_zoom) {
    lam_object *tube = show_tube(viewer, 5, RADIUS, LAM_DISPLAY_HIDDEN_LINE);
    check_line(viewer, RADIUS, 0);
    cr_ok(lam_context_remove(viewer->context, tube));
    show_ball(viewer, LAM_DISPLAY_HIDDEN_LINE);
    check_line(viewer, RADIUS, 0);
}

Test(refinement, the_outline_of_a_ball_is_nowhere_hidden_by_the_ball) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *ball = show_ball(&viewer, LAM_DISPLAY_HIDDEN_LINE);
    test_random random = {3};
    for (int i = 0; i < 40; i++) {
        const lam_transform turn = lam_transform_rotation(test_random_point(&random, -1, 1), i);
        cr_ok(lam_object_set_transform(ball, lam_transform_multiply(askew(), turn)));
        const circle c = look_at_circle(&viewer, RADIUS, 0, i % 2 ? 1000 : 10000);
        draw_refined(&viewer);
        cr_expect_leq(error_of_line(&viewer, c), 0.5, "turn %d", i);
    }
    viewer_close(&viewer);
}

/* The ink of a line along a circle, on its inner side. */
static double ink_within(const test_viewer *viewer, circle c) {
    double sum = 0;
    for (int y = 0; y < VIEWER_HEIGHT; y++)
        for (int x = 0; x < VIEWER_WIDTH; x++)
            if (beyond(c, x, y) < 0 && beyond(c, x, y) > -2)
                sum += viewer_ink(viewer, (lam_rect){x, y, 1, 1});
    return sum;
}

VIEWER_TEST(refinement, a_shaded_ball_leaves_its_silhouette_its_whole_width) {
    lam_object *ball = show_ball(viewer, LAM_DISPLAY_SHADED_EDGES);
    cr_ok(lam_object_set_color(ball, lam_rgb(0xFFFFFF)));
    cr_ok(lam_object_set_edge_style(ball, LAM_DESC(lam_edge_style, .color = lam_rgb(0))));
    for (int zoom = 1; zoom <= 100; zoom *= 10) {
        const circle c = look_at_circle(viewer, RADIUS, 0, zoom);
        draw_refined(viewer);
        /* The line is a pixel wide and crosses the view. Its facets lie within the circle. */
        const double ink = ink_within(viewer, c) / VIEWER_HEIGHT;
        cr_expect_geq(ink, 0.5, "%g pixels at zoom %d", ink, zoom);
    }
}

/* The plane halves a ring's rim, which then runs straight from the middle of the view. */
VIEWER_TEST(refinement, an_edge_ends_at_a_clip_plane_in_a_close_up) {
    show_tube(viewer, 5, RADIUS, LAM_DISPLAY_WIREFRAME);
    const lam_vec3 middle = placed(RADIUS * cos(0.37), RADIUS * sin(0.37), 0);
    const lam_vec3 along = lami_sub(placed(-sin(0.37), cos(0.37), 0), placed(0, 0, 0));
    const lam_clip_plane plane = {lami_plane_through(middle, along)};
    cr_ok(lam_view_set_clip_planes(viewer->f.view, &plane, 1));
    cr_ok(lam_context_set_section_style(viewer->context,
                                        LAM_DESC(lam_section_style, .no_outline = true)));
    look_at_circle(viewer, RADIUS, 0, 2000);
    const lam_image *image = draw_refined(viewer);
    const lam_vec3 center = {MIDDLE_X, MIDDLE_Y, 0};
    lam_vec3 ahead =
        lami_sub(lam_camera_project(viewer->f.camera, lami_add(middle, along)), center);
    ahead = lami_normalize(lami_vec3(ahead.x, ahead.y, 0));
    double least = HUGE_VAL;
    for (int y = 0; y < VIEWER_HEIGHT; y++)
        for (int x = 0; x < VIEWER_WIDTH; x++)
            if (test_pixel(image, x, y) != WHITE)
                least = lami_min(least,
                                 lami_dot(ahead, lami_sub(lami_vec3(x + 0.5, y + 0.5, 0), center)));
    cr_near(least, 0, 2);
}

VIEWER_TEST(refinement, a_cap_is_true_at_any_zoom) {
    show_tube(viewer, 5, RADIUS, LAM_DISPLAY_SHADED);
    cut_at(viewer, -4);
    cr_ok(lam_context_set_section_style(
        viewer->context, LAM_DESC(lam_section_style, .no_hatching = true, .no_outline = true)));
    check_disc(viewer, RADIUS, -4);
}

/* The plane meets the ball at only 26 degrees, so the least of the ball that is left above it shows
 * around the cap. */
VIEWER_TEST(refinement, a_shallow_cut_has_a_true_outline_and_rim_at_any_zoom) {
    const double radius = sqrt(RADIUS * RADIUS - 18 * 18);
    lam_object *ball = show_ball(viewer, LAM_DISPLAY_WIREFRAME);
    cut_at(viewer, -18);
    check_line(viewer, radius, -18);
    cr_ok(lam_object_set_display_mode(ball, LAM_DISPLAY_SHADED));
    cr_ok(lam_context_set_section_style(
        viewer->context, LAM_DESC(lam_section_style, .no_hatching = true, .no_outline = true)));
    check_disc(viewer, radius, -18);
    cr_ok(lam_object_set_shading(ball, LAM_SHADING_PHONG));
    check_disc(viewer, radius, -18);
}

/* The farthest that a pixel is, which shows the cap outside its circle or the wall within it. */
static double error_of_rim(test_viewer *viewer, double z) {
    const lam_image *image = draw_refined(viewer);
    const lam_camera *camera = viewer->f.camera;
    const lam_plane cut =
        lami_plane_through(placed(0, 0, z), lami_sub(placed(0, 0, 1), placed(0, 0, 0)));
    double worst = 0;
    for (int i = 0; i < VIEWER_WIDTH * VIEWER_HEIGHT; i++) {
        const int x = i % VIEWER_WIDTH;
        const int y = i / VIEWER_WIDTH;
        const lam_ray ray = lam_camera_ray(camera, x + 0.5, y + 0.5);
        const double cosine = -lami_dot(lami_plane_normal(cut), lami_normalize(ray.direction));
        const lam_vec3 point = lami_along(ray.origin, lami_normalize(ray.direction),
                                          lami_plane_value(cut, ray.origin) / cosine);
        const double beyond_rim = (lami_distance(point, placed(0, 0, z)) - RADIUS) * cosine /
                                  lam_camera_pixel_size(camera, point);
        if (test_pixel(image, x, y) != (beyond_rim > 0 ? BLACK : GREEN))
            worst = lami_max(worst, fabs(beyond_rim));
    }
    return worst;
}

VIEWER_TEST(refinement, a_wall_meets_its_cap_at_any_zoom) {
    /* Without back faces, a gap shows the background. */
    cr_ok(lam_object_set_back_face_culling(show_tube(viewer, 0, RADIUS, LAM_DISPLAY_SHADED), true));
    cut_at(viewer, -1);
    cr_ok(lam_context_set_section_style(
        viewer->context, LAM_DESC(lam_section_style, .cap_color = fixture_color(GREEN),
                                  .no_hatching = true, .no_outline = true)));
    for (size_t i = 4; i < 2 * LAMI_COUNT(zooms); i++) {
        lam_camera *camera = viewer->f.camera;
        cr_ok(lam_camera_set_projection(camera, i % 2 ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC));
        cr_ok(
            lam_camera_look_at(camera, placed(60, 80, 70), placed(12, 16, -1), placed(0, 0, 1e9)));
        cr_ok(lam_camera_set_fov(camera, 20));
        cr_ok(lam_camera_set_height(camera, VIEWER_HEIGHT * 2 * RADIUS / 1000 / zooms[i / 2]));
        const double error = error_of_rim(viewer, -1);
        cr_expect_leq(error, 0.5, "%g pixels at zoom %g, case %zu", error, zooms[i / 2], i);
    }
}

VIEWER_TEST(refinement, a_gap_between_cut_parts_is_even) {
    show_tube(viewer, 0, 17.45, LAM_DISPLAY_SHADED);
    lam_object *bush = show_tube(viewer, 17.5, 30, LAM_DISPLAY_SHADED);
    cr_ok(lam_object_set_transform(
        bush, lam_transform_multiply(askew(), lam_transform_rotation(lami_vec3(0, 0, 1), 0.2))));
    cut_at(viewer, -4);
    cr_ok(lam_context_set_section_style(
        viewer->context, LAM_DESC(lam_section_style, .no_hatching = true, .no_outline = true)));
    const circle middle = look_at_circle(viewer, 17.475, -4, 4);
    const lam_image *image = draw_refined(viewer);
    for (int y = 0; y < VIEWER_HEIGHT; y++) {
        for (int x = 0; x < VIEWER_WIDTH; x++) {
            const double past_gap = fabs(beyond(middle, x, y)) - 2.5;
            if ((test_pixel(image, x, y) == WHITE) != (past_gap < 0))
                cr_assert_leq(fabs(past_gap), 0.5);
        }
    }
}

VIEWER_TEST(refinement, a_ball_is_round_in_perspective) {
    show_ball(viewer, LAM_DISPLAY_SHADED);
    lam_camera *camera = viewer->f.camera;
    cr_ok(lam_camera_set_projection(camera, LAM_PERSPECTIVE));
    for (int i = 0; i < 4; i++) {
        const double distance = 30 / pow(10, i);
        const lam_vec3 eye = placed(0.6 * RADIUS, 0.8 * RADIUS, distance);
        cr_ok(lam_camera_look_at(camera, eye, placed(0.6 * RADIUS, 0.8 * RADIUS, 0),
                                 lami_vec3(0, 1, 0)));
        const lam_image *image = draw_refined(viewer);
        const lam_vec3 to_ball = lami_sub(placed(0, 0, 0), eye);
        const double pixel = lam_camera_pixel_size(camera, lam_camera_target(camera)) / distance;
        for (int k = 0; k < VIEWER_WIDTH * VIEWER_HEIGHT; k++) {
            const int x = k % VIEWER_WIDTH;
            const int y = k / VIEWER_WIDTH;
            const lam_vec3 ray = lami_normalize(lam_camera_ray(camera, x + 0.5, y + 0.5).direction);
            const double miss =
                acos(lami_dot(ray, lami_normalize(to_ball))) - asin(RADIUS / lami_length(to_ball));
            if ((test_pixel(image, x, y) == WHITE) != (miss > 0))
                cr_assert_leq(fabs(miss) / pixel, 0.5, "from %g away", distance);
        }
    }
}

VIEWER_TEST(refinement, picks_and_highlights_follow_what_is_drawn) {
    lam_object *tube = show_tube(viewer, 5, RADIUS, LAM_DISPLAY_SHADED);
    const lam_shape *given = lam_object_shape(tube);
    const circle c = look_at_circle(viewer, RADIUS, 0, 1000);
    cr_assert_null(viewer_pick(viewer, MIDDLE_X, MIDDLE_Y));
    const lam_image *image = draw_refined(viewer);
    lam_hit hit = LAM_INIT(lam_hit);
    for (int i = -20; i < 20; i++) {
        cr_ok(lam_context_pick(viewer->context, viewer->f.view, MIDDLE_X + i, MIDDLE_Y + 9,
                               LAM_DESC(lam_pick_desc, .has_tolerance = true), &hit));
        cr_assert_eq(hit.object != NULL, test_pixel(image, MIDDLE_X + i, MIDDLE_Y + 9) != WHITE);
    }
    cr_ok(lam_context_select_at(viewer->context, viewer->f.view, MIDDLE_X, MIDDLE_Y,
                                LAM_DESC(lam_pick_desc, .modes = LAM_SELECT_EDGES), 0));
    cr_ok(lam_object_set_color(tube, lam_rgb(0xFFFFFF)));
    draw_refined(viewer);
    cr_assert_leq(error_of_line(viewer, c), 0.5);
    check_line(viewer, RADIUS, 0);
    cr_assert_eq(lam_object_shape(tube), given);
}

static void count_call(const lam_stale_event *event, void *count) {
    (void)event;
    ++*(int *)count;
}

/* As a host does that sleeps between events. */
static void run_until_idle(test_viewer *viewer, lam_controller *controller) {
    for (int turns = 0; turns < 10000; turns++) {
        cr_ok(lam_controller_tick(controller, lam_clock()));
        if (lam_view_is_stale(viewer->f.view))
            fixture_draw(&viewer->f);
        const double seconds = lam_controller_timeout(controller);
        if (isinf(seconds))
            return;
        thrd_sleep(&(struct timespec){.tv_nsec = (long)(1e9 * seconds)}, NULL);
    }
    cr_assert_fail("the view never came to rest");
}

Test(refinement, the_background_refines_a_view_that_has_settled_and_makes_it_stale) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_view *view = viewer.f.view;
    lam_controller *controller;
    cr_ok(lam_controller_create(viewer.context, NULL, &controller));
    show_ball(&viewer, LAM_DISPLAY_SHADED);
    circle c = look_at_circle(&viewer, RADIUS, 0, 50);
    lam_view_set_moving(view, true);
    const uint64_t work = lami_refining_work(viewer.context);
    cr_assert_gt(error_of_disc(fixture_draw(&viewer.f), c), 10);
    cr_assert(isinf(lam_view_poll(view)) && lami_refining_work(viewer.context) == work);
    cr_assert_eq(lam_context_refinement_state(viewer.context), LAM_REFINEMENT_PENDING);

    lam_view_set_moving(view, false);
    fixture_draw(&viewer.f);
    int calls = 0;
    lam_view_set_stale_callback(view, count_call, &calls);
    while (!isinf(lam_view_poll(view)))
        thrd_yield();
    cr_assert(calls == 1 && lam_view_is_stale(view));
    cr_assert_leq(error_of_disc(fixture_draw(&viewer.f), c), 0.5);
    cr_assert(isinf(lam_view_poll(view)) && !lam_view_is_stale(view));

    c = look_at_circle(&viewer, RADIUS, 0, 3000); /* A host need not say that the camera moves. */
    run_until_idle(&viewer, controller);
    cr_assert_leq(error_of_disc(viewer.f.image, c), 0.5);
    cr_assert_eq(lam_context_refinement_state(viewer.context), LAM_REFINEMENT_DONE);
    lam_controller_destroy(controller);
    viewer_close(&viewer);
}

Test(refinement, edits_and_the_end_of_the_context_may_overtake_the_background) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_shape *pin;
    cr_ok(lam_shape_create_cylinder(RADIUS, 5, coarse(), &pin));
    for (int turn = 0; turn < 4; turn++) {
        lam_object *ball = show_ball(&viewer, LAM_DISPLAY_SHADED);
        lam_view_set_moving(viewer.f.view, true);
        const circle c = look_at_circle(&viewer, RADIUS, 0, 2 + turn);
        fixture_draw(&viewer.f);
        lam_view_set_moving(viewer.f.view, false);
        fixture_draw(&viewer.f);
        if (turn == 3)
            break;
        cr_ok(lam_object_set_shape(ball, pin, NULL, NULL));
        if (turn > 0)
            cr_assert_leq(error_of_disc(draw_refined(&viewer), c), 0.5);
        cr_ok(lam_context_remove(viewer.context, ball));
    }
    lam_shape_unref(pin);
    viewer_close(&viewer);
}

Test(refinement, an_image_is_refined_for_its_own_size_and_each_view_for_itself) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    show_ball(&viewer, LAM_DISPLAY_SHADED);
    test_viewer other = {viewer.context, fixture_open_on(viewer.f.scene, FIXTURE_SOFTWARE, 3, 2)};
    const circle near = look_at_circle(&viewer, RADIUS, 0, 500);
    cr_ok(lam_camera_look_at(other.f.camera, placed(-RADIUS, 0.1, 100), placed(-RADIUS, 0.1, 0),
                             lami_vec3(0, 1, 0)));
    cr_ok(lam_camera_set_height(other.f.camera, VIEWER_HEIGHT * RADIUS / 3000));
    lam_image *image;
    cr_ok(lam_view_render(other.f.view,
                          LAM_DESC(lam_render_desc, .width = VIEWER_WIDTH, .height = VIEWER_HEIGHT),
                          &image));
    const lam_vec3 center = lam_camera_project(other.f.camera, placed(0, 0, 0));
    cr_assert_leq(error_of_disc(image, (circle){100 * center.x, 100 * center.y, 3000}), 0.5);
    cr_assert_leq(error_of_disc(fixture_draw(&viewer.f), near), 0.5);
    lam_image_unref(image);
    fixture_close(&other.f);
    viewer_close(&viewer);
}

Test(refinement, a_drawing_waits_for_true_curves) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *tube = show_tube(&viewer, 5, RADIUS, LAM_DISPLAY_HIDDEN_LINE);
    const circle c = look_at_circle(&viewer, RADIUS, 0, 20);
    lam_driver *driver;
    lam_target *page;
    cr_ok(lam_svg_driver_create(NULL, &driver));
    cr_ok(lam_target_create(
        driver, LAM_DESC(lam_target_desc, .width = VIEWER_WIDTH, .height = VIEWER_HEIGHT), &page));
    cr_ok(lam_view_set_target(viewer.f.view, page));
    cr_ok(lam_view_redraw(viewer.f.view));
    cr_assert_neq(lami_object_drawn_shape(tube), lam_object_shape(tube));
    cr_ok(lam_view_set_target(viewer.f.view, viewer.f.target));
    fixture_draw(&viewer.f);
    cr_assert_leq(error_of_line(&viewer, c), 0.5);
    lam_target_destroy(page);
    lam_driver_destroy(driver);
    viewer_close(&viewer);
}

static uint64_t work_among_balls(int side) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *first = show_ball(&viewer, LAM_DISPLAY_SHADED);
    cr_ok(lam_object_set_transform(first, lam_transform_translation(lami_vec3(-25, 0, 0))));
    lam_object *balls[3] = {first};
    for (int i = 1; i < side * side; i++) {
        lam_object *ball;
        const int row = i / side;
        cr_ok(lam_object_create_instance(first, &ball));
        cr_ok(lam_object_set_transform(
            ball, lam_transform_translation(lami_vec3(50 * (i % side) - 25, 50 * row, 0))));
        balls[LAMI_MIN(i, 2)] = ball;
        viewer_show(&viewer, ball);
    }
    cr_ok(lam_camera_set_height(viewer.f.camera, 60));
    cr_ok(lam_view_refine(viewer.f.view));
    cr_assert_neq(lami_object_drawn_shape(first), lam_object_shape(first));
    cr_assert_eq(lami_object_drawn_shape(first), lami_object_drawn_shape(balls[1]));
    cr_assert_eq(lami_object_drawn_shape(balls[2]), lam_object_shape(first));
    cr_ok(lam_camera_set_height(viewer.f.camera, 100000));
    cr_ok(lam_view_refine(viewer.f.view));
    cr_assert_eq(lami_object_drawn_shape(first), lam_object_shape(first));
    const uint64_t work = lami_refining_work(viewer.context);
    viewer_close(&viewer);
    return work;
}

Test(refinement, instances_share_a_finer_shape_and_those_out_of_sight_cost_nothing) {
    cr_assert_lt(work_among_balls(100), 2 * work_among_balls(10));
}

Test(refinement, it_keeps_to_its_limit_and_says_so) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *ball = show_ball(&viewer, LAM_DISPLAY_SHADED);
    cr_ok(lam_camera_fit_box(viewer.f.camera,
                             lam_transform_box(askew(), lam_shape_box(lam_object_shape(ball))), 0));
    lam_refinement_settings settings = LAM_INIT(lam_refinement_settings);
    cr_ok(lam_context_get_refinement(viewer.context, &settings));
    cr_assert(settings.tolerance == 0.5 && settings.max_triangles == 2000000);
    settings.max_triangles = 200;
    cr_ok(lam_context_set_refinement(viewer.context, &settings));
    cr_ok(lam_view_refine(viewer.f.view));
    cr_assert_eq(lam_context_refinement_state(viewer.context), LAM_REFINEMENT_LIMITED);
    cr_assert_eq(lam_shape_triangle_count(lami_object_drawn_shape(ball)), 200);
    cr_ok(lam_context_set_refinement(viewer.context, NULL));
    draw_refined(&viewer);
    cr_assert_gt(lam_shape_triangle_count(lami_object_drawn_shape(ball)), 200);
    settings.tolerance = -1;
    cr_fails(lam_context_set_refinement(viewer.context, &settings), LAM_ERROR_ARGUMENT);
    cr_fails(lam_view_refine(NULL), LAM_ERROR_ARGUMENT);
    viewer_close(&viewer);
}

Test(refinement, each_allocation_may_fail) {
    test_watch_allocations();
    cr_ok(lam_set_thread_count(1));
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    show_tube(&viewer, 5, RADIUS, LAM_DISPLAY_SHADED);
    size_t count = 0;
    for (bool has_failed = true; has_failed;) {
        const circle c = look_at_circle(&viewer, RADIUS, 0, 30 + 0.1 * (double)count);
        test_fail_allocation(++count);
        const lam_status status = lam_view_refine(viewer.f.view);
        has_failed = test_allocation_failed();
        test_fail_allocation(0);
        cr_assert(status == LAM_OK || (has_failed && status == LAM_ERROR_MEMORY));
        cr_ok(lami_context_check(viewer.context));
        if (count % 8 == 0 || status == LAM_OK)
            cr_assert_leq(error_of_disc(draw_refined(&viewer), c), 0.5);
    }
    cr_assert_gt(count, 30);
    viewer_close(&viewer);
}
