/* Clip planes. Boxes and primitives are sorted into whole, gone and crossing, and only the samples
 * of crossing primitives are tested. */
#pragma once
#include "software/raster/projection.h"

#define MAX_ITEM_PLANES (2 * LAM_MAX_CLIP_PLANES)

/* The planes that apply to one item: the frame's and its own. */
typedef struct lami_item_planes {
    unsigned count;
    uint32_t chain_ends;             /* Bit i is set if plane i is the last of its chain. */
    float local[MAX_ITEM_PLANES][4]; /* Over the array's positions, moved out by the tolerance. */
    float tolerance[MAX_ITEM_PLANES];
    double exact[MAX_ITEM_PLANES][4]; /* As `local`, without the tolerance. */
    float screen[MAX_ITEM_PLANES][4]; /* Over a sample's x, y and depth. */
    /* In an orthographic close-up depths are too coarse for that, so `screen` is fitted to each
     * triangle in turn. */
    bool is_close_up;
    uint32_t fitted; /* That triangle, or LAM_NONE. */
} lami_item_planes;

typedef enum lami_box_side { LAMI_WHOLE, LAMI_CROSSING, LAMI_GONE } lami_box_side;

void lami_add_item_planes(lami_item_planes *clipping, const lami_projection *projection,
                          const lami_item *item, const lam_clip_plane *planes, size_t count);

lami_box_side lami_classify_box(const lami_item_planes *clipping, const float min[3],
                                const float max[3]);

/* Returns the lanes whose primitives are gone. Each lane of `crossed` gets a bit for each plane
 * that its samples must be tested against. */
vmask lami_clip_primitives(const lami_item_planes *clipping, const vfloat3 *corners,
                           int corner_count, uint32_t crossed[LANES]);

/* Makes `screen` a function of a sample's x and y alone, for one triangle of the item. */
void lami_fit_item_planes(lami_item_planes *clipping, const lami_item *item, lam_rect tile,
                          uint32_t triangle);

/* Returns the lanes that are cut away, of samples of a primitive that crosses those planes. */
vmask lami_clip_samples(const lami_item_planes *clipping, uint32_t crossed, vfloat3 samples);

/* The vectors that the eight corners of a box fill. Lanes to spare repeat corners. */
#define CORNER_VECTORS ((8 + LANES - 1) / LANES)

/* The lanes of one of those vectors that are at the high end of an axis. */
LAMI_INLINE vmask is_high_corner(int vector, int axis) {
    return shift_up(lane_numbers() + vector * LANES, 31 - axis);
}

LAMI_INLINE vfloat3 box_corners(const float min[3], const float max[3], int vector) {
    return (vfloat3){pick(is_high_corner(vector, 0), splat(max[0]), splat(min[0])),
                     pick(is_high_corner(vector, 1), splat(max[1]), splat(min[1])),
                     pick(is_high_corner(vector, 2), splat(max[2]), splat(min[2]))};
}
