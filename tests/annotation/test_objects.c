#include "ais/annotation/annotation.h"
#include "tests/context/viewer.h"

#define CIRCLE(...) LAM_DESC(lam_circle_desc, .normal = {0, 0, 1}, __VA_ARGS__)

Test(annotation, refuses_what_is_not_finite_or_has_no_length) {
    lam_object *o = NULL;
    const lam_vec3 lost = {0, NAN, 0};
    const lam_status results[] = {
        lam_point_create(LAM_DESC(lam_point_desc, .position = lost), &o),
        lam_line_create(NULL, &o),
        lam_polyline_create(
            LAM_DESC(lam_polyline_desc, .points = (lam_vec3[]){{0, 0, 0}, lost}, .count = 2), &o),
        lam_circle_create(LAM_DESC(lam_circle_desc, .radius = 1), &o),
        lam_circle_create(CIRCLE(.radius = INFINITY), &o),
        lam_circle_create(CIRCLE(.radius = 1, .sweep = 400), &o),
        lam_circle_create(CIRCLE(.radius = 1, .right = {0, 0, 2}), &o),
        lam_plane_create(LAM_DESC(lam_plane_desc, .width = 1), &o),
        lam_plane_create(LAM_DESC(lam_plane_desc, .normal = {1, 0, 0}, .width = 1, .label = "\xFF"),
                         &o),
        lam_axis_create(NULL, &o),
        lam_trihedron_create(LAM_DESC(lam_trihedron_desc, .size = NAN), &o),
        lam_label_create(LAM_DESC(lam_text_desc, .text = "\xC3"), &o),
        lam_point_cloud_create(NULL, &o),
        lam_scalar_mesh_create(NULL, &o),
        lam_color_scale_create(LAM_DESC(lam_color_scale_desc, .min = 1, .max = 1), &o),
        lam_grid_create(LAM_DESC(lam_grid_desc, .normal = lost), &o),
        lam_dimension_create(NULL, &o),
    };
    for (size_t i = 0; i < LAMI_COUNT(results); i++)
        cr_assert_eq(results[i], LAM_ERROR_ARGUMENT, "case %zu", i);
    cr_fails(lam_circle_create(CIRCLE(.radius = 1, .deflection = 1e-30), &o), LAM_ERROR_LIMIT);
    cr_assert_null(o);
}

Test(annotation, reads_back_a_copy_that_can_be_edited_and_set) {
    lam_vec3 points[] = {{0, 0, 0}, {1, 2, 3}, {4, 5, 6}};
    lam_object *line = NULL;
    cr_ok(lam_polyline_create(LAM_DESC(lam_polyline_desc, .points = points, .count = 3), &line));
    points[1].x = 9;
    lam_polyline_desc desc = LAM_INIT(lam_polyline_desc);
    cr_ok(lam_polyline_get(line, &desc));
    desc.closed = true;
    cr_ok(lam_polyline_set(line, &desc));
    cr_ok(lam_polyline_get(line, &desc));
    cr_assert(desc.closed);
    cr_near_vec3(desc.points[1], lami_vec3(1, 2, 3), 0);
    cr_fails(lam_circle_set(line, CIRCLE(.radius = 1)), LAM_ERROR_ARGUMENT);
    lam_object_unref(line);
}

VIEWER_TEST(annotation, follows_a_good_change_and_ignores_a_bad_one) {
    lam_object *circle = NULL;
    cr_ok(lam_circle_create(CIRCLE(.radius = 30), &circle));
    viewer_show(viewer, circle);
    cr_near(viewer_ink_box(viewer).width, 61, 1);
    cr_ok(lam_circle_set(circle, CIRCLE(.radius = 50)));
    cr_fails(lam_circle_set(circle, CIRCLE(.radius = NAN)), LAM_ERROR_ARGUMENT);
    cr_near(viewer_ink_box(viewer).width, 101, 1);
}

Test(annotation, is_picked_where_it_is_drawn) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *circle = NULL;
    lam_object *label = NULL;
    lam_object *grid = NULL;
    cr_ok(lam_circle_create(CIRCLE(.radius = 30), &circle));
    cr_ok(lam_label_create(LAM_DESC(lam_text_desc, .text = "Datum A", .position = {50, 50, 0}),
                           &label));
    cr_ok(lam_grid_create(NULL, &grid));
    viewer_show(&viewer, circle);
    viewer_show(&viewer, label);
    viewer_show(&viewer, grid);
    fixture_draw(&viewer.f);
    cr_assert_eq(viewer_pick(&viewer, 180, 100), circle);
    cr_assert_eq(viewer_pick(&viewer, 235, 45), label);
    cr_assert_null(viewer_pick(&viewer, 150, 100));
    viewer_close(&viewer);
}

