/* Whether a box can show in a tile: against its sides, and against what is drawn in it so far.
 *
 * The hierarchical depth buffer is a cache. Where a block's farthest depth does not settle a test,
 * its samples do, and that refreshes it. So the rasterizer keeps no books, and tests are exact. */
#include "software/raster/occlusion.h"

#include <math.h>

/* Boxes grow by this share of their coordinates, and this many subsamples, against rounding. */
#define SLACK 1e-6F
#define SCREEN_SLACK 4.0F

static bool is_block_hidden(const lami_draw *draw, int column, int row, lami_area area,
                            float depth) {
    const int x = column * BLOCK_SIZE;
    const int y = row * BLOCK_SIZE;
    const float *depths = &draw->occluders[sample_index(x, y)];
    vfloat farthest = load(depths);
    LAMI_UNROLLED
    for (int i = 1; i < BLOCK_SIZE; i++)
        farthest = lesser(farthest, load(depths + i * TILE_STRIDE));
    draw->tile->farthest[row * BLOCK_COLUMNS + column] = least_lane(farthest);

    const vmask columns = ~first_lanes(area.left - x) & first_lanes(area.right + 1 - x);
    if (!any_lane(columns & is_at_most(farthest, splat(depth))))
        return true;
    const int last = LAMI_MIN(area.bottom - y, BLOCK_SIZE - 1);
    for (int i = LAMI_MAX(area.top - y, 0); i <= last; i++)
        if (any_lane(columns & is_at_most(load(depths + i * TILE_STRIDE), splat(depth))))
            return false;
    return true;
}

/* For an area no more than two vectors wide, its samples are quicker to read than its blocks. */
static bool is_narrow_area_hidden(const lami_draw *draw, lami_area area, float depth) {
    const int second = LAMI_MAX(area.right + 1 - LANES, area.left);
    vfloat farthest = splat(2);
    for (int y = area.top; y <= area.bottom; y += 4)
        farthest = lesser(farthest, lesser(farthest_of_four_rows(draw, area.left, y, area.bottom),
                                           farthest_of_four_rows(draw, second, y, area.bottom)));
    return !any_lane(first_lanes(area.right + 1 - area.left) & is_at_most(farthest, splat(depth)));
}

bool lami_is_occluded(const lami_draw *draw, lami_area area, float depth) {
    if (area.right - area.left < 2 * LANES && area.bottom - area.top < 4 * BLOCK_SIZE)
        return is_narrow_area_hidden(draw, area, depth);
    const int last_column = area.right / BLOCK_SIZE;
    for (int row = area.top / BLOCK_SIZE; row <= area.bottom / BLOCK_SIZE; row++)
        for (int column = area.left / BLOCK_SIZE; column <= last_column; column += LANES) {
            const vfloat farthest = load(&draw->tile->farthest[row * BLOCK_COLUMNS + column]);
            const vmask in_doubt =
                is_at_most(farthest, splat(depth)) & first_lanes(last_column + 1 - column);
            FOR_EACH_LANE (lane, mask_bits(in_doubt))
                if (!is_block_hidden(draw, column + (int)lane, row, area, depth))
                    return false;
        }
    return true;
}

/* The tile's first and last samples in screen coordinates, widened by what may reach into it. */
typedef struct sides {
    float left, top, right, bottom;
} sides;

LAMI_INLINE sides widened_sides(const lami_draw *draw) {
    const lam_rect rect = draw->tile->rect;
    const float reach = draw->reach * SUBSAMPLES + SCREEN_SLACK;
    return (sides){(float)(rect.x * SUBSAMPLES) - reach, (float)(rect.y * SUBSAMPLES) - reach,
                   (float)((rect.x + rect.width - 1) * SUBSAMPLES) + reach,
                   (float)((rect.y + rect.height - 1) * SUBSAMPLES) + reach};
}

LAMI_INLINE bool are_all_less(vfloat a, vfloat b) {
    return mask_bits(is_less(a, b)) == ALL_LANES;
}

LAMI_INLINE bool is_outside(vfloat4 corners, sides tile) {
    return are_all_less(corners.x, tile.left * corners.w) ||
           are_all_less(corners.y, tile.top * corners.w) ||
           are_all_less(tile.right * corners.w, corners.x) ||
           are_all_less(tile.bottom * corners.w, corners.y) ||
           are_all_less(corners.w * (1 + SLACK), corners.z);
}

/* The number of whole samples in a length of subsamples, rounded toward zero. */
LAMI_INLINE int whole_samples(float length) {
    return (int)(LAMI_CLAMP(length, 0, 1e8F) * (1.0F / SUBSAMPLES));
}

bool lami_box_may_show(const lami_draw *draw, const float rows[4][4], const float min[3],
                       const float max[3]) {
    vfloat3 box = box_corners(min, max);
    const vfloat slack = (absolute(box.x) + absolute(box.y) + absolute(box.z)) * SLACK;
    box.x += negate_where(mask_from_bits(0x55), slack);
    box.y += negate_where(mask_from_bits(0x33), slack);
    box.z += negate_where(mask_from_bits(0x0F), slack);
    const vfloat4 corners = to_screen(rows, box);
    const sides limit = widened_sides(draw);
    if (is_outside(corners, limit))
        return false;
    lami_tile *tile = draw->tile;
    if (!draw->may_be_hidden || !has_depths(tile) || draw->floor_width > 0 ||
        !are_all_less(corners.z, corners.w))
        return true;

    const vfloat4 p = project(corners);
    const int last_x = tile->rect.width - 1;
    const int last_y = tile->rect.height - 1;
    const lami_area area = {last_x - LAMI_MIN(whole_samples(limit.right - least_lane(p.x)), last_x),
                            last_y -
                                LAMI_MIN(whole_samples(limit.bottom - least_lane(p.y)), last_y),
                            LAMI_MIN(whole_samples(greatest_lane(p.x) - limit.left), last_x),
                            LAMI_MIN(whole_samples(greatest_lane(p.y) - limit.top), last_y)};
    if (area.left > area.right || area.top > area.bottom)
        return false;
    const float nearest = greatest_lane(p.z);
    const float *step = draw->projection.depth_step;
    const float lift = draw->lift * (step[0] + step[1] * nearest);
    lami_load_depths(tile);
    return !lami_is_occluded(draw, area,
                             nearest + (3 * SLACK + MOST_LIFT_SHARE) * fabsf(nearest) + lift);
}
