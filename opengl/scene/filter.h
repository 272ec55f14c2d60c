/* Drops the single triangles and lines of a unit that cannot show; see filter.glsl. */
#pragma once
#include "opengl/scene/units.h"

/* Readies the culler's buffers for a frame. Gives the most units that may be queued, or 0. */
lam_status lami_gl_filter_prepare(lami_gl_frame *frame, const lami_gl_list *list, uint32_t *limit);
void lami_gl_filter_empty_queue(const lami_gl_frame *frame, const lami_gl_culler *culler);

/* Filters the queued units. The buffers of units.glsl must be bound. */
lam_status lami_gl_filter(const lami_gl_frame *frame, const lami_gl_list *list, uint64_t key,
                          bool has_pyramid);
