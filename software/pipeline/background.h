/* What lies behind everything. It has one colour for each pixel, with MSAA too. */
#pragma once
#include "software/pipeline/tile.h"

/* Paints the pixels that hold row `y` of a tile's samples, and up to seven more. */
void lami_paint_background_row(const lami_tile *tile, int y, uint32_t *pixels);

/* Paints all of the tile's colours. */
void lami_paint_background(lami_tile *tile);
