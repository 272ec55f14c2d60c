/* Navigation, selection, tools and animation, through events alone. */
#include "tests/interaction/desk.h"

TestSuite(controller, .init = desk_open, .fini = desk_close);

static void settings(const lam_controller_settings *given) {
    cr_ok(lam_controller_set_settings(desk.controller, given));
}

Test(controller, an_orbit_turns_about_the_point_under_the_pointer) {
    for (int free_orbit = 0; free_orbit < 2; free_orbit++) {
        settings(LAM_DESC(lam_controller_settings, .free_orbit = free_orbit));
        cr_ok(lam_camera_set_projection(desk.f.camera, LAM_PERSPECTIVE));
        cr_ok(lam_camera_set_standard_view(desk.f.camera, LAM_VIEW_FRONT));
        cr_ok(lam_view_fit(desk.f.view, 0.5));
        const lam_ray ray = lam_camera_ray(desk.f.camera, 250.5, 170.5);
        const lam_vec3 pivot =
            lami_along(ray.origin, ray.direction, (-50 - ray.origin.y) / ray.direction.y);
        desk_hold(LAM_BUTTON_LEFT, at(250.5, 170.5), at(350.5, 220.5));
        cr_assert(lam_view_is_moving(desk.f.view));
        desk_event(LAM_POINTER_RELEASE, LAM_BUTTON_LEFT, 350.5, 220.5);
        cr_assert(!lam_view_is_moving(desk.f.view) && !desk_is_selected(desk.block));
        cr_near_vec3(desk_project(pivot.x, pivot.y, pivot.z), at(250.5, 170.5), 1e-6);

        /* The near side follows the pointer: the eye has gone left and up. */
        const lam_vec3 direction = lam_camera_direction(desk.f.camera);
        cr_assert(direction.x > 0.5 && direction.z < -0.2);
        cr_assert_eq(fabs(lam_camera_right(desk.f.camera).z) > 0.01, (bool)free_orbit);
    }
}

Test(controller, pitch_and_zoom_stop_at_their_limits) {
    settings(LAM_DESC(lam_controller_settings, .min_pitch = -10, .max_pitch = 60, .min_height = 100,
                      .max_height = 900));
    cr_ok(lam_camera_set_standard_view(desk.f.camera, LAM_VIEW_FRONT));
    desk_drag(LAM_BUTTON_LEFT, at(5, 5), at(5, 2000));
    cr_near(lam_camera_direction(desk.f.camera).z, -sin(lami_radians(60)), 1e-9);
    desk_drag(LAM_BUTTON_LEFT, at(5, 5), at(5, -2000));
    cr_near(lam_camera_direction(desk.f.camera).z, sin(lami_radians(10)), 1e-9);
    desk_wheel(5, 5, 1e4);
    cr_near(lam_camera_height(desk.f.camera), 100, 1e-9);
    desk_wheel(5, 5, -1e4);
    cr_near(lam_camera_height(desk.f.camera), 900, 1e-9);
}

Test(controller, pan_and_wheel_keep_the_model_under_the_pointer) {
    cr_ok(lam_camera_set_projection(desk.f.camera, LAM_PERSPECTIVE));
    const lam_vec3 start = desk_project(20, 30, 50);
    desk_drag(LAM_BUTTON_MIDDLE, start, lami_add(start, at(40, -25)));
    const lam_vec3 moved = desk_project(20, 30, 50);
    cr_near_vec3(moved, lami_add(start, at(40, -25)), 1e-6);
    const double pixel = lam_camera_pixel_size(desk.f.camera, lami_vec3(20, 30, 50));
    desk_wheel(moved.x, moved.y, 2);
    cr_near_vec3(desk_project(20, 30, 50), moved, 1e-6);
    cr_near(lam_camera_pixel_size(desk.f.camera, lami_vec3(20, 30, 50)), pixel / 1.15 / 1.15, 1e-9);
}

Test(controller, zoom_to_window_fills_the_view_with_the_window) {
    desk.modifiers = LAM_MODIFIER_SHIFT;
    desk_drag(LAM_BUTTON_RIGHT, at(200, 150), at(250, 200));
    cr_near_vec3(desk_project(0, 50, 50), at(0, 0), 1e-6);
    cr_near_vec3(desk_project(50, 0, 50), at(400, 400), 1e-6);
}

