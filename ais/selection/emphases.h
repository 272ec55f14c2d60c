/* The structures that emphasize the members of all sets but the hover, listed by object. */
#pragma once
#include "ais/selection/state.h"

/* Displays and holds one. Of `emphasis` it sets the weight. */
lam_status lami_emphases_add(lami_selection *state, lami_emphasis emphasis, bool shows_through);
void lami_emphases_drop(lami_selection *state, uint32_t slot);

/* Shows or hides one piece in the structures that its object has already. Returns false if they
 * must be made anew instead. */
bool lami_emphases_patch(const lam_selection *set, uint32_t position, bool shown);
