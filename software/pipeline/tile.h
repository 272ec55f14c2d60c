/* A thread's working copy of one tile. Planes are fetched from the canvas when first needed, and
 * written back only if changed, so a step costs nothing where it draws nothing.
 *
 * Coordinates within a tile start at the corner of its `rect`. */
#pragma once
#include "software/lanes/color.h"
#include "software/pipeline/render.h"

/* Planes have a margin all round, so that a vector from any sample, and the neighbours of any
 * sample, can be read. */
#define TILE_STRIDE (TILE_WIDTH + LANES)
#define TILE_SAMPLES (TILE_STRIDE * (TILE_HEIGHT + 2) + 2 * LANES)

LAMI_INLINE int sample_index(int x, int y) {
    return (y + 1) * TILE_STRIDE + LANES + x;
}

/* A block of samples in the hierarchical depth buffer. */
#define BLOCK_WIDTH LANES
#define BLOCK_HEIGHT 8
#define BLOCK_COLUMNS (TILE_WIDTH / BLOCK_WIDTH)
#define BLOCK_COUNT (BLOCK_COLUMNS * (TILE_HEIGHT / BLOCK_HEIGHT))

/* Samples of a tile, both ends included. It is empty if left > right. */
typedef struct lami_area {
    int left, top, right, bottom;
} lami_area;

#define EMPTY_AREA ((lami_area){TILE_WIDTH, TILE_HEIGHT, -1, -1})

LAMI_INLINE void extend_area(lami_area *area, lami_area other) {
    *area = (lami_area){LAMI_MIN(area->left, other.left), LAMI_MIN(area->top, other.top),
                        LAMI_MAX(area->right, other.right), LAMI_MAX(area->bottom, other.bottom)};
}

/* The translucent fragments of a vector of samples in a row; see raster/fragments.h. */
typedef struct lami_fragment_stack {
    uint32_t first; /* Its first level in the worker's list. */
    uint32_t size;  /* The levels that it has room for, and once it is sorted those that it has. */
} lami_fragment_stack;

#define STACK_COLUMNS (TILE_WIDTH / LANES)
#define STACK_COUNT (STACK_COLUMNS * TILE_HEIGHT)

typedef enum lami_residence { LAMI_ABSENT, LAMI_LOADED, LAMI_CHANGED } lami_residence;

struct lami_tile {
    _Alignas(LAMI_CACHE_LINE) uint32_t colors[TILE_SAMPLES];
    float depths[TILE_SAMPLES];     /* Of opaque triangles: z/w, so greater is nearer. */
    uint32_t ids[TILE_SAMPLES];     /* The visibility buffer; see raster/item.h. 0 between steps. */
    float ink_depths[TILE_SAMPLES]; /* Of lines and sprites. */
    float ink[4][TILE_SAMPLES];     /* Their premultiplied colours. 0 between steps. */
    /* The cover: each sample's foremost line or sprite, while translucent triangles are still to
     * come. Those behind it take on its colour by its alpha; see docs/pixels.md. */
    float cover_depths[TILE_SAMPLES];
    float cover_colors[TILE_SAMPLES]; /* The bits of pixels, which move as its depths do. */
    float floor[TILE_SAMPLES];     /* The farthest that a line or translucent fragment can show. */
    uint32_t shaded[TILE_SAMPLES]; /* The colours of one level of translucent fragments. */
    /* No sample of a block is farther than this. As depths only come nearer, it may be stale. */
    float farthest[BLOCK_COUNT + LANES];
    lami_fragment_stack stacks[STACK_COUNT]; /* Valid if `has_fragments`. */

    lami_render *render;
    lami_worker *worker;
    lami_cell *cell;
    lam_rect rect; /* In the canvas. */
    lami_residence color_state, depth_state, ink_state, cover_state;
    /* In the worker's lists. */
    uint32_t item_count, cluster_count, fragment_level_count, volume_count;
    bool has_fragments;

    double seconds[LAM_STAGE_CUSTOM];
    uint64_t structures_drawn, triangles_drawn, draw_calls;
};

/* Each fetches a plane unless it is there. Set its state to LAMI_CHANGED on writing to it. */
void lami_load_colors(lami_tile *tile);
void lami_load_depths(lami_tile *tile);
void lami_load_ink_depths(lami_tile *tile);
void lami_load_cover(lami_tile *tile);

LAMI_INLINE bool has_cover(const lami_tile *tile) {
    return tile->cover_state != LAMI_ABSENT || tile->cell->has_cover;
}

LAMI_INLINE void drop_cover(lami_tile *tile) {
    tile->cover_state = LAMI_ABSENT;
    tile->cell->has_cover = false;
}

/* Fills the margin of the depths from the tiles around, for a step that is LAMI_READS_NEIGHBORS. */
void lami_load_neighbors(lami_tile *tile);

void lami_store_tile(lami_tile *tile);

/* Copies as many pixels as the tile has to their place in the target. */
void lami_write_target(const lami_tile *tile, lami_pixels to, lami_pixels from);

/* Makes room in one of the worker's lists, and returns its start. A failure
 * gives NULL and fails the frame. */
void *lami_grow_list(lami_tile *tile, lami_list_kind kind, size_t bytes);

LAMI_INLINE void *reserve_list(lami_tile *tile, lami_list_kind kind, size_t count, size_t size) {
    const lami_list *list = &tile->worker->lists[kind];
    return count * size <= list->capacity ? list->data : lami_grow_list(tile, kind, count * size);
}

LAMI_INLINE const lam_frame *frame_of(const lami_tile *tile) {
    return tile->render->job.frame;
}

LAMI_INLINE const lami_canvas *canvas_of(const lami_tile *tile) {
    return tile->render->job.canvas;
}

/* Samples per logical pixel. */
LAMI_INLINE float sample_ratio(const lami_tile *tile) {
    return (float)(frame_of(tile)->pixel_ratio * canvas_of(tile)->shape.scale);
}

LAMI_INLINE bool has_depths(const lami_tile *tile) {
    return tile->depth_state != LAMI_ABSENT || tile->cell->now.surfaces;
}

LAMI_INLINE bool has_ink_depths(const lami_tile *tile) {
    return tile->ink_state != LAMI_ABSENT || tile->cell->now.ink;
}

/* The depths of the opaque triangles, lines and sprites at a vector of samples. Both must be
 * loaded. */
LAMI_INLINE vfloat opaque_depths(const lami_tile *tile, int index) {
    return greater(load(&tile->depths[index]), load(&tile->ink_depths[index]));
}

/* Where the centres of samples lie in the whole picture, in physical pixels. */
LAMI_INLINE vfloat picture_x(const lami_tile *tile, vfloat x) {
    return (x + ((float)tile->rect.x + 0.5F)) / (float)canvas_of(tile)->shape.scale -
           (float)frame_of(tile)->picture.x;
}

LAMI_INLINE vfloat picture_y(const lami_tile *tile, vfloat y) {
    return (y + ((float)tile->rect.y + 0.5F)) / (float)canvas_of(tile)->shape.scale -
           (float)frame_of(tile)->picture.y;
}
