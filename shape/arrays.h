/* The arrays that show a shape's edges, silhouettes and corners, and its translucent faces. */
#pragma once
#include "shape/shape.h"

/* As lam_shape_get_array(), also for the further arrays of brep.h. Asking a bare mesh for its wires
 * or loose corners costs nothing. */
lam_status lami_shape_array(lam_shape *shape, unsigned which, lam_array **out);

/* As lam_array_create(), for `double_positions` that lie on a shape, which may be NULL. If that is
 * refined for a close-up, the floats count from the place that is seen. */
lam_status lami_shape_create_array(const lam_shape *shape, const lam_array_desc *desc,
                                   lam_array **out);
