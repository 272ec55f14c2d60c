/* Triangles, a vector at a time: most cover no sample or face away, and cost only their share of a
 * transform. Small ones then have their edge functions (Pineda, 1988) solved for each row, a
 * triangle in each lane, and only the rows that hold a sample are visited: CAD meshes are full of
 * slivers, which miss most rows of their bounds. The rest go to large.c.
 *
 * Corners are whole subsamples. A small triangle's edge functions are then whole numbers that
 * floats hold exactly, so its neighbours leave no crack and share no sample. */
#include "software/raster/triangles.h"

#include "software/raster/fragments.h"
#include "software/raster/large.h"
#include "software/raster/spans.h"

/* The widest and tallest that is small, in subsamples. Their product keeps trace_rows() exact. */
#define SMALL_WIDTH (24.0F * SUBSAMPLES)
#define SMALL_HEIGHT (192.0F * SUBSAMPLES)

/* A linear function over the samples of each triangle's area, from the area's top left. */
typedef struct ramp {
    vfloat start, across, down;
} ramp;

typedef struct batch {
    vfloat3 corners[3];
    vint left, top, right, bottom; /* The samples of the tile within each one's bounds. */
    ramp edges[3];                 /* Not negative inside. */
    ramp depth;
    vmask faces_away;
    vfloat nearest; /* Caps the depth of slivers, which keeps box tests safe. */
    uint32_t primitives[LANES], crossed[LANES];
    uint32_t by_pixel[LANES]; /* ID_BY_PIXEL or 0, for small ones. */
    uint32_t first_id;
    const uint8_t *places;
} batch;

LAMI_INLINE vfloat least_of(vfloat a, vfloat b, vfloat c) {
    return lesser(lesser(a, b), c);
}

LAMI_INLINE vfloat greatest_of(vfloat a, vfloat b, vfloat c) {
    return greater(greater(a, b), c);
}

/* Twice the area. Rounding may turn it to 0, but never changes its sign. */
LAMI_INLINE vfloat signed_area(const vfloat3 p[3]) {
    return (p[1].x - p[0].x) * (p[2].y - p[0].y) - (p[2].x - p[0].x) * (p[1].y - p[0].y);
}

LAMI_INLINE vint wrapping_cross(vint ax, vint ay, vint bx, vint by) {
    return (vint)((vuint)ax * (vuint)by - (vuint)bx * (vuint)ay);
}

/* The edge from `a` to `b`, which are relative to the area's top left. A sample on it is inside if
 * it is a left edge, or a level one at the top. */
LAMI_INLINE void set_edge(ramp *edge, vfloat3 a, vfloat3 b, vmask faces_away) {
    edge->across = negate_where(faces_away, a.y - b.y);
    edge->down = negate_where(faces_away, b.x - a.x);
    const vint start = wrapping_cross(round_to_ints(a.x), round_to_ints(a.y), round_to_ints(b.x),
                                      round_to_ints(b.y));
    const vmask is_open = is_less(mul_add(edge->across, splat(65536), edge->down), splat(0));
    const vuint inward = ((vuint)start ^ (vuint)faces_away) - (vuint)faces_away;
    edge->start = to_floats((vint)(inward + (vuint)is_open) >> SUBSAMPLE_BITS);
}

/* From two sides of triangles, and twice their areas. */
LAMI_INLINE vmask is_broad(vfloat3 u, vfloat3 v, vint area) {
    const vfloat extent = greater(
        greater(greater(absolute(u.x), absolute(u.y)), greater(absolute(v.x), absolute(v.y))),
        greater(absolute(u.x - v.x), absolute(u.y - v.y)));
    return is_at_most(extent * PIXEL_BREADTH, absolute(to_floats(area)));
}

