/* Dragging the texts of dimensions and notes with a controller. */
#include "tests/context/viewer.h"

#define DIMENSION(...) LAM_DESC(lam_dimension_desc, __VA_ARGS__)

static test_viewer viewer;
static lam_controller *controller;
static int heard[LAM_DRAG_CANCEL + 1];
static bool removes;

static void listen(const lam_text_drag_event *event, void *user) {
    cr_assert(user == heard && event->status == LAM_OK);
    heard[event->phase]++;
    if (removes)
        cr_ok(lam_context_remove(viewer.context, event->object));
}

static void set_up(void) {
    viewer = viewer_open(FIXTURE_SOFTWARE);
    cr_ok(lam_controller_create(viewer.context, NULL, &controller));
    lam_controller_set_text_dragging(controller, true, listen, heard);
}

static void tear_down(void) {
    lam_controller_destroy(controller);
    viewer_close(&viewer);
}

TestSuite(placing, .init = set_up, .fini = tear_down);

static void send(lam_pointer_action action, lam_vec3 point) {
    cr_ok(lam_view_redraw(viewer.f.view));
    const lam_vec3 pixel = lam_camera_project(viewer.f.camera, point);
    cr_ok(lam_controller_pointer(controller, LAM_DESC(lam_pointer_event, action, LAM_BUTTON_LEFT,
                                                      .x = pixel.x, .y = pixel.y)));
}

static void drag(lam_vec3 from, lam_vec3 to, lam_pointer_action end) {
    send(LAM_POINTER_PRESS, from);
    send(LAM_POINTER_MOVE, lami_lerp(from, to, 0.5));
    send(LAM_POINTER_MOVE, to);
    send(end, to);
}

static lam_object *show(const lam_dimension_desc *desc) {
    lam_object *dimension = NULL;
    cr_ok(lam_dimension_create(desc, &dimension));
    viewer_show(&viewer, dimension);
    return dimension;
}

static lam_dimension_desc read_back(const lam_object *dimension) {
    lam_dimension_desc desc = LAM_INIT(lam_dimension_desc);
    cr_ok(lam_dimension_get(dimension, &desc));
    return desc;
}

Test(placing, moves_a_length_in_its_tilted_plane_and_leaves_the_camera) {
    lam_object *length =
        show(DIMENSION(.from = {-70, 0, 0}, .to = {70, 0, 0}, .offset = {0, 20, 0}));
    const lam_transform tilt = lam_transform_rotation(lami_vec3(1, 0.3, 0), 0.8);
    cr_ok(lam_object_set_transform(length, tilt));
    cr_ok(lam_camera_set_projection(viewer.f.camera, LAM_PERSPECTIVE));
    const uint64_t revision = lam_camera_revision(viewer.f.camera);
    drag(lami_map_point(&tilt, lami_vec3(2, 20, 0)), lami_map_point(&tilt, lami_vec3(32, -50, 0)),
         LAM_POINTER_RELEASE);
    cr_near_vec3(read_back(length).offset, lami_vec3(0, -50, 0), 1e-6);
    cr_near(read_back(length).text_shift, 30, 1e-6);
    cr_assert_eq(lam_dimension_value(length), 140);
    cr_assert(heard[LAM_DRAG_BEGIN] == 1 && heard[LAM_DRAG_MOVE] == 2 && heard[LAM_DRAG_END] == 1);
    cr_assert_eq(lam_camera_revision(viewer.f.camera), revision);
}

Test(placing, takes_a_radius_round_its_circle_and_back_on_a_cancel) {
    lam_object *radius =
        show(DIMENSION(.kind = LAM_DIMENSION_RADIUS, .to = {80, 0, 0}, .normal = {0, 0, 1}));
    drag(lami_vec3(40, 0, 0), lami_vec3(-10, 95, 0), LAM_POINTER_CANCEL);
    cr_near_vec3(read_back(radius).to, lami_vec3(80, 0, 0), 0);
    cr_assert(read_back(radius).reach == 0 && heard[LAM_DRAG_CANCEL] == 1);
    drag(lami_vec3(40, 0, 0), lami_vec3(0, 95, 0), LAM_POINTER_RELEASE);
    cr_near_vec3(read_back(radius).to, lami_vec3(0, 80, 0), 1e-9);
    cr_near(read_back(radius).reach, 15, 1e-9);
}

Test(placing, widens_an_angle_s_arc_and_snaps_its_text_to_the_middle) {
    lam_object *angle = show(DIMENSION(.kind = LAM_DIMENSION_ANGLE, .from = {50, 50, 0},
                                       .to = {-50, 50, 0}, .reach = 60));
    drag(lami_vec3(0, 60, 0), lami_vec3(2, 90, 0), LAM_POINTER_RELEASE);
    cr_near(read_back(angle).reach, 90, 0.1);
    cr_assert_eq(read_back(angle).text_shift, 0);
    drag(lami_vec3(0, 90, 0), lami_vec3(70, 0, 0), LAM_POINTER_RELEASE);
    cr_near(read_back(angle).text_shift, -70 * LAMI_PI / 2, 0.1);
    cr_near(lam_dimension_value(angle), 90, 1e-9);
}

Test(placing, moves_a_note_by_an_instance_of_it) {
    lam_object *note = NULL;
    lam_object *copy = NULL;
    lam_note_desc desc = {sizeof desc, "12", .offset = {30, 0, 0}, .kind = LAM_NOTE_BALLOON};
    cr_ok(lam_note_create(&desc, &note));
    cr_ok(lam_object_create_instance(note, &copy));
    cr_ok(lam_object_set_transform(copy, lam_transform_scaling(lami_vec3(2, 2, 2))));
    viewer_show(&viewer, copy);
    drag(lami_vec3(73, 0, 0), lami_vec3(53, 40, 0), LAM_POINTER_RELEASE);
    cr_ok(lam_note_get(note, &desc));
    cr_near_vec3(desc.offset, lami_vec3(20, 20, 0), 1e-9);
    lam_object_unref(note);
}

Test(placing, leaves_a_click_to_selection_and_when_off_a_drag_to_the_camera) {
    lam_object *length = show(DIMENSION(.from = {-70, 0, 0}, .to = {70, 0, 0}));
    drag(lami_vec3(0, 0, 0), lami_vec3(1, 0, 0), LAM_POINTER_RELEASE);
    cr_assert(
        lam_selection_contains(lam_context_selection(viewer.context), lam_object_owner(length)));
    cr_assert(lam_controller_drags_text(controller));
    lam_controller_set_text_dragging(controller, false, NULL, NULL);
    drag(lami_vec3(0, 0, 0), lami_vec3(40, 40, 0), LAM_POINTER_RELEASE);
    cr_assert(heard[LAM_DRAG_BEGIN] == 0 && lami_is_zero(read_back(length).offset));
    cr_assert_lt(fabs(lam_camera_direction(viewer.f.camera).z), 0.999);
}

Test(placing, ends_quietly_when_the_host_removes_the_object) {
    show(DIMENSION(.from = {-70, 0, 0}, .to = {70, 0, 0}));
    removes = true;
    drag(lami_vec3(0, 0, 0), lami_vec3(40, 40, 0), LAM_POINTER_RELEASE);
    cr_assert(heard[LAM_DRAG_BEGIN] == 1 && heard[LAM_DRAG_MOVE] == 0 && heard[LAM_DRAG_END] == 0);
}
