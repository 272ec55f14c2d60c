/* Lines and sprites are tested against surfaces as docs/pixels.md says, and gather
 * as ink: linear colour that is blended into the tile once, however many of them overlap. */
#pragma once
#include "software/raster/draw.h"

/* The most steps of depth by which a surface's slope may favour a line of this width. */
LAMI_INLINE float greatest_lift(float width) {
    return 4 * (width + 1);
}

/* How one item's lines or sprites meet the depths. */
typedef struct lami_pen {
    bool tests_depth, writes_depth, keeps_cover;
    float depth_step[2];    /* The projection's. */
    float lift, cover_lift; /* In steps. */
    /* It shows this far behind a surface: in steps, as a share of depth, and in times the slope. */
    float step_slack, depth_slack, slope_slack;
} lami_pen;

lami_pen lami_take_pen(const lami_draw *draw, float width);

void lami_load_for_ink(lami_draw *draw);

/* Fetches the planes that a pen needs. That waits until a primitive is known to touch the tile,
 * since the box of a part's edges covers many tiles that none of them crosses. */
LAMI_INLINE void ready_for_pen(lami_draw *draw, const lami_pen *pen) {
    if (pen->tests_depth && !draw->has_neighbors)
        lami_load_for_ink(draw);
}

void lami_blend_ink(lami_draw *draw);

/* A vector of samples: a row of them, or half from each of two rows, which suits the many short
 * lines of a distant model. */
typedef struct lami_spot {
    int index;
    bool has_two_rows;
    int second; /* The index of the second row. */
} lami_spot;

LAMI_INLINE lami_spot row_at(int x, int y) {
    return (lami_spot){sample_index(x, y)};
}

LAMI_INLINE vfloat load_spot(const float *plane, lami_spot at, int offset) {
    return at.has_two_rows ? load_halves(plane + at.index + offset, plane + at.second + offset)
                           : load(plane + at.index + offset);
}

LAMI_INLINE void store_spot(float *plane, lami_spot at, vfloat values) {
    if (at.has_two_rows)
        store_halves(plane + at.index, plane + at.second, values);
    else
        store(plane + at.index, values);
}

/* The depths of the opaque triangles at a vector of samples, and their changes from the sample
 * before and to the one after: across, then down. */
typedef struct lami_slopes {
    vfloat depth, before[2], after[2];
} lami_slopes;

/* Whether a point (dx, dy) away is not behind the surface, once that is extended to it. */
LAMI_INLINE vmask is_in_sight(const lami_pen *pen, const lami_slopes *s, vfloat dx, vfloat dy,
                              vfloat depth, vfloat step) {
    vfloat rise =
        lesser(dx * s->after[0], dx * s->before[0]) + lesser(dy * s->after[1], dy * s->before[1]);
    if (pen->slope_slack != 0)
        rise -= pen->slope_slack * greater(greater(absolute(s->before[0]), absolute(s->after[0])),
                                           greater(absolute(s->before[1]), absolute(s->after[1])));
    const vfloat limit =
        mul_add(s->depth, splat(1 - pen->depth_slack),
                mul_add(step, splat(-pen->step_slack), greater(rise, step * -pen->lift)));
    return is_at_most(limit, depth);
}

LAMI_INLINE vfloat step_at(const lami_pen *pen, vfloat depth) {
    return mul_add(depth, splat(pen->depth_step[1]), splat(pen->depth_step[0]));
}

/* Tests a vector of samples of a line or sprite, whose centre is (dx, dy) from each, and turns
 * `depth` into its rank in the ink: never behind its surface, and less where it covers less, so
 * that joins are whole. */
