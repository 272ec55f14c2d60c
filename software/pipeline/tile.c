/* Moves a tile's planes between the canvas and a thread's working copy. */
#include "software/pipeline/tile.h"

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

static void copy_rows(const lami_tile *tile, rows to, rows from) {
    for (size_t y = 0; y < (size_t)tile->rect.height; y++)
        memcpy(to.first + 4 * y * to.stride, from.first + 4 * y * from.stride,
               (size_t)4 * tile->rect.width);
}

/* The last stores of a frame go straight to memory, which saves fetching what they overwrite. */
static void store_rows(const lami_tile *tile, rows to, rows from) {
    const size_t row_size = (size_t)4 * tile->rect.width;
    if (!tile->render->is_finishing ||
        ((uintptr_t)to.first | 4 * to.stride | row_size) % sizeof(vint) != 0) {
        copy_rows(tile, to, from);
        return;
    }
    for (int y = tile->rect.height; y > 0; y--) {
        for (size_t x = 0; x < row_size; x += sizeof(vint)) {
            vint samples;
            memcpy(&samples, from.first + x, sizeof samples);
            store_past_cache(to.first + x, samples);
        }
        to.first += 4 * to.stride;
        from.first += 4 * from.stride;
    }
    finish_stores_past_cache();
}

void lami_load_colors(lami_tile *tile) {
    if (tile->color_state != LAMI_ABSENT)
        return;
    copy_rows(tile, tile_rows(tile->colors), color_rows(tile));
    tile->color_state = LAMI_LOADED;
}

static void load_depth_plane(lami_tile *tile, float *to, float *const planes[], uint8_t plane) {
    if (plane == LAMI_PLANE_NONE)
        memset(to, 0, sizeof(float) * sample_index(0, tile->rect.height));
    else
        copy_rows(tile, tile_rows(to), plane_rows(tile, planes[plane]));
}

void lami_load_depths(lami_tile *tile) {
    if (tile->depth_state != LAMI_ABSENT)
        return;
    load_depth_plane(tile, tile->depths, canvas_of(tile)->depths, tile->cell->now.surfaces);
    memset(tile->farthest, 0, sizeof tile->farthest);
    tile->depth_state = LAMI_LOADED;
}

void lami_load_ink_depths(lami_tile *tile) {
    if (tile->ink_state != LAMI_ABSENT)
        return;
    load_depth_plane(tile, tile->ink_depths, canvas_of(tile)->ink_depths, tile->cell->now.ink);
    tile->ink_state = LAMI_LOADED;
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

static void store_colors(lami_tile *tile) {
    if (tile->render->is_filtered) {
        tile->cell->needs_filter = true;
    } else if (tile->render->plane == LAMI_PLANE_IMMEDIATE && !tile->cell->is_overdrawn) {
        copy_rows(tile, plane_rows(tile, canvas_of(tile)->kept_colors), color_rows(tile));
        tile->cell->is_overdrawn = true;
    }
    store_rows(tile, color_rows(tile), tile_rows(tile->colors));
    tile->cell->has_changed = true;
    tile->color_state = LAMI_LOADED;
}

static void store_depths(lami_tile *tile, lami_plane plane) {
    const lami_canvas *canvas = canvas_of(tile);
    if (tile->depth_state == LAMI_CHANGED) {
        store_rows(tile, plane_rows(tile, canvas->depths[plane]), tile_rows(tile->depths));
        tile->cell->now.surfaces = plane;
        tile->depth_state = LAMI_LOADED;
    }
    if (tile->ink_state == LAMI_CHANGED) {
        store_rows(tile, plane_rows(tile, canvas->ink_depths[plane]), tile_rows(tile->ink_depths));
        tile->cell->now.ink = plane;
        tile->ink_state = LAMI_LOADED;
    }
}

void lami_store_tile(lami_tile *tile) {
    const lami_render *render = tile->render;
    if (tile->color_state == LAMI_CHANGED)
        store_colors(tile);
    if (render->plane == LAMI_PLANE_KEPT || !render->is_finishing)
        store_depths(tile, render->plane);
}

void lami_clear_depths(lami_tile *tile, const lami_step *step) {
    (void)step;
    tile->cell->now = (lami_depth_planes){0};
    tile->depth_state = tile->ink_state = LAMI_ABSENT;
}

void lami_keep_tile(lami_tile *tile, const lami_step *step) {
    (void)step;
    lami_store_tile(tile);
    tile->cell->kept = tile->cell->now;
    tile->cell->is_overdrawn = false;
}

void lami_restore_tile(lami_tile *tile, const lami_step *step) {
    (void)step;
    tile->cell->now = tile->cell->kept;
    if (!tile->cell->is_overdrawn)
        return;
    copy_rows(tile, color_rows(tile), plane_rows(tile, canvas_of(tile)->kept_colors));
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
