/* The effects that work on whole tiles. */
#pragma once
#include "software/raster/draw.h"

/* occlusion.c: darkens what is drawn so far. */
void lami_add_occlusion(lami_render *render) LAMI_KERNEL(lami_add_occlusion);

/* fxaa.c: a frame starts on the canvas's unfiltered colours. They are smoothed into its final ones,
 * which later steps draw on. */
void lami_start_unfiltered(lami_canvas *canvas) LAMI_KERNEL(lami_start_unfiltered);
void lami_add_fxaa(lami_render *render) LAMI_KERNEL(lami_add_fxaa);

/* volume.c */

/* Adds an item to the tile's volumes. */
void lami_note_volume(lami_draw *draw, const lam_batch *batch, const lam_item *item)
    LAMI_KERNEL(lami_note_volume);

/* The step that draws the volumes of a layer without a depth test. */
void lami_draw_volumes(lami_tile *tile, const lami_step *step) LAMI_KERNEL(lami_draw_volumes);

/* Adds a layer's volumes to the tile's. */
void lami_find_volumes(lami_tile *tile, const lam_frame_layer *layer)
    LAMI_KERNEL(lami_find_volumes);

/* Blends the tile's volumes into its colours, whole. */
void lami_blend_volumes(lami_tile *tile, bool tests_depth) LAMI_KERNEL(lami_blend_volumes);

/* The premultiplied colours that the tile's volumes give eight samples between two depths. Nothing
 * counts that is behind `opaque`. */
vcolor lami_cast_volumes(const lami_tile *tile, int x, int y, vfloat front, vfloat back,
                         vfloat opaque) LAMI_KERNEL(lami_cast_volumes);

/* The depths of the opaque triangles, lines and sprites at eight samples. Both must be loaded. */
LAMI_INLINE vfloat opaque_depths(const lami_tile *tile, int index) {
    return greater(load(&tile->depths[index]), load(&tile->mark_depths[index]));
}

/* By the four terms of a plan. */
LAMI_INLINE vfloat planned_distance(const float terms[4], vfloat depth) {
    return (depth * terms[0] + terms[1]) / (depth * terms[2] + terms[3]);
}

LAMI_INLINE vfloat planned_fog(const float terms[3], vfloat distance) {
    return clamp(distance * terms[0] + terms[1], 0, 1) * terms[2];
}

/* Both are premultiplied. */
LAMI_INLINE vcolor lay_behind(vcolor front, vcolor back) {
    const vfloat showing = 1 - front.alpha;
    return (vcolor){add_scaled3(front.rgb, back.rgb, showing), front.alpha + back.alpha * showing};
}
