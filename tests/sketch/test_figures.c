/* Ellipses, splines and areas, and how truly all figures are drawn. */
#include "prsmgr/figure.h"
#include "tests/sketch/board.h"

static lam_curve curve_of(const lam_object *object) {
    lam_curve curve;
    cr_assert_eq(lam_figure_curve_count(object), 1);
    cr_ok(lam_figure_get_curve(object, 0, &curve));
    return curve;
}

static lam_vec3 vertex(const lam_array_data *data, size_t corner) {
    const float *position = data->positions + (size_t)3 * lam_array_index(data, corner);
    return lami_add(data->origin, lami_vec3_from_floats(position));
}

Test(circle, keeps_within_its_deflection_without_waste) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    test_random random = {7};
    for (int i = 0; i < 50; i++) {
        const lam_vec3 center = test_random_point(&random, -1e6, 1e6);
        const double radius = test_random_between(&random, 1, 100);
        const double deflection = radius * pow(10, test_random_between(&random, -4.5, -4));
        lam_array *lines;
        cr_ok(lami_figure_lines(SHOW(&viewer, circle, .center = center, .radius = radius,
                                     .normal = test_random_point(&random, -1, 1),
                                     .deflection = deflection),
                                &lines));
        const lam_array_data *data = lam_array_get_data(lines);
        for (size_t k = 0; k < data->primitive_count; k++) {
            const lam_vec3 middle = lami_lerp(vertex(data, 2 * k), vertex(data, 2 * k + 1), 0.5);
            cr_near(lami_distance(vertex(data, 2 * k), center), radius, 1e-6 * radius);
            cr_near((radius - lami_distance(middle, center)) / deflection, 0.97, 0.04);
        }
        lam_array_unref(lines);
    }
    viewer_close(&viewer);
}

Test(ellipse, arc_runs_from_its_start_through_its_sweep) {
    lam_object *arc = NULL;
    cr_ok(lam_ellipse_create(
        LAM_DESC(lam_ellipse_desc, UP, .radius = 2, .minor_radius = 5, .start = 180, .sweep = -90),
        &arc));
    const lam_curve curve = curve_of(arc);
    cr_near_vec3(lami_curve_at(&curve, curve.first).point, lami_vec3(-2, 0, 0), 1e-12);
    cr_near_vec3(lami_curve_at(&curve, curve.last).point, lami_vec3(0, 5, 0), 1e-12);
    lam_ellipse_desc desc = LAM_INIT(lam_ellipse_desc);
    cr_ok(lam_ellipse_get(arc, &desc));
    desc.radius = 5;
    cr_ok(lam_ellipse_set(arc, &desc));
    cr_assert_eq(curve_of(arc).kind, LAM_CURVE_CIRCLE);
    lam_object_unref(arc);
}

static const lam_vec3 arch[] = {{60, 0, 0}, {60, 60, 0}, {0, 60, 0}};
#define QUARTER_CIRCLE                                                                             \
    .points = arch, .count = 3, .weights = (double[]) {                                            \
        1, 0.7071067811865476, 1                                                                   \
    }

Test(spline, of_weighted_poles_is_an_exact_arc_and_reads_back) {
    lam_object *spline = NULL;
    cr_ok(lam_spline_create(
        LAM_DESC(lam_spline_desc, QUARTER_CIRCLE, .knots = (double[]){2, 2, 2, 5, 5, 5}), &spline));
    lam_spline_desc desc = LAM_INIT(lam_spline_desc);
    cr_ok(lam_spline_get(spline, &desc));
    cr_ok(lam_spline_set(spline, &desc));
    const lam_curve curve = curve_of(spline);
    cr_assert_eq(lam_spline_size(&curve.spline), 6 + 3 * 4);
    cr_assert(curve.first == 2 && curve.last == 5);
    for (int i = 0; i <= 30; i++)
        cr_near(lami_length(lami_curve_at(&curve, 2 + i / 10.0).point), 60, 1e-12);
    lam_object_unref(spline);
}

static lam_vec3 acceleration(const lam_curve *curve, double t, double step) {
    return lami_scale(lami_sub(lami_curve_at(curve, t + 2 * step).derivative,
                               lami_curve_at(curve, t + step).derivative),
                      1 / step);
}

