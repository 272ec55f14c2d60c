/* What the application tells a controller: its context, settings, tools and bindings. */
#pragma once
#include "ais/interaction/controller.h"

/* Errors: LAM_ERROR_STATE if its context is gone. `view` may be NULL. */
lam_status lami_controller_check(const lam_controller *controller, const lam_view *view);

lam_status lami_controller_bind_defaults(lam_controller *controller);

/* True for the commands of clicks and keys, and false for those of drags. */
bool lami_command_is_instant(lam_command command);
