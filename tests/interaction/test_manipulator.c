/* The manipulator and the view cube. */
#include "tests/interaction/desk.h"

TestSuite(manipulator, .init = desk_open, .fini = desk_close);

static lam_drag_phase last_phase;

static void note_phase(const lam_manipulator_event *event, void *user) {
    (void)user;
    cr_ok(event->status);
    last_phase = event->phase;
}

static lam_object *show_manipulator(lam_manipulator_desc desc) {
    desc.callback = note_phase;
    return desk_add_manipulator(desc);
}

static lam_vec3 block_point(double x, double y, double z) {
    return lam_transform_point(lam_object_world_transform(desk.block), lami_vec3(x, y, z));
}

static void drag(lam_vec3 from, lam_vec3 to) {
    fixture_draw(&desk.f);
    desk_drag(LAM_BUTTON_LEFT, desk_project(from.x, from.y, from.z),
              desk_project(to.x, to.y, to.z));
}

Test(manipulator, has_its_squares_on_the_side_of_the_eye_and_no_arrow_end_on) {
    show_manipulator((lam_manipulator_desc){0});
    drag(lami_vec3(0, 0, 0), lami_vec3(0, 0, 0));
    cr_assert(desk_is_selected(desk.block), "the arrow along z is not in the way");
    for (int corner = 0; corner < 4; corner++) {
        const lam_vec3 side = {corner & 1 ? -1 : 1, corner & 2 ? -1 : 1, 1};
        const lam_vec3 center = block_point(0, 0, 0);
        fixture_look(&desk.f, lami_scale(side, 500), center);
        const lam_vec3 square = lami_along(center, lami_vec3(side.x, side.y, 0), 30);
        drag(square, lami_add(square, lami_vec3(7, -9, 0)));
        cr_near_vec3(block_point(0, 0, 0), lami_add(center, lami_vec3(7, -9, 0)), 1e-9);
    }
}

Test(manipulator, goes_to_a_custom_object_once_that_is_displayed_unless_it_was_moved) {
    lam_object *manipulator = show_manipulator((lam_manipulator_desc){0});
    for (int is_moved = 0; is_moved < 2; is_moved++) {
        lam_object *line = NULL;
        cr_ok(lam_line_create(LAM_DESC(lam_line_desc, .from = {100, 80, 60}, .to = {140, 80, 60}),
                              &line));
        cr_ok(lam_manipulator_attach(manipulator, &line, 1));
        fixture_draw(&desk.f);
        const lam_vec3 expected = is_moved ? lami_vec3(1, 2, 3) : lami_vec3(120, 80, 60);
        if (is_moved)
            cr_ok(lam_object_set_transform(manipulator, lam_transform_translation(expected)));
        cr_ok(lam_context_display(desk.context, line));
        lam_object_unref(line);
        lam_image *first = lam_image_ref(fixture_draw(&desk.f));
        const lam_transform place = lam_object_world_transform(manipulator);
        cr_near_vec3(lami_column(&place, 3), expected, 1e-5);
        cr_assert(!lam_view_is_stale(desk.f.view));
        lam_object_invalidate(manipulator);
        cr_assert(test_images_equal(first, fixture_draw(&desk.f)));
        lam_image_unref(first);
    }
}

Test(manipulator, moves_in_a_plane_by_steps_under_a_scaled_parent) {
    lam_object *parent;
    cr_ok(lam_object_create_group(&parent));
    cr_ok(lam_object_set_transform(parent, lam_transform_scaling(lami_vec3(-2, 1, 1))));
    cr_ok(lam_object_add_child(parent, desk.block));
    lam_object_unref(parent);
    show_manipulator((lam_manipulator_desc){.move_step = 10});
    drag(lami_vec3(30, 30, 0), lami_vec3(30 + 23, 30 - 48, 0));
    cr_near_vec3(block_point(0, 0, 0), lami_vec3(20, -50, 0), 1e-9);
}

Test(manipulator, turns_by_steps_and_escape_puts_all_back) {
    const lam_object *manipulator = show_manipulator((lam_manipulator_desc){.turn_step = 45});
    fixture_draw(&desk.f);
    desk_hold(LAM_BUTTON_LEFT, desk_project(48, 48, 0), desk_project(-60, 50, 0));
    cr_near_vec3(block_point(1, 0, 0), lami_vec3(0, 1, 0), 1e-9);
    desk_key(LAM_KEY_ESCAPE);
    cr_assert_eq(last_phase, LAM_DRAG_CANCEL);
    cr_near_vec3(block_point(1, 2, 3), lami_vec3(1, 2, 3), 0);
    cr_near_vec3(lam_transform_point(lam_object_transform(manipulator), lami_vec3(1, 2, 3)),
                 lami_vec3(1, 2, 3), 0);
}

