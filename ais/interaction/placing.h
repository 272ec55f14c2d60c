/* Dragging the text of a dimension or a note to another place. */
#pragma once
#include "ais/interaction/controller.h"

/* Hands the controller's drag to a tool that does so, if it began on such an object and the host
 * has asked for that. */
bool lami_placing_begin(lam_controller *controller);
