/* The arrays that show a shape's edges, silhouettes and corners, and its translucent faces. */
#pragma once
#include "shape/shape.h"

/* As lam_shape_get_array(), also for the further arrays of brep.h. Asking a bare mesh for its wires
 * or loose corners costs nothing. */
lam_status lami_shape_array(lam_shape *shape, unsigned which, lam_array **out);
