/* The CAD sample, worked through its controller without a window. */
#include "base/linear.h"
#include "samples/cad/editor.h"
#include "tests/support/support.h"

static editor e;
static lam_driver *driver;
static lam_target *target;
static lam_view *view;

static void open_editor(void) {
    cr_assert(editor_open(&e), "%s", lam_error_message());
    cr_ok(lam_software_driver_create(NULL, &driver));
    cr_ok(
        lam_target_create(driver, LAM_DESC(lam_target_desc, .width = 640, .height = 480), &target));
    cr_ok(lam_view_create(lam_context_scene(e.context), target, &view));
    cr_ok(lam_view_fit(view, 0.45));
    cr_ok(lam_view_redraw(view));
}

static void close_editor(void) {
    editor_close(&e);
    lam_view_destroy(view);
    lam_driver_destroy(driver);
    lam_target_destroy(target);
}

TestSuite(editor, .init = open_editor, .fini = close_editor);

static void send(lam_pointer_action action, lam_vec3 point, double wheel) {
    const lam_vec3 pixel = lam_camera_project(lam_view_camera(view), point);
    cr_ok(lam_controller_pointer(
        e.controller,
        LAM_DESC(lam_pointer_event, .action = action, .button = LAM_BUTTON_LEFT,
                 .modifiers = LAM_MODIFIER_SHIFT, .x = pixel.x, .y = pixel.y, .wheel = wheel)));
    cr_assert(!e.failed, "%s", lam_error_message());
}

static void click(lam_vec3 point) {
    send(LAM_POINTER_PRESS, point, 0);
    send(LAM_POINTER_RELEASE, point, 0);
}

static void press_key(uint32_t key) {
    cr_ok(lam_controller_key(e.controller, LAM_DESC(lam_key_event, .key = key), NULL));
    cr_assert(!e.failed, "%s", lam_error_message());
}

/* Returns where the pointer is. */
static lam_vec3 pull(parameter which, lam_vec3 offset) {
    const lam_vec3 knob = handles_gauge(&e.model, which).to;
    send(LAM_POINTER_PRESS, knob, 0);
    send(LAM_POINTER_MOVE, lami_along(knob, offset, 0.5), 0);
    send(LAM_POINTER_MOVE, lami_add(knob, offset), 0);
    return lami_add(knob, offset);
}

static void drag(parameter which, double x, double y, double z) {
    send(LAM_POINTER_RELEASE, pull(which, lami_vec3(x, y, z)), 0);
}

static double area_at(lam_shape *shape, lam_plane plane) {
    lam_section *section;
    cr_ok(lam_section_create(shape, NULL, plane, &section));
    const double area = section->area;
    lam_section_destroy(section);
    return area;
}

static void check_shape(lam_shape *shape, double length, double width, double height, double bore,
                        int holes) {
    lam_closure closure;
    cr_ok(lam_shape_get_closure(shape, LAM_NONE, &closure));
    cr_assert_eq(closure, LAM_CLOSED);
    cr_near_vec3(lam_shape_box(shape).min, lami_vec3(0, -width / 2, 0), 1e-4);
    cr_near_vec3(lam_shape_box(shape).max, lami_vec3(length, width / 2, height), 1e-4);
    /* A polygon of 48 sides lacks 0.3% of its circle. */
    const double drilled = holes * LAMI_PI * bore * bore / 4;
    cr_near(length * width - area_at(shape, (lam_plane){0, 0, -1, 3}), drilled, 0.004 * drilled);
    cr_near(area_at(shape, (lam_plane){0, -1, 0, width / 2 - 1}),
            6 * (length + height - 6) + 36 * (1 - LAMI_PI / 4), 0.1);
}

static bool is_selected(uint32_t kind, uint64_t id) {
    return lam_selection_contains(lam_context_selection(e.context),
                                  lam_object_part_owner(e.part, kind, id));
}