Test(spline, passes_through_its_points_with_continuous_curvature) {
    test_random random = {3};
    lam_vec3 points[7];
    for (int closed = 0; closed < 2; closed++) {
        for (size_t i = 0; i < LAMI_COUNT(points); i++)
            points[i] = test_random_point(&random, -10, 10);
        lam_object *spline = NULL;
        cr_ok(lam_spline_create(LAM_DESC(lam_spline_desc, .points = points, .count = 7,
                                         .through = true, .closed = closed,
                                         .start_tangent = {0, 0, closed ? 0 : 3}),
                                &spline));
        const lam_curve curve = curve_of(spline);
        double t = 0;
        for (size_t i = 1; i < 6; i++) {
            t += lami_distance(points[i - 1], points[i]);
            cr_near_vec3(lami_curve_at(&curve, t).point, points[i], 1e-12);
            cr_near_vec3(acceleration(&curve, t, 1e-6), acceleration(&curve, t, -1e-6), 1e-5);
        }
        const lam_curve_point end = lami_curve_at(&curve, curve.last);
        cr_near_vec3(end.point, points[closed ? 0 : 6], 1e-12);
        cr_near_vec3(lami_curve_at(&curve, 0).derivative,
                     closed ? end.derivative : lami_vec3(0, 0, 1), 1e-12);
        cr_near_vec3(acceleration(&curve, curve.last, -1e-6),
                     closed ? acceleration(&curve, 0, 1e-6) : lami_vec3(0, 0, 0), 1e-5);
        lam_object_unref(spline);
    }
}

/* How far the ink's centre line is from a circle about the origin at most, in pixels. It is
 * measured down columns, so the circle must run roughly across the view. */
static double worst_straying(test_viewer *viewer, double radius) {
    const lam_image *image = fixture_draw(&viewer->f);
    double worst = 0;
    for (int x = 120; x < 180; x += 3) {
        double ink = 0;
        double moment = 0;
        for (int y = 60; y < 140; y++) {
            const double dark =
                1 - lam_srgb_to_linear((float)(test_pixel(image, x, y) >> 8 & 255) / 255);
            ink += dark;
            moment += dark * (y + 0.5);
        }
        cr_assert_gt(ink, 0.3, "column %d is empty", x);
        const lam_ray ray = lam_camera_ray(viewer->f.camera, x + 0.5, moment / ink);
        const lam_vec3 point =
            lami_along(ray.origin, ray.direction, -ray.origin.z / ray.direction.z);
        worst = lami_max(worst, fabs(lami_length(point) - radius) /
                                    lam_camera_pixel_size(viewer->f.camera, point));
    }
    return worst;
}

static void expect_true_at_any_zoom(test_viewer *viewer, lam_object *figure) {
    for (int power = 0; power <= 8; power++) {
        const double angle = 1.15 + 0.01 * power;
        board_zoom(viewer, lami_vec3(60 * cos(angle), 60 * sin(angle), 0), 0.3 * pow(10, -power));
        cr_assert_lt(worst_straying(viewer, 60), 0.4, "at a zoom of 1e%d", power);
        cr_assert_eq(viewer_pick(viewer, 150, 100), figure);
        lam_array *lines;
        cr_ok(lami_figure_lines(figure, &lines));
        cr_assert_lt(lam_array_get_data(lines)->primitive_count, 300);
        lam_array_unref(lines);
    }
    cr_ok(lam_context_hover_at(viewer->context, viewer->f.view, 150, 100, NULL));
    board_zoom(viewer, lami_vec3(60 * cos(1.3), 60 * sin(1.3), 0), 1e-5);
    cr_assert_lt(worst_straying(viewer, 60), 0.4);
    cr_assert_gt(test_count_pixels(viewer->f.image, 0xFF9E0DFF, 30), 600);
    cr_ok(lam_context_remove(viewer->context, figure));
}

VIEWER_TEST(figures, stay_within_half_a_pixel_at_any_zoom) {
    for (int round = 0; round < 2; round++) {
        expect_true_at_any_zoom(viewer, SHOW(viewer, circle, UP, .radius = 60));
        expect_true_at_any_zoom(viewer, SHOW(viewer, spline, QUARTER_CIRCLE));
        board_crowd(viewer);
        cr_ok(lam_camera_set_projection(viewer->f.camera, LAM_PERSPECTIVE));
    }
}

