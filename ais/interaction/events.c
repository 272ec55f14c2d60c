#include "ais/interaction/events.h"

#include "ais/interaction/animation.h"
#include "ais/interaction/band.h"
#include "ais/interaction/navigation.h"
#include "ais/interaction/placing.h"
#include "ais/interaction/settings.h"
#include "base/float_mode.h"
#include "prsmgr/object.h"

#define CLICK_SLACK 3       /* Logical pixels. */
#define PIXELS_PER_NOTCH 20 /* Of a drag that zooms. */

static bool is_band(lam_command command) {
    return command >= LAM_COMMAND_ZOOM_WINDOW && command <= LAM_COMMAND_LASSO_TOGGLE;
}

/* The topmost view at the event's position. */
static lam_view *view_at(const lam_controller *controller, const lam_pointer_event *event) {
    const lam_scene *scene = lam_context_scene(controller->context);
    for (size_t i = lam_scene_view_count(scene); i-- > 0;) {
        lam_view *view = lam_scene_view(scene, i);
        const lam_rect r = lam_view_viewport(view);
        if (lam_view_is_active(view) &&
            (!event->target || lam_view_target(view) == event->target) && event->x >= r.x &&
            event->x < r.x + r.width && event->y >= r.y && event->y < r.y + r.height)
            return view;
    }
    return NULL;
}

static bool offer_to_object(lam_object *object, const lam_pointer_event *event) {
    lam_object_class cls;
    if (LAMI_READ_DESC(cls, object->cls) != LAM_OK)
        return false;
    return cls.handle_pointer && LAMI_CALL_CLASS(object, cls.handle_pointer(object, event));
}

/* Notes in `taker` who took the event. An object is noted with a reference. */
static bool offer(lam_controller *controller, const lam_pointer_event *event, lami_drag *taker) {
    lam_object *object = lam_object_ref(event->hit->object);
    /* A tool may remove tools, and destroy the view. */
    for (size_t i = controller->tools.count; i-- > 0 && controller->view && !taker->tool.pointer;) {
        const lam_tool tool =
            i < controller->tools.count ? controller->tools.data[i] : (lam_tool){0};
        if (tool.pointer && LAMI_CALL_HOST(tool.pointer(event, tool.user)))
            taker->tool = tool;
    }
    if (!taker->tool.pointer && object && controller->view && offer_to_object(object, event))
        taker->object = lam_object_ref(object);
    lam_object_unref(object);
    return taker->tool.pointer || taker->object || !controller->view;
}

static bool has_tool(const lam_controller *controller, const lam_tool *tool) {
    for (size_t i = 0; i < controller->tools.count; i++)
        if (controller->tools.data[i].user == tool->user)
            return true;
    return false;
}

static void begin_drag(lam_controller *controller, const lam_pointer_event *event, lami_drag drag) {
    if (!controller->view || (drag.tool.pointer && !has_tool(controller, &drag.tool))) {
        lam_object_unref(drag.object);
        return;
    }
    drag.view = event->view;
    drag.button = event->button;
    drag.modifiers = event->modifiers;
    drag.hit = *event->hit;
    drag.start = drag.last = controller->pointer;
    if (!drag.tool.pointer && !drag.object)
        drag.command =
            lam_controller_binding(controller, LAM_TRIGGER_DRAG, event->button, event->modifiers);
    controller->drag = drag;
}

/* Passes an event on to the tool or object that has the drag, if one does. */
static bool forward(const lam_controller *controller, lami_drag drag, lam_pointer_event event) {
    drag.hit.object = lam_context_owner_object(controller->context, drag.hit.owner);
    event.hit = &drag.hit;
    if (drag.tool.pointer)
        LAMI_CALL_HOST(drag.tool.pointer(&event, drag.tool.user));
    if (drag.object) {
        offer_to_object(lam_object_ref(drag.object), &event);
        lam_object_unref(drag.object);
    }
    return drag.tool.pointer || drag.object;
}

static lami_drag end_drag(lam_controller *controller) {
    const lami_drag drag = controller->drag;
    controller->drag = (lami_drag){0};
    lami_band_hide(controller);
    lami_controller_update_moving(controller, drag.view);
    return drag;
}