Test(manipulator, turns_an_exploded_part_about_where_it_is_shown) {
    lam_object *assembly;
    cr_ok(lam_object_create_group(&assembly));
    cr_ok(lam_object_add_child(assembly, desk.block));
    cr_ok(lam_object_add_child(assembly, desk_add_block(lami_vec3(200, 0, 0))));
    cr_ok(lam_object_set_explosion(assembly, 0.5));
    lam_object_unref(assembly);
    cr_near_vec3(block_point(0, 0, 0), lami_vec3(-50, 0, 0), 1e-9);
    show_manipulator((lam_manipulator_desc){.turn_step = 90});
    drag(lami_vec3(-50 + 48, 48, 0), lami_vec3(-50 - 48, 48, 0));
    cr_near_vec3(block_point(1, 0, 0), lami_vec3(-50, 1, 0), 1e-9);
}

Test(manipulator, scales_evenly_or_along_an_axis) {
    show_manipulator((lam_manipulator_desc){0});
    drag(lami_vec3(115, 0, 0), lami_vec3(57.5, 0, 0));
    cr_near_vec3(block_point(2, 2, 2), lami_vec3(1, 1, 1), 1e-9);
    desk.modifiers = LAM_MODIFIER_SHIFT;
    drag(lami_vec3(0, 115, 0), lami_vec3(0, 172.5, 0));
    cr_near_vec3(block_point(2, 2, 2), lami_vec3(1, 1.5, 1), 1e-9);
}

Test(manipulator, drags_a_section_plane_in_perspective) {
    lam_object *manipulator = show_manipulator((lam_manipulator_desc){0});
    cr_ok(lam_context_set_section(desk.context, desk.f.view, &(lam_clip_plane){{-1, 0, 0, 0}}, 1));
    cr_ok(lam_manipulator_attach_plane(manipulator, desk.f.view, 0));
    cr_ok(lam_camera_set_projection(desk.f.camera, LAM_PERSPECTIVE));
    drag(lami_vec3(88, 0, 0), lami_vec3(88 - 30, 0, 0));
    const lam_clip_plane *planes;
    cr_assert_eq(lam_view_clip_planes(desk.f.view, &planes), 1);
    cr_near(planes[0].plane.d, -30, 1e-9);
    cr_near_vec3(block_point(0, 0, 0), (lam_vec3){0}, 0);
}

/* Its middle is at (310, 90). */
static void show_cube(void) {
    lam_object *cube;
    cr_ok(lam_view_cube_create(
        LAM_DESC(lam_view_cube_desc, .size = 100, .corner = LAM_CORNER_TOP_RIGHT), &cube));
    cr_ok(lam_context_display(desk.context, cube));
    lam_object_unref(cube);
}

Test(manipulator, and_the_view_cube_stay_opaque_when_the_model_is_not) {
    show_manipulator((lam_manipulator_desc){0});
    show_cube();
    cr_ok(lam_context_erase(desk.context, desk.block));
    lam_image *before = lam_image_ref(fixture_draw(&desk.f));
    cr_ok(lam_object_set_transparency(lam_context_defaults(desk.context), 0.5));
    cr_assert_eq(test_image_agreement(before, fixture_draw(&desk.f), WHITE, 0), 1);
    lam_image_unref(before);
}

Test(manipulator, the_view_cube_turns_the_view_to_a_face_an_edge_or_a_corner) {
    show_cube();
    const struct {
        double x, y;
        lam_vec3 side;
    } clicks[] = {{0, 0, {0, -1, 0}}, {44, 0, {1, -1, 0}}, {-41, 41, {-1, -1, 1}}};
    for (size_t i = 0; i < 3; i++) {
        cr_ok(lam_camera_set_standard_view(desk.f.camera, LAM_VIEW_FRONT));
        cr_ok(lam_camera_set_height(desk.f.camera, 5000));
        cr_assert_gt(test_count_pixels(fixture_draw(&desk.f), 0x10151CFF, 90), 50, "its label");
        desk_click(310 + clicks[i].x, 90 - clicks[i].y);
        cr_near_vec3(lam_camera_direction(desk.f.camera),
                     lami_scale(lami_normalize(clicks[i].side), -1), 1e-9);
        cr_assert_lt(lam_camera_height(desk.f.camera), 200, "it fits too");
    }
    const lam_vec3 direction = lam_camera_direction(desk.f.camera);
    fixture_draw(&desk.f);
    desk_drag(LAM_BUTTON_LEFT, lami_vec3(310, 90, 0), lami_vec3(310 - 25, 90, 0));
    cr_near(atan2(direction.y, direction.x) + lami_radians(25 * 0.4),
            atan2(lam_camera_direction(desk.f.camera).y, lam_camera_direction(desk.f.camera).x),
            1e-9);
}
