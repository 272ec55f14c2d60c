#include "opengl/scene/compact.h"

#include "opengl/glsl.h"

/* As in compact.glsl. */
typedef struct slice {
    uint32_t first, count, kept;
} slice;

/* Fewer commands cost less to skip than a dispatch does. */
enum { FEWEST_COMMANDS = 2048, LARGEST_SLICE = 16384, MOST_GROUPS = 65535 };

/* An emulated device is flushed after each slice, so that its threads can start. */
enum { EMULATED_SLICES = 6 };

lam_status lami_gl_compactor_prepare(lami_gl_device *device, lami_gl_compactor *compactor,
                                     const lami_gl_range *ranges, size_t range_count) {
    const lami_gl_range last = range_count > 0 ? ranges[range_count - 1] : (lami_gl_range){0};
    const uint32_t total = last.first + last.count;
    compactor->slice_count = 0;
    if (!device->counts_commands || total < FEWEST_COMMANDS || range_count > MOST_GROUPS / 2)
        return LAM_OK;
    const uint32_t size =
        device->accelerated ? LARGEST_SLICE : LAMI_MIN(total / EMULATED_SLICES + 1, LARGEST_SLICE);
    LAMI_TRY(lami_gl_buffer_reserve(device, &compactor->commands, total * sizeof(lami_gl_command),
                                    LAMI_GL_WRITTEN_BY_DEVICE));
    slice *slices = lam_alloc(range_count + total / size, sizeof *slices);
    if (!slices)
        return LAM_ERROR_MEMORY;
    uint32_t count = 0;
    for (const lami_gl_range *range = ranges; range < ranges + range_count; range++)
        for (uint32_t done = 0; done < range->count; done += size)
            slices[count++] = (slice){range->first + done, LAMI_MIN(size, range->count - done)};
    const lam_status status =
        lami_gl_buffer_fill(device, &compactor->slices, count * sizeof *slices, slices);
    lam_free(slices);
    compactor->slice_size = size;
    compactor->slice_count = status == LAM_OK ? count : 0;
    return status;
}

lam_status lami_gl_compact(lami_gl_device *device, const lami_gl_compactor *compactor,
                           const lami_gl_buffer *commands) {
    LAMI_TRY(lami_gl_use_compute_program(device, lami_glsl_compact, 0));
    lami_gl_bind_storage(device, 0, &compactor->slices);
    lami_gl_bind_storage(device, 1, commands);
    lami_gl_bind_storage(device, 2, &compactor->commands);
    lami_gl_dispatch(device, (int)compactor->slice_count, 1);
    return LAM_OK;
}

uint32_t lami_gl_draw_compacted(const lami_gl_device *device, const lami_gl_compactor *compactor,
                                lami_gl_range commands, uint32_t first_slice) {
    const uint32_t count = lami_gl_slices_of(compactor, commands);
    LAMI_INVARIANT(first_slice + count <= compactor->slice_count);
    for (uint32_t i = 0, done = 0; i < count; i++, done += compactor->slice_size) {
        const lami_gl_range part = {commands.first + done,
                                    LAMI_MIN(compactor->slice_size, commands.count - done)};
        lami_gl_draw_counted(device, part, &compactor->slices,
                             (first_slice + i) * sizeof(slice) + offsetof(slice, kept));
    }
    return count;
}
