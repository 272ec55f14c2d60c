/* Which of a layer's marks a frame shows. Here that word covers all that is no part: see lami_set.
 *
 * Marks are blended, so they are drawn in display order rather than near to far, and a persistent
 * one needs a viewpoint that lasts for the frame. So their trees are searched once for each frame,
 * and what is found is sorted and given its rectangle on the screen. Walks then read that list. */
#pragma once
#include "graphic3d/view/view.h"

/* Fills the `sighted` lists and the persistent viewpoints of a layer whose viewpoint is set.
 * `whole` is that viewpoint before it was cropped from the picture to the viewport. */
void lami_sight_marks(const lam_view *view, lami_view_layer *layer, const lam_viewpoint *whole,
                      lam_rect picture, lam_rect viewport, bool culls_by_depth);

/* The bucket's `listed`, filled if need be. Any thread of a frame may call it. */
const lami_sightings *lami_list_marks(const lam_view *view, const lami_bucket *bucket);
