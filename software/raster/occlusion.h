/* Tests of boxes and areas against what a tile holds so far. */
#pragma once
#include "software/raster/draw.h"

/* False if nothing in a box can change a sample of the tile. */
bool lami_box_may_show(const lami_draw *draw, const float rows[4][4], const float min[3],
                       const float max[3]);

/* True if every sample of an area is strictly nearer than `depth`. */
bool lami_is_occluded(const lami_draw *draw, lami_area area, float depth);

/* The least of the depths of a vector of columns, over four rows or up to `bottom`. */
LAMI_INLINE vfloat farthest_of_four_rows(const lami_draw *draw, int x, int top, int bottom) {
    const float *row = &draw->occluders[sample_index(x, top)];
    const float *last = &draw->occluders[sample_index(x, LAMI_MIN(top + 3, bottom))];
    const int step = top < bottom ? TILE_STRIDE : 0;
    return lesser(lesser(load(row), load(row + step)), lesser(load(last - step), load(last)));
}
