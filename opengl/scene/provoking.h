/* Lets the triangles of an array find their elements without gl_PrimitiveID, which OpenGL ES lacks.
 *
 * A shader is told the values of a triangle's last corner, its provoking vertex. So each vertex
 * carries the element of the first triangle that ends at it. A triangle of another element that
 * ends there too gets a copy of the vertex. The faces of a shape share no vertices, and need none.
 */
#pragma once
#include "base/base.h"

#include <lamina/array.h>

/* Zero is that of an array without elements. */
typedef struct lami_gl_provoking {
    uint32_t *elements; /* Of each vertex, and then of each copy. */
    uint32_t copy_count;
    uint32_t *originals;    /* Of each copy. */
    uint32_t *last_corners; /* Of each triangle, if there are copies. */
} lami_gl_provoking;

/* `out` starts as zero, and must be finished even if this fails. */
lam_status lami_gl_provoking_plan(const lam_array_data *data, lami_gl_provoking *out);
void lami_gl_provoking_finish(lami_gl_provoking *plan);
