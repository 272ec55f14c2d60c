/* Shading works on runs: samples side by side that show one triangle. They are queued until there
 * are enough to fill the lanes, however small the triangles are. */
#pragma once
#include "software/raster/item.h"

typedef struct lami_run {
    uint32_t item; /* Its number in the tile. */
    uint32_t primitive, id;
    int16_t x, y;
    int length;
    float depth, depth_step; /* Of its first sample; not set for runs of the visibility buffer. */
} lami_run;

#define QUEUE_RUNS 64
#define QUEUE_SAMPLES (3 * TILE_WIDTH)

typedef struct lami_queue {
    lami_run runs[QUEUE_RUNS];
    int run_count, sample_count;
} lami_queue;

/* Takes shaded runs. Their pixels follow each other without gaps, and may be read past their end.
 */
typedef void lami_sink(lami_tile *tile, const lami_queue *queue, const uint32_t *pixels);

typedef struct lami_shader {
    lami_tile *tile;
    const lam_frame_layer *layer;
    lami_sink *sink;
    bool allows_plain;  /* The layer's lights and the frame's effects do. */
    bool queues_places; /* A queued run's `primitive` is still a place in its item's order. */
    /* The direction toward the eye from a sample is (x * [0] + [1], y * [2] + [3], 1). */
    float to_eye[4];
    lami_queue plain, general;
} lami_shader;

void lami_shader_init(lami_shader *shader, lami_tile *tile, const lam_frame_layer *layer,
                      lami_sink *sink) LAMI_KERNEL(lami_shader_init);

/* Queues samples of a triangle; they reach the sink in the order added. If that takes a new run, it
 * is returned for its primitive and depths to be filled in. */
lami_run *lami_shader_add(lami_shader *shader, lami_item *item, uint32_t id, int x, int y,
                          int length) LAMI_KERNEL(lami_shader_add);
void lami_shader_flush(lami_shader *shader) LAMI_KERNEL(lami_shader_flush);

/* Shades what the tile's visibility buffer holds, and empties it. */
void lami_shade_visible(lami_tile *tile, const lam_frame_layer *layer)
    LAMI_KERNEL(lami_shade_visible);
