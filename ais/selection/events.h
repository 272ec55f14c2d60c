/* Ending a change to the sets, and telling the application of it. */
#pragma once
#include "ais/selection/state.h"

/* Errors: LAM_ERROR_STATE from within a filter or a compute function. */
lam_status lami_selection_require_idle(const lami_selection *state);

/* Ends each change: renews highlights, and calls back unless a batch is open. */
void lami_selection_settle(lami_selection *state);
