/* The rasterizer of sprites. */
#pragma once
#include "software/raster/draw.h"

void lami_draw_sprites(lami_draw *draw, lami_primitive_range range);
