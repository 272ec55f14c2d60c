/* Lines, as capsules whose coverage falls with the distance from the centre line. They are culled
 * and projected a vector at a time, and then drawn one by one. */
#include "software/raster/lines.h"

#include "software/raster/ink.h"
#include "software/raster/occlusion.h"

#include "base/linear.h"

typedef struct stroke {
    lami_pen pen;
    float radius; /* Out to where coverage ends. */
    bool is_jagged, is_fogged, is_dashed, is_graded;
    bool is_simple;       /* None of those, so that only coverage varies. */
    bool is_silhouette;   /* And tested against depths. */
    float steps_per_unit; /* Of the dash pattern, per length in the array. */
} stroke;

typedef struct segments {
    uint32_t primitives[LANES], vertices[2][LANES], crossed[LANES];
    vfloat3 positions[2];
    vfloat4 ends[2];  /* The tile's x and y, depth and 1/w. */
    vfloat shares[2]; /* Where those lie along the whole segment, which may have been clipped. */
    vfloat3 along;    /* From the first to the second. */
    vfloat inverse_square; /* Of the length on the screen. */
    vcolor colors[2];
    vint encoded; /* The first of those, for the cover. */
    vfloat dash_start, dash_length;
    lami_areas areas;
} segments;

/* 0 if the steps are too short to draw. */
static float dash_steps_per_unit(const lami_draw *draw) {
    const lami_item *item = draw->item;
    const lam_viewpoint *viewpoint = item->viewpoint;
    const lam_vec3 forward = lami_scale(lami_row(&viewpoint->rotation, 2), -1);
    const double distance =
        lami_dot(forward, lami_sub(lami_box_center(&item->instance->box), viewpoint->eye));
    const double pixel = viewpoint->pixel_size * frame_of(draw->tile)->pixel_ratio *
                         (viewpoint->perspective ? lami_max(distance, viewpoint->z_near) : 1);
    const double scale = lami_largest_scale(&item->instance->transform) * lami_length(forward);
    const double step = item->style->dash_step;
    if (step > 0)
        return step * scale < LAM_SHORTEST_DASH_STEP * pixel ? 0 : (float)(1 / step);
    return (float)(scale / (pixel * item->style->dash_scale));
}

static stroke take_stroke(lami_draw *draw) {
    const lam_style_row *style = draw->item->style;
    const float width = style->line_width * sample_ratio(draw->tile);
    stroke s = {.pen = lami_take_pen(draw, width),
                .radius = width / 2 + (style->jagged ? 0 : 0.5F),
                .is_jagged = style->jagged,
                .is_fogged = has_fog(draw->tile, draw->layer),
                .is_dashed = style->dashes != 0xFFFF && draw->item->data->distances,
                .is_graded = has_vertex_colors(draw->item)};
    s.is_silhouette = s.pen.tests_depth && draw->item->data->facet_normals;
    s.steps_per_unit = s.is_dashed ? dash_steps_per_unit(draw) : 0;
    s.is_dashed = s.steps_per_unit > 0;
    s.is_simple = !s.is_jagged && !s.is_fogged && !s.is_dashed && !s.is_graded;
    return s;
}

/* The lanes whose two facets face opposite ways, as seen from the eye. */
LAMI_INLINE unsigned silhouette_lanes(const lami_draw *draw, const uint32_t primitives[LANES]) {
    const lam_array_data *data = draw->item->data;
    uint32_t vertices[2][LANES];
    load_indices(data, primitives, 2, vertices);
    const vfloat3 position = xyz(load_attribute(data->positions, 3, vertices[0]));
    const vfloat4 packed = load_attribute((const void *)data->facet_normals, 2, primitives);
    const vfloat3 to_eye = add_scaled3(splat3(draw->eye), position, splat(-draw->eye[3]));
    return mask_bits(is_less(splat(0), dot3(unpack_normals((vint)packed.x), to_eye)) ^
                     is_less(splat(0), dot3(unpack_normals((vint)packed.y), to_eye)));
}

static void find_silhouettes(const lami_draw *draw, lami_primitive_range range,
                             lami_survivors *out) {
    unsigned lanes[LAM_CLUSTER_SIZE / LANES];
    lami_range_bits passed = {0};
    uint32_t primitives[LAM_CLUSTER_SIZE];
    for (uint32_t i = 0; i < range.count; i += LANES)
        lanes[i / LANES] = take_primitives(draw->item, range, i, primitives + i);
    for (uint32_t i = 0; i < range.count; i += LANES)
        set_lanes(&passed, i, lanes[i / LANES] & silhouette_lanes(draw, primitives + i));
    list_survivors(passed, out);
}

LAMI_INLINE vfloat4 mix_points(vfloat4 a, vfloat4 b, vfloat share) {
    return (vfloat4){mix(a.x, b.x, share), mix(a.y, b.y, share), mix(a.z, b.z, share),
                     mix(a.w, b.w, share)};
}