lam_status lami_controller_cancel_drag(lam_controller *controller) {
    if (!controller->drag.view)
        return LAM_OK;
    const lami_drag drag = end_drag(controller);
    if (drag.moved && !is_band(drag.command))
        lam_camera_copy(lam_view_camera(drag.view), &(lam_camera){.pose = drag.pose});
    forward(controller, drag,
            (lam_pointer_event){.struct_size = sizeof(lam_pointer_event),
                                .action = LAM_POINTER_CANCEL,
                                .x = drag.last.x,
                                .y = drag.last.y,
                                .view = drag.view,
                                .controller = controller});
    lam_object_unref(drag.object);
    return LAM_OK;
}

lam_status lam_controller_run(lam_controller *controller, lam_view *view, lam_command command) {
    static const lam_scheme schemes[] = {LAM_SCHEME_REPLACE, LAM_SCHEME_TOGGLE, LAM_SCHEME_ADD,
                                         LAM_SCHEME_REMOVE};
    LAMI_NOT_NULL(view);
    LAMI_TRY(lami_controller_check(controller, view));
    LAMI_REQUIRE(lami_command_is_instant(command), "command %d is not one of clicks and keys",
                 command);
    lam_context *context = controller->context;
    const int x = (int)floor(controller->pointer.x);
    const int y = (int)floor(controller->pointer.y);
    if (command <= LAM_COMMAND_SELECT_REMOVE)
        return lam_context_select_at(context, view, x, y, NULL,
                                     schemes[command - LAM_COMMAND_SELECT]);
    if (command == LAM_COMMAND_NEXT_HIT || command == LAM_COMMAND_PREVIOUS_HIT)
        return lam_context_cycle_hover(context, view, x, y, NULL,
                                       command == LAM_COMMAND_NEXT_HIT ? 1 : -1);
    if (command == LAM_COMMAND_CANCEL) {
        if (!controller->drag.view)
            lam_selection_clear(lam_context_selection(context));
        return lami_controller_cancel_drag(controller);
    }
    lam_camera turned = {.pose = lam_view_camera(view)->pose};
    if (command >= LAM_COMMAND_VIEW)
        LAMI_TRY(
            lam_camera_set_standard_view(&turned, (lam_standard_view)(command - LAM_COMMAND_VIEW)));
    return lami_controller_fit(controller, view, &turned, command == LAM_COMMAND_FIT_SELECTION);
}

lam_status lam_controller_turn(lam_controller *controller, lam_view *view, lam_vec3 toward_eye,
                               lam_vec3 up) {
    LAMI_NOT_NULL(view);
    LAMI_TRY(lami_controller_check(controller, view));
    LAMI_REQUIRE(lami_is_direction(toward_eye), "the direction toward the eye has no length");
    lam_camera turned = {.pose = lam_view_camera(view)->pose};
    const lam_vec3 target = lam_camera_target(&turned);
    const double distance = lami_length(lam_vec3_subtract(lam_camera_eye(&turned), target));
    LAMI_TRY(lam_camera_look_at(
        &turned, lami_along(target, lam_vec3_normalize(toward_eye), distance), target, up));
    return lami_controller_fit(controller, view, &turned, false);
}

static lam_status click(lam_controller *controller, lami_drag drag, lam_pointer_event event) {
    drag.hit.object = lam_context_owner_object(controller->context, drag.hit.owner);
    controller->pointer = drag.start; /* A shaky hand does not change what was aimed at. */
    event.action = LAM_POINTER_CLICK;
    event.modifiers = drag.modifiers;
    event.x = drag.start.x;
    event.y = drag.start.y;
    event.hit = &drag.hit;
    lami_drag taker = {0};
    const bool taken = offer(controller, &event, &taker);
    lam_object_unref(taker.object);
    const lam_command command =
        lam_controller_binding(controller, LAM_TRIGGER_CLICK, drag.button, drag.modifiers);
    return command && !taken ? lam_controller_run(controller, drag.view, command) : LAM_OK;
}

