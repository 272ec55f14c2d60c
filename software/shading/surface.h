/* The general shader, for triangles with any style under any lights. */
#pragma once
#include "software/raster/item.h"

/* A vector of samples of the tile, each with the triangle that it shows. */
typedef struct lami_fragments {
    const lami_item *item;
    vfloat x, y;
    uint32_t primitives[LANES];
} lami_fragments;

/* Linear, with straight alpha. The item's shader must have been chosen. */
vcolor lami_shade_fragments(const lami_tile *tile, const lami_fragments *fragments);

/* The lanes that an alpha mask keeps. */
vmask lami_reaches_cutoff(const lami_tile *tile, const lami_fragments *fragments);