/* How far inside the near and far planes and the guard band points are. */
LAMI_INLINE void measure_margins(vfloat4 p, vfloat margins[6]) {
    margins[0] = p.w - p.z;
    margins[1] = p.z;
    margins[2] = p.x - (GUARD_CENTER - GUARD_REACH) * p.w;
    margins[3] = p.y - (GUARD_CENTER - GUARD_REACH) * p.w;
    margins[4] = (GUARD_CENTER + GUARD_REACH) * p.w - p.x;
    margins[5] = (GUARD_CENTER + GUARD_REACH) * p.w - p.y;
}

/* Liang and Barsky's clipping. Returns the lanes of which something is left. */
LAMI_INLINE unsigned clip_ends(segments *b) {
    vfloat first[6];
    vfloat second[6];
    measure_margins(b->ends[0], first);
    measure_margins(b->ends[1], second);
    b->shares[0] = splat(0);
    b->shares[1] = splat(1);
    vmask is_cut = {0};
    LAMI_UNROLLED
    for (int i = 0; i < 6; i++)
        is_cut |= is_negative(first[i]) | is_negative(second[i]);
    if (!any_lane(is_cut))
        return ALL_LANES;
    vmask is_gone = {0};
    for (int i = 0; i < 6; i++) {
        const vfloat crossing = first[i] / (first[i] - second[i]);
        b->shares[0] = pick(is_negative(first[i]), greater(crossing, b->shares[0]), b->shares[0]);
        b->shares[1] = pick(is_negative(second[i]), lesser(crossing, b->shares[1]), b->shares[1]);
        is_gone |= is_negative(first[i]) & is_negative(second[i]);
    }
    const vfloat4 start = mix_points(b->ends[0], b->ends[1], b->shares[0]);
    b->ends[1] = mix_points(b->ends[1], b->ends[0], 1 - b->shares[1]);
    b->ends[0] = start;
    return mask_bits(~is_gone & is_at_most(b->shares[0], b->shares[1]));
}

/* Returns the lanes that touch the tile. */
LAMI_INLINE unsigned place_ends(const lami_draw *draw, const stroke *s, segments *b) {
    const lam_rect rect = draw->tile->rect;
    const lami_item *item = draw->item;
    b->ends[0] = to_screen(item->to_screen, b->positions[0]);
    b->ends[1] = to_screen(item->to_screen, b->positions[1]);
    const unsigned lanes = clip_ends(b);
    vfloat4 *p = b->ends;
    LAMI_UNROLLED
    for (int i = 0; i < 2; i++) {
        p[i] = project(p[i]);
        p[i].x = p[i].x * (1.0F / SUBSAMPLES) - (float)rect.x;
        p[i].y = p[i].y * (1.0F / SUBSAMPLES) - (float)rect.y;
    }
    b->areas = areas_within(draw->tile, lesser(p[0].x, p[1].x) - s->radius,
                            lesser(p[0].y, p[1].y) - s->radius, greater(p[0].x, p[1].x) + s->radius,
                            greater(p[0].y, p[1].y) + s->radius);
    b->along = subtract3(xyz(p[1]), xyz(p[0]));
    const vfloat square = mul_add(b->along.x, b->along.x, b->along.y * b->along.y);
    b->inverse_square = 1 / greater(square, splat(1e-12F));
    return lanes & ~mask_bits(are_empty(&b->areas)) & mask_bits(is_less(square, splat(1e12F)));
}

/* Applies all that varies along a segment, at the share `t` of its length on the screen. */
static vcolor shade_stroke(const lami_draw *draw, const stroke *s, const segments *b, unsigned lane,
                           vfloat t, vfloat3 point) {
    const vfloat near_weight = t * b->ends[1].w[lane];
    const vfloat in_space = near_weight / (near_weight + (1 - t) * b->ends[0].w[lane]);
    const vfloat share = mix(splat(b->shares[0][lane]), splat(b->shares[1][lane]), in_space);
    vcolor color = color_in_lane(&b->colors[0], lane);
    if (s->is_graded) {
        const vcolor other = color_in_lane(&b->colors[1], lane);
        color = (vcolor){mix3(color.rgb, other.rgb, share), mix(color.alpha, other.alpha, share)};
    }
    if (s->is_fogged)
        color.rgb = lami_apply_fog(draw->tile, color.rgb, distance_at(&draw->projection, point.z));
    vmask is_gap = {0};
    if (s->is_dashed) {
        const vint step =
            round_to_ints(round_down(share * b->dash_length[lane] + b->dash_start[lane]));
        is_gap = (splat_int(draw->item->style->dashes) >> (step & 15) & 1) - 1;
    }
    if (b->crossed[lane])
        is_gap |= lami_clip_samples(&draw->clipping, b->crossed[lane], point);
    color.alpha = pick(is_gap, splat(0), color.alpha);
    return color;
}