/* Returns the lanes whose triangles have an area. */
LAMI_INLINE unsigned set_up(const lami_draw *draw, batch *b) {
    const lam_rect rect = draw->tile->rect;
    const vfloat left = to_floats(b->left + rect.x) * SUBSAMPLES;
    const vfloat top = to_floats(b->top + rect.y) * SUBSAMPLES;
    vfloat3 p[3];
    LAMI_UNROLLED
    for (int i = 0; i < 3; i++)
        p[i] = (vfloat3){b->corners[i].x - left, b->corners[i].y - top, b->corners[i].z};
    const vfloat3 u = subtract3(p[1], p[0]);
    const vfloat3 v = subtract3(p[2], p[0]);
    const vint area = wrapping_cross(round_to_ints(u.x), round_to_ints(u.y), round_to_ints(v.x),
                                     round_to_ints(v.y));
    b->faces_away = area >> 31;
    LAMI_UNROLLED
    for (int i = 0; i < 3; i++)
        set_edge(&b->edges[i], p[i], p[(i + 1) % 3], b->faces_away);

    store_ints(b->by_pixel,
               by_pixel_bit(draw) ? is_broad(u, v, area) & (int32_t)ID_BY_PIXEL : splat_int(0));

    const vfloat inverse = 1 / to_floats(area);
    const vfloat across = (u.z * v.y - v.z * u.y) * inverse;
    const vfloat down = (v.z * u.x - u.z * v.x) * inverse;
    b->depth = (ramp){p[0].z - mul_add(across, p[0].x, down * p[0].y), across * SUBSAMPLES,
                      down * SUBSAMPLES};
    if (draw->priority_levels)
        b->depth.start += slope_lift(draw, b->depth.across, b->depth.down);
    if (has_polygon_offset(draw)) {
        const vfloat offset = polygon_offset(draw, b->depth.across, b->depth.down, b->nearest);
        b->depth.start -= offset;
        b->nearest -= offset;
    }
    const vmask is_culled = draw->item->culls_back_faces ? area : splat_int(0);
    return mask_bits(~(is_culled | are_equal_ints(area, splat_int(0))));
}

LAMI_INLINE uint32_t id_of(const batch *b, unsigned lane) {
    return b->first_id + b->by_pixel[lane] + b->places[lane];
}

LAMI_INLINE lami_triangle triangle_of(const batch *b, unsigned lane) {
    return (lami_triangle){id_of(b, lane), b->primitives[lane], b->crossed[lane],
                           b->faces_away[lane] != 0};
}

#define ROWS_PER_WORD (64 / LANES)

/* Where the triangles cross each row of their areas. */
typedef struct row_spans {
    uint32_t first[TILE_HEIGHT][LANES], end[TILE_HEIGHT][LANES]; /* Columns of the tile. */
    uint64_t has_samples[TILE_HEIGHT / ROWS_PER_WORD];           /* A bit for each row and lane. */
    int count;
} row_spans;

/* From an edge's function at the start of a row, the first column after the edge is the whole part
 * of value * scale + offset: [0] for where spans begin, and [1] for where they end. */
typedef struct edge_crossing {
    vfloat value, scale[2], offset[2];
} edge_crossing;

/* The function is a whole number at each sample. With a half added, it is 0 farther from any sample
 * than a float's quotient can be off. A level edge counts as a left one that is nearly level. */
LAMI_INLINE edge_crossing cross_edge(const ramp *edge) {
    const vfloat inverse =
        -1 / pick(is_equal(edge->across, splat(0)), splat(0x1p-8F), edge->across);
    const vmask is_left = is_negative(inverse);
    return (edge_crossing){
        edge->start + 0.5F,
        {lesser(inverse, splat(0)), greater(inverse, splat(0))},
        {pick(is_left, splat(1), splat(0)), pick(is_left, splat(TILE_WIDTH), splat(1))}};
}

