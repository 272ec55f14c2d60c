/* The tints of selected faces, solids and parts. A member that comes or goes costs only its own
 * elements, however many more the set holds of its object. */
#pragma once
#include "ais/selection/state.h"

/* Notes that a piece came or was restyled, and takes its tint away before it goes. */
void lami_tints_touch(const lam_selection *set, uint32_t position);
void lami_tints_end(const lam_selection *set, uint32_t position);

/* Tints all of an object's pieces anew, if its colour or shape has changed since they last were. */
lam_status lami_tints_follow_object(const lami_selection *state, lam_object *object,
                                    const lami_attributes *attributes);

/* Gives the elements of the pieces noted the tints that are now due. */
lam_status lami_tints_refresh(lami_selection *state);
