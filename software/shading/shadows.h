/* Looks up in the shadow maps how much of a light reaches a surface. */
#pragma once
#include "software/pipeline/tile.h"

/* The share of a map's light that reaches points on flat facets. Both vectors are in eye
 * coordinates; `facet` is the unit normal of the side that is seen. */
vfloat lami_light_reaching(const lami_tile *tile, uint32_t shadow, vfloat3 position, vfloat3 facet);

/* The share of their surroundings that PBR surfaces keep, given the reach of each map's light. */
vfloat lami_surroundings_reaching(const lami_tile *tile, const lam_frame_layer *layer,
                                  const vfloat reaches[LAM_MAX_SHADOWS], vfloat3 normal);

LAMI_INLINE bool has_shadows(const lami_tile *tile, const lam_frame_layer *layer) {
    return frame_of(tile)->shadow_count > 0 && !layer->settings->overlay;
}
