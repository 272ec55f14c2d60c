/* Making the triangles of a polygon less thin. */
#pragma once
#include "base/loops.h"

/* Rearranges counter-clockwise triangles of a polygon's points, which cover the same afterwards. */
lam_status lami_flip_thin_triangles(const lami_polygon *polygon, uint32_t *indices, size_t count);