Test(bracket, whatever_is_asked_for_gives_a_closed_solid_of_its_size) {
    test_random random = {8};
    bracket b = {{80, 40, 50, 14}};
    for (int i = 0; i < 200; i++) {
        bracket_set(&b, i % PARAMETER_COUNT, test_random_between(&random, -50, 260));
        lam_shape *shape;
        cr_ok(bracket_tessellate(&b, &shape));
        check_shape(shape, b.size[LENGTH], b.size[WIDTH], b.size[HEIGHT], b.size[BORE],
                    bracket_hole_count(&b));
        lam_shape_unref(shape);
    }
}

Test(editor, each_knob_follows_the_pointer) {
    check_shape(lam_object_shape(e.part), 80, 40, 50, 14, 2);
    drag(LENGTH, 27, 0, 0);
    drag(WIDTH, 0, -4, 0);
    drag(HEIGHT, 0, 0, -15);
    drag(BORE, 0, 3, 0);
    check_shape(lam_object_shape(e.part), 107, 32, 35, 20, 3);
}

Test(editor, a_drag_draws_only_a_preview_and_escape_calls_it_off) {
    lam_image *before;
    lam_image *after;
    cr_ok(lam_target_read(target, &before));
    const lam_vec3 pointer = pull(LENGTH, lami_vec3(30, 0, 0));
    check_shape(lam_object_shape(e.preview), 110, 40, 50, 14, 3);
    check_shape(lam_object_shape(e.part), 80, 40, 50, 14, 2);

    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_redraw(view));
    cr_ok(lam_view_get_stats(view, &stats));
    cr_assert(stats.immediate_only);
    cr_ok(lam_target_read(target, &after));
    const lam_vec3 tip = lam_camera_project(lam_view_camera(view), lami_vec3(107, -16, 6));
    cr_assert_gt(test_color_distance(test_pixel(before, (int)tip.x, (int)tip.y),
                                     test_pixel(after, (int)tip.x, (int)tip.y)),
                 30);
    lam_image_unref(after);

    press_key(LAM_KEY_ESCAPE);
    send(LAM_POINTER_RELEASE, pointer, 0);
    cr_ok(lam_view_redraw(view));
    cr_ok(lam_target_read(target, &after));
    cr_assert(test_images_equal(before, after));
    lam_image_unref(before);
    lam_image_unref(after);
}

Test(editor, selection_and_paint_stay_with_their_faces_through_rebuilds) {
    click(lami_vec3(6, 0, 35));
    press_key('p');
    click(lami_vec3(45, -12, 6));
    click(lami_vec3(80, 0, 6));
    click(lami_vec3(55.05, 4.95, 3)); /* The far wall of the second hole. */
    cr_assert(is_selected(LAM_OWNER_FACE, FACE_HOLE + 1));

    const lam_owner top = lam_object_part_owner(e.part, LAM_OWNER_FACE, FACE_TOP);
    const uint32_t index = lam_context_owner_index(e.context, top);
    drag(LENGTH, -25, 0, 0);
    cr_assert_neq(lam_context_owner_index(e.context, top), index);
    cr_assert(is_selected(LAM_OWNER_FACE, FACE_TOP));
    cr_assert(is_selected(LAM_OWNER_EDGE, edge_between(FACE_TOP, FACE_END)));
    cr_assert_eq(lam_selection_count(lam_context_selection(e.context)), 2, "the hole is gone");
    cr_assert_gt(lam_object_element_color(e.part, LAM_OWNER_FACE, FACE_FRONT).a, 0);
}

Test(editor, the_wheel_steps_a_label_only_while_it_shows) {
    const lam_vec3 label = {0, -32, 26};
    const double height = lam_camera_height(lam_view_camera(view));
    send(LAM_POINTER_WHEEL, label, 2);
    cr_near(lam_object_box(e.part).max.z, 52, 1e-4);
    cr_assert_eq(lam_camera_height(lam_view_camera(view)), height);

    press_key('d');
    send(LAM_POINTER_WHEEL, label, 2);
    cr_near(lam_object_box(e.part).max.z, 52, 1e-4);
    cr_assert_lt(lam_camera_height(lam_view_camera(view)), height);
}
