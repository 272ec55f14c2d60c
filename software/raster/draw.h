/* The state of one tile's walk over a layer, which all the rasterizers share. */
#pragma once
#include "software/raster/clipping.h"
#include "software/shading/paint.h"
#include "software/shading/runs.h"

/* Screen coordinates within this distance of GUARD_CENTER are snapped exactly, and their
 * differences fit a float. What reaches farther is clipped first. */
#define GUARD_CENTER 4194304.0F
#define GUARD_REACH 8388000.0F

/* In steps of depth. It outweighs the snapping of vertices on all but the steepest faces. */
#define BACK_FACE_LIFT 0.0625F

/* The most by which priorities lift one fragment over another, in steps and as a share of depth. */
#define MOST_LIFT_STEPS (LAM_PRIORITY_HIGHEST * LAM_PRIORITY_STEP)
#define MOST_LIFT_SHARE (LAM_PRIORITY_HIGHEST * 1e-6F)

typedef struct lami_draw {
    lami_tile *tile;
    const lam_frame_layer *layer;
    /* Triangles go to this shader as runs of samples. If it is NULL they go to the visibility
     * buffer, or with `gathers_fragments` to the tile's translucent fragments. */
    lami_shader *shader;
    bool gathers_fragments;
    bool tests_depth, writes_depth; /* As the layer says. */
    bool culls;                     /* It may skip what cannot change a pixel. */
    bool keeps_cover;       /* Lines and sprites do, for translucent triangles that may follow. */
    bool has_neighbors;     /* The margin of the tile's depths is loaded. */
    lami_area inked;        /* Holds all the ink that is not blended yet. */
    const float *occluders; /* What boxes are tested against: the tile's depths, or its floor. */
    float floor_width; /* If not 0, the floor is still to be laid, for lines up to this wide. */
    bool is_empty;     /* No triangle had been drawn in the tile when the walk began. */
    lami_projection projection;
    uint32_t counted_instance, counted_kinds;
    const lam_array_data *last_data; /* It is still in the cache. */

    /* What is being drawn, and for box tests how far beyond its primitives it may show: samples to
     * each side, and steps of depth toward the eye. */
    lami_item *item;
    int priority_levels; /* Above the normal priority; 0 in a shadow map. */
    lami_item_planes clipping;
    float eye[4]; /* See lami_locate_eye(). Set for clusters that may face away, and silhouettes. */
    float reach, lift;
    bool may_be_hidden;
} lami_draw;

/* Up to LAM_CLUSTER_SIZE primitives of the item: places in its order. */
typedef struct lami_primitive_range {
    uint32_t first, count;
    bool is_crossing; /* A clip plane may cut some of them. */
} lami_primitive_range;

/* Gives the numbers of a vector of primitives of a range, from `offset` on, and returns the lanes
 * that are to be drawn. Lanes past its end repeat the last. */
LAMI_INLINE unsigned take_primitives(const lami_item *item, lami_primitive_range range,
                                     uint32_t offset, uint32_t primitives[LANES]) {
    const uint32_t first = range.first + offset;
    const vmask in_range = first_lanes((int)(range.count - offset));
    const vint numbers =
        item->order ? load_ints(item->order + first) : (vint)((vuint)lane_numbers() + first);
    const uint32_t last = primitive_at(item, range.first + range.count - 1);
    store_ints(primitives, pick_ints(in_range, numbers, splat_int((int32_t)last)));
    if (item->has_element_styles)
        return mask_bits(in_range) & ~lami_hidden_lanes(item, primitives);
    return mask_bits(in_range);
}

/* The primitives of a range that have passed a first test. Going on with these alone keeps the
 * lanes full. */
typedef struct lami_survivors {
    int count;
    uint8_t places[LAM_CLUSTER_SIZE]; /* Within the range. */
} lami_survivors;

/* A bit for each primitive of a range. */
typedef struct lami_range_bits {
    uint64_t words[LAM_CLUSTER_SIZE / 64];
} lami_range_bits;

LAMI_INLINE void set_lanes(lami_range_bits *bits, unsigned first, unsigned lanes) {
    bits->words[first / 64] |= (uint64_t)lanes << first % 64;
}

LAMI_INLINE void list_survivors(lami_range_bits passed, lami_survivors *out) {
    int count = 0;
    for (int first = 0; first < LAM_CLUSTER_SIZE; first += 64)
        for (uint64_t bits = passed.words[first / 64]; bits; bits &= bits - 1)
            out->places[count++] = (uint8_t)(first + __builtin_ctzll(bits));
    out->count = count;
}

/* As take_primitives(), from the survivor `first` on. */
LAMI_INLINE unsigned take_survivors(const lami_item *item, lami_primitive_range range,
                                    const lami_survivors *from, int first,
                                    uint32_t primitives[LANES]) {
    LAMI_UNROLLED
    for (int lane = 0; lane < LANES; lane++)
        primitives[lane] =
            primitive_at(item, range.first + from->places[LAMI_MIN(first + lane, from->count - 1)]);
    return mask_bits(first_lanes(from->count - first));
}
