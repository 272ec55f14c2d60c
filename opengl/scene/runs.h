/* Culls within a large array on the processor, for a close-up of it.
 *
 * Its primitives, in the order that the device holds them, are taken in short runs, and those in
 * blocks. Each has a box, made when the array is first seen only in part, and again after a
 * dynamic one has changed. */
#pragma once
#include "opengl/scene/list.h"

/* Calls `visit` for the stretches of an entry's primitives that may be in view, in rising order. */
lam_status lami_gl_visit_runs(const lami_gl_list *list, const lami_gl_frame *frame, uint32_t entry,
                              lam_status (*visit)(void *user, lami_gl_range primitives),
                              void *user);

/* Whether that can leave anything out for the entries of a group, and is worth the while. */
bool lami_gl_group_has_runs(const lami_gl_list *list, const lami_gl_frame *frame,
                            const lami_gl_group *group);