/* The part of a row of the area that lies within the radius of a slanting segment. */
LAMI_INLINE void narrow_row(const segments *b, unsigned lane, float radius, int y, int *left,
                            int *right) {
    const float dx = b->along.x[lane];
    const float dy = b->along.y[lane];
    if (*right - *left < LANES || fabsf(dy) < 0.5F)
        return;
    const float slope = dx / dy;
    const float middle = b->ends[0].x[lane] + ((float)y - b->ends[0].y[lane]) * slope;
    const float reach = radius * (1 + fabsf(slope)) + 0.5F;
    *left = (int)LAMI_CLAMP(middle - reach + 1, (float)*left, (float)TILE_WIDTH);
    *right = (int)LAMI_CLAMP(middle + reach, -1.0F, (float)*right);
}

/* Samples to draw, of which the lanes `within` are in a segment's area. */
typedef struct samples {
    lami_spot at;
    vfloat x, y;
    vmask within;
} samples;

LAMI_INLINE samples one_row(int x, int y, int right) {
    return (samples){row_at(x, y), count_from((float)x), splat((float)y),
                     first_lanes(right + 1 - x)};
}

LAMI_INLINE samples two_rows(lami_area area, int y) {
    const vint columns = area.left + lane_numbers() % (LANES / 2);
    const vint rows = y + lane_numbers() / (LANES / 2);
    return (samples){
        {sample_index(area.left, y), true, sample_index(area.left, LAMI_MIN(y + 1, area.bottom))},
        to_floats(columns),
        to_floats(rows),
        (columns - (area.right + 1)) & (rows - (area.bottom + 1))};
}

/* A surface rises too steeply from its silhouette for any slope to follow it. So a sample is also
 * tested by its neighbour across the centre line, which is (dx, dy) away. That must be in the
 * segment's area, by which it was culled. Returns the depth to test. */
static vfloat lift_silhouette(const lami_tile *tile, lami_area area, const samples *to, vfloat dx,
                              vfloat dy, vfloat depth) {
    const float *z = tile->depths;
    const vfloat square = mul_add(dx, dx, dy * dy);
    const vmask left = is_less(square, -dx) & is_less(splat((float)area.left), to->x) &
                       is_at_most(load_spot(z, to->at, -1), depth);
    const vmask right = is_less(square, dx) & is_less(to->x, splat((float)area.right)) &
                        is_at_most(load_spot(z, to->at, 1), depth);
    const vmask above = is_less(square, -dy) & is_less(splat((float)area.top), to->y) &
                        is_at_most(load_spot(z, to->at, -TILE_STRIDE), depth);
    const vmask below = is_less(square, dy) & is_less(to->y, splat((float)area.bottom)) &
                        is_at_most(load_spot(z, to->at, TILE_STRIDE), depth);
    return pick(left | right | above | below, greater(load_spot(z, to->at, 0), depth), depth);
}

LAMI_INLINE void draw_samples(lami_draw *draw, const stroke *s, const segments *b, unsigned lane,
                              samples to, bool is_simple) {
    const vfloat3 start = {splat(b->ends[0].x[lane]), splat(b->ends[0].y[lane]),
                           splat(b->ends[0].z[lane])};
    const vfloat3 along = {splat(b->along.x[lane]), splat(b->along.y[lane]),
                           splat(b->along.z[lane])};
    const vfloat from_x = to.x - start.x;
    const vfloat from_y = to.y - start.y;
    const vfloat t =
        clamp(mul_add(from_x, along.x, from_y * along.y) * b->inverse_square[lane], 0, 1);
    const vfloat dx = mul_add(t, along.x, -from_x);
    const vfloat dy = mul_add(t, along.y, -from_y);
    const vfloat margin = s->radius - square_root(mul_add(dx, dx, dy * dy));
    const vfloat coverage = !is_simple && s->is_jagged ? splat(1) : lesser(margin, splat(1));
    const vfloat own_depth = mul_add(t, along.z, start.z);
    vfloat depth = s->is_silhouette ? lift_silhouette(draw->tile, area_in_lane(&b->areas, lane),
                                                      &to, dx, dy, own_depth)
                                    : own_depth;
    const vmask shows = is_less(splat(0), margin) & to.within &
                        test_ink(draw->tile, &s->pen, to.at, dx, dy, coverage, &depth);
    if (!any_lane(shows))
        return;
    vcolor color = is_simple ? color_in_lane(&b->colors[0], lane)
                             : shade_stroke(draw, s, b, lane, t, add_scaled3(start, along, t));
    color.alpha = pick(shows, color.alpha * coverage, splat(0));
    put_ink(draw->tile, &s->pen, to.at, color, depth);
    if (s->pen.keeps_cover)
        put_cover(draw->tile, &s->pen, to.at,
                  is_simple ? splat_int(b->encoded[lane]) : encode_rgb(color.rgb), color.alpha,
                  coverage, own_depth);
}