LAMI_INLINE vmask test_ink(const lami_tile *tile, const lami_pen *pen, lami_spot at, vfloat dx,
                           vfloat dy, vfloat coverage, vfloat *depth) {
    if (!pen->tests_depth)
        return splat_int(-1);
    const float *z = tile->depths;
    const vfloat surface = load_spot(z, at, 0);
    const vfloat step = step_at(pen, *depth);
    const lami_slopes slopes = {
        surface,
        {surface - load_spot(z, at, -1), surface - load_spot(z, at, -TILE_STRIDE)},
        {load_spot(z, at, 1) - surface, load_spot(z, at, TILE_STRIDE) - surface}};
    const vmask shows = is_in_sight(pen, &slopes, dx, dy, *depth, step);
    *depth = greater(mul_add(coverage - 1, step * pen->lift, *depth),
                     surface * mul_add(coverage, splat(1e-6F), splat(1 + 1e-6F)));
    return shows & is_at_most(load_spot(tile->ink_depths, at, 0), *depth);
}

/* `color` has straight alpha, which is 0 in lanes that do not show. */
LAMI_INLINE void put_ink(lami_tile *tile, const lami_pen *pen, lami_spot at, vcolor color,
                         vfloat depth) {
    const vfloat channels[] = {color.rgb.x, color.rgb.y, color.rgb.z, splat(1)};
    LAMI_UNROLLED
    for (int i = 0; i < 4; i++)
        store_spot(tile->ink[i], at, mix(load_spot(tile->ink[i], at, 0), channels[i], color.alpha));
    if (pen->writes_depth) {
        const vfloat before = load_spot(tile->ink_depths, at, 0);
        store_spot(tile->ink_depths, at,
                   pick(is_less(color.alpha, splat(0.5F)), before, greater(before, depth)));
    }
}

/* Offers a vector of samples to the tile's cover. `depth` is their own, and not their rank. It is
 * lifted so that the faces that meet at an edge count as behind all of its width. */
LAMI_INLINE void put_cover(lami_tile *tile, const lami_pen *pen, lami_spot at, vint rgb,
                           vfloat alpha, vfloat coverage, vfloat depth) {
    const vfloat key =
        mul_add(step_at(pen, depth) * pen->cover_lift, 1 + coverage, depth * (1 + 1e-6F));
    const vint byte = to_byte(alpha);
    const vfloat before = load_spot(tile->cover_depths, at, 0);
    const vmask wins = -byte & is_less(before, key);
    store_spot(tile->cover_depths, at, pick(wins, key, before));
    store_spot(
        tile->cover_colors, at,
        pick(wins, (vfloat)(rgb | shift_up(byte, 24)), load_spot(tile->cover_colors, at, 0)));
}

/* The colours of a vector of vertices of lines or points, painted. */
LAMI_INLINE vcolor ink_color(const lami_draw *draw, const uint32_t primitives[LANES],
                             const uint32_t vertices[LANES]) {
    const vcolor color = vertex_color(draw->item, vertices);
    return (vcolor){lami_paint_lanes(draw->tile, draw->item, primitives, color.rgb),
                    draw->item->style->alpha_mode == LAM_ALPHA_OPAQUE ? splat(1) : color.alpha};
}

LAMI_INLINE vcolor color_in_lane(const vcolor *colors, unsigned lane) {
    return (vcolor){
        {splat(colors->rgb.x[lane]), splat(colors->rgb.y[lane]), splat(colors->rgb.z[lane])},
        splat(colors->alpha[lane])};
}

/* The samples of the tile from (left, top) to (right, bottom), for a vector of primitives. */
typedef struct lami_areas {
    vint left, top, right, bottom;
} lami_areas;

LAMI_INLINE lami_areas areas_within(const lami_tile *tile, vfloat left, vfloat top, vfloat right,
                                    vfloat bottom) {
    return (lami_areas){-round_to_ints(round_down(-clamp(left, 0, TILE_WIDTH))),
                        -round_to_ints(round_down(-clamp(top, 0, TILE_HEIGHT))),
                        round_to_ints(round_down(clamp(right, -1, (float)tile->rect.width - 1))),
                        round_to_ints(round_down(clamp(bottom, -1, (float)tile->rect.height - 1)))};
}

LAMI_INLINE vmask are_empty(const lami_areas *areas) {
    return (areas->right - areas->left) | (areas->bottom - areas->top);
}

LAMI_INLINE lami_area area_in_lane(const lami_areas *areas, unsigned lane) {
    return (lami_area){areas->left[lane], areas->top[lane], areas->right[lane],
                       areas->bottom[lane]};
}
