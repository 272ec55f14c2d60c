/* Trilinear sampling of textures. Colours come out linear, with straight alpha. */
#pragma once
#include "software/lanes/color.h"

#include <lamina/tables.h>

typedef struct lami_sampler {
    const lam_texture_row *texture;
    lam_wrap wrap_u, wrap_v;
    bool nearest; /* Magnify without smoothing. */
} lami_sampler;

/* Texture coordinates, and how they change to the next sample across and down. */
typedef struct lami_footprint {
    vfloat u, v;
    vfloat u_across, v_across, u_down, v_down;
} lami_footprint;

/* Level 0 is the full size; a level may have a fraction, and lie out of range. */
vcolor lami_sample_level(const lami_sampler *sampler, vfloat u, vfloat v, vfloat level);
vcolor lami_sample(const lami_sampler *sampler, const lami_footprint *at);
