/* Animating cameras and objects on the host's clock. */
#pragma once
#include "ais/interaction/controller.h"

/* Drops the animation of a view's camera, or of an object, where it is. */
void lami_controller_stop(lam_controller *controller, lam_view *view, const lam_object *object);

/* Tells a view whether the controller is moving its camera. */
void lami_controller_update_moving(const lam_controller *controller, lam_view *view);
