#include "software/raster/marks.h"

lami_pen lami_take_pen(lami_draw *draw, float width) {
    const bool heeds_depth = draw->item->style->depth != LAM_DEPTH_IGNORED;
    const lami_pen pen = {
        .tests_depth = draw->tests_depth && heeds_depth,
        .writes_depth = draw->writes_depth && heeds_depth,
        .depth_step = {draw->lens.depth_step[0], draw->lens.depth_step[1]},
        .lift = greatest_lift(width),
    };
    if (pen.tests_depth && !draw->has_neighbors) {
        lami_load_neighbors(draw->tile);
        lami_load_marks(draw->tile);
        draw->has_neighbors = true;
    }
    return pen;
}

void lami_blend_ink(lami_draw *draw) {
    lami_tile *tile = draw->tile;
    const lami_area area = draw->inked;
    if (area.left > area.right)
        return;
    lami_load_colors(tile);
    tile->color_state = LAMI_CHANGED;
    if (draw->has_neighbors && draw->writes_depth)
        tile->mark_state = LAMI_CHANGED;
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
