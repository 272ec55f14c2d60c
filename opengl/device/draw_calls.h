/* Draw calls and dispatches, and the layouts of the buffers that they read. */
#pragma once
#include "opengl/device/device.h"

/* An item, as record.glsl reads it. The position of the array's origin is split in two
 * floats, so that shaders can subtract the eye exactly and no record depends on the camera.
 * What a plain item needs comes first, since the direct path pays for each 16 bytes at each vertex.
 */
typedef struct lami_gl_record {
    float rows[3][4]; /* The transform, with the high part of that position. */
    float low[3];
    float normal_factor; /* Brings cofactors to about unit size, and undoes a mirroring. */
    uint16_t color[4], tint[4];
    float center[3]; /* Of the instance's box, from that position. */
    float scale;     /* The largest. */
    uint32_t first_style, style_count, first_element;
    float id; /* The instance's slot, plus one. 0 in a record that was taken out. */
} lami_gl_record;

/* As glMultiDrawElementsIndirect() reads it. */
typedef struct lami_gl_command {
    uint32_t index_count, instance_count, first_index, base_vertex, first_record;
} lami_gl_command;

/* Runs a program that makes its own vertices. */
lam_status lami_gl_draw_triangles(lami_gl_device *device, const char *source, uint64_t key,
                                  lami_gl_state state, int count);

/* Runs one that includes screen.glsl, once for each pixel of the viewport. */
static inline lam_status lami_gl_fill_viewport(lami_gl_device *device, const char *source,
                                               uint64_t key, lami_gl_state state) {
    return lami_gl_draw_triangles(device, source, key, state, 1);
}

/* Chooses the records, the commands and, unless 0, other indices than the pool's for the draws of
 * items that follow. The direct path takes none of the three. */
void lami_gl_bind_items(const lami_gl_device *device, uint32_t records, uint32_t commands,
                        uint32_t indices);
void lami_gl_bind_vertices(lami_gl_device *device, lami_gl_pool_kind pool);

/* One command on the direct path, where only quads have a base vertex. If its first record is
 * LAM_NONE, each array's is looked up in the table of first records. */
void lami_gl_draw(const lami_gl_device *device, const lami_gl_command *command);

/* The rest needs `device->indirect`. */

/* Draws some of the bound commands, and with `flush` has the device start on them. */
void lami_gl_draw_indirect(const lami_gl_device *device, lami_gl_range commands, bool flush);

/* Draws only as many of them as the word at `offset` in a buffer says. Needs `counts_commands`. */
void lami_gl_draw_counted(const lami_gl_device *device, lami_gl_range commands,
                          const lami_gl_buffer *counts, size_t offset);

/* Draws `count` points, each with four words of a buffer for its attribute. */
void lami_gl_draw_points(const lami_gl_device *device, const lami_gl_buffer *buffer,
                         uint32_t count);

/* These run the current compute program and make what it writes visible. The second reads its
 * numbers of work groups from the start of a buffer. */
void lami_gl_dispatch(const lami_gl_device *device, int across, int down);
void lami_gl_dispatch_indirect(const lami_gl_device *device, const lami_gl_buffer *buffer);
