/* Excerpts: the primitives of a few elements as an array of their own, so that highlighting one
 * face of a large array does not pass over all the others. */
#pragma once
#include "graphic3d/array.h"

/* Gives a reference to an array that has all the primitives of `count` elements from `first` on,
 * with the very same vertices. That is `array` itself if a copy would save little. The first call
 * on a large array indexes its elements. Any thread may call it. */
lam_status lami_array_excerpt(lam_array *array, uint32_t first, uint32_t count, lam_array **out);

/* The number of primitives that the excerpt would have. */
lam_status lami_array_excerpt_size(lam_array *array, uint32_t first, uint32_t count, size_t *out);
