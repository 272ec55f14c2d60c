/* Joining open shapes that close each other. */
#pragma once
#include "base/base.h"

#include <lamina/shape.h>

/* Whether a shape is one solid with an opening that others might close. */
lam_status lami_shape_has_opening(lam_shape *shape, bool *out);

/* For each piece, gives a reference to the bare mesh that it makes up with the pieces that it
 * meets, or leaves NULL if it meets none or they stay open. The caller releases them, also after a
 * failure. */
lam_status lami_join_pieces(lam_shape *const *pieces, size_t count, lam_shape **wholes);
