/* The rasterizer of large triangles. */
#pragma once
#include "software/raster/spans.h"

/* Both take corners in the order that makes a front face's area positive, and return whether any
 * sample passed. The first takes them snapped, as x, y and depth; the second as x, y, z and w. */
bool lami_draw_large(lami_draw *draw, lami_triangle triangle, const float corners[3][3]);
bool lami_draw_clipped(lami_draw *draw, lami_triangle triangle, const float corners[3][4]);
