/* An object's own depth offset and hover style. */
#include "tests/sketch/board.h"

static void expect_offset_lines(test_viewer *viewer) {
    lam_object *block =
        viewer_show_box(viewer, lami_vec3(-90, -60, -50), lami_vec3(90, 60, 0), RED);
    lam_object *line = SHOW(viewer, line, {-50, 0, -3}, {50, 0, -3});
    cr_ok(lam_object_set_color(line, fixture_color(BLUE)));
    cr_ok(lam_object_set_line_width(line, 4));
    const double offsets[] = {0, 4, 2};
    for (size_t i = 0; i < LAMI_COUNT(offsets); i++) {
        cr_ok(lam_object_set_depth_offset(line, offsets[i]));
        fixture_draw(&viewer->f);
        const bool shows = offsets[i] > 3;
        cr_shows(&viewer->f, 20, 0, -3, shows ? BLUE : RED, 0);
        cr_assert_eq(viewer_pick(viewer, 170, 100), shows ? line : block);
        cr_assert_eq(board_snap(viewer, lami_vec3(50, 0, -3), 0, 0, 0).object, shows ? line : NULL);
    }
    cr_ok(lam_object_set_depth_offset(block, -2));
    fixture_draw(&viewer->f);
    cr_shows(&viewer->f, 20, 0, -3, BLUE, 0);
    cr_assert_eq(viewer_pick(viewer, 170, 100), line);
    cr_ok(lam_context_remove_all(viewer->context));
}

VIEWER_TEST(depth_offset, lifts_lines_through_as_many_pixels_of_a_face) {
    expect_offset_lines(viewer);
    board_crowd(viewer);
    cr_ok(lam_camera_set_projection(viewer->f.camera, LAM_PERSPECTIVE));
    board_zoom(viewer, lami_vec3(0, 0, 0), 1);
    expect_offset_lines(viewer);
}

VIEWER_TEST(depth_offset, orders_surfaces_and_is_inherited_and_unset) {
    lam_object *front =
        viewer_show_box(viewer, lami_vec3(-160, -110, -1), lami_vec3(160, 110, 0), RED);
    lam_object *back = viewer_show_box(viewer, lami_vec3(-9, -9, -30), lami_vec3(9, 9, -20), BLUE);
    lam_object *group;
    cr_ok(lam_object_create_group(&group));
    viewer_show(viewer, group);
    cr_ok(lam_object_set_depth_offset(group, 21));
    cr_fails(lam_object_set_depth_offset(group, NAN), LAM_ERROR_ARGUMENT);
    cr_ok(lam_object_add_child(group, back));
    cr_assert_eq(lam_object_depth_offset(back), 21);
    fixture_draw(&viewer->f);
    cr_shows(&viewer->f, 0, 0, 0, BLUE, 0);
    cr_assert_eq(viewer_pick(viewer, 150, 100), back);
    cr_ok(lam_object_unset(group, LAM_ATTRIBUTE_ALL));
    fixture_draw(&viewer->f);
    cr_shows(&viewer->f, 0, 0, 0, RED, 0);
    cr_assert_eq(viewer_pick(viewer, 150, 100), front);
}

Test(depth_offset, gives_a_point_the_depth_of_a_nearer_one) {
    /* A perspective without a far plane, whose depth is 2 / distance. */
    lam_viewpoint viewpoint = {.projection.m = {[2] = {0, 0, 0, 2}, [3] = {0, 0, -1, 0}},
                               .pixel_size = 1e-3,
                               .perspective = true};
    lam_viewpoint_offset(&viewpoint, 5);
    const double *z = viewpoint.projection.m[2];
    cr_near(2 * 100 / (z[2] * -100 + z[3]), 100 - 5 * 0.1, 0.01);
}

static size_t hovered_pixels(test_viewer *viewer, int x, int y, uint32_t color) {
    cr_ok(lam_context_hover_at(viewer->context, viewer->f.view, x, y, NULL));
    return test_count_pixels(fixture_draw(&viewer->f), color, 2);
}

VIEWER_TEST(hover_style, of_an_object_replaces_that_of_the_context) {
    lam_object *line = SHOW(viewer, line, {-50, 50, 0}, {50, 50, 0});
    SHOW(viewer, line, {-50, 20, 0}, {50, 20, 0});
    lam_object *block =
        viewer_show_box(viewer, lami_vec3(-50, -60, -5), lami_vec3(50, -20, 0), RED);
    cr_ok(lam_object_set_hover_style(
        line, LAM_DESC(lam_highlight_style, .color = fixture_color(GREEN), .line_width = 10)));
    cr_near((double)hovered_pixels(viewer, 150, 50, GREEN), 1060, 30);
    cr_assert_eq(hovered_pixels(viewer, 150, 80, GREEN), 0);
    cr_assert_eq(hovered_pixels(viewer, 150, 140, RED), 0);
    lam_highlight_style style = LAM_INIT(lam_highlight_style);
    cr_ok(lam_object_get_hover_style(line, &style));
    cr_assert_eq(style.line_width, 10);
    style.invisible = true;
    cr_ok(lam_object_set_hover_style(block, &style));
    cr_assert_gt(test_count_pixels(fixture_draw(&viewer->f), RED, 2), 3600);
    style.line_width = -1;
    cr_fails(lam_object_set_hover_style(block, &style), LAM_ERROR_ARGUMENT);
}
