#pragma once
#include "base/base.h"

#include <lamina/drawing.h>

typedef LAMI_VECTOR(lam_placed_shape) lami_placed_shapes;

/* Appends a part of wires for each cap of the drawing's parts, so that hidden-line removal leaves
 * what shows of its hatching. `millimetre` is one on paper. The caller releases the shapes. */
lam_status lami_add_hatching_parts(const lam_drawing_desc *desc, double millimetre,
                                   lami_placed_shapes *out);
