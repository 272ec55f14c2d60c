/* A view's lights. */
#pragma once
#include "graphic3d/view/view.h"

void lami_view_init_lights(lam_view *view);

/* Fills in a layer's lights, in the eye coordinates of its viewpoint. `shadow_of_light` has an
 * entry for each of the view's lights, and one more for the automatic headlight. */
void lami_view_light_layer(const lam_view *view, const uint32_t *shadow_of_light,
                           lami_view_layer *layer);

/* The view's light of this index, or past the last one the automatic headlight, as it shines in the
 * world. Returns false if it is off. */
bool lami_view_world_light(const lam_view *view, size_t index, lam_light *out);
