/* Dashed lines that lie on one another would fill each other's gaps, and those under a solid line
 * would make it ragged. So, as a draughtsman does, each place gets one line. */
#pragma once
#include "shape/hidden/arcs.h"

#include <lamina/camera.h>

/* Copies a drawing in order, less the stretches of hidden lines that lie within `reach` pixels
 * along a visible line or an earlier hidden one. Only lines that `is_bold` marks cover, or are
 * covered. */
lam_status lami_drop_overdraw(const lam_drawing *drawing, const bool *is_bold,
                              const lam_camera *camera, double reach, lami_polylines *out);
