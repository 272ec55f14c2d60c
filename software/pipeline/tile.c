/* Moves a tile's planes between the canvas and a thread's working copy. */
#include "software/pipeline/tile.h"

#include "software/pipeline/background.h"
#include "software/pipeline/packing.h"

#define ROWS_AHEAD 6

/* Rows of four-byte samples, colours or depths. */
typedef struct rows {
    char *first;
    size_t stride; /* In samples. */
} rows;

static rows tile_rows(void *plane) {
    return (rows){(char *)plane + (size_t)4 * sample_index(0, 0), TILE_STRIDE};
}

static rows canvas_rows(const lami_tile *tile, void *plane, size_t stride) {
    return (rows){(char *)plane + 4 * (tile->rect.y * stride + tile->rect.x), stride};
}

static rows color_rows(const lami_tile *tile) {
    return canvas_rows(tile, canvas_of(tile)->colors.data, canvas_of(tile)->colors.stride);
}

static rows plane_rows(const lami_tile *tile, void *plane) {
    return canvas_rows(tile, plane, canvas_of(tile)->stride);
}

static uint32_t *slot_in(const lami_tile *tile, uint32_t *packed_plane) {
    return packed_plane + (tile->cell - canvas_of(tile)->cells.data) * PACKED_TILE_SAMPLES;
}

/* Each row of a canvas is on a page of its own, where the processor would not fetch ahead. */
static void copy_rows(rows to, rows from, size_t width, size_t height) {
    for (size_t y = 0; y < height; y++) {
        if (y + ROWS_AHEAD < height) {
            lami_prefetch(from.first + 4 * (y + ROWS_AHEAD) * from.stride, 4 * width);
            lami_prefetch(to.first + 4 * (y + ROWS_AHEAD) * to.stride, 4 * width);
        }
        memcpy(to.first + 4 * y * to.stride, from.first + 4 * y * from.stride, 4 * width);
    }
}

static void copy_plane(const lami_tile *tile, rows to, rows from) {
    copy_rows(to, from, tile->rect.width, tile->rect.height);
}

/* Goes straight to memory, which saves fetching what is overwritten. */
static void stream_rows(rows to, rows from, size_t width, size_t height) {
    if (((uintptr_t)to.first | 4 * to.stride | 4 * width) % sizeof(vint) != 0) {
        copy_rows(to, from, width, height);
        return;
    }
    for (; height > 0; height--) {
        for (size_t x = 0; x < 4 * width; x += sizeof(vint)) {
            vint samples;
            memcpy(&samples, from.first + x, sizeof samples);
            store_past_cache(to.first + x, samples);
        }
        to.first += 4 * to.stride;
        from.first += 4 * from.stride;
    }
    finish_stores_past_cache();
}

/* Nothing will read a frame's last stores soon. */
static void store_plane(const lami_tile *tile, rows to, rows from) {
    (tile->render->is_finishing ? stream_rows : copy_rows)(to, from, tile->rect.width,
                                                           tile->rect.height);
}

void lami_write_target(const lami_tile *tile, lami_pixels to, lami_pixels from) {
    const int scale = canvas_of(tile)->shape.scale;
    stream_rows((rows){(char *)to.data, to.stride}, (rows){(char *)from.data, from.stride},
                tile->rect.width / scale, tile->rect.height / scale);
}

void lami_load_colors(lami_tile *tile) {
    if (tile->color_state != LAMI_ABSENT)
        return;
    const lami_canvas *canvas = canvas_of(tile);
    const uint8_t plane = tile->cell->colors_now;
    if (!canvas->shape.packs_colors)
        copy_plane(tile, tile_rows(tile->colors), color_rows(tile));
    else if (plane == LAMI_PLANE_NONE)
        lami_paint_background(tile);
    else
        lami_unpack_plane(tile, slot_in(tile, canvas->packed_colors[plane]), tile->colors);
    tile->color_state = LAMI_LOADED;
}