Test(figures, are_true_in_each_of_two_views_and_as_scaled_instances) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    test_viewer other = {viewer.context,
                         fixture_open_on(lam_context_scene(viewer.context), FIXTURE_SOFTWARE,
                                         VIEWER_WIDTH, VIEWER_HEIGHT)};
    lam_object *circle;
    lam_object *instance;
    cr_ok(lam_circle_create(LAM_DESC(lam_circle_desc, UP, .radius = 1), &circle));
    cr_ok(lam_object_create_instance(circle, &instance));
    cr_ok(lam_object_set_transform(instance, lami_frame(lami_vec3(-20, 0, 0), lami_vec3(0, 20, 0),
                                                        lami_vec3(0, 0, 20), lami_vec3(0, 0, 0))));
    viewer_show(&viewer, instance);
    for (int round = 0; round < 2; round++) {
        const double radius = 20 * (round + 2);
        board_zoom(&viewer, lami_vec3(radius * cos(1.2), radius * sin(1.2), 0), 1e-3);
        board_zoom(&other, lami_vec3(radius * cos(4.4), radius * sin(4.4), 0), 1e-4);
        cr_ok(lam_circle_set(circle, LAM_DESC(lam_circle_desc, UP, .radius = round + 2)));
        cr_assert_lt(worst_straying(&viewer, radius), 0.4);
        cr_assert_lt(worst_straying(&other, radius), 0.4);
        cr_assert(!lam_view_is_stale(viewer.f.view) && !lam_view_is_stale(other.f.view));
        board_crowd(&viewer);
    }
    lam_object_unref(circle);
    fixture_close(&other.f);
    viewer_close(&viewer);
}

static lam_object *show_plate(test_viewer *viewer, lam_hatch hatch) {
    lam_object *parts[] = {SHOW(viewer, line, .from = {0, 60, 0}, .to = {-100, 60, 0}),
                           SHOW(viewer, circle, UP, .radius = 20),
                           SHOW(viewer, circle, UP, .radius = 60, .start = 90, .sweep = -180),
                           SHOW(viewer, polyline,
                                .points = (lam_vec3[]){{0, -60, 0}, {-100, -60, 0}, {-100, 60, 0}},
                                .count = 3),
                           SHOW(viewer, ellipse, UP, .radius = 10, .minor_radius = 5)};
    lam_object *area = SHOW(viewer, area, .figures = parts, .figure_count = LAMI_COUNT(parts),
                            .hatch = hatch, .hatch_spacing = 5, .opacity = hatch ? 0 : 1);
    for (size_t i = 0; i < LAMI_COUNT(parts); i++)
        cr_ok(lam_context_remove(viewer->context, parts[i]));
    cr_ok(lam_object_set_color(area, lam_rgb(0)));
    return area;
}

VIEWER_TEST(area, fills_or_hatches_its_loops_but_not_their_holes) {
    const double size = 100 * 120 + LAMI_PI * (60 * 60 / 2.0 - 20 * 20 + 10 * 5);
    const lam_rect all = {0, 0, VIEWER_WIDTH, VIEWER_HEIGHT};
    lam_object *area = show_plate(viewer, LAM_HATCH_NONE);
    fixture_draw(&viewer->f);
    cr_near(viewer_ink(viewer, all), size, 0.003 * size);
    cr_assert_eq(board_pick(viewer, lami_vec3(-50, 0, 0)), area);
    cr_assert_null(board_pick(viewer, lami_vec3(0, 13, 0)));
    lam_area_desc desc = LAM_INIT(lam_area_desc);
    cr_ok(lam_area_get(area, &desc));
    cr_assert(desc.curve_count == 6 && !desc.figures);
    desc.hatch = LAM_HATCH_RISING;
    desc.opacity = 0;
    cr_ok(lam_area_set(area, &desc));
    fixture_draw(&viewer->f);
    cr_near(viewer_ink(viewer, all), size / 5, 0.05 * size / 5);
    cr_assert_eq(viewer_ink(viewer, (lam_rect){145, 85, 10, 7}), 0);
    cr_assert_lt(fixture_pixel_at(&viewer->f, -39.5, -39.5, 0) >> 24, 60);
    cr_assert_eq(board_pick(viewer, lami_vec3(-50, 0, 0)), area);
}

