/* Faults that other viewers have shipped, tried by hand and judged by the pixels. */
#include "tests/interaction/desk.h"

TestSuite(pitfalls, .fini = desk_close);

static uint32_t color_at(double x, double y) {
    return test_pixel(fixture_draw(&desk.f), (int)x, (int)y);
}

static void point_at(double x, double y) {
    desk_event(LAM_POINTER_MOVE, LAM_BUTTON_NONE, x, y);
}

static size_t selected_count(void) {
    return lam_selection_count(lam_context_selection(desk.context));
}

static lam_status move_the_shape_away(lam_context *context, lam_object *object) {
    (void)context;
    lam_shape *shape;
    cr_ok(lam_shape_create_box(lami_vec3(100, 100, 0), lami_vec3(150, 150, 50), &shape));
    const lam_status status = lam_object_set_shape(object, shape, NULL, NULL);
    lam_shape_unref(shape);
    return status;
}

TestEachDriver(pitfalls, a_hovered_face_that_has_gone_is_neither_drawn_nor_selected) {
    lam_status (*const changes[])(lam_context *, lam_object *) = {
        lam_context_erase, lam_context_remove, move_the_shape_away};
    desk_open_on(driver);
    lam_context_set_selection_modes(desk.context, LAM_SELECT_FACES);
    for (size_t i = 0; i < 3; i++) {
        lam_object *block = i == 0 ? desk.block : desk_add_block((lam_vec3){0});
        const uint32_t plain = color_at(200, 200);
        point_at(200, 200);
        cr_assert_gt(test_color_distance(color_at(200, 200), plain), 40);
        cr_ok(changes[i](desk.context, block));
        desk_event(LAM_POINTER_PRESS, LAM_BUTTON_LEFT, 200, 200);
        desk_event(LAM_POINTER_RELEASE, LAM_BUTTON_LEFT, 200, 200);
        cr_assert(selected_count() == 0 && color_at(200, 200) == WHITE, "change %zu", i);
    }
}

TestEachDriver(pitfalls, a_dragged_part_is_drawn_and_picked_at_its_new_place_only) {
    desk_open_on(driver);
    desk_add_manipulator((lam_manipulator_desc){0});
    for (int round = 0; round < 4; round++) {
        const double from = round % 2 ? 80 : 200;
        const double to = 280 - from;
        fixture_draw(&desk.f);
        point_at(from + 88, 200);
        desk_drag(LAM_BUTTON_LEFT, at(from + 88, 200), at(to + 88, 167));
        cr_near(lam_object_transform(desk.block).m[0][3], to - 200, 1e-9);
        cr_assert(color_at(from - 30, 230) == WHITE && color_at(to - 30, 230) != WHITE);
        cr_assert(color_at(from, 112) == WHITE && color_at(to, 112) != WHITE, "the arrow");
        desk_click(to - 30, 230);
        cr_assert(desk_is_selected(desk.block));
        desk_click(from - 30, 230);
        cr_assert_eq(selected_count(), 0);
    }
}

TestEachDriver(pitfalls, handles_bands_and_tolerances_follow_the_pixel_ratio) {
    desk_open_on(driver);
    desk_add_manipulator((lam_manipulator_desc){.handles = LAM_HANDLE_AXES});
    lam_context_set_selection_modes(desk.context, LAM_SELECT_EDGES);
    for (int halves = 2; halves <= 4; halves++) {
        const double ratio = halves / 2.0;
        cr_ok(lam_view_set_pixel_ratio(desk.f.view, ratio));
        const double head = 200 + 85 * ratio;
        cr_assert(color_at(head, 200) != WHITE && color_at(200 + 99 * ratio, 203) == WHITE);
        desk_hold(LAM_BUTTON_LEFT, at(head, 200), at(head - 20, 200));
        cr_near(lam_object_transform(desk.block).m[0][3], -20, 1e-9);
        desk_key(LAM_KEY_ESCAPE);

        desk_click(150 - 4 * ratio - 2, 230);
        cr_assert_eq(selected_count(), 0);
        desk_click(150 - 4 * ratio + 1, 230);
        cr_assert_eq(selected_count(), 1);

        desk.modifiers = LAM_MODIFIER_CONTROL;
        desk_hold(LAM_BUTTON_LEFT, at(20, 300), at(120, 380));
        desk.modifiers = 0;
        cr_assert_leq(test_color_distance(color_at(120, 340), 0x1F6FE0FF), 8);
        cr_assert_eq(color_at(123, 340), WHITE);
        desk_key(LAM_KEY_ESCAPE);
    }
}

