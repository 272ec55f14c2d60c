#include "tests/interaction/desk.h"

test_desk desk;

lam_object *desk_add_block(lam_vec3 center) {
    lam_shape *shape;
    lam_object *block;
    cr_ok(lam_shape_create_box(lami_vec3(-50, -50, -50), lami_vec3(50, 50, 50), &shape));
    cr_ok(lam_context_display_shape(desk.context, shape, &block));
    cr_ok(lam_object_set_transform(block, lam_transform_translation(center)));
    lam_shape_unref(shape);
    return block;
}

void desk_open(void) {
    desk_open_on(FIXTURE_SOFTWARE);
}

void desk_open_on(fixture_driver driver) {
    cr_ok(lam_context_create(NULL, &desk.context));
    desk.f = fixture_open_on(lam_context_scene(desk.context), driver, 400, 400);
    cr_ok(lam_controller_create(desk.context, NULL, &desk.controller));
    desk.block = desk_add_block((lam_vec3){0});
}

void desk_close(void) {
    lam_context_destroy(desk.context);
    fixture_close(&desk.f);
    lam_controller_destroy(desk.controller);
}

lam_object *desk_add_manipulator(lam_manipulator_desc desc) {
    lam_object *manipulator;
    desc.struct_size = sizeof desc;
    desc.size = 100;
    cr_ok(lam_manipulator_create(&desc, &manipulator));
    cr_ok(lam_manipulator_attach(manipulator, &desk.block, 1));
    cr_ok(lam_context_display(desk.context, manipulator));
    lam_object_unref(manipulator);
    return manipulator;
}

void desk_event(lam_pointer_action action, lam_button button, double x, double y) {
    cr_ok(lam_controller_pointer(desk.controller,
                                 LAM_DESC(lam_pointer_event, .action = action, .button = button,
                                          .modifiers = desk.modifiers, .x = x, .y = y)));
}

void desk_click(double x, double y) {
    desk_event(LAM_POINTER_PRESS, LAM_BUTTON_LEFT, x, y);
    desk_event(LAM_POINTER_MOVE, LAM_BUTTON_NONE, x + 1, y);
    desk_event(LAM_POINTER_RELEASE, LAM_BUTTON_LEFT, x + 1, y);
}

void desk_wheel(double x, double y, double notches) {
    cr_ok(lam_controller_pointer(desk.controller,
                                 LAM_DESC(lam_pointer_event, .action = LAM_POINTER_WHEEL, .x = x,
                                          .y = y, .wheel = notches)));
}

bool desk_key(uint32_t key) {
    bool taken;
    cr_ok(lam_controller_key(
        desk.controller, LAM_DESC(lam_key_event, .key = key, .modifiers = desk.modifiers), &taken));
    return taken;
}

void desk_hold(lam_button button, lam_vec3 from, lam_vec3 to) {
    desk_event(LAM_POINTER_PRESS, button, from.x, from.y);
    for (int step = 1; step <= 4; step++) {
        const lam_vec3 pixel = lami_lerp(from, to, step / 4.0);
        desk_event(LAM_POINTER_MOVE, LAM_BUTTON_NONE, pixel.x, pixel.y);
    }
}

void desk_drag(lam_button button, lam_vec3 from, lam_vec3 to) {
    desk_hold(button, from, to);
    desk_event(LAM_POINTER_RELEASE, button, to.x, to.y);
}

lam_vec3 desk_project(double x, double y, double z) {
    const lam_vec3 pixel = lam_camera_project(desk.f.camera, lami_vec3(x, y, z));
    return lami_vec3(pixel.x, pixel.y, 0);
}

bool desk_is_selected(const lam_object *object) {
    return lam_selection_contains(lam_context_selection(desk.context), lam_object_owner(object));
}
