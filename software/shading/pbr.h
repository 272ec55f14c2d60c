/* Metallic-roughness shading, by the formulas of docs/pixels.md. */
#pragma once
#include "software/raster/item.h"

/* A vector of points of a surface. Vectors are of unit length, in eye coordinates. */
typedef struct lami_pbr_point {
    vfloat3 normal, to_eye, base;
    vfloat metallic, roughness;
} lami_pbr_point;

/* What the points send to the eye, of a light of 1. */
vfloat3 lami_reflect_light(const lami_pbr_point *point, vfloat3 to_light);

/* What they send of the environment, and of the layer's ambient light. */
vfloat3 lami_reflect_surroundings(const lam_frame *frame, const lam_frame_layer *layer,
                                  const lami_pbr_point *point);
