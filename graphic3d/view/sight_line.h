/* Whether surfaces hide a point, found from their triangles rather than from a picture. */
#pragma once
#include "graphic3d/view/view.h"

/* Whether the view's planes, or a structure's own, cut it away at a point of the world. */
bool lami_view_clips(const lam_view *view, const lam_structure *structure, lam_vec3 point);

/* Whether an opaque triangle of a layer's parts lies between a point and the eye. The surface that
 * the point lies on does not count. The view must be up to date. */
lam_status lami_layer_hides_point(const lam_view *view, const lami_view_layer *layer,
                                  const lam_viewpoint *viewpoint, lam_vec3 point, bool *out);
