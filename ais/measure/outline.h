/* What is known of a shape at a point of its faces, and along a cut through them. */
#pragma once
#include "shape/measure/body.h"

#include <lamina/measure.h>

/* How far from the true shape a point may be that was taken from its facets. */
double lami_doubt_at(const lami_rims *rims, lam_vec3 point);

/* The wire of a LAM_FEATURE_OUTLINE. It points to `curve` and `*points`, which the caller frees. */
lam_status lami_find_outline(const lami_rims *rims, const lam_feature *feature, lam_curve *curve,
                             lam_vec3 **points, lami_wire *out);
