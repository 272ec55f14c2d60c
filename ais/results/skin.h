#pragma once
#include "ais/results/sheets.h"

/* Makes the arrays of all that shows in every view: the skin, beams, nodes and arrows. */
lam_status lami_fe_draw_skin(const lami_fe_state *state, lami_fe_sheets *sheets);

/* Marks the nodes of the elements that show: those of the skin, or all. A node of no element, such
 * as a reference point, counts as on the skin. */
void lami_fe_mark_nodes(const lami_fe_state *state, bool also_within, bool *marks);
