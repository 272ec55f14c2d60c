#pragma once
#include "ais/compare/witness.h"

/* Guesses the rigid motion from one shape to another, for files that put a part's place into its
 * coordinates. It takes the two to be numbered alike, and gives false where they cannot be. */
bool lami_guess_motion(const lami_witness *before, const lami_witness *after, lam_transform *out);
