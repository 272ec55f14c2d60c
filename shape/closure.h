/* Whether solids are watertight, which way they face, and what colour they are. */
#pragma once
#include "shape/internal.h"

/* Whether the given topology says that a solid is closed, whatever its triangles are like. The
 * shape must have been asked for a closure. */
bool lami_solid_is_sewn(const lam_shape *shape, uint32_t solid);

/* Whether some solid is neither watertight nor sewn. */
lam_status lami_shape_leaks(lam_shape *shape, bool *out);