LAMI_INLINE void trace_rows(const batch *b, unsigned lanes, row_spans *out) {
    edge_crossing edges[] = {cross_edge(&b->edges[0]), cross_edge(&b->edges[1]),
                             cross_edge(&b->edges[2])};
    const vfloat width = to_floats(b->right + 1 - b->left);
    const vint rows = pick_ints(mask_from_bits(lanes), b->bottom + 1 - b->top, splat_int(0));
    out->count = (int)greatest_lane(to_floats(rows));
    uint64_t bits = 0;
    for (int row = 0; row < out->count; row++) {
        vfloat first = splat(0);
        vfloat end = width;
        LAMI_UNROLLED
        for (int i = 0; i < 3; i++) {
            first = greater(first, mul_add(edges[i].value, edges[i].scale[0], edges[i].offset[0]));
            end = lesser(end, mul_add(edges[i].value, edges[i].scale[1], edges[i].offset[1]));
            edges[i].value += b->edges[i].down;
        }
        const vint whole_first = __builtin_convertvector(lesser(first, width), vint);
        const vint whole_end = __builtin_convertvector(greater(end, splat(0)), vint);
        store_ints(out->first[row], whole_first + b->left);
        store_ints(out->end[row], whole_end + b->left);
        const uint64_t found = mask_bits((whole_first - whole_end) & (row - rows));
        const unsigned place = (unsigned)row % ROWS_PER_WORD;
        bits = (place ? bits : 0) | found << place * LANES;
        out->has_samples[(unsigned)row / ROWS_PER_WORD] = bits;
    }
}

/* Spans are aligned, so that one's loads can take over the stores of the last. */
LAMI_INLINE void fill_row(lami_draw *draw, const batch *b, const row_spans *spans, unsigned row,
                          unsigned lane, bool is_careful, lami_outcome *outcome) {
    const int first = (int)spans->first[row][lane];
    const int end = (int)spans->end[row][lane];
    const int y = b->top[lane] + (int)row;
    int x = first & -LANES;
    do {
        const vmask inside = first_lanes(end - x) & ~first_lanes(first - x);
        const vfloat at_top =
            mul_add(splat(b->depth.across[lane]), count_from((float)(x - b->left[lane])),
                    splat(b->depth.start[lane]));
        const vfloat depth = lesser(mul_add(splat(b->depth.down[lane]), splat((float)row), at_top),
                                    splat(b->nearest[lane]));
        if (is_careful) {
            const lami_triangle triangle = triangle_of(b, lane);
            outcome->written |= -(int32_t)draw_span(draw, &triangle, x, y, inside, depth);
        } else {
            write_span(draw->tile, sample_index(x, y), inside, depth,
                       splat_int((int32_t)id_of(b, lane)), outcome);
        }
    } while ((x += LANES) < end);
}

LAMI_INLINE void fill_rows(lami_draw *draw, const batch *b, const row_spans *spans, unsigned lanes,
                           bool is_careful, lami_outcome *outcome) {
    const uint64_t wanted = UINT64_MAX / ALL_LANES * lanes;
    for (unsigned row = 0; row < (unsigned)spans->count; row += ROWS_PER_WORD) {
        for (uint64_t bits = spans->has_samples[row / ROWS_PER_WORD] & wanted; bits;
             bits &= bits - 1) {
            const unsigned bit = (unsigned)__builtin_ctzll(bits);
            fill_row(draw, b, spans, row + bit / LANES, bit % LANES, is_careful, outcome);
        }
    }
}

static bool fill_carefully(lami_draw *draw, const batch *b, const row_spans *spans,
                           unsigned lanes) {
    lami_outcome outcome = {0};
    fill_rows(draw, b, spans, lanes, true, &outcome);
    return any_lane(outcome.written);
}

LAMI_INLINE bool draw_small(lami_draw *draw, batch *b, unsigned lanes) {
    lanes &= set_up(draw, b);
    row_spans spans;
    trace_rows(b, lanes, &spans);
    unsigned careful = ~mask_bits(are_equal_ints(load_ints(b->crossed), splat_int(0)));
    careful = lanes & (needs_care(draw) ? ALL_LANES : careful);
    lami_outcome outcome = {0};
    if (lanes & ~careful)
        fill_rows(draw, b, &spans, lanes & ~careful, false, &outcome);
    if (any_lane(outcome.tied))
        careful = lanes;
    return (careful && fill_carefully(draw, b, &spans, careful)) || any_lane(outcome.written);
}

