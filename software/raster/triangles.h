/* The rasterizer of triangles. */
#pragma once
#include "software/raster/draw.h"

void lami_draw_triangles(lami_draw *draw, lami_primitive_range range);
