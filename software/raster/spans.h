/* What becomes of a triangle's samples, a vector of a row at a time. */
#pragma once
#include "software/raster/draw.h"
#include "software/raster/fragments.h"

/* One triangle on its way through a rasterizer. */
typedef struct lami_triangle {
    uint32_t id, primitive;
    uint32_t crossed; /* The clip planes that may cut it. */
    bool faces_away;
} lami_triangle;

/* Where two parts touch, a ray leaves one before it enters the other. So a translucent back face
 * counts as a little nearer, lest rounding decide. */
LAMI_INLINE vfloat lift_back_face(const lami_draw *draw, bool faces_away, vfloat depth) {
    if (!faces_away || !(draw->item->slots.flags & LAM_ITEM_TRANSLUCENT))
        return depth;
    const float *step = draw->projection.depth_step;
    return depth +
           mul_add(depth, splat(BACK_FACE_LIFT * step[1] + 1e-6F), splat(BACK_FACE_LIFT * step[0]));
}

/* With MSAA, a triangle is shaded at the centres of pixels if it is at least this broad, in
 * subsamples. A centre may lie beside a thinner one by many times its breadth, where its normals
 * and colours would be made up. Textures and hatching keep the detail of all the samples. */
#define PIXEL_BREADTH (2.0F * SUBSAMPLES)

LAMI_INLINE uint32_t by_pixel_bit(const lami_draw *draw) {
    const lami_item *item = draw->item;
    const bool is_detailed = item->data->uvs || item->style->hatch != LAM_HATCH_NONE;
    return canvas_of(draw->tile)->shape.scale > 1 && !is_detailed ? ID_BY_PIXEL : 0;
}

/* The quick way into the visibility buffer, for an item that is not `needs_care`. It gathers which
 * lanes it has written, and which it has left because their depths tie. */
typedef struct lami_outcome {
    vmask written, tied;
} lami_outcome;

LAMI_INLINE void write_span(lami_tile *tile, int index, vmask inside, vfloat depth, vint id,
                            lami_outcome *outcome) {
    const vfloat old = load(&tile->depths[index]);
    const vmask nearer = inside & is_less(old, depth);
    store(&tile->depths[index], pick(nearer, depth, old));
    store_ints_where(nearer, &tile->ids[index], id);
    outcome->written |= nearer;
    outcome->tied |= inside & is_equal(old, depth);
}

LAMI_INLINE bool needs_care(const lami_draw *draw) {
    return draw->shader || draw->gathers_fragments ||
           draw->item->style->alpha_mode == LAM_ALPHA_MASK;
}

/* The careful way, which knows ties, clip planes, alpha masks and blending. Returns whether any
 * sample passed. */
bool lami_draw_span(lami_draw *draw, const lami_triangle *triangle, int x, int y, vmask inside,
                    vfloat depth);

/* The same, with a short cut for plain translucent triangles. */
LAMI_INLINE bool draw_span(lami_draw *draw, const lami_triangle *triangle, int x, int y,
                           vmask inside, vfloat depth) {
    if (!draw->gathers_fragments || triangle->crossed ||
        draw->item->style->alpha_mode == LAM_ALPHA_MASK)
        return lami_draw_span(draw, triangle, x, y, inside, depth);
    depth = lift_back_face(draw, triangle->faces_away, depth);
    const vmask passing = inside & is_at_most(load(&draw->tile->floor[sample_index(x, y)]), depth);
    if (!any_lane(passing))
        return false;
    lami_add_fragments(draw->tile, draw->item, triangle->id, x, y, passing, depth);
    return true;
}

/* Projects vertices to whole subsamples. Every vertex goes through here, so that triangles that
 * share one agree on it to the bit. */
LAMI_INLINE vfloat3 snap(vfloat4 point) {
    const vfloat4 p = project(point);
    return (vfloat3){to_floats(round_to_ints(p.x)), to_floats(round_to_ints(p.y)), p.z};
}

/* How far a layer's polygon offset pushes a triangle back. */
LAMI_INLINE vfloat polygon_offset(const lami_draw *draw, vfloat across, vfloat down,
                                  vfloat nearest) {
    const lam_layer_settings *settings = draw->layer->settings;
    const float factor = settings->offset_factor * (float)canvas_of(draw->tile)->shape.scale;
    return factor * greater(absolute(across), absolute(down)) +
           settings->offset_units * 0x1p-22F * nearest;
}

/* The part of a priority's lift that goes by slope. The projection holds the rest. It does not move
 * a triangle's `nearest`, so boxes still bound it. */
LAMI_INLINE vfloat slope_lift(const lami_draw *draw, vfloat across, vfloat down) {
    return greater(absolute(across), absolute(down)) *
           ((float)draw->priority_levels * LAM_PRIORITY_LIFT);
}

LAMI_INLINE bool has_polygon_offset(const lami_draw *draw) {
    const lam_layer_settings *settings = draw->layer->settings;
    return (settings->offset_factor != 0 || settings->offset_units != 0) &&
           !draw->tile->render->light;
}
