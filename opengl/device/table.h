/* Tables: arrays of words that shaders index, on the direct path.
 *
 * OpenGL ES 3.0 has no buffer textures, and those of OpenGL 3.3 may end at 65,536 texels. So a
 * table is an array texture, of a size that every device takes: its texels run along rows of 1,024,
 * and on through layers of 1,024 rows. table.glsl reads it. */
#pragma once
#include "opengl/device/program.h"

enum { LAMI_GL_TABLE_SIDE = 1024, LAMI_GL_TABLE_TEXELS = 256 << 20 };

/* Zero is an empty one. */
typedef struct lami_gl_table {
    uint32_t name;
    uint32_t words;    /* To a texel: 1, 2 or 4. */
    uint32_t capacity; /* In texels. */
} lami_gl_table;

/* Makes it hold at least so many texels. Its content is lost. */
lam_status lami_gl_table_reserve(lami_gl_device *device, lami_gl_table *table, uint32_t words,
                                 uint64_t texels);
void lami_gl_table_write(lami_gl_device *device, const lami_gl_table *table, size_t first,
                         size_t count, const void *texels);

/* Copies at least the first `count` texels. It changes the framebuffer that is bound for reading.
 */
void lami_gl_table_copy(lami_gl_device *device, const lami_gl_table *to, const lami_gl_table *from,
                        size_t count);
void lami_gl_bind_table(lami_gl_device *device, lami_gl_unit unit, const lami_gl_table *table);
void lami_gl_table_release(lami_gl_device *device, lami_gl_table *table);
