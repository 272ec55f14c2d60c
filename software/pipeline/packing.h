/* Lossless compression of a tile's plane of four-byte samples, into a slot of the canvas. */
#pragma once
#include "software/pipeline/tile.h"

/* `plane` is one of the tile's own. A slot has room for PACKED_TILE_SAMPLES. */
void lami_pack_plane(const lami_tile *tile, const void *plane, void *slot);
void lami_unpack_plane(const lami_tile *tile, const void *slot, void *plane);