static lam_status release(lam_controller *controller, const lam_pointer_event *event) {
    const lami_drag drag = end_drag(controller);
    const bool forwarded = forward(controller, drag, *event);
    lam_object_unref(drag.object);
    if (forwarded)
        return LAM_OK;
    if (!drag.moved)
        return click(controller, drag, *event);
    if (drag.command == LAM_COMMAND_ZOOM_WINDOW)
        return lami_controller_zoom_to_window(controller, drag.view, drag.start, drag.last);
    return is_band(drag.command) ? lami_band_select(controller, &drag) : LAM_OK;
}

static lam_status start_gesture(lam_controller *controller) {
    lami_drag *drag = &controller->drag;
    if (drag->command && !is_band(drag->command))
        LAMI_TRY(lami_controller_point_at(controller, drag->view, drag->start,
                                          drag->command == LAM_COMMAND_ORBIT, &drag->pivot));
    drag->moved = true;
    drag->pose = lam_view_camera(drag->view)->pose;
    controller->outline.count = 0;
    lami_controller_stop(controller, drag->view, NULL);
    lam_selection_clear(lam_context_hover(controller->context));
    return LAM_OK;
}

static lam_status continue_gesture(lam_controller *controller, const lam_pointer_event *event) {
    lami_drag *drag = &controller->drag;
    const double ratio = lam_view_pixel_ratio(drag->view);
    const double dx = controller->pointer.x - drag->last.x;
    const double dy = controller->pointer.y - drag->last.y;
    if (!drag->moved && hypot(dx, dy) <= CLICK_SLACK * ratio)
        return LAM_OK;
    if (!drag->moved && lami_placing_begin(controller)) {
        forward(controller, *drag, *event);
        return LAM_OK;
    }
    if (!drag->moved)
        LAMI_TRY(start_gesture(controller));
    drag->last = controller->pointer;
    switch (drag->command) {
    case LAM_COMMAND_NONE:
        return LAM_OK;
    case LAM_COMMAND_ORBIT:
        return lami_controller_orbit(controller, dx / ratio, dy / ratio);
    case LAM_COMMAND_PAN:
        return lam_camera_pan(lam_view_camera(drag->view), drag->pivot, dx, dy);
    case LAM_COMMAND_ZOOM:
        return lami_controller_zoom(
            controller, drag->view, drag->pivot,
            pow(controller->settings.zoom_step, (dx - dy) / ratio / PIXELS_PER_NOTCH));
    default:
        return lami_band_extend(controller, controller->pointer);
    }
}

static lam_status during_drag(lam_controller *controller, const lam_pointer_event *event) {
    if (event->action == LAM_POINTER_RELEASE && event->button == controller->drag.button)
        return release(controller, event);
    if (event->action != LAM_POINTER_MOVE || forward(controller, controller->drag, *event))
        return LAM_OK;
    return continue_gesture(controller, event);
}

static lam_status turn_wheel(lam_controller *controller, const lam_pointer_event *event) {
    lam_view *view = event->view;
    lam_vec3 point;
    LAMI_TRY(lami_controller_point_at(controller, view, controller->pointer, false, &point));
    if (!isnan(controller->now)) {
        lam_view *before = controller->wheeled;
        controller->wheeled = view;
        controller->settle_time = NAN;
        lami_controller_update_moving(controller, before);
    }
    lami_controller_stop(controller, view, NULL);
    return lami_controller_zoom(controller, view, point,
                                pow(controller->settings.zoom_step, event->wheel));
}

static lam_status outside_drag(lam_controller *controller, lam_pointer_event event) {
    lam_context *context = controller->context;
    const int x = (int)floor(event.x);
    const int y = (int)floor(event.y);
    lam_hit hit = LAM_INIT(lam_hit);
    LAMI_TRY(lam_context_pick(context, event.view, x, y, NULL, &hit));
    event.hit = &hit;
    lami_drag taker = {0};
    const bool taken = offer(controller, &event, &taker);
    if (event.action == LAM_POINTER_PRESS) {
        begin_drag(controller, &event, taker);
        return LAM_OK;
    }
    lam_object_unref(taker.object);
    if (!taken && event.action == LAM_POINTER_WHEEL)
        return turn_wheel(controller, &event);
    if (!taken && event.action == LAM_POINTER_MOVE && !controller->settings.no_hover)
        return lam_context_hover_at(context, event.view, x, y, NULL);
    return LAM_OK;
}

