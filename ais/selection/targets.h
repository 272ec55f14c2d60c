/* The faces and edges that selected or hovered PMI is about. */
#pragma once
#include "ais/selection/state.h"

/* Lists those of all the PMI in a set. */
lam_status lami_list_targets(const lam_selection *set, lami_owners *out);

/* Adds the faces of an object, if it is PMI, to the hover that is being drawn. */
lam_status lami_hover_targets(const lam_object *object, lam_color tint);
