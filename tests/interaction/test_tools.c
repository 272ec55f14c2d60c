/* An application's tools and objects, which get events before navigation does. */
#include "tests/interaction/desk.h"

TestSuite(tools, .init = desk_open, .fini = desk_close);

typedef struct tool_log {
    int events;
    lam_pointer_action last;
    const lam_object *object;
} tool_log;

static bool take_presses_on_objects(const lam_pointer_event *event, void *user) {
    tool_log *log = user;
    *log = (tool_log){log->events + 1, event->action, event->hit->object};
    cr_fails(lam_controller_pointer(event->controller, event), LAM_ERROR_STATE);
    return event->action == LAM_POINTER_PRESS && event->hit->object;
}

Test(tools, that_take_a_press_keep_the_drag_from_navigation) {
    tool_log log = {0};
    cr_ok(lam_controller_add_tool(
        desk.controller, LAM_DESC(lam_tool, .pointer = take_presses_on_objects, .user = &log)));
    const uint64_t revision = lam_camera_revision(desk.f.camera);
    desk_drag(LAM_BUTTON_LEFT, at(200, 200), at(10, 10));
    cr_assert(log.events == 6 && log.last == LAM_POINTER_RELEASE && log.object == desk.block);
    cr_assert_eq(lam_camera_revision(desk.f.camera), revision);
    desk_drag(LAM_BUTTON_LEFT, at(10, 10), at(200, 200));
    cr_assert(log.events == 7 && lam_camera_revision(desk.f.camera) != revision);
    lam_controller_remove_tool(desk.controller, &log);
    desk_click(200, 200);
    cr_assert_eq(log.events, 7);
}

Test(tools, hear_when_the_pointer_leaves_the_window_or_the_views) {
    tool_log log = {0};
    cr_ok(lam_controller_add_tool(
        desk.controller, LAM_DESC(lam_tool, .pointer = take_presses_on_objects, .user = &log)));
    desk_event(LAM_POINTER_MOVE, LAM_BUTTON_NONE, 200, 200);
    desk_event(LAM_POINTER_LEAVE, LAM_BUTTON_NONE, 200, 200);
    cr_assert(log.events == 2 && log.last == LAM_POINTER_LEAVE && !log.object);
    desk_event(LAM_POINTER_MOVE, LAM_BUTTON_NONE, 200, 200);
    desk_event(LAM_POINTER_MOVE, LAM_BUTTON_NONE, 500, 200);
    cr_assert(log.events == 4 && log.last == LAM_POINTER_LEAVE);
}

static bool snap_clicks(const lam_pointer_event *event, void *user) {
    if (event->action != LAM_POINTER_CLICK)
        return false;
    cr_ok(lam_context_snap(desk.context, event->view, (int)event->x, (int)event->y, NULL, user));
    return true;
}

Test(tools, that_take_clicks_leave_drags_to_navigation) {
    lam_snap snap = LAM_INIT(lam_snap);
    cr_ok(lam_controller_add_tool(desk.controller,
                                  LAM_DESC(lam_tool, .pointer = snap_clicks, .user = &snap)));
    desk_drag(LAM_BUTTON_MIDDLE, at(246, 154), at(256, 154));
    cr_assert_eq(snap.kind, LAM_SNAP_NONE);
    desk_click(256, 154);
    cr_near_vec3(snap.point, lami_vec3(50, 50, 50), 0);
    cr_assert(snap.kind == LAM_SNAP_END && !desk_is_selected(desk.block));
}

static bool take_f(const lam_key_event *event, void *user) {
    *(int *)user += 1;
    return event->key == 'f';
}

Test(tools, get_keys_latest_first_and_before_the_bindings) {
    int calls[2] = {0};
    for (int i = 0; i < 2; i++)
        cr_ok(lam_controller_add_tool(desk.controller,
                                      LAM_DESC(lam_tool, .key = take_f, .user = &calls[i])));
    cr_assert(desk_key('f') && calls[0] == 0 && calls[1] == 1);
    cr_near(lam_camera_height(desk.f.camera), 400, 0);
    cr_assert(desk_key('0' + LAM_VIEW_FRONT) && calls[0] == 1 && calls[1] == 2);
    cr_near_vec3(lam_camera_direction(desk.f.camera), lami_vec3(0, 1, 0), 1e-12);
}

