/* Circular, dotted and bounded grids, and graduated axes. */
#include "tests/sketch/board.h"

static lam_vec3 snap_to(test_viewer *viewer, const lam_object *grid, double x, double y) {
    lam_snap snap = LAM_INIT(lam_snap);
    cr_ok(lam_context_snap(viewer->context, viewer->f.view, (int)(150 + x), (int)(100 - y),
                           LAM_DESC(lam_snap_desc, .grid = grid), &snap));
    cr_assert_eq(snap.kind, LAM_SNAP_GRID);
    return snap.point;
}

static double ink_at(const test_viewer *viewer, double x, double y) {
    return viewer_ink(viewer, (lam_rect){(int)lround(148 + x), (int)lround(98 - y), 4, 4});
}

VIEWER_TEST(grid, ends_at_its_reach) {
    const lam_object *grid = SHOW(viewer, grid, .spacing = 20, .reach = {90, 40});
    const lam_rect box = viewer_ink_box(viewer);
    cr_near(box.width, 181, 1);
    cr_near(box.height, 81, 1);
    cr_near_vec3(snap_to(viewer, grid, 140, -90), lami_vec3(80, -40, 0), 1e-12);
    cr_near_vec3(snap_to(viewer, grid, 23, 12), lami_vec3(20, 20, 0), 1e-12);
}

VIEWER_TEST(grid, can_be_dots) {
    SHOW(viewer, grid, .spacing = 20, .dotted = true);
    fixture_draw(&viewer->f);
    cr_assert_gt(ink_at(viewer, 40, -20), 1);
    cr_assert_eq(ink_at(viewer, 30, -20), 0);
}

VIEWER_TEST(grid, can_be_rings_and_spokes) {
    const lam_object *grid =
        SHOW(viewer, grid, .spacing = 30, .circular = true, .spokes = 6, .reach = {75});
    fixture_draw(&viewer->f);
    cr_assert_gt(ink_at(viewer, 60 * cos(0.5), 60 * sin(0.5)), 0.4);
    cr_assert_gt(ink_at(viewer, 22.5, 22.5 * sqrt(3)), 0.4);
    cr_assert_eq(ink_at(viewer, 45 * cos(0.5), 45 * sin(0.5)), 0);
    cr_assert_eq(ink_at(viewer, 90, 0), 0);
    cr_near_vec3(snap_to(viewer, grid, -50, 80), lami_vec3(-30, 30 * sqrt(3), 0), 1e-12);
}

VIEWER_TEST(graduated_axes, rule_the_box_at_round_steps_and_number_it_outside) {
    lam_object *axes =
        SHOW(viewer, graduated_axes, .box = {{-90, -50, -9}, {110, 70, 9}}, .gap = 40);
    fixture_draw(&viewer->f);
    cr_assert_gt(ink_at(viewer, 50, 25), 0.4);
    cr_assert_eq(ink_at(viewer, 25, 25), 0);
    cr_assert_gt(viewer_ink(viewer, (lam_rect){190, 158, 20, 16}), 10);
    cr_assert_eq(viewer_ink(viewer, (lam_rect){215, 158, 15, 16}), 0);
    cr_assert_gt(viewer_ink(viewer, (lam_rect){30, 42, 22, 16}), 10);
    lam_graduated_axes_desc desc = LAM_INIT(lam_graduated_axes_desc);
    cr_ok(lam_graduated_axes_get(axes, &desc));
    desc.no_walls = true;
    cr_ok(lam_graduated_axes_set(axes, &desc));
    fixture_draw(&viewer->f);
    cr_assert_eq(ink_at(viewer, 50, 25), 0);
    desc.box.max.x = -100;
    lam_object *other;
    cr_fails(lam_graduated_axes_create(&desc, &other), LAM_ERROR_ARGUMENT);
    cr_fails(lam_graduated_axes_set(axes, &desc), LAM_ERROR_ARGUMENT);
}
