/* Culling leaves most commands empty. Where the device can take the number of commands from a
 * buffer, the others are moved together, so that it never looks at the empty ones. The commands of
 * each batch are divided into slices, each of which is compacted by one work group and drawn by one
 * call. The order is kept, so that ties in depth come out the same in every frame. */
#pragma once
#include "opengl/device/draw_calls.h"

typedef struct lami_gl_compactor {
    uint32_t slice_count; /* 0 if compacting is impossible, or not worth it. */
    uint32_t slice_size;
    lami_gl_buffer slices, commands;
} lami_gl_compactor;

/* `ranges` are the commands of each batch, and lie end to end from 0. */
lam_status lami_gl_compactor_prepare(lami_gl_device *device, lami_gl_compactor *compactor,
                                     const lami_gl_range *ranges, size_t range_count);
lam_status lami_gl_compact(lami_gl_device *device, const lami_gl_compactor *compactor,
                           const lami_gl_buffer *commands);

/* Draws the commands of one range, whose slices start at `first_slice`. Returns the number of
 * calls. */
uint32_t lami_gl_draw_compacted(const lami_gl_device *device, const lami_gl_compactor *compactor,
                                lami_gl_range commands, uint32_t first_slice);

static inline uint32_t lami_gl_slices_of(const lami_gl_compactor *compactor, lami_gl_range range) {
    return (range.count + compactor->slice_size - 1) / compactor->slice_size;
}
