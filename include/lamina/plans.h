/** For driver authors: the numbers with which a frame's ambient occlusion, eye-dome shading and
 * volumes are drawn. docs/pixels.md says how they are used. The structs have GLSL's std140 layout.
 *
 *  Pixels count from the viewport's top left, with whole numbers at their centres. */
#pragma once
#include <lamina/frame.h>
LAM_BEGIN_DECLS

/** Occlusion takes its samples within this many pixels, which leaves room to blur it. */
#define LAM_OCCLUSION_REACH 88

/** Lengths are in units of the effect's radius. */
typedef struct lam_occlusion_plan {
    /** At a depth d, the distance along the view direction is ([0] d + [1]) / ([2] d + [3]). */
    float distance[4];
    float center[2];     /**< The pixel in the middle of the picture. */
    float pixel_size[2]; /**< In perspective, at a distance of 1. */
    int32_t bounds[4];   /**< The left, top, right and bottom pixels that may be read. */
    float fog[3]; /**< The share of fog is [2] times [0] distance + [1], held within 0 to 1. */
    float bias;
    float gain; /**< Light is scaled by two to the power of minus this times the samples' sum. */
    int32_t sample_count;
    uint32_t perspective, blurred;
    /** By x % 4 + 4 (y % 4): the x and y of the first sample's direction, and its place from 0 to 1
     *  in the first ring. */
    float spirals[16][4];
} lam_occlusion_plan;

LAM_API void lam_frame_plan_occlusion(const lam_frame *frame, lam_occlusion_plan *out);

#define LAM_EYE_DOME_TAPS 16

/** What it shares with lam_occlusion_plan means the same, but has a unit of length of its own. */
typedef struct lam_eye_dome_plan {
    float distance[4];
    int32_t bounds[4];
    float fog[3];
    float gain; /**< Light is scaled by two to the power of minus this times the taps' mean. */
    /** The pixel that is [0] across and [1] down, if it is nearer by r pixel lengths, counts as
     *  [3] r / (r + [2]). Those that show the background are left out of the mean. */
    float taps[LAM_EYE_DOME_TAPS][4];
    float pixel_size;
    uint32_t perspective;
    uint32_t reserved[2];
} lam_eye_dome_plan;

LAM_API void lam_frame_plan_eye_dome(const lam_frame *frame, lam_eye_dome_plan *out);

/** A ray is at origin + t direction, in coordinates where voxel centres are whole numbers. Its t is
 *  the distance along the view direction, less `center_distance`. */
typedef struct lam_volume_plan {
    /** Rows that give the two from (x - center[0], y - center[1], 1) at a pixel (x, y). */
    float origin[3][4], direction[3][4];
    float distance[4]; /**< Gives t from a depth, as in lam_occlusion_plan. */
    float center[2];
    float center_distance; /**< Volumes are laid over each other in this order. */
    float step;            /**< In unit lengths. */
    int32_t bounds[4];     /**< The left, top, right and bottom pixels that it may cover. */
    float last_voxel[3];
    uint32_t plane_count;
    float spacing[3];    /**< In unit lengths. */
    uint32_t chain_ends; /**< A bit for each plane that is the last of its chain. */
    float tint[4];
    float fog_color[4]; /**< Linear. */
    float fog[4];       /**< As in lam_occlusion_plan, over t. */
    float planes[2 * LAM_MAX_CLIP_PLANES][4];
} lam_volume_plan;

/** Plans a LAM_ITEM_VOLUME of a batch. Returns false if it covers no pixel. */
LAM_API bool lam_frame_plan_volume(const lam_frame *frame, const lam_frame_layer *layer,
                                   const lam_batch *batch, const lam_item *item,
                                   lam_volume_plan *out);

LAM_END_DECLS