TestEachDriver(pitfalls, a_band_stays_in_its_view_while_the_hover_shows_in_all) {
    desk_open_on(driver);
    lam_view *right;
    cr_ok(lam_view_create(desk.f.scene, desk.f.target, &right));
    cr_ok(lam_view_set_viewport(desk.f.view, (lam_rect){0, 0, 200, 400}));
    cr_ok(lam_view_set_viewport(right, (lam_rect){200, 0, 200, 400}));
    cr_ok(lam_view_set_background(right, NULL));
    lam_camera_copy(lam_view_camera(right), desk.f.camera);
    cr_ok(lam_view_redraw(right));
    const uint32_t plain = color_at(300, 200);
    point_at(100, 200);
    cr_ok(lam_view_redraw(right));
    cr_assert(color_at(300, 200) != plain && color_at(300, 200) == color_at(100, 200));

    desk.modifiers = LAM_MODIFIER_CONTROL;
    desk_hold(LAM_BUTTON_LEFT, at(170, 100), at(390, 300));
    cr_ok(lam_view_redraw(right));
    cr_assert(color_at(180, 200) != WHITE && color_at(380, 200) == WHITE);
    desk_event(LAM_POINTER_RELEASE, LAM_BUTTON_LEFT, 390, 300);
    cr_assert_eq(selected_count(), 0, "the block in the other view is not in the band");
    lam_view_destroy(right);
}

TestEachDriver(pitfalls, edges_stay_dark_on_a_highlighted_part) {
    desk_open_on(driver);
    cr_ok(lam_object_set_line_width(desk.block, 4));
    const uint32_t edge = color_at(150, 200);
    const uint32_t face = color_at(200, 200);
    point_at(200, 200);
    cr_assert(color_at(150, 200) == edge && color_at(200, 200) != face);
    desk_click(200, 200);
    point_at(5, 5);
    cr_assert(color_at(150, 200) == edge && color_at(200, 200) != face);

    cr_ok(lam_context_set_display_mode(desk.context, NULL, LAM_DISPLAY_WIREFRAME));
    const uint32_t wire = color_at(150, 200);
    desk_key(LAM_KEY_ESCAPE);
    cr_assert_gt(test_color_distance(color_at(150, 200), wire), 40, "wires do take the tint");
}

Test(pitfalls, an_orbit_in_a_section_turns_about_what_is_left) {
    desk_open();
    desk_add_block(lami_vec3(0, 0, 300));
    cr_ok(lam_context_set_section(desk.context, desk.f.view, &(lam_clip_plane){{0, 0, -1, 20}}, 1));
    desk_drag(LAM_BUTTON_LEFT, at(220.5, 180.5), at(260, 90));
    cr_assert_lt(fabs(lam_camera_direction(desk.f.camera).z), 0.9);
    cr_near_vec3(desk_project(20.5, 19.5, 20), at(220.5, 180.5), 1e-6);
}

TestEachDriver(pitfalls, a_view_without_lines_keeps_its_band_and_gets_its_edges_back) {
    desk_open_on(driver);
    cr_ok(lam_object_set_line_width(desk.block, 4));
    const uint32_t edge = color_at(148, 200);
    cr_ok(lam_view_set_options(desk.f.view, LAM_DESC(lam_view_options, .no_lines = true)));
    desk.modifiers = LAM_MODIFIER_CONTROL;
    desk_hold(LAM_BUTTON_LEFT, at(20, 300), at(120, 380));
    cr_assert(edge != WHITE && color_at(148, 200) == WHITE && color_at(200, 200) != WHITE);
    cr_assert_leq(test_color_distance(color_at(120, 340), 0x1F6FE0FF), 8);
    cr_ok(lam_view_set_options(desk.f.view, NULL));
    cr_assert_eq(color_at(148, 200), edge);
}
