#include "ais/interaction/settings.h"

enum { SHIFT = LAM_MODIFIER_SHIFT, CONTROL = LAM_MODIFIER_CONTROL, ALT = LAM_MODIFIER_ALT };

static const lami_binding default_bindings[] = {
    {LAM_TRIGGER_DRAG, LAM_BUTTON_LEFT, 0, LAM_COMMAND_ORBIT},
    {LAM_TRIGGER_DRAG, LAM_BUTTON_MIDDLE, 0, LAM_COMMAND_PAN},
    {LAM_TRIGGER_DRAG, LAM_BUTTON_LEFT, SHIFT, LAM_COMMAND_PAN},
    {LAM_TRIGGER_DRAG, LAM_BUTTON_RIGHT, 0, LAM_COMMAND_ZOOM},
    {LAM_TRIGGER_DRAG, LAM_BUTTON_RIGHT, SHIFT, LAM_COMMAND_ZOOM_WINDOW},
    {LAM_TRIGGER_DRAG, LAM_BUTTON_LEFT, CONTROL, LAM_COMMAND_BAND},
    {LAM_TRIGGER_DRAG, LAM_BUTTON_LEFT, ALT, LAM_COMMAND_BAND},
    {LAM_TRIGGER_DRAG, LAM_BUTTON_LEFT, CONTROL | SHIFT, LAM_COMMAND_BAND_TOGGLE},
    {LAM_TRIGGER_DRAG, LAM_BUTTON_LEFT, ALT | SHIFT, LAM_COMMAND_BAND_TOGGLE},
    {LAM_TRIGGER_DRAG, LAM_BUTTON_RIGHT, CONTROL, LAM_COMMAND_LASSO},
    {LAM_TRIGGER_DRAG, LAM_BUTTON_RIGHT, CONTROL | SHIFT, LAM_COMMAND_LASSO_TOGGLE},
    {LAM_TRIGGER_CLICK, LAM_BUTTON_LEFT, 0, LAM_COMMAND_SELECT},
    {LAM_TRIGGER_CLICK, LAM_BUTTON_LEFT, SHIFT, LAM_COMMAND_SELECT_TOGGLE},
    {LAM_TRIGGER_CLICK, LAM_BUTTON_LEFT, CONTROL, LAM_COMMAND_SELECT_TOGGLE},
    {LAM_TRIGGER_KEY, LAM_KEY_ESCAPE, 0, LAM_COMMAND_CANCEL},
    {LAM_TRIGGER_KEY, LAM_KEY_TAB, 0, LAM_COMMAND_NEXT_HIT},
    {LAM_TRIGGER_KEY, LAM_KEY_TAB, SHIFT, LAM_COMMAND_PREVIOUS_HIT},
    {LAM_TRIGGER_KEY, 'f', 0, LAM_COMMAND_FIT},
    {LAM_TRIGGER_KEY, 'f', SHIFT, LAM_COMMAND_FIT_SELECTION},
};

lam_status lami_controller_check(const lam_controller *controller, const lam_view *view) {
    LAMI_REQUIRE(controller, "the controller is NULL");
    if (!controller->context) {
        lam_fail(LAM_ERROR_STATE, "the controller's context has been destroyed");
        return LAM_ERROR_STATE;
    }
    LAMI_REQUIRE(!view || lam_view_context(view) == controller->context,
                 "the view is not of the controller's context");
    return LAM_OK;
}

lam_status lami_controller_bind_defaults(lam_controller *controller) {
    for (size_t i = 0; i < LAMI_COUNT(default_bindings); i++)
        LAMI_TRY(LAMI_PUSH(controller->bindings, default_bindings[i]));
    for (unsigned view = LAM_VIEW_ISO; view <= LAM_VIEW_BOTTOM; view++)
        LAMI_TRY(lam_controller_bind(controller, LAM_TRIGGER_KEY, '0' + view, 0,
                                     (lam_command)(LAM_COMMAND_VIEW + view)));
    return LAM_OK;
}

