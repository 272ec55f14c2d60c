/* Changing a set. An owner comes or goes in constant time, whatever the size of the set. */
#pragma once
#include "ais/selection/state.h"

/* These four leave the settling to their caller. */
lam_status lami_set_apply(lam_selection *set, lam_scheme scheme, const lam_owner *owners,
                          size_t count);
void lami_set_empty(lam_selection *set);
void lami_set_drop_object(lam_selection *set, const lam_object *object);

/* Passes an object's pieces on to their heirs in its new shape, and drops those that have none. The
 * first call comes before the shape is replaced, and makes room so that the second cannot fail. */
lam_status lami_set_expect_shape(lam_selection *set, const lami_event *event);
void lami_set_follow_shape(lam_selection *set, const lami_event *event);
