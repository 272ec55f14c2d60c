/* Dashed lines that lie on one another would fill each other's gaps, and those under a solid line
 * would make it ragged. So, as a draughtsman does, each place gets one line. */
#pragma once
#include "base/base.h"

#include <lamina/drawing.h>
#include <lamina/view.h>

/* Zero is empty. */
typedef struct lami_polylines {
    LAMI_VECTOR(lam_drawing_line) lines;
    LAMI_VECTOR(lam_vec3) points;
} lami_polylines;

void lami_polylines_finish(lami_polylines *polylines);

/* Copies a drawing in order, less the stretches of hidden lines that in the view lie along a
 * visible line or an earlier hidden one. Only lines that `is_bold` marks cover, or are covered. */
lam_status lami_drop_overdraw(const lam_drawing *drawing, const bool *is_bold, lam_view *view,
                              lami_polylines *out);
