/* What a view draws on, and keeps from one frame to the next: planes of samples, cut into tiles. */
#pragma once
#include "base/base.h"

#include <lamina/driver.h>

/* A tile's colours, depths and ids together stay within a core's second-level cache. */
#define TILE_WIDTH 128
#define TILE_HEIGHT 128

/* The room that a tile takes in a packed plane; see pipeline/packing.c. */
#define PACKED_TILE_SAMPLES (TILE_WIDTH * TILE_HEIGHT + TILE_HEIGHT / 2)

/* Rows of RGBA8 pixels. */
typedef struct lami_pixels {
    uint32_t *data;
    size_t stride; /* In pixels. */
} lami_pixels;

/* Immediate layers write to planes of their own, so that the kept frame's depths survive them. */
typedef enum lami_plane { LAMI_PLANE_NONE, LAMI_PLANE_KEPT, LAMI_PLANE_IMMEDIATE } lami_plane;

/* Which planes hold a tile's depths. None means that they are all 0, so clearing is free. */
typedef struct lami_depth_planes {
    uint8_t surfaces, ink;
} lami_depth_planes;

/* What the canvas knows of one tile. */
typedef struct lami_cell {
    lami_depth_planes now, kept;
    /* Which plane holds its colours, if they are packed. None means that it shows the background.
     */
    uint8_t colors_now, colors_kept;
    bool has_cover;    /* The canvas holds its cover; see lami_tile. */
    bool is_overdrawn; /* By immediate layers; `kept_colors` has what lay beneath, unless packed. */
    bool has_changed;  /* Since it was last copied to the target. */
    bool needs_filter; /* Its filtered colours are stale, or have overlays on them. */
} lami_cell;

/* All that must be the same for one frame to build on another. */
typedef struct lami_canvas_shape {
    lami_pixels target;
    lam_rect viewport, scissor; /* In the target. */
    int scale;                  /* Samples along each side of a pixel. */
    unsigned color_mask;
    bool has_fxaa;
    bool packs_colors;  /* With MSAA, unless a custom pass needs them in rows. */
    bool is_shadow_map; /* It has only the kept depths, and no target. */
} lami_canvas_shape;

typedef struct lami_canvas {
    lami_canvas_shape shape;
    int width, height; /* The viewport's, in samples. */
    lam_rect drawn;    /* The scissor, in samples of the canvas. */
    int columns, rows; /* Of tiles. */
    LAMI_VECTOR(lami_cell) cells;

    /* The target's own pixels, unless they are supersampled or masked. */
    lami_pixels colors;
    bool has_own_colors;
    /* With FXAA, `colors` are the first of these until it has run, and then the second. */
    lami_pixels unfiltered, filtered;

    /* The other planes share this stride, and each row may be read a few samples past its end.
     * They share one block too, whose pages cost nothing until they are touched. */
    size_t stride;
    float *depths[3]; /* Of opaque triangles, by lami_plane. */
    /* These two are packed tile by tile, and go by lami_plane too. */
    uint32_t *ink_depths[3], *packed_colors[3];
    uint32_t *cover_depths, *cover_colors; /* Packed too. */
    float *distances;                      /* For ambient occlusion: one for each pixel. */
    uint32_t *kept_colors, *instances;
    void *block;
    size_t block_samples;
    bool has_instances;
} lami_canvas;

/* Fits the canvas to a frame. Its content is undefined if the shape is new. */
lam_status lami_canvas_shape_as(lami_canvas *canvas, const lami_canvas_shape *shape);
bool lami_canvas_has_shape(const lami_canvas *canvas, const lami_canvas_shape *shape);
void lami_canvas_finish(lami_canvas *canvas);

/* Copies the depths that another canvas of the same target, or this one, was left with. */
void lami_canvas_take_depths(lami_canvas *canvas, const lami_canvas *other);

/* Copies the kept frame's depths or instances, a sample for each pixel of the viewport. */
void lami_canvas_read(const lami_canvas *canvas, lam_read_kind kind, void *pixels);

/* The samples of a tile that are drawn, which may be none. */
lam_rect lami_canvas_tile_rect(const lami_canvas *canvas, size_t index);

static inline lami_cell *lami_canvas_cell_at(const lami_canvas *canvas, int x, int y) {
    return &canvas->cells.data[y / TILE_HEIGHT * canvas->columns + x / TILE_WIDTH];
}

static inline lam_rect lami_rect_intersection(lam_rect a, lam_rect b) {
    const int x = LAMI_MAX(a.x, b.x);
    const int y = LAMI_MAX(a.y, b.y);
    const int width = LAMI_MIN(a.x + a.width, b.x + b.width) - x;
    const int height = LAMI_MIN(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (lam_rect){x, y, width, height} : (lam_rect){0};
}

static inline bool lami_rect_holds(lam_rect rect, int x, int y) {
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}
