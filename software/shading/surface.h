/* The general shader, for triangles with any style under any lights. */
#pragma once
#include "software/shading/lighting.h"
#include "software/shading/texture.h"

/* Eight samples of the tile, each with the triangle that it shows. */
typedef struct lami_fragments {
    const lami_item *item;
    vfloat x, y;
    uint32_t primitives[LANES];
} lami_fragments;

/* What is known of the surface at those samples. Vectors are in eye coordinates. */
typedef struct lami_surface {
    const lami_tile *tile;
    const lami_fragments *fragments;
    uint32_t vertices[3][LANES];
    vfloat3 local_corners[3]; /* In the array's coordinates. */
    lami_weights weights;
    lami_footprint uv; /* Set if the array has texture coordinates. */
    vcolor base;

    /* Only lit or fogged surfaces get these. Normals are of unit length, on the viewer's side. */
    vfloat3 corners[3], position, to_eye;
    vfloat3 corner_normals[3], normal;
    vfloat side;                     /* -1 where the back shows, else 1. */
    vfloat reaches[LAM_MAX_SHADOWS]; /* The share of each shadow map's light that gets here. */
} lami_surface;

/* Linear, with straight alpha. The item's look must have been chosen. */
vcolor lami_shade_fragments(const lami_tile *tile, const lami_fragments *fragments)
    LAMI_KERNEL(lami_shade_fragments);

/* The lanes that an alpha mask keeps. */
vmask lami_reaches_cutoff(const lami_tile *tile, const lami_fragments *fragments)
    LAMI_KERNEL(lami_reaches_cutoff);

/* One of the style's maps at the surface, or opaque white without it. */
vcolor lami_sample_map(const lami_surface *surface, lam_map map) LAMI_KERNEL(lami_sample_map);

/* A light's colour as it arrives at points of a surface, and the unit direction back toward it. */
vfloat3 lami_light_arriving(const lami_surface *surface, const lam_frame_light *light,
                            vfloat3 position, vfloat3 *to_light) LAMI_KERNEL(lami_light_arriving);