/* Tools hear of it, so that they can put away what follows the pointer. */
static void leave(lam_controller *controller) {
    lam_selection_clear(lam_context_hover(controller->context));
    const lam_hit nothing = LAM_INIT(lam_hit);
    if (!controller->drag.view)
        offer(controller,
              LAM_DESC(lam_pointer_event, .action = LAM_POINTER_LEAVE, .x = controller->pointer.x,
                       .y = controller->pointer.y, .view = controller->view, .hit = &nothing,
                       .controller = controller),
              &(lami_drag){0});
}

static lam_status dispatch(lam_controller *controller, lam_pointer_event event) {
    if (event.action == LAM_POINTER_CANCEL)
        return lami_controller_cancel_drag(controller);
    event.view = controller->drag.view ? controller->drag.view : view_at(controller, &event);
    if (!event.view || event.action == LAM_POINTER_LEAVE) {
        leave(controller);
        return LAM_OK;
    }
    const lam_rect viewport = lam_view_viewport(event.view);
    event.struct_size = sizeof event;
    event.x -= viewport.x;
    event.y -= viewport.y;
    event.controller = controller;
    controller->view = event.view;
    controller->pointer = (lami_point){event.x, event.y};
    return controller->drag.view ? during_drag(controller, &event)
                                 : outside_drag(controller, event);
}

static lam_status enter(lam_controller *controller) {
    LAMI_TRY(lami_controller_check(controller, NULL));
    if (controller->dispatching)
        return lam_fail(LAM_ERROR_STATE, "the controller is already handling an event");
    controller->dispatching = true;
    return LAM_OK;
}

lam_status lam_controller_pointer(lam_controller *controller, const lam_pointer_event *event) {
    lam_pointer_event local;
    LAMI_NOT_NULL(event);
    LAMI_TRY(LAMI_READ_DESC(local, event));
    LAMI_REQUIRE((unsigned)local.action <= LAM_POINTER_CANCEL && fabs(local.x) < 1e8 &&
                     fabs(local.y) < 1e8 && isfinite(local.wheel),
                 "a pointer event needs a known action, and a finite position");
    LAMI_TRY(enter(controller));
    const lam_status status = dispatch(controller, local);
    controller->dispatching = false;
    return status;
}

static lam_status dispatch_key(lam_controller *controller, const lam_key_event *event,
                               bool *taken) {
    for (size_t i = controller->tools.count; i-- > 0;) {
        const lam_tool tool =
            i < controller->tools.count ? controller->tools.data[i] : (lam_tool){0};
        *taken = tool.key && LAMI_CALL_HOST(tool.key(event, tool.user));
        if (*taken)
            return LAM_OK;
    }
    lam_command command =
        lam_controller_binding(controller, LAM_TRIGGER_KEY, event->key, event->modifiers);
    /* The modifiers that began a drag may still be held, and nothing else may disturb it. */
    if (controller->drag.view)
        command = command == LAM_COMMAND_CANCEL ||
                          lam_controller_binding(controller, LAM_TRIGGER_KEY, event->key, 0) ==
                              LAM_COMMAND_CANCEL
                      ? LAM_COMMAND_CANCEL
                      : LAM_COMMAND_NONE;
    lam_view *view = lam_controller_view(controller);
    *taken = command && view;
    return *taken ? lam_controller_run(controller, view, command) : LAM_OK;
}

lam_status lam_controller_key(lam_controller *controller, const lam_key_event *event, bool *taken) {
    lam_key_event local;
    LAMI_NOT_NULL(event);
    LAMI_TRY(LAMI_READ_DESC(local, event));
    local.struct_size = sizeof local;
    LAMI_TRY(enter(controller));
    bool ignored;
    const lam_status status = dispatch_key(controller, &local, taken ? taken : &ignored);
    controller->dispatching = false;
    return status;
}