static bool draw_large(lami_draw *draw, const batch *b, unsigned lanes) {
    bool has_drawn = false;
    FOR_EACH_LANE (lane, lanes) {
        const vfloat3 *p = b->corners;
        const float corners[3][3] = {{p[0].x[lane], p[0].y[lane], p[0].z[lane]},
                                     {p[1].x[lane], p[1].y[lane], p[1].z[lane]},
                                     {p[2].x[lane], p[2].y[lane], p[2].z[lane]}};
        const lami_triangle triangle = {b->first_id + b->places[lane], b->primitives[lane],
                                        b->crossed[lane]};
        has_drawn |= lami_draw_large(draw, triangle, corners);
    }
    return has_drawn;
}

/* The lanes in which all three corners have `a` less than `limit` times their w. */
#define ALL_BELOW(p, a, limit)                                                                     \
    (is_less((p)[0].a, (limit) * (p)[0].w) & is_less((p)[1].a, (limit) * (p)[1].w) &               \
     is_less((p)[2].a, (limit) * (p)[2].w))
#define ALL_ABOVE(p, a, limit)                                                                     \
    (is_less((limit) * (p)[0].w, (p)[0].a) & is_less((limit) * (p)[1].w, (p)[1].a) &               \
     is_less((limit) * (p)[2].w, (p)[2].a))

/* Triangles that reach past the near plane or the guard band. Few of them touch this tile. */
static bool draw_clipped(lami_draw *draw, const batch *b, const vfloat3 positions[3],
                         unsigned lanes) {
    const lami_item *item = draw->item;
    vfloat4 p[3];
    for (int i = 0; i < 3; i++)
        p[i] = to_screen(item->to_screen, positions[i]);
    const lam_rect rect = draw->tile->rect;
    const vmask misses = ALL_ABOVE(p, z, 1.0F) |
                         ALL_BELOW(p, x, (float)((rect.x - 2) * SUBSAMPLES)) |
                         ALL_BELOW(p, y, (float)((rect.y - 2) * SUBSAMPLES)) |
                         ALL_ABOVE(p, x, (float)((rect.x + rect.width + 1) * SUBSAMPLES)) |
                         ALL_ABOVE(p, y, (float)((rect.y + rect.height + 1) * SUBSAMPLES));
    bool has_drawn = false;
    FOR_EACH_LANE (lane, lanes & ~mask_bits(misses)) {
        const float corners[3][4] = {{p[0].x[lane], p[0].y[lane], p[0].z[lane], p[0].w[lane]},
                                     {p[1].x[lane], p[1].y[lane], p[1].z[lane], p[1].w[lane]},
                                     {p[2].x[lane], p[2].y[lane], p[2].z[lane], p[2].w[lane]}};
        const lami_triangle triangle = {b->first_id + b->places[lane], b->primitives[lane],
                                        b->crossed[lane]};
        has_drawn |= lami_draw_clipped(draw, triangle, corners);
    }
    return has_drawn;
}

/* Screen y runs down, so two corners change places unless the transform mirrors too. */
LAMI_INLINE void load_corners(const lami_item *item, size_t index_size,
                              const uint32_t primitives[LANES], vfloat3 positions[3]) {
    const size_t second = item->instance->mirrored ? 1 : 2;
    const size_t order[] = {0, second, 3 - second};
    LAMI_UNROLLED
    for (int corner = 0; corner < 3; corner++) {
        const char *indices = (const char *)item->data->indices + order[corner] * index_size;
        const float *from[LANES];
        LAMI_UNROLLED
        for (int lane = 0; lane < LANES; lane++)
            from[lane] = item->data->positions +
                         3 * index_at(indices, index_size, (size_t)3 * primitives[lane]);
        positions[corner] = xyz(load_quads(from));
    }
}

