#include "software/raster/ink.h"

lami_pen lami_take_pen(const lami_draw *draw, float width) {
    const bool heeds_depth = draw->item->style->depth != LAM_DEPTH_IGNORED;
    const float surface_levels = (float)(draw->layer->surface_priority - LAM_PRIORITY_NORMAL);
    const float levels = surface_levels - (float)draw->priority_levels;
    const float scale = (float)canvas_of(draw->tile)->shape.scale;
    return (lami_pen){
        .tests_depth = draw->tests_depth && heeds_depth,
        .writes_depth = draw->writes_depth && heeds_depth,
        .keeps_cover = draw->keeps_cover && heeds_depth,
        .cover_lift = draw->item->data->primitive == LAM_LINES ? width + 1 : scale + 1,
        .depth_step = {draw->projection.depth_step[0], draw->projection.depth_step[1]},
        .lift = greatest_lift(width),
        .step_slack = 0.05F + levels * LAM_PRIORITY_STEP * scale,
        .depth_slack = (1 + levels) * 1e-6F,
        .slope_slack = surface_levels * LAM_PRIORITY_LIFT,
    };
}

LAMI_INLINE vfloat steepness(const float *at, int step) {
    return greater(absolute(load(at + step) - load(at)), absolute(load(at) - load(at - step)));
}

/* Finds, for each sample, the farthest that a line of up to this width can be and still show there.
 * On a flat surface it is hardly behind the surface. */
static void lay_floor(const lami_draw *draw, float width) {
    lami_tile *tile = draw->tile;
    const float radius = 1.001F * (width / 2 + 0.5F) + LAM_PRIORITY_NORMAL * LAM_PRIORITY_LIFT;
    const vfloat step[] = {splat(draw->projection.depth_step[0] * greatest_lift(width)),
                           splat(draw->projection.depth_step[1] * greatest_lift(width))};
    for (int y = 0; y < TILE_HEIGHT; y++)
        for (int i = sample_index(0, y); i < sample_index(TILE_WIDTH, y); i += LANES) {
            const float *at = &tile->depths[i];
            const vfloat across = steepness(at, 1);
            const vfloat down = steepness(at, TILE_STRIDE);
            /* No less than the hypotenuse. */
            const vfloat slope =
                mul_add(lesser(across, down), splat(0.4143F), greater(across, down));
            /* Under annotation, the model lies beyond the far plane, where steps are negative. */
            const vfloat most = greater(mul_add(load(at), step[1], step[0]), splat(0));
            store(&tile->floor[i], load(at) - lesser(slope * radius, most));
        }
    memset(tile->farthest, 0, sizeof tile->farthest);
}

void lami_load_for_ink(lami_draw *draw) {
    lami_load_neighbors(draw->tile);
    lami_load_ink_depths(draw->tile);
    if (draw->keeps_cover) {
        lami_load_cover(draw->tile);
        draw->tile->cover_state = LAMI_CHANGED;
    }
    if (draw->floor_width > 0)
        lay_floor(draw, draw->floor_width);
    draw->floor_width = 0;
    draw->has_neighbors = true;
}

void lami_blend_ink(lami_draw *draw) {
    lami_tile *tile = draw->tile;
    const lami_area area = draw->inked;
    if (area.left > area.right)
        return;
    lami_load_colors(tile);
    tile->color_state = LAMI_CHANGED;
    if (draw->has_neighbors && draw->writes_depth)
        tile->ink_state = LAMI_CHANGED;
    for (int y = area.top; y <= area.bottom; y++)
        for (int i = sample_index(area.left, y); i <= sample_index(area.right, y); i += LANES) {
            const vfloat alpha = load(&tile->ink[3][i]);
            if (!any_lane(is_less(splat(0), alpha)))
                continue;
            const vfloat3 rgb = {load(&tile->ink[0][i]), load(&tile->ink[1][i]),
                                 load(&tile->ink[2][i])};
            blend_over(&tile->colors[i], (vcolor){rgb, alpha});
            for (int k = 0; k < 4; k++)
                store(&tile->ink[k][i], splat(0));
        }
    draw->inked = EMPTY_AREA;
}
