#include "software/canvas.h"

enum { PLANE_COUNT = 11, SAMPLES_PER_LINE = LAMI_CACHE_LINE / 4 };

static bool are_same_rect(lam_rect a, lam_rect b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

bool lami_canvas_has_shape(const lami_canvas *canvas, const lami_canvas_shape *shape) {
    const lami_canvas_shape *own = &canvas->shape;
    return own->target.data == shape->target.data && own->target.stride == shape->target.stride &&
           are_same_rect(own->viewport, shape->viewport) &&
           are_same_rect(own->scissor, shape->scissor) && own->scale == shape->scale &&
           own->color_mask == shape->color_mask && own->has_fxaa == shape->has_fxaa &&
           own->packs_colors == shape->packs_colors;
}

/* A block that is far too large is given back, as after one poster among many thumbnails. */
static lam_status reserve_block(lami_canvas *canvas, size_t samples) {
    if (samples <= canvas->block_samples && samples > canvas->block_samples / 8)
        return LAM_OK;
    void *block = lam_realloc(NULL, samples + SAMPLES_PER_LINE, sizeof(float));
    if (!block)
        return LAM_ERROR_MEMORY;
    lam_free(canvas->block);
    canvas->block = block;
    canvas->block_samples = samples;
    return LAM_OK;
}

static void lay_out_planes(lami_canvas *canvas, size_t size) {
    const lami_canvas_shape *shape = &canvas->shape;
    float *first = (void *)((char *)canvas->block + -(uintptr_t)canvas->block % LAMI_CACHE_LINE);
    canvas->depths[LAMI_PLANE_KEPT] = first;
    if (shape->is_shadow_map)
        return;
    canvas->depths[LAMI_PLANE_IMMEDIATE] = first + size;
    canvas->ink_depths[LAMI_PLANE_KEPT] = (void *)(first + 2 * size);
    canvas->ink_depths[LAMI_PLANE_IMMEDIATE] = (void *)(first + 3 * size);
    canvas->kept_colors = (void *)(first + 4 * size);
    canvas->instances = (void *)(first + 5 * size);
    canvas->has_own_colors = shape->scale > 1 || shape->color_mask != 0xF;
    canvas->colors = shape->target;
    canvas->colors.data += (size_t)shape->viewport.y * shape->target.stride + shape->viewport.x;
    if (canvas->has_own_colors)
        canvas->colors = (lami_pixels){(void *)(first + 6 * size), canvas->stride};
    canvas->packed_colors[LAMI_PLANE_KEPT] = canvas->kept_colors;
    canvas->packed_colors[LAMI_PLANE_IMMEDIATE] = canvas->colors.data;
    canvas->filtered = canvas->colors;
    canvas->unfiltered = (lami_pixels){(void *)(first + 7 * size), canvas->stride};
    canvas->distances = first + 8 * size;
    canvas->cover_depths = (void *)(first + 9 * size);
    canvas->cover_colors = (void *)(first + 10 * size);
}

lam_status lami_canvas_shape_as(lami_canvas *canvas, const lami_canvas_shape *shape) {
    if (lami_canvas_has_shape(canvas, shape))
        return LAM_OK;
    const int scale = shape->scale;
    const int width = shape->viewport.width * scale;
    const int height = shape->viewport.height * scale;
    const int columns = (width + TILE_WIDTH - 1) / TILE_WIDTH;
    const int rows = (height + TILE_HEIGHT - 1) / TILE_HEIGHT;
    /* An odd number of cache lines spreads a tile's rows over all the cache's sets. */
    const size_t stride = (((size_t)width / SAMPLES_PER_LINE + 2) | 1U) * SAMPLES_PER_LINE;
    LAMI_TRY(LAMI_RESERVE(canvas->cells, (size_t)columns * rows));
    const size_t planes = shape->is_shadow_map ? 1 : PLANE_COUNT;
    const size_t size =
        LAMI_MAX(stride * (size_t)height, (size_t)columns * rows * PACKED_TILE_SAMPLES);
    LAMI_TRY(reserve_block(canvas, planes * size));

    canvas->shape = *shape;
    canvas->width = width;
    canvas->height = height;
    canvas->drawn = (lam_rect){(shape->scissor.x - shape->viewport.x) * scale,
                               (shape->scissor.y - shape->viewport.y) * scale,
                               shape->scissor.width * scale, shape->scissor.height * scale};
    canvas->columns = columns;
    canvas->rows = rows;
    canvas->cells.count = (size_t)columns * rows;
    memset(canvas->cells.data, 0, canvas->cells.count * sizeof(lami_cell));
    canvas->stride = stride;
    canvas->has_instances = false;
    lay_out_planes(canvas, size);
    return LAM_OK;
}

void lami_canvas_finish(lami_canvas *canvas) {
    LAMI_FREE_VECTOR(canvas->cells);
    lam_free(canvas->block);
    *canvas = (lami_canvas){0};
}

lam_rect lami_canvas_tile_rect(const lami_canvas *canvas, size_t index) {
    const lam_rect whole = {(int)index % canvas->columns * TILE_WIDTH,
                            (int)index / canvas->columns * TILE_HEIGHT, TILE_WIDTH, TILE_HEIGHT};
    return lami_rect_intersection(whole, canvas->drawn);
}

static float kept_depth(const lami_canvas *canvas, int x, int y) {
    if (!lami_rect_holds(canvas->drawn, x, y) || !lami_canvas_cell_at(canvas, x, y)->kept.surfaces)
        return 0;
    return canvas->depths[LAMI_PLANE_KEPT][(size_t)y * canvas->stride + x];
}

/* A sample's coordinate in another canvas of the same target. */
static int move_coordinate(int value, int from_start, int from_scale, int to_start, int to_scale) {
    return (value + from_start * from_scale) * to_scale / from_scale - to_start * to_scale;
}

void lami_canvas_take_depths(lami_canvas *canvas, const lami_canvas *other) {
    const lami_canvas_shape *from = &canvas->shape;
    const lami_canvas_shape *to = &other->shape;
    const lam_rect rect = canvas->drawn;
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        float *row = canvas->depths[LAMI_PLANE_KEPT] + (size_t)y * canvas->stride;
        const int other_y =
            move_coordinate(y, from->viewport.y, from->scale, to->viewport.y, to->scale);
        for (int x = rect.x; x < rect.x + rect.width; x++)
            row[x] = kept_depth(
                other, move_coordinate(x, from->viewport.x, from->scale, to->viewport.x, to->scale),
                other_y);
    }
    for (size_t i = 0; i < canvas->cells.count; i++)
        canvas->cells.data[i].now = (lami_depth_planes){.surfaces = LAMI_PLANE_KEPT};
}

void lami_canvas_read(const lami_canvas *canvas, lam_read_kind kind, void *pixels) {
    const int scale = canvas->shape.scale;
    size_t next = 0;
    for (int y = 0; y < canvas->height; y += scale)
        for (int x = 0; x < canvas->width; x += scale, next++) {
            if (kind == LAM_READ_DEPTH)
                ((float *)pixels)[next] = kept_depth(canvas, x, y);
            else if (lami_rect_holds(canvas->drawn, x, y))
                ((uint32_t *)pixels)[next] = canvas->instances[(size_t)y * canvas->stride + x];
            else
                ((uint32_t *)pixels)[next] = LAM_NONE;
        }
}
