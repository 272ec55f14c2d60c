/* Looking up an environment. Directions are in eye coordinates, and of any length. */
#pragma once
#include "software/lanes/lanes.h"

#include <lamina/environment.h>
#include <lamina/frame.h>

/* Coordinates in an equirectangular image, from 0 to 1. */
typedef struct lami_bearing {
    vfloat u, v;
} lami_bearing;

LAMI_INLINE vfloat3 to_environment(const lam_frame *frame, vfloat3 direction) {
    const float(*rows)[3] = frame->eye_to_environment;
    return (vfloat3){dot3(splat3(rows[0]), direction), dot3(splat3(rows[1]), direction),
                     dot3(splat3(rows[2]), direction)};
}

lami_bearing lami_find_bearing(const lam_frame *frame, vfloat3 direction);

vfloat3 lami_sample_source(const lam_environment_data *environment, lami_bearing at);

/* What a surface with a roughness from 0 to 1 reflects. */
vfloat3 lami_sample_blurred(const lam_environment_data *environment, lami_bearing at,
                            vfloat roughness);
