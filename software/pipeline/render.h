/* One frame in the making. It is a sequence of steps, each of which works on one tile at a time.
 * Steps are queued, so that a tile goes through many of them while it is in a core's cache. */
#pragma once
#include "software/driver.h"
#include "software/lanes/lanes.h"

typedef struct lami_tile lami_tile;
typedef struct lami_step lami_step;

/* Steps of these two kinds never run together, as all tiles must finish the one first. */
enum { LAMI_WRITES_DEPTHS = 1, LAMI_READS_NEIGHBORS = 2 };

struct lami_step {
    void (*run)(lami_tile *tile, const lami_step *step);
    lam_stage stage; /* Where its time is counted. */
    unsigned access;
    uint32_t first_layer, end_layer, kinds; /* The items that it draws, if any. */
};

#define LAMI_MAX_STEPS 16

typedef struct lami_render {
    lami_job job;
    const lam_viewpoint *light; /* If a shadow map is being drawn. */
    lami_plane plane;           /* Where depths go: kept, until the immediate layers start. */
    bool is_finishing;          /* No step will follow those queued. */
    bool is_filtered;           /* FXAA has run. */
    atomic_bool is_out_of_memory;
    atomic_bool has_translucency;
    lami_step steps[LAMI_MAX_STEPS];
    unsigned step_count, access;
} lami_render;

void lami_add_step(lami_render *render, lami_step step);

/* Takes all tiles through the queued steps, and leaves the results in the canvas. */
void lami_run_steps(lami_render *render);

/* Likewise, for work on the whole canvas: afterwards all its depths are in `render->plane`, and its
 * colours and depths may be changed. */
void lami_expose_canvas(lami_render *render);

/* Runs the application's passes at a point, if it has any. */
lam_status lami_run_passes(lami_render *render, lam_pass_point point, int32_t which);

/* The steps. */
void lami_draw_background(lami_tile *tile, const lami_step *step);
void lami_clear_depths(lami_tile *tile, const lami_step *step);
void lami_draw_layer(lami_tile *tile, const lami_step *step);
void lami_draw_translucent(lami_tile *tile, const lami_step *step);
void lami_draw_volumes(lami_tile *tile, const lami_step *step);
void lami_keep_tile(lami_tile *tile, const lami_step *step);
void lami_restore_tile(lami_tile *tile, const lami_step *step);
void lami_present_tile(lami_tile *tile, const lami_step *step);
