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
    const int x = column * BLOCK_WIDTH;
    const int y = row * BLOCK_HEIGHT;
    const float *depths = &draw->occluders[sample_index(x, y)];
    vfloat farthest = load(depths);
    LAMI_UNROLLED
    for (int i = 1; i < BLOCK_HEIGHT; i++)
        farthest = lesser(farthest, load(depths + i * TILE_STRIDE));
    draw->tile->farthest[row * BLOCK_COLUMNS + column] = least_lane(farthest);

    const vmask columns = ~first_lanes(area.left - x) & first_lanes(area.right + 1 - x);
    if (!any_lane(columns & is_at_most(farthest, splat(depth))))
        return true;
    const int last = LAMI_MIN(area.bottom - y, BLOCK_HEIGHT - 1);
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
    if (area.right - area.left < 2 * LANES && area.bottom - area.top < 4 * BLOCK_HEIGHT)
        return is_narrow_area_hidden(draw, area, depth);
    const int last_column = area.right / BLOCK_WIDTH;
    for (int row = area.top / BLOCK_HEIGHT; row <= area.bottom / BLOCK_HEIGHT; row++)
        for (int column = area.left / BLOCK_WIDTH; column <= last_column; column += LANES) {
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

/* A box on the screen, as the corners in its first vector and in its last, which may be the same.
 */
typedef struct corners {
    vfloat4 a, b;
} corners;

#define ARE_ALL_LESS(c, left, right, by_left, by_right)                                            \
    (mask_bits(is_less((c).a.left * (by_left), (c).a.right * (by_right)) &                         \
               is_less((c).b.left * (by_left), (c).b.right * (by_right))) == ALL_LANES)

LAMI_INLINE bool is_outside(corners c, sides tile) {
    return ARE_ALL_LESS(c, x, w, 1, tile.left) || ARE_ALL_LESS(c, y, w, 1, tile.top) ||
           ARE_ALL_LESS(c, w, x, tile.right, 1) || ARE_ALL_LESS(c, w, y, tile.bottom, 1) ||
           ARE_ALL_LESS(c, w, z, 1 + SLACK, 1);
}

LAMI_INLINE vfloat4 grown_corners(const float rows[4][4], const float min[3], const float max[3],
                                  int vector) {
    vfloat3 box = box_corners(min, max, vector);
    const vfloat slack = (absolute(box.x) + absolute(box.y) + absolute(box.z)) * SLACK;
    box.x += negate_where(~is_high_corner(vector, 0), slack);
    box.y += negate_where(~is_high_corner(vector, 1), slack);
    box.z += negate_where(~is_high_corner(vector, 2), slack);
    return to_screen(rows, box);
}

LAMI_INLINE float least_corner(vfloat a, vfloat b) {
    return least_lane(CORNER_VECTORS > 1 ? lesser(a, b) : a);
}

LAMI_INLINE float greatest_corner(vfloat a, vfloat b) {
    return -least_corner(-a, -b);
}

/* The number of whole samples in a length of subsamples, rounded toward zero. */
LAMI_INLINE int whole_samples(float length) {
    return (int)(LAMI_CLAMP(length, 0, 1e8F) * (1.0F / SUBSAMPLES));
}

bool lami_box_may_show(const lami_draw *draw, const float rows[4][4], const float min[3],
                       const float max[3]) {
    const corners box = {grown_corners(rows, min, max, 0),
                         grown_corners(rows, min, max, CORNER_VECTORS - 1)};
    const sides limit = widened_sides(draw);
    if (is_outside(box, limit))
        return false;
    lami_tile *tile = draw->tile;
    if (!draw->may_be_hidden || !has_depths(tile) || draw->floor_width > 0 ||
        !ARE_ALL_LESS(box, z, w, 1, 1))
        return true;

    const vfloat4 p = project(box.a);
    const vfloat4 q = project(box.b);
    const int last_x = tile->rect.width - 1;
    const int last_y = tile->rect.height - 1;
    const lami_area area = {
        last_x - LAMI_MIN(whole_samples(limit.right - least_corner(p.x, q.x)), last_x),
        last_y - LAMI_MIN(whole_samples(limit.bottom - least_corner(p.y, q.y)), last_y),
        LAMI_MIN(whole_samples(greatest_corner(p.x, q.x) - limit.left), last_x),
        LAMI_MIN(whole_samples(greatest_corner(p.y, q.y) - limit.top), last_y)};
    if (area.left > area.right || area.top > area.bottom)
        return false;
    const float nearest = greatest_corner(p.z, q.z);
    const float *step = draw->projection.depth_step;
    const float lift = draw->lift * (step[0] + step[1] * nearest);
    lami_load_depths(tile);
    return !lami_is_occluded(draw, area,
                             nearest + (3 * SLACK + MOST_LIFT_SHARE) * fabsf(nearest) + lift);
}
