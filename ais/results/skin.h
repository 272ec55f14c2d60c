#pragma once
#include "ais/results/sheets.h"

/* Makes the arrays of all that shows in every view: the skin, beams, nodes and arrows. */
lam_status lami_fe_draw_skin(const lami_fe_state *state, lami_fe_sheets *sheets);
