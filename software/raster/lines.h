/* The rasterizer of lines. */
#pragma once
#include "software/raster/draw.h"

void lami_draw_lines(lami_draw *draw, lami_primitive_range range);
