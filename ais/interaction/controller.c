/* The life of a controller. */
#include "ais/interaction/controller.h"

#include "ais/interaction/animation.h"
#include "ais/interaction/events.h"
#include "ais/interaction/settings.h"

static void forget_view(void *user, lam_view *view) {
    lam_controller *controller = user;
    if (controller->drag.view == view)
        (void)lami_controller_cancel_drag(controller);
    lami_controller_stop(controller, view, NULL);
    if (controller->view == view)
        controller->view = NULL;
    if (controller->wheeled == view)
        controller->wheeled = NULL;
}

static void forget_context(void *user) {
    lam_controller *controller = user;
    while (controller->animations.count > 0)
        lami_controller_stop(controller, controller->animations.data[0].view,
                             controller->animations.data[0].object);
    controller->context = NULL;
}

lam_status lam_controller_create(lam_context *context, const lam_controller_settings *settings,
                                 lam_controller **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(context);
    lam_controller *controller = lam_alloc(1, sizeof *controller);
    if (!controller)
        return LAM_ERROR_MEMORY;
    controller->context = context;
    controller->now = NAN;
    const lami_view_hook hook = {
        .forget = forget_view, .close = forget_context, .user = controller};
    lam_status status = lam_controller_set_settings(controller, settings);
    if (status == LAM_OK)
        status = lami_controller_bind_defaults(controller);
    if (status == LAM_OK)
        status = lami_scene_add_hook(lam_context_scene(context), &hook);
    if (status == LAM_OK)
        *out = controller;
    else
        lam_controller_destroy(controller);
    return status;
}

void lam_controller_destroy(lam_controller *controller) {
    if (!controller)
        return;
    if (controller->context) {
        lam_scene *scene = lam_context_scene(controller->context);
        (void)lami_controller_cancel_drag(controller);
        lam_view_set_moving(controller->wheeled, false);
        controller->wheeled = NULL;
        forget_context(controller);
        lami_scene_remove_hooks(scene, controller);
    }
    LAMI_FREE_VECTOR(controller->bindings);
    LAMI_FREE_VECTOR(controller->tools);
    LAMI_FREE_VECTOR(controller->outline);
    LAMI_FREE_VECTOR(controller->animations);
    lami_map_finish(&controller->animation_of);
    lam_free(controller);
}
