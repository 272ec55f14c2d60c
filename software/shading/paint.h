/* What triangles, lines and sprites have in common: element styles, tints, opacity and fog. */
#pragma once
#include "software/raster/item.h"

LAMI_INLINE bool has_vertex_colors(const lami_item *item) {
    return item->data->colors && !item->style->ignore_vertex_colors;
}

LAMI_INLINE bool has_fog(const lami_tile *tile, const lam_frame_layer *layer) {
    return frame_of(tile)->effects->fog_color.a > 0 && !layer->settings->overlay;
}

/* Whether any item of the layer can take the plain shader. */
bool lami_layer_allows_plain(const lami_tile *tile, const lam_frame_layer *layer);

/* Chooses the shader of an item of triangles, and fills in what that needs. */
void lami_choose_shader(const lami_tile *tile, lami_item *item, bool allows_plain);

/* Whether the plain shader would give a triangle colours that vary slowly enough for ID_SPARSE. */
bool lami_is_evenly_lit(const lami_tile *tile, const lami_item *item, uint32_t primitive);

/* Of a vector of primitives, the lanes that their elements' styles hide. */
unsigned lami_hidden_lanes(const lami_item *item, const uint32_t primitives[LANES]);

/* Both apply the elements' styles and the instance's tint: to the style's colour, and to any. */
void lami_paint_color(const lami_tile *tile, const lami_item *item, uint32_t primitive,
                      float color[3]);
vfloat3 lami_paint_lanes(const lami_tile *tile, const lami_item *item,
                         const uint32_t primitives[LANES], vfloat3 base);

vfloat3 lami_apply_fog(const lami_tile *tile, vfloat3 color, vfloat distance);

/* The style's colour, times that of a vector of vertices. */
LAMI_INLINE vcolor vertex_color(const lami_item *item, const uint32_t vertices[LANES]) {
    const vcolor own = splat_color(item->style->color);
    if (!has_vertex_colors(item))
        return own;
    const vcolor vertex = decode(load_words(item->data->colors, vertices));
    return (vcolor){multiply3(own.rgb, vertex.rgb), own.alpha * vertex.alpha};
}

/* A distance, and the share of fog there, by the terms that <lamina/plans.h> gives. */
LAMI_INLINE vfloat planned_distance(const float terms[4], vfloat depth) {
    return (depth * terms[0] + terms[1]) / (depth * terms[2] + terms[3]);
}

LAMI_INLINE vfloat planned_fog(const float terms[3], vfloat distance) {
    return clamp(distance * terms[0] + terms[1], 0, 1) * terms[2];
}
