/* What the hover draws for a shape that is too heavy to be drawn again at each move of the pointer:
 * a copy of only the hovered faces, or else the corners of a box. */
#pragma once
#include <lamina/selection.h>
#include <lamina/shape.h>

/* False for NULL. */
bool lami_is_too_heavy_to_hover(const lam_shape *shape);
lam_status lami_add_brackets(lam_structure *structure, lam_box box,
                             const lam_highlight_style *look);

/* Adds a film over a run of the shape's faces, or brackets if they are too heavy themselves. */
lam_status lami_add_faces(lam_structure *structure, lam_shape *shape, uint32_t first,
                          uint32_t count, const lam_highlight_style *look);
