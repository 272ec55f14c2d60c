#include "opengl/scene/filter.h"

#include "opengl/glsl.h"

/* As in units.glsl and filter.glsl. */
enum { QUEUE_HEADER_WORDS = 5, FIRST_OWN_BINDING = 6 };
enum { TRIANGLES, LINES, TRIANGLES_BY_DEPTH };

/* What every OpenGL 4.3 can dispatch at once. */
enum { MOST_GROUPS = 65535 };
/* With MSAA about three times as many triangles cover a sample. */
enum { MOST_KEPT_BYTES = 16 << 20, MOST_KEPT_BYTES_WITH_MSAA = 48 << 20 };

static bool pools_fit_textures(const lami_gl_device *device) {
    const uint32_t limit = (uint32_t)device->max_buffer_texels;
    return device->pools[LAMI_GL_PLAIN_VERTICES].capacity <= limit &&
           device->pools[LAMI_GL_RICH_VERTICES].capacity <= limit / 2 &&
           device->pools[LAMI_GL_INDICES].capacity / 3 <= limit;
}

lam_status lami_gl_filter_prepare(lami_gl_frame *frame, const lami_gl_list *list, uint32_t *limit) {
    lami_gl_culler *culler = list->culler;
    lami_gl_device *device = frame->device;
    const bool filters = list->kinds == LAM_ITEM_LINES || pools_fit_textures(device);
    *limit = filters ? LAMI_MIN(culler->filtered_count, MOST_GROUPS) : 0;
    LAMI_TRY(lami_gl_buffer_reserve(device, &culler->queue,
                                    (QUEUE_HEADER_WORDS + 3 + (size_t)*limit) * sizeof(uint32_t),
                                    LAMI_GL_WRITTEN_BY_DEVICE));
    if (*limit == 0)
        return LAM_OK;
    /* Room for a few triangles to a pixel. Units that find none left are drawn whole. */
    const uint64_t pixels = 4 * (uint64_t)frame->width * (uint64_t)frame->height;
    const uint64_t most = frame->samples > 1 ? MOST_KEPT_BYTES_WITH_MSAA : MOST_KEPT_BYTES;
    const uint64_t room = LAMI_MIN((uint64_t)device->max_storage_bytes, most) / sizeof(uint32_t[3]);
    const uint64_t kept = LAMI_MIN(LAMI_MIN(pixels, culler->filtered_triangles), room);
    LAMI_TRY(lami_gl_buffer_reserve(device, &culler->kept_indices, kept * 3 * sizeof(uint32_t),
                                    LAMI_GL_WRITTEN_BY_DEVICE));
    return lami_gl_buffer_reserve(device, &culler->filtered_commands,
                                  culler->filtered_count * sizeof(lami_gl_command),
                                  LAMI_GL_WRITTEN_BY_DEVICE);
}

void lami_gl_filter_empty_queue(const lami_gl_frame *frame, const lami_gl_culler *culler) {
    static const uint32_t header[QUEUE_HEADER_WORDS] = {0, 1, 1};
    lami_gl_buffer_write(frame->device, culler->queue.name, 0, sizeof header, header);
    lami_gl_buffer_zero(frame->device, &culler->filtered_commands,
                        culler->filtered_count * sizeof(lami_gl_command));
}

lam_status lami_gl_filter(const lami_gl_frame *frame, const lami_gl_list *list, uint64_t key,
                          bool has_pyramid) {
    const lami_gl_culler *culler = list->culler;
    lami_gl_device *device = frame->device;
    const bool lines = list->kinds == LAM_ITEM_LINES;
    const uint64_t rich = device->pools[LAMI_GL_RICH_VERTICES].capacity ? LAMI_GL_VERTEX_COLORS : 0;
    const uint32_t for_triangles = has_pyramid ? TRIANGLES_BY_DEPTH : TRIANGLES;
    LAMI_TRY(lami_gl_use_compute_program(
        device, lami_glsl_filter,
        lami_gl_key_number(LAMI_GL_VARIANT, lines ? LINES : for_triangles) |
            (lines ? key & LAMI_GL_APART : frame->canvas_key | rich) |
            (list->viewpoint->perspective ? LAMI_GL_PERSPECTIVE : 0)));
    if (lines)
        lami_gl_bind_pool(device, LAMI_GL_UNIT_PRIMITIVES, LAMI_GL_SEGMENTS);
    else
        lami_gl_bind_triangle_pools(device, true);
    lami_gl_bind_storage(device, FIRST_OWN_BINDING, &culler->filtered_commands);
    lami_gl_bind_storage(device, FIRST_OWN_BINDING + 1, &culler->kept_indices);
    lami_gl_dispatch_indirect(device, &culler->queue);
    if (!lines)
        lami_gl_bind_triangle_pools(device, false);
    return LAM_OK;
}
