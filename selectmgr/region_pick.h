/* Picks in a rectangle or a lasso.
 *
 * The region becomes a frustum, and a walk of the selector's trees finds the objects that reach
 * into it. An object whose box is wholly inside is taken at once. For the others a tally tests each
 * primitive, and takes the owners that are inside or that overlap. To take only what is in sight,
 * the candidates are first drawn, near to far, into a map of depths. */
#pragma once
#include "selectmgr/query.h"

lam_status lami_pick_region(const lami_query *query, const lam_region *region, lami_owners *out);
