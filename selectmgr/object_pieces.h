/* Takes an object apart into pieces. Those of a shape are the arrays that drawing uses, and so
 * share their trees. Those of a custom object are its sensitive entities, or what it draws. */
#pragma once
#include "selectmgr/piece.h"

/* Visits the pieces of an object that is in the selector, for `modes`. */
lam_status lami_visit_pieces(const lami_visitor *visitor, lam_object *object, uint32_t modes);
lam_status lami_visit_cap(const lami_visitor *visitor, const lami_cap *cap, uint32_t modes);

/* The lines of a section's outline, which belong to the whole object. */
lam_status lami_visit_outline(const lami_visitor *visitor, const lami_cap *cap);
