/* Deciding who gets an event: a tool, an object, or one of the controller's own gestures. */
#pragma once
#include "ais/interaction/controller.h"

lam_status lami_controller_cancel_drag(lam_controller *controller);