/* What a batch's triangles need next. */
typedef struct verdict {
    unsigned to_clip, to_scan, small;
} verdict;

/* Finds the samples of the tile within the bounds of triangles, given their snapped corners. */
LAMI_INLINE verdict bound(const lami_draw *draw, const vfloat3 p[3], vmask is_in_front, batch *b) {
    const lami_item *item = draw->item;
    const lam_rect rect = draw->tile->rect;
    const vfloat left = least_of(p[0].x, p[1].x, p[2].x);
    const vfloat top = least_of(p[0].y, p[1].y, p[2].y);
    const vfloat right = greatest_of(p[0].x, p[1].x, p[2].x);
    const vfloat bottom = greatest_of(p[0].y, p[1].y, p[2].y);
    const vmask is_unclipped = is_in_front &
                               is_less(splat(GUARD_CENTER - GUARD_REACH), lesser(left, top)) &
                               is_less(greater(right, bottom), splat(GUARD_CENTER + GUARD_REACH));

    b->left = greater_ints((round_to_ints(left + (SUBSAMPLES - 1)) >> SUBSAMPLE_BITS) - rect.x,
                           splat_int(0));
    b->top = greater_ints((round_to_ints(top + (SUBSAMPLES - 1)) >> SUBSAMPLE_BITS) - rect.y,
                          splat_int(0));
    b->right =
        lesser_ints((round_to_ints(right) >> SUBSAMPLE_BITS) - rect.x, splat_int(rect.width - 1));
    b->bottom =
        lesser_ints((round_to_ints(bottom) >> SUBSAMPLE_BITS) - rect.y, splat_int(rect.height - 1));
    b->nearest = greatest_of(p[0].z, p[1].z, p[2].z);
    const vmask is_dropped = (b->right - b->left) | (b->bottom - b->top) |
                             (is_less(signed_area(p), splat(0)) & -(int32_t)item->culls_back_faces);
    return (verdict){.to_clip = mask_bits(is_unclipped) ^ ALL_LANES,
                     .to_scan = mask_bits(is_unclipped & ~is_dropped),
                     .small = mask_bits(is_at_most(right - left, splat(SMALL_WIDTH)) &
                                        is_at_most(bottom - top, splat(SMALL_HEIGHT)))};
}

/* Finds the triangles of a range that may cover a sample. Short loops without branches let the
 * processor work on several rounds at once. */
LAMI_INLINE void cull_triangles(const lami_draw *draw, lami_primitive_range range,
                                size_t index_size, lami_survivors *out) {
    const lami_item *item = draw->item;
    const unsigned rounds = (LAMI_MIN(range.count, LAM_CLUSTER_SIZE) + LANES - 1) / LANES;
    vfloat3 corners[3 * LAM_CLUSTER_SIZE / LANES];
    unsigned lanes[LAM_CLUSTER_SIZE / LANES];
    uint32_t primitives[LAM_CLUSTER_SIZE];
    for (unsigned i = 0; i < rounds; i++)
        lanes[i] = take_primitives(item, range, i * LANES, primitives + i * LANES);
    for (unsigned i = 0; i < rounds; i++)
        load_corners(item, index_size, primitives + i * LANES, corners + 3 * i);
    const lami_item copy = *item; /* No store can change this one, so it stays in registers. */
    vmask is_in_front[3 * LAM_CLUSTER_SIZE / LANES];
    for (unsigned i = 0; i < 3 * rounds; i++) {
        const vfloat4 point = to_screen(copy.to_screen, corners[i]);
        is_in_front[i] = is_less(splat(0), point.w); /* Of the eye, which is enough for bounds. */
        const vfloat3 p = snap(point);
        corners[i].x = p.x;
        corners[i].y = p.y;
    }
    lami_range_bits passed = {0};
    for (unsigned i = 0; i < rounds; i++) {
        batch b;
        const vmask *front = &is_in_front[3 * i];
        const verdict next = bound(draw, corners + 3 * i, front[0] & front[1] & front[2], &b);
        set_lanes(&passed, i * LANES, lanes[i] & (next.to_clip | next.to_scan));
    }
    list_survivors(passed, out);
}

