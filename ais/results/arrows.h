#pragma once
#include "ais/results/sheets.h"

/* `is_drawn` says of each node whether it belongs to something that is drawn. */
lam_status lami_fe_add_arrows(lami_fe_sheets *sheets, const lami_fe_state *state,
                              const bool *is_drawn);
