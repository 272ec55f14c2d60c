/* What a colour scale and the meshes that it describes share. */
#pragma once
#include "ais/annotation/annotation.h"

#include <lamina/field.h>

/* Checks a scale, which may be NULL, and copies it and what it points to. Without a range it takes
 * that of the values, but for those that are NaN. The annotation's image becomes its colours: one
 * row, from the least value to the greatest. */
lam_status lami_color_scale_fit(lami_annotation *annotation, const lam_color_scale_desc *given,
                                const float *values, size_t count, lam_color_scale_desc *out);

/* Writes a value's texture coordinates in that image, and its colour. Either may be NULL. */
void lami_color_scale_paint(const lami_annotation *annotation, const lam_color_scale_desc *scale,
                            double value, float uv[2], uint8_t color[4]);

/* A white material that takes its colours from that image. */
lam_material lami_color_scale_material(const lami_annotation *annotation);