/* A line whose two ends, the owners 1 and 2, can be dragged over a grid in the plane x = z. */
typedef struct segment {
    lam_vec3 ends[2], before;
} segment;

static const lam_object_class segment_class;

static lam_status draw_segment(lam_object *self, int mode, lam_builder *out) {
    (void)mode;
    const segment *s = lam_object_data(self, &segment_class);
    lam_builder_add_polyline(out, s->ends, 2, NULL);
    return LAM_OK;
}

static lam_status offer_ends(lam_object *self, int mode, lam_selection_builder *out) {
    const segment *s = lam_object_data(self, &segment_class);
    for (unsigned i = 0; i < 2 && mode == LAM_OWNER_PART; i++) {
        lam_selection_builder_set_owner(out, 1 + i, 0);
        lam_selection_builder_add_point(out, s->ends[i]);
    }
    return LAM_OK;
}

static bool drag_end(lam_object *self, const lam_pointer_event *event) {
    segment *s = lam_object_data(self, &segment_class);
    lam_vec3 *end = &s->ends[event->hit->owner.id - 1];
    if (event->action == LAM_POINTER_PRESS)
        s->before = *end;
    if (event->action == LAM_POINTER_CANCEL)
        *end = s->before;
    if (event->action == LAM_POINTER_MOVE) {
        const lam_transform grid =
            lami_frame(lami_vec3(1, 0, 1), lami_vec3(0, 1, 0), lami_vec3(-1, 0, 1), (lam_vec3){0});
        lam_snap snap = LAM_INIT(lam_snap);
        cr_ok(lam_context_snap(
            desk.context, event->view, (int)event->x, (int)event->y,
            LAM_DESC(lam_snap_desc, .kinds = LAM_SNAP_GRID, .grid_frame = &grid, .grid_step = 10),
            &snap));
        *end = snap.point;
    }
    lam_object_invalidate(self);
    return event->action == LAM_POINTER_PRESS;
}

static const lam_object_class segment_class = {.struct_size = sizeof(lam_object_class),
                                               .name = "segment",
                                               .data_size = sizeof(segment),
                                               .compute = draw_segment,
                                               .compute_selection = offer_ends,
                                               .handle_pointer = drag_end};

Test(tools, and_objects_drag_their_own_owners_over_a_grid) {
    lam_object *object;
    cr_ok(lam_object_create(&segment_class, &object));
    segment *s = lam_object_data(object, &segment_class);
    *s = (segment){.ends = {{100, 100, 100}, {150, 100, 150}}};
    lam_object_set_selection_modes(object, LAM_SELECT_PARTS);
    cr_ok(lam_context_display(desk.context, object));
    lam_object_unref(object);

    desk_drag(LAM_BUTTON_LEFT, at(351, 101), at(82, 327));
    cr_near_vec3(s->ends[1], lami_vec3(-120, -130, -120), 1e-9);
    desk_hold(LAM_BUTTON_LEFT, at(80, 330), at(22, 22));
    cr_near_vec3(s->ends[1], lami_vec3(-180, 180, -180), 1e-9);
    desk_key(LAM_KEY_ESCAPE);
    cr_near_vec3(s->ends[1], lami_vec3(-120, -130, -120), 1e-9);
    cr_near_vec3(s->ends[0], lami_vec3(100, 100, 100), 0);
    cr_near_vec3(desk_project(50, 50, 50), at(250, 150), 1e-9);
}

static void scribble(void) {
    desk.modifiers = LAM_MODIFIER_CONTROL;
    desk_hold(LAM_BUTTON_RIGHT, at(10, 10), at(90, 40));
    desk.modifiers = 0;
}

static void pull_an_arrow(void) {
    desk_add_manipulator((lam_manipulator_desc){0});
    fixture_draw(&desk.f);
    desk_hold(LAM_BUTTON_LEFT, at(288, 200), at(300, 200));
    cr_near(lam_object_transform(desk.block).m[0][3], 12, 1e-9);
}

Test(drags, leave_nothing_behind_when_the_context_goes) {
    test_watch_allocations();
    void (*const beginnings[])(void) = {scribble, pull_an_arrow};
    for (int i = 0; i < 2; i++) {
        desk_open();
        beginnings[i]();
        desk_close();
        cr_assert_eq(test_live_blocks(), 0);
    }
}