LAMI_INLINE bool draw_by_kind(lami_draw *draw, batch *b, const vfloat3 positions[3], verdict next,
                              unsigned lanes) {
    bool has_drawn = false;
    if (lanes & next.to_clip)
        has_drawn |= draw_clipped(draw, b, positions, lanes & next.to_clip);
    if (lanes & next.to_scan & next.small)
        has_drawn |= draw_small(draw, b, lanes & next.to_scan & next.small);
    if (lanes & next.to_scan & ~next.small)
        has_drawn |= draw_large(draw, b, lanes & next.to_scan & ~next.small);
    return has_drawn;
}

/* Where no depth is written, the later triangle must come later. */
static bool draw_in_order(lami_draw *draw, batch *b, const vfloat3 positions[3], verdict next,
                          unsigned lanes) {
    bool has_drawn = false;
    FOR_EACH_LANE (lane, lanes)
        has_drawn |= draw_by_kind(draw, b, positions, next, 1U << lane);
    return has_drawn;
}

static bool draw_batch(lami_draw *draw, batch *b, unsigned lanes, bool is_crossing) {
    vfloat3 positions[3];
    if (draw->item->data->index_size == 2)
        load_corners(draw->item, 2, b->primitives, positions);
    else
        load_corners(draw->item, 4, b->primitives, positions);
    if (is_crossing)
        lanes &= ~mask_bits(lami_clip_primitives(&draw->clipping, positions, 3, b->crossed));
    const lami_item *item = draw->item;
    vmask is_in_front = splat_int(-1);
    LAMI_UNROLLED
    for (int i = 0; i < 3; i++) {
        const vfloat4 point = to_screen(item->to_screen, positions[i]);
        is_in_front &= is_at_most(point.z, point.w);
        b->corners[i] = snap(point);
    }
    const verdict next = bound(draw, b->corners, is_in_front, b);
    return !draw->shader ? draw_by_kind(draw, b, positions, next, lanes)
                         : draw_in_order(draw, b, positions, next, lanes);
}

void lami_draw_triangles(lami_draw *draw, lami_primitive_range range) {
    lami_tile *tile = draw->tile;
    const lami_item *item = draw->item;
    lami_survivors survivors;
    if (item->data->index_size == 4)
        cull_triangles(draw, range, 4, &survivors);
    else
        cull_triangles(draw, range, 2, &survivors);
    lami_cluster *clusters =
        reserve_list(tile, LAMI_LIST_CLUSTERS, (size_t)tile->cluster_count + 1, sizeof *clusters);
    if (survivors.count == 0 || !clusters)
        return;
    clusters[tile->cluster_count] = (lami_cluster){tile->item_count, range.first};
    if (draw->tests_depth)
        lami_load_depths(tile);
    if (draw->tests_depth && draw->shader && has_ink_depths(tile))
        lami_load_ink_depths(tile);
    if (draw->gathers_fragments) {
        lami_start_fragments(tile);
        draw->occluders = tile->floor;
    }

    batch b;
    store_ints(b.crossed, splat_int(0));
    bool has_drawn = false;
    b.first_id = (tile->cluster_count + 1) << ID_CLUSTER_SHIFT;
    for (int first = 0; first < survivors.count; first += LANES) {
        const unsigned lanes = take_survivors(item, range, &survivors, first, b.primitives);
        b.places = survivors.places + first;
        has_drawn |= draw_batch(draw, &b, lanes, range.is_crossing);
    }
    tile->cluster_count += has_drawn;
}
