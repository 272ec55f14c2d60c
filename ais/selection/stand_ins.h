/* What the hover draws for something that is too heavy to be drawn again at each move of the
 * pointer: brackets at the corners of its box. Weights are in triangles that take as long to draw.
 */
#pragma once
#include "ais/selection/state.h"

size_t lami_structure_weight(const lam_structure *structure);

/* For an object with its descendants, in a time that does not depend on their number. */
bool lami_is_too_heavy_to_hover(const lam_object *root);

/* The same for one member of the hover, whole or not. */
lam_status lami_member_is_too_heavy(const lam_selection *hover, uint32_t position, bool *out);

/* The world box of a heavy object with its descendants, which is kept until the next edit. */
lam_status lami_heavy_box(lami_selection *state, const lam_object *root, lam_box *out);

lam_status lami_add_brackets(lam_structure *structure, lam_box box,
                             const lam_highlight_style *look);
