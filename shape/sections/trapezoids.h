/* Filling loops that may cross. */
#pragma once
#include "base/polygon.h"

typedef LAMI_VECTOR(lami_point2) lami_corners;

/* Appends three corners for each triangle of the area that one or more loops wind around,
 * either way. The polygon's rule is ignored. */
lam_status lami_fill_trapezoids(const lami_polygon *polygon, lami_corners *out);
