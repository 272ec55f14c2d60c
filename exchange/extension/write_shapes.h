/* Writes shapes: their topology, exact geometry and properties. */
#pragma once
#include "exchange/extension/put.h"

/* Gives the index of an object's shape, and writes that if it is new. */
lam_status lami_put_shape(lami_extension_writer *out, const lam_object *object, uint32_t *index);
