/* Draws many distinct arrays with one call, on the direct path.
 *
 * Arrays that were uploaded together lie one after another in their pool, so one command can span
 * them. Each vertex is tagged with its array, and the list has a table that gives each array's
 * first record. So commands are joined where they are neighbours in the pool and have the same
 * number of instances. That is decided as they are issued, so an edit to a kept list only splits a
 * call. */
#pragma once
#include "opengl/scene/list.h"

/* Whether a list may be drawn in another order than on the indirect path, so that more of it joins.
 */
bool lami_gl_list_may_reorder(const lami_gl_list *list);

/* Whether a list has enough arrays for its table to pay. */
bool lami_gl_list_may_join(const lami_gl_list *list, const lami_gl_frame *frame);

/* Gives a batch's groups in the order of their places in the pool, as the values of sort items. */
lam_status lami_gl_sort_by_place(lami_gl_list *list, const lami_gl_frame *frame,
                                 lami_gl_range groups, const uint64_t **out);

/* Makes the table for a list that has just been given its commands. */
lam_status lami_gl_list_prepare_joins(lami_gl_list *list, const lami_gl_frame *frame);

/* Issues the commands of a batch, and returns the number of calls. */
uint32_t lami_gl_draw_joined(lami_gl_device *device, const lami_gl_list *list,
                             const lami_gl_batch *batch);
