/* The floor that catches shadows. */
#pragma once
#include "graphic3d/view/view.h"

/* Lays or removes the floor that catches shadows. */
lam_status lami_view_update_ground(lam_view *view, const lam_box *model);
