/* Shading works on runs: samples side by side that show one triangle. They are queued until there
 * are enough to fill the lanes, however small the triangles are. */
#pragma once
#include "software/raster/item.h"

typedef struct lami_run {
    uint32_t item; /* Its number in the tile. */
    uint32_t primitive, id;
    int16_t x, y;
    int length; /* The points that are shaded. */
    /* In a sparse queue: its pixels, and how many before the first of them the first point lies. */
    int16_t extent, lead;
} lami_run;

#define QUEUE_RUNS 64
#define QUEUE_SAMPLES (3 * TILE_WIDTH)

typedef struct lami_queue {
    lami_run runs[QUEUE_RUNS];
    int run_count, sample_count;
    /* 1, or 2 if the runs are of whole pixels of two by two samples, shaded at their centres. */
    int step;
    bool is_plain;
    bool is_sparse; /* Its points are eight steps apart; see ID_SPARSE. */
} lami_queue;

/* Where a run's first point is shaded, from its first sample, both across and down. */
LAMI_INLINE float shading_offset(const lami_queue *queue) {
    return 0.5F * (float)(queue->step - 1);
}

typedef struct lami_shader lami_shader;

/* Takes shaded runs. Their pixels follow each other without gaps, and may be read past their end.
 */
typedef void lami_sink(const lami_shader *shader, const lami_queue *queue, const uint32_t *pixels);

struct lami_shader {
    lami_tile *tile;
    const lam_frame_layer *layer;
    lami_sink *sink;
    uint32_t *colors;   /* The plane that the visibility buffer is shaded into. */
    bool allows_plain;  /* The layer's lights and the frame's effects do. */
    bool queues_places; /* A queued run's `primitive` is still a place in its item's order. */
    /* The direction toward the eye from a sample is (x * [0] + [1], y * [2] + [3], 1). */
    float to_eye[4];
    lami_queue plain[2], sparse[2], general[2]; /* By `step` less 1. */
};

void lami_shader_init(lami_shader *shader, lami_tile *tile, const lam_frame_layer *layer,
                      lami_sink *sink);

/* Queues samples of a triangle; they reach the sink in the order added. */
void lami_shader_add(lami_shader *shader, lami_item *item, lami_run run);
void lami_shader_flush(lami_shader *shader);

/* Shades rows `top` to `bottom` of the tile's visibility buffer into a plane, and empties them. */
void lami_shade_visible(lami_tile *tile, const lam_frame_layer *layer, int top, int bottom,
                        uint32_t *colors);
