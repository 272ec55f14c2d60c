/* Per-pixel linked lists (Yang et al., 2010). One pass over the geometry adds each fragment, with
 * the samples that it covers, to its pixel's list. A pass over the pixels then sorts each list and
 * blends it. The nodes come from one buffer of bounded size, so a very large picture is drawn in
 * bands of rows.
 *
 * If the nodes run out, it is chance that decides which fragments got one, so the lists are not
 * used. The band is then drawn again as a k-buffer, which needs the same memory at any depth: one
 * pass finds each pixel's nearest depths, and a second sums the fragments at each of them, and all
 * others as remainder.glsl says. These passes are always submitted, and the device skips them
 * unless it counted an overflow. So the processor never waits, and no frame depends on an earlier
 * one. */
#include "opengl/passes/fragment_lists.h"

#include "opengl/glsl.h"
#include "opengl/passes/cover.h"
#include "opengl/passes/translucent_items.h"

#include <math.h>

/* As in fragments.glsl. */
enum { HEADER_BYTES = 16, HEAD_BYTES = 4, NODE_BYTES = 16, RECORD_BYTES = 224 };

enum { TILE = 16 };

/* The variants of resolve.glsl. */
typedef enum resolve_step { RESOLVE_LISTS, RESOLVE_RECORDS, EMPTY_RECORDS, PROBE } resolve_step;

/* Nodes for each pixel, on average: what the buffer has if it may, and the least in a band. */
enum { AMPLE_NODES = 16, FEWEST_NODES = 3 };
enum { MOST_GUESSED_BANDS = 4 };

/* The limits of the buffer's size. Links have 24 bits, and a 4K frame with MSAA should leave its
 * view within VIEW_BYTES. */
enum { SMALLEST = 4 << 20, LEAST_BUDGET = 48 << 20, LARGEST = 256 << 20, VIEW_BYTES = 460000000 };

typedef struct band_block {
    int32_t corner[2], width, height, sample_count;
    uint32_t first_node, node_limit;
} band_block;

bool lami_gl_can_sort_fragments(const lami_gl_frame *frame) {
    const bool has_storage =
        frame->device->indirect && frame->device->max_buffer_texels >= LARGEST / NODE_BYTES;
    const bool fits_node = frame->samples == 4 || frame->samples == 8;
    return has_storage && (frame->samples == 1 || (fits_node && frame->device->knows_samples));
}

/* A power of two unless it is cut short, so that it seldom changes while the camera moves. */
static int64_t buffer_size(const lami_gl_frame *frame, lam_rect extent) {
    const int64_t image_bytes = (int64_t)frame->width * frame->height * frame->samples * 4;
    const lami_gl_image *keys = frame->cover.keys;
    const int64_t cover_bytes = keys ? (int64_t)keys->width * keys->height * 8 : 0;
    const int64_t left = VIEW_BYTES - image_bytes * (frame->canvas.surfaces ? 3 : 2) - cover_bytes;
    const int64_t wanted = (int64_t)extent.width * extent.height * AMPLE_NODES * NODE_BYTES;
    int64_t size = SMALLEST;
    while (size < wanted && size < LARGEST)
        size *= 2;
    /* The heads of the lists, at most a thirteenth of it, must lie within a storage block. */
    size = LAMI_MIN(size, 8 * frame->device->max_storage_bytes);
    return LAMI_MIN(size, LAMI_MAX(left, LEAST_BUDGET));
}

static int tiles_in(int pixels) {
    return (pixels + TILE - 1) / TILE;
}

/* The rows of `area` from `y` on, or as many of them as the buffer has room for. */
static lam_rect band_at(lam_rect area, int y, int64_t size, int bytes_per_pixel) {
    const int64_t row_bytes = (int64_t)bytes_per_pixel * TILE * tiles_in(area.width);
    const int most_rows = (int)LAMI_MAX((size - 2 * (int64_t)HEADER_BYTES) / row_bytes, 1);
    const int band_count = (area.height + most_rows - 1) / most_rows;
    const int rows = (area.height + band_count - 1) / band_count;
    return (lam_rect){area.x, y, area.width, LAMI_MIN(rows, area.y + area.height - y)};
}

