/* Changing a set. An owner comes or goes in constant time, whatever the size of the set. */
#pragma once
#include "ais/selection/state.h"

/* These four leave the settling to their caller. */
lam_status lami_set_apply(lam_selection *set, lam_scheme scheme, const lam_owner *owners,
                          size_t count);
void lami_set_empty(lam_selection *set);
void lami_set_drop_object(lam_selection *set, const lam_object *object);

/* Finds an object's pieces in its new shape, and drops those that are not there. */
void lami_set_follow_shape(lam_selection *set, const lam_object *object);