Test(helpers, are_left_out_of_fitting) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *objects[5];
    cr_ok(lam_circle_create(CIRCLE(.center = {8e6, 0, 0}, .radius = 10), &objects[0]));
    cr_ok(lam_grid_create(NULL, &objects[1]));
    cr_ok(lam_axis_create(LAM_DESC(lam_axis_desc, .direction = {1, 0, 0}), &objects[2]));
    cr_ok(lam_plane_create(LAM_DESC(lam_plane_desc, .normal = {0, 0, 1}, .width = 5), &objects[3]));
    cr_ok(lam_trihedron_create(NULL, &objects[4]));
    for (size_t i = 0; i < LAMI_COUNT(objects); i++)
        viewer_show(&viewer, objects[i]);
    fixture_draw(&viewer.f);
    cr_ok(lam_view_fit(viewer.f.view, 0));
    cr_near(lam_camera_target(viewer.f.camera).x, 8e6, 0.01);
    cr_near(lam_camera_height(viewer.f.camera), 20, 0.01);
    viewer_close(&viewer);
}

VIEWER_TEST(helpers, endless_axis_crosses_the_view_far_from_its_origin) {
    lam_object *axis = NULL;
    cr_ok(lam_axis_create(LAM_DESC(lam_axis_desc, .origin = {1e7, 0, 0}, .direction = {3, 0, 0}),
                          &axis));
    viewer_show(viewer, axis);
    cr_near(viewer_ink_box(viewer).width, VIEWER_WIDTH, 20);
}

Test(grid, snaps_to_the_spacing_that_the_zoom_shows) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *grid = NULL;
    lam_vec3 snapped;
    cr_ok(lam_grid_create(LAM_DESC(lam_grid_desc, .origin = {0.5, 0, 2}, .spacing = 1), &grid));
    cr_ok(lam_camera_set_height(viewer.f.camera, 100));
    cr_near(lam_grid_spacing(grid, viewer.f.view), 10, 1e-12);
    cr_ok(lam_grid_snap(grid, viewer.f.view, lami_vec3(17, -33, 9), &snapped));
    cr_near_vec3(snapped, lami_vec3(20.5, -30, 2), 1e-12);
    cr_ok(lam_grid_snap_at(grid, viewer.f.view, 150 + 2 * 17, 100 + 2 * 33, &snapped));
    cr_near_vec3(snapped, lami_vec3(20.5, -30, 2), 1e-12);

    cr_ok(lam_camera_set_height(viewer.f.camera, 1e-3));
    cr_near(lam_grid_spacing(grid, viewer.f.view), 1, 0);
    cr_ok(lam_camera_set_standard_view(viewer.f.camera, LAM_VIEW_FRONT));
    cr_fails(lam_grid_snap_at(grid, viewer.f.view, 5, 5, &snapped), LAM_ERROR_STATE);
    lam_object_unref(grid);
    viewer_close(&viewer);
}

VIEWER_TEST(grid, looks_alike_at_every_power_of_ten_and_never_jumps) {
    /* Its borders lie between lines, so that none comes or goes. */
    const lam_rect all = {25, 25, VIEWER_WIDTH - 50, VIEWER_HEIGHT - 50};
    lam_object *grid = NULL;
    cr_ok(lam_grid_create(NULL, &grid));
    viewer_show(viewer, grid);
    double ink[3];
    const double heights[] = {399, 401, 401e-4}; /* The first two straddle a change of spacing. */
    for (size_t i = 0; i < LAMI_COUNT(heights); i++) {
        cr_ok(lam_camera_set_height(viewer->f.camera, heights[i]));
        fixture_draw(&viewer->f);
        ink[i] = viewer_ink(viewer, all);
    }
    cr_assert_gt(ink[0], 100);
    cr_near(ink[1], ink[0], 0.05 * ink[0]);
    cr_near(ink[2], ink[1], 0.01 * ink[0]);
}

static lam_object *scalar_triangle(const float values[3], const lam_color_scale_desc *scale) {
    const float corners[] = {-150, -100, 0, 150, -100, 0, -150, 300, 0};
    lam_array *mesh = NULL;
    lam_object *object = NULL;
    cr_ok(
        lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = 3, .positions = corners), &mesh));
    cr_ok(lam_scalar_mesh_create(LAM_DESC(lam_scalar_mesh_desc, .mesh = mesh, .values = values,
                                          .value_count = 3, .scale = scale),
                                 &object));
    lam_array_unref(mesh);
    return object;
}