Test(controller, moves_hover_clicks_select_and_escape_clears) {
    const lam_object *other = desk_add_block(lami_vec3(130, 0, 0));
    desk_event(LAM_POINTER_MOVE, LAM_BUTTON_NONE, 200, 200);
    cr_assert(
        lam_selection_contains(lam_context_hover(desk.context), lam_object_owner(desk.block)));
    desk_event(LAM_POINTER_LEAVE, LAM_BUTTON_NONE, 200, 200);
    cr_assert_eq(lam_selection_count(lam_context_hover(desk.context)), 0);
    desk_click(200, 200);
    desk.modifiers = LAM_MODIFIER_SHIFT;
    desk_click(330, 200);
    cr_assert(desk_is_selected(desk.block) && desk_is_selected(other));
    desk.modifiers = 0;
    cr_assert(desk_key(LAM_KEY_ESCAPE) && !desk_key('q'));
    cr_assert(!desk_is_selected(desk.block) && !desk_is_selected(other));
}

Test(controller, a_band_takes_what_is_inside_or_dragged_left_what_it_touches) {
    const lam_object *other = desk_add_block(lami_vec3(130, 0, 0));
    const uint32_t before = test_pixel(fixture_draw(&desk.f), 200, 100);
    desk.modifiers = LAM_MODIFIER_CONTROL;
    desk_hold(LAM_BUTTON_LEFT, at(100, 100), at(300, 300));
    cr_assert_leq(test_color_distance(test_pixel(fixture_draw(&desk.f), 200, 100), 0x1F6FE0FF), 8);
    desk_event(LAM_POINTER_RELEASE, LAM_BUTTON_LEFT, 300, 300);
    cr_assert_eq(test_pixel(fixture_draw(&desk.f), 200, 100), before);
    cr_assert(desk_is_selected(desk.block) && !desk_is_selected(other));
    desk_drag(LAM_BUTTON_LEFT, at(300, 300), at(100, 100));
    cr_assert(desk_is_selected(desk.block) && desk_is_selected(other));

    desk_hold(LAM_BUTTON_RIGHT, at(265, 100), at(399, 100));
    desk_event(LAM_POINTER_MOVE, LAM_BUTTON_NONE, 399, 300);
    desk_event(LAM_POINTER_MOVE, LAM_BUTTON_NONE, 265, 300);
    desk_event(LAM_POINTER_RELEASE, LAM_BUTTON_RIGHT, 265, 300);
    cr_assert(!desk_is_selected(desk.block) && desk_is_selected(other), "the lasso");
}

Test(controller, a_very_long_lasso_still_follows_the_pointer) {
    desk.modifiers = LAM_MODIFIER_CONTROL;
    desk_hold(LAM_BUTTON_RIGHT, at(100, 100), at(110, 100));
    for (int i = 0; i < 8200; i++)
        desk_event(LAM_POINTER_MOVE, LAM_BUTTON_NONE, 100 + 10 * (i % 2), 100);
    const lam_vec3 corners[] = {at(300, 100), at(300, 300), at(100, 300)};
    for (size_t i = 0; i < 3; i++)
        desk_event(LAM_POINTER_MOVE, LAM_BUTTON_NONE, corners[i].x, corners[i].y);
    desk_event(LAM_POINTER_RELEASE, LAM_BUTTON_RIGHT, 100, 300);
    cr_assert(desk_is_selected(desk.block));
}

Test(controller, a_drag_stays_with_the_view_where_it_began) {
    lam_view *right;
    cr_ok(lam_view_create(desk.f.scene, desk.f.target, &right));
    cr_ok(lam_view_set_viewport(desk.f.view, (lam_rect){0, 0, 200, 400}));
    cr_ok(lam_view_set_viewport(right, (lam_rect){200, 0, 200, 400}));
    const uint64_t revision = lam_camera_revision(lam_view_camera(right));
    desk_drag(LAM_BUTTON_MIDDLE, at(100, 200), at(340, 200));
    cr_near_vec3(desk_project(0, 0, 0), at(340, 200), 1e-9);
    cr_assert_eq(lam_camera_revision(lam_view_camera(right)), revision);

    desk_hold(LAM_BUTTON_LEFT, at(300, 200), at(100, 200));
    cr_assert_eq(lam_controller_view(desk.controller), right);
    lam_view_destroy(right);
    desk_event(LAM_POINTER_MOVE, LAM_BUTTON_NONE, 50, 50);
    cr_near_vec3(desk_project(0, 0, 0), at(340, 200), 1e-9);
}

Test(controller, gestures_can_be_rebound_and_escape_undoes_one) {
    cr_ok(lam_controller_bind(desk.controller, LAM_TRIGGER_DRAG, LAM_BUTTON_LEFT, 0,
                              LAM_COMMAND_PAN));
    cr_fails(lam_controller_bind(desk.controller, LAM_TRIGGER_KEY, 'x', 0, LAM_COMMAND_PAN),
             LAM_ERROR_ARGUMENT);
    desk_hold(LAM_BUTTON_LEFT, at(10, 10), at(60, 10));
    cr_near_vec3(desk_project(0, 0, 0), at(250, 200), 1e-9);
    cr_assert(desk_key(LAM_KEY_ESCAPE));
    cr_near_vec3(desk_project(0, 0, 0), at(200, 200), 1e-9);
}

