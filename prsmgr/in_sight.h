/* Runs `compute_view` only for the objects that a view has in sight, where their classes say with
 * `bound_view` where they draw. */
#pragma once
#include "prsmgr/manager.h"

/* Hooks into the manager and its views' redraws, and frees itself with the manager. */
lam_status lami_in_sight_install(lami_manager *manager);