static size_t head_bytes(lam_rect band) {
    return HEADER_BYTES + (size_t)tiles_in(band.width) * TILE * (size_t)band.height * HEAD_BYTES;
}

static void enter_band(const lami_gl_frame *frame, lam_rect band, int64_t size) {
    const band_block block = {.corner = {band.x, band.y},
                              .width = tiles_in(band.width) * TILE,
                              .height = band.height,
                              .sample_count = frame->samples,
                              .first_node = (uint32_t)(head_bytes(band) / NODE_BYTES + 1),
                              .node_limit = (uint32_t)(size / NODE_BYTES)};
    lami_gl_send_block(frame->device, LAMI_GL_BLOCK_PASS, &block, sizeof block);
    lami_gl_scissor(frame->device, &band);
}

static lam_status draw_geometry(lami_gl_frame *frame, lami_gl_span layers, lami_gl_output output) {
    const lami_gl_style style = {lami_gl_key_number(LAMI_GL_VARIANT, output) | frame->canvas_key};
    lami_gl_draw_into(frame->device, (lami_gl_attachments){.depth = frame->cover.depth});
    LAMI_TRY(lami_gl_draw_translucent_items(frame, layers, LAMI_GL_ANY_ORDER, style));
    lami_gl_barrier(frame->device);
    return LAM_OK;
}

static lam_status run(const lami_gl_frame *frame, resolve_step step, lam_rect band) {
    const bool colors = step == RESOLVE_LISTS || step == RESOLVE_RECORDS;
    const bool reads_canvas = colors && frame->samples > 1;
    const uint32_t log_samples = frame->samples == 8 ? 3 : 2;
    const uint64_t key = reads_canvas ? lami_gl_key_number(LAMI_GL_VARIANT, step | log_samples << 2)
                                      : lami_gl_key_number(LAMI_GL_VARIANT, step);
    const lami_gl_state state = {.blend = reads_canvas ? LAMI_GL_REPLACE : LAMI_GL_OVER,
                                 .masked_channels = colors ? 0 : 0xF};
    lami_gl_draw_into(frame->device, (lami_gl_attachments){.colors = {frame->canvas.color}});
    if (reads_canvas) {
        lami_gl_bind_image(frame->device, LAMI_GL_UNIT_FIRST_INPUT, frame->canvas.color);
        lami_gl_texture_barrier(frame->device);
    }
    return lami_gl_draw_triangles(frame->device, lami_glsl_resolve,
                                  key | (reads_canvas ? LAMI_GL_MULTISAMPLED : 0), state,
                                  2 * tiles_in(band.width) * tiles_in(band.height));
}

static lam_status draw_as_k_buffer(lami_gl_frame *frame, lami_gl_span layers, lam_rect area,
                                   int64_t size) {
    size = LAMI_MIN(size, frame->device->max_storage_bytes);
    for (lam_rect band = {.y = area.y}; band.y + band.height < area.y + area.height;) {
        band = band_at(area, band.y + band.height, size, RECORD_BYTES);
        enter_band(frame, band, size);
        lami_gl_barrier(frame->device);
        LAMI_TRY(run(frame, EMPTY_RECORDS, band));
        lami_gl_barrier(frame->device);
        LAMI_TRY(draw_geometry(frame, layers, LAMI_GL_NOTE_DEPTH));
        LAMI_TRY(draw_geometry(frame, layers, LAMI_GL_ADD_TO_RECORD));
        LAMI_TRY(run(frame, RESOLVE_RECORDS, band));
    }
    return LAM_OK;
}

