/* The rubber band and the lasso: drawing them over a view, and selecting with them. */
#pragma once
#include "ais/interaction/controller.h"

lam_status lami_band_extend(lam_controller *controller, lami_point pixel);
void lami_band_hide(lam_controller *controller);
lam_status lami_band_select(lam_controller *controller, const lami_drag *drag);