lam_status lam_controller_set_settings(lam_controller *controller,
                                       const lam_controller_settings *settings) {
    LAMI_NOT_NULL(controller);
    lam_controller_settings s;
    LAMI_TRY(LAMI_READ_DESC(s, settings));
    s.orbit_speed = s.orbit_speed != 0 ? s.orbit_speed : 0.4;
    s.zoom_step = s.zoom_step != 0 ? s.zoom_step : 1.15;
    s.turn_seconds = s.turn_seconds != 0 ? s.turn_seconds : 0.35;
    if (s.min_pitch == 0 && s.max_pitch == 0) {
        s.min_pitch = -90;
        s.max_pitch = 90;
    }
    LAMI_REQUIRE(fabs(s.orbit_speed) <= 90 && s.zoom_step >= 0.1 && s.zoom_step <= 10,
                 "the orbit speed is at most 90, and the zoom step from 0.1 to 10");
    LAMI_REQUIRE(s.turn_seconds > 0 && isfinite(s.turn_seconds), "turns must take a positive time");
    LAMI_REQUIRE(s.min_pitch >= -90 && s.min_pitch <= s.max_pitch && s.max_pitch <= 90,
                 "the limits of pitch rise from -90 to 90 degrees");
    LAMI_REQUIRE(s.min_height >= 0 && (s.max_height == 0 || s.max_height >= s.min_height),
                 "the limits of height rise from 0");
    controller->settings = s;
    return LAM_OK;
}

lam_status lam_controller_get_settings(const lam_controller *controller,
                                       lam_controller_settings *out) {
    LAMI_NOT_NULL(controller);
    return LAMI_WRITE_DESC(out, controller->settings);
}

lam_view *lam_controller_view(const lam_controller *controller) {
    if (!controller || !controller->context)
        return NULL;
    return controller->view ? controller->view
                            : lam_scene_view(lam_context_scene(controller->context), 0);
}

lam_status lam_controller_add_tool(lam_controller *controller, const lam_tool *tool) {
    LAMI_NOT_NULL(controller);
    lam_tool local;
    LAMI_TRY(LAMI_READ_DESC(local, tool));
    return LAMI_PUSH(controller->tools, local);
}

void lam_controller_remove_tool(lam_controller *controller, const void *user) {
    if (!controller)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < controller->tools.count; i++)
        if (controller->tools.data[i].user != user)
            controller->tools.data[kept++] = controller->tools.data[i];
    controller->tools.count = kept;
    if (controller->drag.tool.pointer && controller->drag.tool.user == user)
        controller->drag = (lami_drag){0};
}

static lami_binding *find_binding(const lam_controller *controller, lam_trigger trigger,
                                  uint32_t code, uint32_t modifiers) {
    for (size_t i = 0; controller && i < controller->bindings.count; i++) {
        lami_binding *binding = &controller->bindings.data[i];
        if (binding->trigger == trigger && binding->code == code && binding->modifiers == modifiers)
            return binding;
    }
    return NULL;
}

bool lami_command_is_instant(lam_command command) {
    return (command >= LAM_COMMAND_SELECT && command <= LAM_COMMAND_FIT_SELECTION) ||
           (command >= LAM_COMMAND_VIEW && command <= LAM_COMMAND_VIEW + LAM_VIEW_BOTTOM);
}

lam_status lam_controller_bind(lam_controller *controller, lam_trigger trigger, uint32_t code,
                               uint32_t modifiers, lam_command command) {
    LAMI_NOT_NULL(controller);
    const bool suits = trigger == LAM_TRIGGER_DRAG ? (unsigned)command <= LAM_COMMAND_LASSO_TOGGLE
                                                   : lami_command_is_instant(command);
    LAMI_REQUIRE((unsigned)trigger <= LAM_TRIGGER_KEY && (suits || command == LAM_COMMAND_NONE),
                 "command %d cannot be bound to trigger %d", command, trigger);
    lami_binding *binding = find_binding(controller, trigger, code, modifiers);
    if (!binding)
        return LAMI_PUSH(controller->bindings, (lami_binding){trigger, code, modifiers, command});
    binding->command = command;
    return LAM_OK;
}

lam_command lam_controller_binding(const lam_controller *controller, lam_trigger trigger,
                                   uint32_t code, uint32_t modifiers) {
    const lami_binding *binding = find_binding(controller, trigger, code, modifiers);
    return binding ? binding->command : LAM_COMMAND_NONE;
}