Test(controller, a_turn_runs_on_the_hosts_clock_and_then_lets_it_sleep) {
    cr_ok(lam_controller_tick(desk.controller, 100));
    cr_assert(isinf(lam_controller_timeout(desk.controller)));
    settings(LAM_DESC(lam_controller_settings, .turn_seconds = 2));
    cr_assert(desk_key('0' + LAM_VIEW_BOTTOM));
    cr_assert(lam_controller_timeout(desk.controller) == 0 && lam_view_is_moving(desk.f.view));
    cr_ok(lam_controller_tick(desk.controller, 500));
    cr_ok(lam_controller_tick(desk.controller, 501));
    cr_near(lam_camera_direction(desk.f.camera).z, 0, 1e-9);
    cr_ok(lam_controller_tick(desk.controller, 502));
    cr_near_vec3(lam_camera_direction(desk.f.camera), lami_vec3(0, 0, 1), 1e-12);
    cr_assert(isinf(lam_controller_timeout(desk.controller)) && !lam_view_is_moving(desk.f.view));

    desk_wheel(200, 200, 1);
    cr_ok(lam_controller_tick(desk.controller, 600));
    cr_assert(lam_view_is_moving(desk.f.view));
    cr_ok(lam_controller_tick(desk.controller, 600 + lam_controller_timeout(desk.controller)));
    cr_assert(!lam_view_is_moving(desk.f.view));
}

Test(controller, an_animated_object_turns_without_shrinking) {
    const lam_transform goal =
        lam_transform_multiply(lam_transform_translation(lami_vec3(10, 0, 0)),
                               lam_transform_rotation(lami_vec3(0, 0, 1), 2));
    cr_ok(lam_controller_animate_object(desk.controller, desk.block, goal, 4));
    cr_ok(lam_controller_tick(desk.controller, 0));
    cr_ok(lam_controller_tick(desk.controller, 2));
    cr_near_vec3(lam_transform_point(lam_object_transform(desk.block), lami_vec3(1, 0, 0)),
                 lami_vec3(5 + cos(1), sin(1), 0), 1e-12);
    lam_context_destroy(desk.context);
    desk.context = NULL;
    cr_fails(lam_controller_tick(desk.controller, 3), LAM_ERROR_STATE);
}

Test(controller, many_animations_end_each_at_its_own_goal_and_time) {
    enum { COUNT = 40 };
    lam_object *blocks[COUNT];
    for (int i = 0; i < COUNT; i++) {
        blocks[i] = desk_add_block((lam_vec3){0});
        cr_ok(lam_controller_animate_object(desk.controller, blocks[i],
                                            lam_transform_translation(at(-1, -1)), 9));
    }
    for (int i = 0; i < COUNT; i++)
        cr_ok(lam_controller_animate_object(desk.controller, blocks[i],
                                            lam_transform_translation(at(i, 1)), 1 + i * 7 % 4));
    for (int now = 0; now <= 4; now++) {
        cr_assert_eq(lam_controller_timeout(desk.controller), 0);
        cr_ok(lam_controller_tick(desk.controller, now));
        for (int i = 0; i < COUNT; i++) {
            const lam_transform place = lam_object_transform(blocks[i]);
            cr_assert_eq(place.m[0][3] == i && place.m[1][3] == 1, now >= 1 + i * 7 % 4);
        }
    }
    cr_assert(isinf(lam_controller_timeout(desk.controller)));
}

Test(controller, a_turn_looks_from_any_side_and_frames_the_model) {
    lam_view *view = lam_controller_view(desk.controller);
    const lam_camera *camera = lam_view_camera(view);
    cr_ok(lam_controller_turn(desk.controller, view, lami_vec3(0, -3, 4), (lam_vec3){0}));
    cr_near_vec3(lam_camera_direction(camera), lami_vec3(0, 0.6, -0.8), 1e-12);
    cr_near_vec3(lam_camera_up(camera), lami_vec3(0, 0.8, 0.6), 1e-12);
    cr_near(lam_camera_height(camera), 100 * (0.8 + 0.6) / 0.9, 0.01);

    const uint64_t revision = lam_camera_revision(camera);
    cr_fails(lam_controller_turn(desk.controller, view, (lam_vec3){0}, at(0, 1)),
             LAM_ERROR_ARGUMENT);
    cr_fails(lam_controller_turn(desk.controller, view, at(0, 1), at(0, 1)), LAM_ERROR_ARGUMENT);
    cr_assert_eq(lam_camera_revision(camera), revision);
}