static const lam_color primaries[] = {{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}};

VIEWER_TEST(scalars, change_band_at_the_right_value_inside_one_triangle) {
    /* The value is the pixel's x, and both ends of the triangle lie outside the range. */
    lam_object *mesh = scalar_triangle((float[]){0, 300, 0},
                                       LAM_DESC(lam_color_scale_desc, .min = 30, .max = 180,
                                                .bands = 3, .colors = primaries, .color_count = 3));
    cr_ok(lam_object_set_shading(mesh, LAM_SHADING_UNLIT));
    viewer_show(viewer, mesh);
    const lam_image *image = fixture_draw(&viewer->f);
    const uint32_t expected[][2] = {{5, 0xFF0000FF},   {77, 0xFF0000FF},  {82, 0x00FF00FF},
                                    {127, 0x00FF00FF}, {132, 0x0000FFFF}, {280, 0x0000FFFF}};
    for (size_t i = 0; i < LAMI_COUNT(expected); i++)
        cr_near(test_color_distance(test_pixel(image, (int)expected[i][0], 195), expected[i][1]), 0,
                2);
}

Test(scalars, take_their_range_from_the_values) {
    lam_object *mesh = scalar_triangle((float[]){4, -2, 1}, NULL);
    lam_scalar_mesh_desc desc = LAM_INIT(lam_scalar_mesh_desc);
    cr_ok(lam_scalar_mesh_get(mesh, &desc));
    cr_near(desc.scale->min, -2, 0);
    cr_near(desc.scale->max, 4, 0);
    desc.values = (float[]){0, NAN, 0};
    cr_fails(lam_scalar_mesh_set(mesh, &desc), LAM_ERROR_ARGUMENT);
    lam_object_unref(mesh);
}

VIEWER_TEST(scalars, legend_fits_in_each_corner_with_equal_bands) {
    for (int corner = 0; corner <= LAM_CORNER_CENTER; corner++) {
        lam_object *legend = NULL;
        cr_ok(lam_color_scale_create(LAM_DESC(lam_color_scale_desc, .max = 3e-7, .bands = 3,
                                              .colors = primaries, .color_count = 3, .height = 90,
                                              .title = "Strain", .corner = (lam_corner)corner),
                                     &legend));
        cr_ok(lam_context_remove_all(viewer->context));
        viewer_show(viewer, legend);
        const lam_rect box = viewer_ink_box(viewer);
        cr_assert(box.x > 4 && box.x + box.width < VIEWER_WIDTH - 4);
        cr_assert(box.y > 4 && box.y + box.height < VIEWER_HEIGHT - 4);
        cr_near((double)test_count_pixels(viewer->f.image, 0xFF0000FF, 2), 15 * 29, 35);
        cr_near((double)test_count_pixels(viewer->f.image, 0x00FF00FF, 2), 15 * 29, 35);
    }
}

static lam_status change_and_draw(test_viewer *viewer, lam_object *dimension) {
    LAMI_TRY(lam_dimension_set(dimension, LAM_DESC(lam_dimension_desc, .to = {80, 0, 0},
                                                   .offset = {0, 20, 0}, .unit = "mm")));
    LAMI_TRY(lam_camera_zoom(viewer->f.camera, lami_vec3(0, 0, 0), 1.0001));
    return lam_view_redraw(viewer->f.view);
}

Test(annotation, survives_each_failed_allocation) {
    test_watch_allocations();
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *dimension = NULL;
    lam_object *grid = NULL;
    cr_ok(lam_dimension_create(LAM_DESC(lam_dimension_desc, .to = {50, 0, 0}), &dimension));
    cr_ok(lam_grid_create(LAM_DESC(lam_grid_desc, .spacing = 100), &grid));
    viewer_show(&viewer, dimension);
    viewer_show(&viewer, grid);
    cr_ok(change_and_draw(&viewer, dimension));
    for (size_t count = 1; count < 150; count++) {
        test_fail_allocation(count);
        const lam_status status = change_and_draw(&viewer, dimension);
        test_fail_allocation(0);
        cr_near(status == LAM_OK || status == LAM_ERROR_MEMORY, true, 0);
        cr_ok(change_and_draw(&viewer, dimension));
    }
    cr_assert_str_eq(lam_dimension_text(dimension), "80 mm");
    viewer_close(&viewer);
    cr_assert_eq(test_live_blocks(), 0);
}
