/* What the layers of a view take up. The view must be in sync. */
#pragma once
#include "graphic3d/view/view.h"

/* Of the layers from `first` to before `end`, in drawing order. The fit box has what fitting
 * counts, and the depth box all that needs a place in the z-range. */
lam_box lami_view_box(lam_view *view, size_t first, size_t end, lami_box_kind kind);

/* The automatic z-range for those layers. */
void lami_view_z_range(lam_view *view, size_t first, size_t end, double *z_near, double *z_far);
