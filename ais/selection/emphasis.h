/* The highlights that need structures of their own, because a tint cannot make them: bold lines and
 * vertices, a film on surfaces that are not drawn, and faint copies that show through other parts.
 */
#pragma once
#include "ais/selection/state.h"

/* Emphasizes what a set has of an object: its pieces there, or with `whole` all of it. The hover's
 * structures go to the immediate list. */
lam_status lami_emphasis_add(const lam_selection *set, lam_object *object,
                             const lami_attributes *attributes, bool whole);

/* Emphasizes the members in one block. `end` is that of its record. */
lam_status lami_emphasis_add_block(const lami_piece_block *block, uint32_t end);

/* Lists brackets in place of the hover's copies of an object and its descendants. */
lam_status lami_emphasis_add_stand_in(const lam_selection *hover, lam_object *object);

/* Lists a film on each cap of a hovered object, since its hover copy has none. */
lam_status lami_emphasis_add_caps(const lam_selection *hover);
