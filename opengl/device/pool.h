/* A growing GL buffer that is handed out in ranges, so that one draw call can reach many arrays. */
#pragma once
#include "opengl/device/buffer.h"
#include "opengl/device/table.h"

typedef struct lami_gl_range {
    uint32_t first, count;
} lami_gl_range;

typedef enum lami_gl_pool_kind {
    LAMI_GL_PLAIN_VERTICES,
    LAMI_GL_RICH_VERTICES, /* With colours and texture coordinates. */
    LAMI_GL_SEGMENTS,
    LAMI_GL_POINTS,
    LAMI_GL_INDICES,
    LAMI_GL_ELEMENT_IDS, /* The direct path has tags instead. */
    LAMI_GL_ELEMENT_STYLES,
    LAMI_GL_PATCHES,  /* Of texts in a plane. */
    LAMI_GL_OUTLINES, /* Of their glyphs, as plain texels. */
    LAMI_GL_POOL_COUNT
} lami_gl_pool_kind;

typedef struct lami_gl_vertex {
    float position[3];
    uint32_t normal;
    uint8_t color[4];    /* A plain vertex ends before this. */
    float uv[2], unused; /* Two whole texels, for the filter of triangles. */
} lami_gl_vertex;

typedef struct lami_gl_segment {
    float start[3], distance, end[3], unused;
    uint32_t facet_normals[2];
    uint8_t colors[2][4];
} lami_gl_segment;

typedef struct lami_gl_point {
    float position[3];
    uint8_t color[4];
} lami_gl_point;

/* A rectangle in a text's plane. Lengths are in ems, and `right` and `up` are one of those. */
typedef struct lami_gl_patch {
    float bounds[4]; /* From `origin`. */
    float right[3];
    uint8_t color[4];
    float up[3];
    uint32_t outline;
    float origin[2], word_center[2];
    uint8_t backing[4];
    uint32_t unused[3];
} lami_gl_patch;

/* On the direct path each vertex, segment, point and patch has one of these. */
typedef struct lami_gl_tag {
    uint32_t array; /* Its slot, by which a draw call that spans several arrays finds the record. */
    uint32_t element;
} lami_gl_tag;

/* What shaders index by themselves is in the table on the direct path. All else is in the buffer.
 */
typedef struct lami_gl_store {
    lami_gl_buffer buffer;
    lami_gl_table table;
} lami_gl_store;

/* Counts are in entries. Zero is an empty pool. */
typedef struct lami_gl_pool {
    lami_gl_store entries, tags;
    uint32_t capacity, end;          /* All is free from `end` on. */
    LAMI_VECTOR(lami_gl_range) gaps; /* Sorted, and never adjacent. */
    size_t range_count;
} lami_gl_pool;

size_t lami_gl_entry_size(lami_gl_pool_kind kind);

/* Makes room for `count` more entries at once, which spares the copies of growing bit by bit. */
lam_status lami_gl_pool_expect(lami_gl_device *device, lami_gl_pool_kind kind, uint64_t count);
lam_status lami_gl_pool_take(lami_gl_device *device, lami_gl_pool_kind kind, uint64_t count,
                             lami_gl_range *out);

/* Empties `range`. It never allocates, and makes no GL call. */
void lami_gl_pool_return(lami_gl_device *device, lami_gl_pool_kind kind, lami_gl_range *range);

void lami_gl_pool_write(lami_gl_device *device, lami_gl_pool_kind kind, lami_gl_range range,
                        const void *entries);
void lami_gl_pool_write_tags(lami_gl_device *device, lami_gl_pool_kind kind, lami_gl_range range,
                             const lami_gl_tag *tags);

/* Lets shaders index a pool of segments, points or elements. */
void lami_gl_bind_pool(lami_gl_device *device, lami_gl_unit unit, lami_gl_pool_kind kind);

/* Likewise for the indices, and the plain and rich vertices, in the units of element ids,
 * primitives and element styles. Let go of them afterwards, or they would outlive their growth. */
void lami_gl_bind_triangle_pools(lami_gl_device *device, bool bind);

/* Frees the buffers of the pools that hold nothing, and shrinks large ones that hold little. */
void lami_gl_pools_trim(lami_gl_device *device);
uint64_t lami_gl_pools_bytes(const lami_gl_device *device);
