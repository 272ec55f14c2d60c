/* Makes a kept list follow single edits, in time that does not depend on its length. */
#pragma once
#include "opengl/scene/list.h"

/* Readies a list that was just built for the edits to come. */
lam_status lami_gl_list_index(lami_gl_list *list, uint32_t instance_count);

/* Remembers a kept list's changed instances until it is next drawn, which may be frames later. This
 * and the next clear `kept` once it is better to build the list again. */
void lami_gl_list_note_changes(lami_gl_list *list, const lam_table *instances);
lam_status lami_gl_list_follow_changes(lami_gl_list *list, const lami_gl_frame *frame,
                                       lami_gl_query query);
