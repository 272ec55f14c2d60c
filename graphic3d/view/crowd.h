/* Labels that give way to each other. */
#pragma once
#include "graphic3d/view/view.h"

/* Decides which of them show, unless nothing has changed since it last did. A view that is up to
 * date has one answer for its own target, which picks use too, and one for images. */
lam_status lami_view_settle_crowd(lam_view *view, bool is_own, const lami_crowd **out);

bool lami_crowd_hides(const lami_crowd *crowd, uint32_t instance, uint32_t geometry);

/* For picks: false if an array of a structure is a label that has given way. `view` may be NULL. */
lam_status lami_view_shows_label(lam_view *view, const lam_structure *structure,
                                 const lam_array *array, bool *out);

/* Equal stamps, in any views, mean that the same labels have given way. It is 0 if none has. */
lam_status lami_view_crowd_stamp(lam_view *view, uint64_t *out);

/* For tests: a running count of the labels settled and the pairs compared, on its own target. */
uint64_t lami_view_crowd_work(const lam_view *view);

void lami_view_free_crowds(lam_view *view);