/* Counts a sample if the nodes have run out. */
static lam_status probe(const lami_gl_frame *frame, lam_rect band, uint32_t *query) {
    band.width = band.height = 1;
    lami_gl_scissor(frame->device, &band);
    lami_gl_query_start(frame->device, query);
    const lam_status status = run(frame, PROBE, band);
    lami_gl_query_end(frame->device);
    return status;
}

static lam_status draw_band(lami_gl_frame *frame, lami_gl_span layers, lam_rect band,
                            int64_t size) {
    uint32_t *overflow = &frame->view->sample_queries[0];
    lami_gl_barrier(frame->device);
    lami_gl_buffer_zero(frame->device, &frame->view->fragments, head_bytes(band));
    enter_band(frame, band, size);
    LAMI_TRY(draw_geometry(frame, layers, LAMI_GL_ADD_TO_LIST));
    LAMI_TRY(run(frame, RESOLVE_LISTS, band));
    LAMI_TRY(probe(frame, band, overflow));

    const uint64_t draw_calls = frame->stats->draw_calls; /* Skipped ones should not count. */
    lami_gl_condition_start(frame->device, *overflow);
    const lam_status status = draw_as_k_buffer(frame, layers, band, size);
    lami_gl_condition_end(frame->device);
    frame->stats->draw_calls = draw_calls;
    return status;
}

/* An overflow costs several more passes, and a band only one. So bands are made for the depth to be
 * expected: a heap of n parts is about the cube root of n deep, and each has two sides. */
static lam_status expect_nodes(lami_gl_frame *frame, lami_gl_span layers, lam_rect area,
                               int64_t size, int *per_pixel) {
    double parts = 0;
    for (uint32_t i = layers.first; i < layers.end; i++) {
        const lami_gl_query query = {frame->source->layers[i], LAM_ITEM_TRANSLUCENT};
        lami_gl_list *list = NULL;
        if (!lami_gl_defers_translucent_items(query.layer))
            continue;
        LAMI_TRY(lami_gl_list_get(frame, query, &list));
        parts += list->walked.structures_drawn;
    }
    const double most = (double)size * MOST_GUESSED_BANDS / NODE_BYTES / area.width / area.height;
    *per_pixel = (int)fmax(fmin(2 * cbrt(parts), most - 1), FEWEST_NODES);
    return LAM_OK;
}

static lam_status draw_bands(lami_gl_frame *frame, lami_gl_span layers, lam_rect area,
                             int64_t size) {
    int nodes = 0;
    LAMI_TRY(expect_nodes(frame, layers, area, size, &nodes));
    for (lam_rect band = {.y = area.y}; band.y + band.height < area.y + area.height;) {
        band = band_at(area, band.y + band.height, size, HEAD_BYTES + nodes * NODE_BYTES);
        LAMI_TRY(draw_band(frame, layers, band, size));
    }
    return LAM_OK;
}

lam_status lami_gl_sort_fragments(lami_gl_frame *frame, lami_gl_span layers, lam_rect extent) {
    const int64_t size = buffer_size(frame, extent);
    lami_gl_view *view = frame->view;
    view->fragments_idle_frames = 0;
    LAMI_TRY(lami_gl_buffer_reserve(frame->device, &view->fragments, (size_t)size,
                                    LAMI_GL_WRITTEN_BY_DEVICE));
    const lami_gl_image *keys = frame->cover.keys;
    const int most_rows = keys ? keys->height : frame->height;
    for (int y = extent.y; y < extent.y + extent.height; y += most_rows) {
        const lam_rect area = {extent.x, y, extent.width,
                               LAMI_MIN(most_rows, extent.y + extent.height - y)};
        LAMI_TRY(lami_gl_draw_cover(frame, layers, area));
        lami_gl_bind_words(frame->device, LAMI_GL_UNIT_VOXELS, &view->fragments);
        const lam_status status = draw_bands(frame, layers, area, size);
        lami_gl_bind_output(frame->device, NULL);
        LAMI_TRY(status);
    }
    return LAM_OK;
}
