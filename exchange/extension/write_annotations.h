/* Writes PMI, dimensions, notes and labels. */
#pragma once
#include "exchange/extension/put.h"

/* Gives the index of an object's annotation, or LAM_NONE if it is of none of those kinds. All
 * shapes must have been written. */
lam_status lami_put_annotation(lami_extension_writer *out, const lam_object *object,
                               uint32_t *index);
