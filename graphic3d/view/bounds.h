/* What the layers of a view take up. The view must be in sync. */
#pragma once
#include "graphic3d/view/view.h"

/* Of the layers from `first` to before `end`, in drawing order. The fit box has what fitting
 * counts, and the depth box all that needs a place in the z-range. */
lam_box lami_view_box(lam_view *view, size_t first, size_t end, lami_box_kind kind);

/* The box by which effects size themselves: the fit box of the layers that are not immediate,
 * without the parts that lie far from what the camera looks at. */
lam_box lami_view_model_box(lam_view *view);

/* The lowest level along `up` of the faces in `model` that cast shadows. So annotations, which may
 * reach below a part, do not lift it off the ground. */
double lami_view_floor_level(const lam_view *view, const lam_box *model, lam_vec3 up);

/* The automatic z-range for those layers. */
void lami_view_z_range(lam_view *view, size_t first, size_t end, double *z_near, double *z_far);