static void clear_plane(const lami_tile *tile, void *plane) {
    memset(plane, 0, sizeof(float) * sample_index(0, tile->rect.height));
}

void lami_load_depths(lami_tile *tile) {
    if (tile->depth_state != LAMI_ABSENT)
        return;
    const uint8_t plane = tile->cell->now.surfaces;
    if (plane == LAMI_PLANE_NONE)
        clear_plane(tile, tile->depths);
    else
        copy_plane(tile, tile_rows(tile->depths), plane_rows(tile, canvas_of(tile)->depths[plane]));
    memset(tile->farthest, 0, sizeof tile->farthest);
    tile->depth_state = LAMI_LOADED;
}

void lami_load_ink_depths(lami_tile *tile) {
    if (tile->ink_state != LAMI_ABSENT)
        return;
    const uint8_t plane = tile->cell->now.ink;
    if (plane == LAMI_PLANE_NONE)
        clear_plane(tile, tile->ink_depths);
    else
        lami_unpack_plane(tile, slot_in(tile, canvas_of(tile)->ink_depths[plane]),
                          tile->ink_depths);
    tile->ink_state = LAMI_LOADED;
}

void lami_load_cover(lami_tile *tile) {
    if (tile->cover_state != LAMI_ABSENT)
        return;
    if (tile->cell->has_cover) {
        lami_unpack_plane(tile, slot_in(tile, canvas_of(tile)->cover_depths), tile->cover_depths);
        lami_unpack_plane(tile, slot_in(tile, canvas_of(tile)->cover_colors), tile->cover_colors);
    } else {
        clear_plane(tile, tile->cover_depths);
        clear_plane(tile, tile->cover_colors);
    }
    tile->cover_state = LAMI_LOADED;
}

/* Fills `count` samples of the margin from (x, y) on. Where the canvas ends, the surface is
 * continued from the two samples that lie `inward`. */
static void load_side(lami_tile *tile, int x, int y, int count, bool is_column, int inward) {
    const lami_canvas *canvas = canvas_of(tile);
    float *to = &tile->depths[sample_index(x, y)];
    const ptrdiff_t step = is_column ? TILE_STRIDE : 1;
    x += tile->rect.x;
    y += tile->rect.y;
    if (!lami_rect_holds(canvas->drawn, x, y)) {
        for (int i = 0; i < count; i++, to += step)
            *to = 2 * to[inward] - to[2 * inward];
        return;
    }
    const float *plane = canvas->depths[lami_canvas_cell_at(canvas, x, y)->now.surfaces];
    const size_t first = (size_t)y * canvas->stride + x;
    for (int i = 0; i < count; i++, to += step)
        *to = plane ? plane[first + i * (is_column ? canvas->stride : 1)] : 0;
}

void lami_load_neighbors(lami_tile *tile) {
    const lam_rect rect = tile->rect;
    lami_load_depths(tile);
    load_side(tile, -1, 0, rect.height, true, 1);
    load_side(tile, rect.width, 0, rect.height, true, -1);
    load_side(tile, 0, -1, rect.width, false, TILE_STRIDE);
    load_side(tile, 0, rect.height, rect.width, false, -TILE_STRIDE);
}

static void store_color_rows(lami_tile *tile) {
    if (tile->render->is_filtered) {
        tile->cell->needs_filter = true;
    } else if (tile->render->plane == LAMI_PLANE_IMMEDIATE && !tile->cell->is_overdrawn) {
        copy_plane(tile, plane_rows(tile, canvas_of(tile)->kept_colors), color_rows(tile));
        tile->cell->is_overdrawn = true;
    }
    store_plane(tile, color_rows(tile), tile_rows(tile->colors));
}

static void store_colors(lami_tile *tile, lami_plane plane) {
    const lami_canvas *canvas = canvas_of(tile);
    if (canvas->shape.packs_colors) {
        lami_pack_plane(tile, tile->colors, slot_in(tile, canvas->packed_colors[plane]));
        tile->cell->colors_now = plane;
        tile->cell->is_overdrawn = plane == LAMI_PLANE_IMMEDIATE;
    } else {
        store_color_rows(tile);
    }
    tile->cell->has_changed = true;
    tile->color_state = LAMI_LOADED;
}

