/* What a colour scale and the meshes that it describes share. */
#pragma once
#include "ais/annotation/annotation.h"

#include <lamina/field.h>

/* Checks a scale and copies what it points to. The annotation's image becomes its colours: one row,
 * from the least value to the greatest. */
lam_status lami_color_scale_prepare(lami_annotation *annotation, lam_color_scale_desc *scale);

/* A white material that takes its colours from that image. */
lam_material lami_color_scale_material(const lami_annotation *annotation);