LAMI_INLINE void draw_segment(lami_draw *draw, const stroke *s, const segments *b, unsigned lane,
                              bool is_simple) {
    const lami_area area = area_in_lane(&b->areas, lane);
    extend_area(&draw->inked, area);
    if (is_simple && area.right - area.left < LANES / 2) {
        for (int y = area.top; y <= area.bottom; y += 2)
            draw_samples(draw, s, b, lane, two_rows(area, y), true);
        return;
    }
    for (int y = area.top; y <= area.bottom; y++) {
        int left = area.left;
        int right = area.right;
        narrow_row(b, lane, s->radius, y, &left, &right);
        for (int x = left; x <= right; x += LANES)
            draw_samples(draw, s, b, lane, one_row(x, y, right), is_simple);
    }
}

/* Drops the segments that are well behind all the samples that they might touch. */
LAMI_INLINE unsigned drop_hidden(const lami_draw *draw, const stroke *s, const segments *b,
                                 unsigned lanes) {
    const vfloat nearest = greater(b->ends[0].z, b->ends[1].z);
    const vfloat step = mul_add(nearest, splat(s->pen.depth_step[1]), splat(s->pen.depth_step[0]));
    const vfloat lifted = mul_add(step, splat(draw->lift), nearest * (1 + 3e-6F + MOST_LIFT_SHARE));
    const lami_areas *areas = &b->areas;
    const unsigned is_short =
        mask_bits((areas->right - areas->left - LANES) & (areas->bottom - areas->top - 4));
    unsigned shown = 0;
    FOR_EACH_LANE (lane, lanes & is_short) {
        const lami_area area = area_in_lane(areas, lane);
        const vfloat farthest = farthest_of_four_rows(draw, area.left, area.top, area.bottom);
        const vmask shows =
            first_lanes(area.right + 1 - area.left) & is_at_most(farthest, splat(lifted[lane]));
        shown |= (unsigned)any_lane(shows) << lane;
    }
    FOR_EACH_LANE (lane, lanes & ~is_short)
        shown |= (unsigned)!lami_is_occluded(draw, area_in_lane(areas, lane), lifted[lane]) << lane;
    return shown;
}

static void draw_segments(lami_draw *draw, const stroke *s, segments *b, unsigned lanes) {
    b->colors[0] = ink_color(draw, b->primitives, b->vertices[0]);
    if (s->pen.keeps_cover)
        b->encoded = encode_rgb(b->colors[0].rgb);
    if (s->is_graded)
        b->colors[1] = ink_color(draw, b->primitives, b->vertices[1]);
    if (s->is_dashed) {
        const vfloat3 along = subtract3(b->positions[1], b->positions[0]);
        b->dash_start =
            (vfloat)load_words(draw->item->data->distances, b->primitives) * s->steps_per_unit;
        b->dash_length = square_root(dot3(along, along)) * s->steps_per_unit;
    }
    FOR_EACH_LANE (lane, lanes) {
        if (s->is_simple && !b->crossed[lane])
            draw_segment(draw, s, b, lane, true);
        else
            draw_segment(draw, s, b, lane, false);
    }
}

void lami_draw_lines(lami_draw *draw, lami_primitive_range range) {
    const lam_array_data *data = draw->item->data;
    lami_survivors survivors;
    survivors.count = (int)range.count;
    if (data->facet_normals)
        find_silhouettes(draw, range, &survivors);
    if (survivors.count == 0)
        return;
    const stroke s = take_stroke(draw);
    segments b;
    store_ints(b.crossed, splat_int(0));
    for (int first = 0; first < survivors.count; first += LANES) {
        unsigned lanes = data->facet_normals
                             ? take_survivors(draw->item, range, &survivors, first, b.primitives)
                             : take_primitives(draw->item, range, first, b.primitives);
        load_indices(data, b.primitives, 2, b.vertices);
        b.positions[0] = xyz(load_attribute(data->positions, 3, b.vertices[0]));
        b.positions[1] = xyz(load_attribute(data->positions, 3, b.vertices[1]));
        if (range.is_crossing)
            lanes &= ~mask_bits(lami_clip_primitives(&draw->clipping, b.positions, 2, b.crossed));
        lanes &= place_ends(draw, &s, &b);
        if (lanes)
            ready_for_pen(draw, &s.pen);
        if (draw->culls && draw->may_be_hidden)
            lanes = drop_hidden(draw, &s, &b, lanes);
        if (lanes)
            draw_segments(draw, &s, &b, lanes);
    }
}
