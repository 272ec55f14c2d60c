/* The class of results objects, and how their state is changed. */
#pragma once
#include "ais/results/state.h"

/* NULL, with a message, unless the object is one from lam_results_create(). */
const lami_fe_state *lami_fe_state_of(const lam_object *object);

/* Shows another state, which differs from the object's in one member. Whichever of the two is then
 * not in use is freed. `prepared` is the result of making that member: an error only frees it. */
lam_status lami_fe_change(lam_object *object, lami_fe_state next, lam_status prepared);
