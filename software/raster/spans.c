#include "software/raster/spans.h"

#include "software/raster/fragments.h"
#include "software/shading/surface.h"

/* A sample without an id is from an earlier layer, and loses. */
static vmask drop_lost_ties(const lami_tile *tile, uint32_t id, int index, vmask passing,
                            vfloat depth) {
    const vmask contested = passing & is_equal(load(&tile->depths[index]), depth) &
                            ~are_equal_ints(load_ints(&tile->ids[index]), splat_int(0));
    unsigned lost = 0;
    FOR_EACH_LANE (lane, mask_bits(contested))
        lost |= (unsigned)!lami_wins_tie(tile, id, tile->ids[index + lane]) << lane;
    return passing & ~mask_from_bits(lost);
}

static void queue_runs(const lami_draw *draw, const lami_triangle *triangle, int x, int y,
                       unsigned lanes) {
    while (lanes) {
        const int first = __builtin_ctz(lanes);
        const int length = __builtin_ctz(~(lanes >> first));
        lami_shader_add(draw->shader, draw->item,
                        (lami_run){draw->tile->item_count, triangle->primitive, triangle->id,
                                   (int16_t)(x + first), (int16_t)y, length});
        lanes &= UINT32_MAX << (first + length);
    }
}

bool lami_draw_span(lami_draw *draw, const lami_triangle *triangle, int x, int y, vmask inside,
                    vfloat depth) {
    lami_tile *tile = draw->tile;
    const int index = sample_index(x, y);
    const vfloat3 samples = {count_from((float)x), splat((float)y), depth};
    depth = lift_back_face(draw, triangle->faces_away, depth);
    vmask passing =
        inside & is_at_most(draw->tests_depth ? load(&draw->occluders[index]) : splat(0), depth);
    if (draw->shader && draw->tests_depth && tile->ink_state != LAMI_ABSENT)
        passing &= is_at_most(load(&tile->ink_depths[index]), depth);
    if (!any_lane(passing))
        return false;

    if (triangle->crossed && draw->clipping.is_close_up &&
        draw->clipping.fitted != triangle->primitive)
        lami_fit_item_planes(&draw->clipping, draw->item, tile->rect, triangle->primitive);
    if (triangle->crossed)
        passing &= ~lami_clip_samples(&draw->clipping, triangle->crossed, samples);
    if (draw->item->style->alpha_mode == LAM_ALPHA_MASK) {
        lami_fragments fragments = {.item = draw->item, .x = samples.x, .y = samples.y};
        store_ints(fragments.primitives, splat_int((int32_t)triangle->primitive));
        passing &= lami_reaches_cutoff(tile, &fragments);
    }
    if (draw->gathers_fragments) {
        lami_add_fragments(tile, draw->item, triangle->id, x, y, passing, depth);
    } else if (draw->shader) {
        queue_runs(draw, triangle, x, y, mask_bits(passing));
    } else {
        passing = drop_lost_ties(tile, triangle->id, index, passing, depth);
        store(&tile->depths[index], pick(passing, depth, load(&tile->depths[index])));
        store_ints_where(passing, &tile->ids[index], splat_int((int32_t)triangle->id));
    }
    return any_lane(passing);
}
