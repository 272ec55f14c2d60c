/* Divides a list into the units that the device culls, with a command for each cluster of each
 * group.
 */
#pragma once
#include "opengl/scene/compact.h"
#include "opengl/scene/list.h"

/* A Block of units.glsl. */
enum { LAMI_GL_MARKED_UNITS = 2048, LAMI_GL_MARKS_BYTES = 4 + LAMI_GL_MARKED_UNITS / 8 };

/* What culling needs of a list, which lasts until the list is built again. */
struct lami_gl_culler {
    bool is_current;
    lami_gl_range batches;             /* Those of one priority, since the rounds reorder them. */
    uint32_t unit_count;               /* 0 if they are too many for the device. */
    LAMI_VECTOR(lami_gl_range) ranges; /* The commands of each of those batches. */
    size_t command_bytes;
    lami_gl_buffer units, bounds, empty_commands;
    lami_gl_buffer footprints, marks, commands, chosen; /* Written by the device. */
    lami_gl_compactor compactor, filtered_compactor;

    /* A unit that may be filtered has a command of its own too, which is empty unless it is. */
    uint32_t filtered_count;
    uint64_t filtered_triangles;
    LAMI_VECTOR(lami_gl_range) filtered_ranges;
    lami_gl_buffer queue, filtered_commands, kept_indices;
};

static inline uint32_t lami_gl_mark_blocks(const lami_gl_culler *culler) {
    return (culler->unit_count + LAMI_GL_MARKED_UNITS - 1) / LAMI_GL_MARKED_UNITS;
}

lam_status lami_gl_culler_prepare(lami_gl_list *list, const lami_gl_frame *frame);
void lami_gl_culler_destroy(lami_gl_device *device, lami_gl_culler *culler);
