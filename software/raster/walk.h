/* One tile's walk over a layer. */
#pragma once
#include "software/raster/draw.h"

void lami_draw_init(lami_draw *draw, lami_tile *tile, const lam_frame_layer *layer,
                    lami_shader *shader);

/* Rasterizes the layer's items of these kinds that may show in the tile. */
void lami_draw_items(lami_draw *draw, uint32_t kinds);
