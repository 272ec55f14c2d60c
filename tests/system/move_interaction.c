/* Moves on controllers, their tools and animations, manipulators and view cubes. */
#include "tests/system/walk.h"

static lam_controller *any_controller(void) {
    return OR_NULL(world.controllers[one_in(4)]);
}

static const lam_controller_settings *any_settings(lam_controller_settings *room) {
    *room = *LAM_DESC(lam_controller_settings, zero_or(0.1, 2), zero_or(1.1, 2), zero_or(-90, 0),
                      zero_or(0, 90), zero_or(1, 5), zero_or(20, 99), zero_or(0, 1), one_in(2),
                      one_in(3), one_in(6), one_in(2));
    return one_in(2) ? NULL : room;
}

static lam_status replace_controller(void) {
    const uint32_t slot = below(CONTEXTS);
    lam_controller *controller;
    LAMI_TRY(CALL(lam_controller_create(OR_NULL(world.contexts[slot]),
                                        any_settings(&(lam_controller_settings){0}), &controller)));
    WORLD_REPLACE(world.controllers[slot], controller, lam_controller_destroy);
    return LAM_OK;
}

static lam_status send_pointer(void) {
    static const lam_pointer_action likely[] = {LAM_POINTER_PRESS, LAM_POINTER_MOVE,
                                                LAM_POINTER_MOVE, LAM_POINTER_RELEASE};
    const bool still = one_in(3);
    return CALL(lam_controller_pointer(
        any_controller(),
        OR_NULL(LAM_DESC(lam_pointer_event, one_in(5) ? any_index(6) : (int)likely[below(4)],
                         one_in(4) ? any_index(4) : LAM_BUTTON_LEFT,
                         one_in(2) ? (uint32_t)any_index(8) : 0, 0, still ? 16 : any_number(-2, 34),
                         still ? 12 : any_number(-2, 26), any_number(-2, 2),
                         one_in(2) ? lam_view_target(world.views[0]) : ANY_SLOT(targets)))));
}

static bool take_pointer(const lam_pointer_event *event, void *user) {
    (void)user;
    if (event->hit)
        (void)strlen(lam_object_name(event->hit->object));
    (void)lam_view_scene(event->view);
    walk_meddle(WALK_IN_LISTENER);
    return one_in(6);
}

static bool take_key(const lam_key_event *event, void *user) {
    (void)event, (void)user;
    walk_meddle(WALK_IN_LISTENER);
    return one_in(4);
}

static lam_command any_command(void) {
    return 32 * (int)below(3) + any_index(9) / (goes_wild() ? 2 : 1) % 1000;
}

static lam_status steer(void) {
    static const uint32_t keys[] = {LAM_KEY_TAB, LAM_KEY_ESCAPE, 'f', '0', '5', 'x'};
    static int users[2];
    lam_controller *controller = any_controller();
    switch (below(10)) {
    case 0:
        return CALL(
            lam_controller_set_settings(controller, any_settings(&(lam_controller_settings){0})));
    case 1:
        return CALL(lam_controller_add_tool(
            controller,
            OR_NULL(LAM_DESC(lam_tool, OR_NULL(take_pointer), take_key, &users[below(2)]))));
    case 2:
        return CALL_VOID(lam_controller_remove_tool(controller, &users[below(2)]));
    case 3:
        return CALL(
            lam_controller_bind(controller, any_index(3), below(4), below(2), any_command()));
    case 4:
        return CALL(lam_controller_run(controller, any_view(), any_command()));
    case 5:
        return CALL(lam_controller_animate_camera(controller, any_view(),
                                                  lam_view_camera(any_view()), zero_or(0, 1)));
    case 6:
        return CALL(lam_controller_animate_object(controller, any_object(), any_transform(),
                                                  zero_or(0, 1)));
    default:
        return CALL(lam_controller_key(
            controller, OR_NULL(LAM_DESC(lam_key_event, keys[below(6)], below(2))), NULL));
    }
}

static lam_status tick(void) {
    walk_latest.time += 0.125;
    return CALL(lam_controller_tick(any_controller(), walk_latest.time + any_number(0, 0.125)));
}

static void hear_of_drag(const lam_manipulator_event *event, void *user) {
    (void)user;
    (void)lam_object_transform(event->manipulator);
    walk_meddle(WALK_IN_LISTENER);
}

void walk_listen_to_pointer(void) {
    lam_object **manipulator = &world.objects[OBJECTS - 1];
    cr_ok(
        lam_controller_add_tool(world.controllers[0], LAM_DESC(lam_tool, take_pointer, take_key)));
    cr_ok(lam_manipulator_create(LAM_DESC(lam_manipulator_desc, 12, .callback = hear_of_drag),
                                 manipulator));
    cr_ok(lam_manipulator_attach(*manipulator, world.objects, 2));
    cr_ok(lam_context_display(world.contexts[0], *manipulator));
}

static lam_object *any_manipulator(void) {
    lam_manipulator_desc desc = LAM_INIT(lam_manipulator_desc);
    const uint32_t first = below(OBJECTS);
    for (uint32_t i = 0; i < OBJECTS && !goes_wild(); i++)
        if (lam_manipulator_get(world.objects[(first + i) % OBJECTS], &desc) == LAM_OK)
            return world.objects[(first + i) % OBJECTS];
    return any_object();
}

static lam_status change_gizmos(void) {
    const lam_manipulator_desc *desc =
        LAM_DESC(lam_manipulator_desc, any_number(8, 16), zero_or(0, 1), zero_or(0, 30),
                 zero_or(0, 0.5), OR_NULL(hear_of_drag), NULL, (uint32_t)any_index(16));
    lam_object *made;
    lam_object *const objects[] = {any_object(), any_object()};
    switch (below(8)) {
    case 0:
        return walk_keep_object(CALL(lam_manipulator_create(OR_NULL(desc), &made)), &made);
    case 1:
        return walk_keep_object(
            CALL(lam_view_cube_create(LAM_DESC(lam_view_cube_desc, any_number(6, 12),
                                               .labels = {any_text()}, .corner = any_index(5)),
                                      &made)),
            &made);
    case 2:
        return CALL(lam_manipulator_set(any_manipulator(), OR_NULL(desc)));
    case 3:
    case 4:
        return CALL(lam_manipulator_attach_plane(any_manipulator(), any_view(), below(2)));
    default:
        if (may_hold(objects[0], NULL) || may_hold(objects[1], NULL))
            return LAM_OK;
        return CALL(lam_manipulator_attach(any_manipulator(), OR_NULL(objects), below(3)));
    }
}

const walk_move walk_interaction_moves[] = {
    {replace_controller, 2, WALK_OUTSIDE},
    {send_pointer, 60},
    {steer, 16},
    {tick, 10},
    {change_gizmos, 8},
    {0},
};
