/* Triangulation of polygons with holes and islands. */
#pragma once
#include "base/loops.h"

/* Appends counter-clockwise triangles, as indices of points. Points in a straight run are kept, so
 * neighbouring faces stay watertight. Loops that cross themselves give some cover, never an error.
 */
lam_status lami_triangulate(const lami_polygon *polygon, lami_indices *out);