VIEWER_TEST(area, shows_on_a_face_and_is_true_when_zoomed) {
    viewer_show_box(viewer, lami_vec3(-120, -80, -10), lami_vec3(120, 80, 0), RED);
    show_plate(viewer, LAM_HATCH_NONE);
    fixture_draw(&viewer->f);
    cr_shows(&viewer->f, -50, 0, 0, BLACK, 0);
    const lam_vec3 out = {cos(0.4), sin(0.4), 0};
    board_zoom(viewer, lami_scale(out, 60), 1e-3);
    fixture_draw(&viewer->f);
    cr_shows(&viewer->f, 59.9988 * out.x, 59.9988 * out.y, 0, BLACK, 0);
    cr_shows(&viewer->f, 60.0012 * out.x, 60.0012 * out.y, 0, RED, 0);
}

static lam_status make_and_snap(test_viewer *viewer, lam_object **made) {
    lam_snap snap = LAM_INIT(lam_snap);
    LAMI_TRY(lam_spline_create(LAM_DESC(lam_spline_desc, arch, 3, .through = true, .closed = true),
                               &made[0]));
    LAMI_TRY(lam_area_create(
        LAM_DESC(lam_area_desc, made, 1, .hatch = LAM_HATCH_CROSSED, .outlined = true), &made[1]));
    LAMI_TRY(lam_context_display(viewer->context, made[1]));
    LAMI_TRY(lam_view_redraw(viewer->f.view));
    return lam_context_snap(viewer->context, viewer->f.view, 210, 40, NULL, &snap);
}

Test(figures, report_any_failed_allocation_and_leak_nothing) {
    test_watch_allocations();
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_status status = LAM_ERROR_MEMORY;
    for (size_t count = 1; status != LAM_OK; count++) {
        lam_object *made[2] = {0};
        test_fail_allocation(count);
        status = make_and_snap(&viewer, made);
        cr_assert(status == LAM_OK || (status == LAM_ERROR_MEMORY && test_allocation_failed()));
        test_fail_allocation(0);
        cr_ok(lam_context_remove_all(viewer.context));
        lam_object_unref(made[0]);
        lam_object_unref(made[1]);
    }
    viewer_close(&viewer);
    cr_assert_eq(test_live_blocks(), 0);
}

Test(figures, refuse_bad_descriptions) {
    lam_object *o = NULL;
    const lam_vec3 twice[] = {{0, 0, 0}, {0, 0, 0}, {1, 1, 1}};
    const lam_vec3 bent[] = {{0, 0, 0}, {1, 0, 0}, {1, 1, 1}, {0, 1, 0}};
    lam_curve sides[4];
    for (size_t i = 0; i < 4; i++)
        sides[i] = lami_line_between(bent[i], bent[(i + 1) % 4]);
    const lam_status results[] = {
        lam_ellipse_create(LAM_DESC(lam_ellipse_desc, UP, .radius = 1), &o),
        lam_spline_create(LAM_DESC(lam_spline_desc, .points = arch, .count = 1), &o),
        lam_spline_create(LAM_DESC(lam_spline_desc, QUARTER_CIRCLE, .degree = 3), &o),
        lam_spline_create(LAM_DESC(lam_spline_desc, QUARTER_CIRCLE, .through = true), &o),
        lam_spline_create(
            LAM_DESC(lam_spline_desc, QUARTER_CIRCLE, .knots = (double[]){0, 0, 2, 1, 1, 1}), &o),
        lam_spline_create(LAM_DESC(lam_spline_desc, arch, 3, (double[]){1, -1, 1}), &o),
        lam_spline_create(LAM_DESC(lam_spline_desc, twice, 3, .through = true), &o),
        lam_area_create(NULL, &o),
        lam_area_create(LAM_DESC(lam_area_desc, .figures = &o, .figure_count = 1), &o),
        lam_area_create(LAM_DESC(lam_area_desc, .curves = sides, .curve_count = 3), &o),
        lam_area_create(LAM_DESC(lam_area_desc, .curves = sides, .curve_count = 4), &o),
        lam_figure_get_curve(NULL, 0, sides),
    };
    for (size_t i = 0; i < LAMI_COUNT(results); i++)
        cr_assert_eq(results[i], LAM_ERROR_ARGUMENT, "case %zu", i);
    cr_fails(lam_area_create(LAM_DESC(lam_area_desc, .curves = sides, .curve_count = 4,
                                      .hatch = LAM_HATCH_RISING, .hatch_spacing = 1e-9),
                             &o),
             LAM_ERROR_LIMIT);
    cr_assert_null(o);
}