static void store_depths(lami_tile *tile, lami_plane plane) {
    const lami_canvas *canvas = canvas_of(tile);
    if (tile->depth_state == LAMI_CHANGED) {
        store_plane(tile, plane_rows(tile, canvas->depths[plane]), tile_rows(tile->depths));
        tile->cell->now.surfaces = plane;
        tile->depth_state = LAMI_LOADED;
    }
    if (tile->ink_state == LAMI_CHANGED) {
        lami_pack_plane(tile, tile->ink_depths, slot_in(tile, canvas->ink_depths[plane]));
        tile->cell->now.ink = plane;
        tile->ink_state = LAMI_LOADED;
    }
}

void lami_store_tile(lami_tile *tile) {
    const lami_render *render = tile->render;
    if (tile->color_state == LAMI_CHANGED)
        store_colors(tile, render->plane);
    if (render->plane == LAMI_PLANE_KEPT || !render->is_finishing)
        store_depths(tile, render->plane);
    if (tile->cover_state == LAMI_CHANGED) {
        lami_pack_plane(tile, tile->cover_depths, slot_in(tile, canvas_of(tile)->cover_depths));
        lami_pack_plane(tile, tile->cover_colors, slot_in(tile, canvas_of(tile)->cover_colors));
        tile->cell->has_cover = true;
        tile->cover_state = LAMI_LOADED;
    }
}

void lami_draw_background(lami_tile *tile, const lami_step *step) {
    (void)step;
    const lami_canvas *canvas = canvas_of(tile);
    const lam_rect rect = tile->rect;
    for (int y = 0; y < rect.height && canvas->has_instances; y++)
        memset(canvas->instances + (size_t)(rect.y + y) * canvas->stride + rect.x, 0xFF,
               rect.width * sizeof(uint32_t));

    /* Packed colours are painted when first needed, so an empty tile's samples never are. */
    tile->cell->colors_now = LAMI_PLANE_NONE;
    tile->cell->has_cover = false;
    tile->cell->has_changed = true;
    const bool is_in_place = !canvas->has_own_colors && !canvas->shape.has_fxaa;
    if (frame_of(tile)->keep_color ? is_in_place : canvas->shape.packs_colors)
        return;
    lami_paint_background(tile);
    tile->color_state = LAMI_CHANGED;
}

void lami_clear_depths(lami_tile *tile, const lami_step *step) {
    (void)step;
    tile->cell->now = (lami_depth_planes){0};
    tile->depth_state = tile->ink_state = LAMI_ABSENT;
    drop_cover(tile);
}

void lami_keep_tile(lami_tile *tile, const lami_step *step) {
    (void)step;
    drop_cover(tile);
    lami_store_tile(tile);
    tile->cell->kept = tile->cell->now;
    tile->cell->colors_kept = tile->cell->colors_now;
    tile->cell->is_overdrawn = false;
}

void lami_restore_tile(lami_tile *tile, const lami_step *step) {
    (void)step;
    drop_cover(tile);
    tile->cell->now = tile->cell->kept;
    tile->cell->colors_now = tile->cell->colors_kept;
    if (!tile->cell->is_overdrawn)
        return;
    if (!canvas_of(tile)->shape.packs_colors)
        copy_plane(tile, color_rows(tile), plane_rows(tile, canvas_of(tile)->kept_colors));
    tile->cell->is_overdrawn = false;
    tile->cell->has_changed = true;
}

void *lami_grow_list(lami_tile *tile, lami_list_kind kind, size_t bytes) {
    lami_list *list = &tile->worker->lists[kind];
    if (lami_grow(&list->data, &list->capacity, bytes, 1) == LAM_OK)
        return list->data;
    atomic_store(&tile->render->is_out_of_memory, true);
    return NULL;
}
