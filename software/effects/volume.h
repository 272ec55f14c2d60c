/* A tile's volumes, and the colours of the rays through them. */
#pragma once
#include "software/raster/draw.h"

/* Adds an item to the tile's volumes. */
void lami_note_volume(lami_draw *draw, const lam_batch *batch, const lam_item *item);

/* Blends the tile's volumes into its colours, whole. */
void lami_blend_volumes(lami_tile *tile, bool tests_depth);

/* The premultiplied colours that the tile's volumes give a vector of samples between two depths.
 * Nothing counts that is behind `opaque`. */
vcolor lami_cast_volumes(const lami_tile *tile, int x, int y, vfloat front, vfloat back,
                         vfloat opaque);
