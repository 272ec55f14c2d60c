/* From the nearest points of two sites' simplices to those of their true curves and surfaces. */
#pragma once
#include "shape/measure/site.h"

/* The feet that are nearest each other, starting from a point of each simplex. They are good to
 * `precision` in their distance, and may lie beyond a face's edges. */
void lami_descend_to_nearest(const lami_site sites[2], const lam_vec3 starts[2], double precision,
                             lami_foot out[2]);

/* The foot on `site` that lies deepest behind the outside of `face`, near a start, and its own foot
 * on that. */
void lami_descend_to_deepest(const lami_site *site, const lami_site *face, lam_vec3 start,
                             double precision, lami_foot out[2]);
