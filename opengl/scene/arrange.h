/* Sorts the items of a walk into a list. */
#pragma once
#include "opengl/scene/list.h"

/* Walks the layer, and fills in the batches, groups and entries. With `owner`, it walks only the
 * extras of that list. A close-up with too many items gives LAM_ERROR_LIMIT, and no message. */
lam_status lami_gl_list_arrange(lami_gl_list *list, const lami_gl_frame *frame, lami_gl_query query,
                                const lami_gl_list *owner);

/* The key of the batch that an item of a walk belongs in. */
uint64_t lami_gl_batch_key(const lami_gl_list *list, const lami_gl_frame *frame,
                           const lam_batch *walked, const lam_item *item);
