/* Triangles, eight at a time: most cover no sample or face away, and cost only their share of a
 * transform. Small ones are then scanned with edge functions (Pineda, 1988). The rest go to
 * large.c.
 *
 * Corners are whole subsamples. A small triangle's edge functions are then whole numbers that
 * floats hold exactly, so its neighbours leave no crack and share no sample. */
#include "software/raster/spans.h"

/* The widest and tallest that is small, in subsamples. */
#define SMALL_WIDTH (24.0F * SUBSAMPLES)
#define SMALL_HEIGHT (64.0F * SUBSAMPLES)

/* A linear function over the samples of each triangle's area, from the area's top left. */
typedef struct ramp {
    vfloat start, across, down;
} ramp;

typedef struct batch {
    vfloat3 corners[3];
    vint left, top, right, bottom; /* The samples of the tile within each one's bounds. */
    ramp edges[3];                 /* Not negative inside. */
    ramp depth;
    vfloat nearest; /* Caps the depth of slivers, which keeps box tests safe. */
    uint32_t primitives[LANES], crossed[LANES];
    uint32_t first_id;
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
    LAMI_UNROLLED
    for (int i = 0; i < 3; i++)
        set_edge(&b->edges[i], p[i], p[(i + 1) % 3], area >> 31);

    const vfloat inverse = 1 / to_floats(area);
    const vfloat across = (u.z * v.y - v.z * u.y) * inverse;
    const vfloat down = (v.z * u.x - u.z * v.x) * inverse;
    b->depth = (ramp){p[0].z - mul_add(across, p[0].x, down * p[0].y), across * SUBSAMPLES,
                      down * SUBSAMPLES};
    if (has_polygon_offset(draw)) {
        const vfloat offset = polygon_offset(draw, b->depth.across, b->depth.down, b->nearest);
        b->depth.start -= offset;
        b->nearest -= offset;
    }
    const vmask is_culled = draw->item->style->cull_back_faces ? area : splat_int(0);
    return mask_bits(~(is_culled | are_equal_ints(area, splat_int(0))));
}

LAMI_INLINE vfloat ramp_at(const ramp *r, unsigned lane, vfloat columns) {
    return mul_add(splat(r->across[lane]), columns, splat(r->start[lane]));
}

LAMI_INLINE lami_triangle triangle_of(const batch *b, unsigned lane) {
    return (lami_triangle){b->first_id + lane, b->primitives[lane], b->crossed[lane],
                           b->depth.across[lane]};
}

/* Scans one triangle in strips eight samples wide. */
LAMI_INLINE void scan(lami_draw *draw, const batch *b, unsigned lane, bool is_careful,
                      lami_outcome *outcome) {
    lami_tile *tile = draw->tile;
    const vint id = splat_int((int32_t)(b->first_id + lane));
    const vfloat nearest = splat(b->nearest[lane]);
    const int right = b->right[lane];
    const int bottom = b->bottom[lane];
    vfloat columns = count_from(0);
    int x = b->left[lane];
    do {
        const vfloat beyond = (vfloat)((~first_lanes(right + 1 - x) >> 31) & (vint)splat(-1e30F));
        vfloat edge0 = ramp_at(&b->edges[0], lane, columns) + beyond;
        vfloat edge1 = ramp_at(&b->edges[1], lane, columns);
        vfloat edge2 = ramp_at(&b->edges[2], lane, columns);
        const vfloat top_depth = ramp_at(&b->depth, lane, columns);
        vfloat row = splat(0);
        int y = b->top[lane];
        do {
            const vmask inside = ~(is_negative(edge0) | is_negative(edge1) | is_negative(edge2));
            const vfloat depth =
                lesser(mul_add(splat(b->depth.down[lane]), row, top_depth), nearest);
            if (!is_careful) {
                write_span(tile, sample_index(x, y), inside, depth, id, outcome);
            } else if (any_lane(inside)) {
                const lami_triangle triangle = triangle_of(b, lane);
                outcome->written |= -(int32_t)lami_draw_span(draw, &triangle, x, y, inside, depth);
            }
            edge0 += b->edges[0].down[lane];
            edge1 += b->edges[1].down[lane];
            edge2 += b->edges[2].down[lane];
            row += 1;
        } while (++y <= bottom);
        columns += LANES;
    } while ((x += LANES) <= right);
}

static bool scan_carefully(lami_draw *draw, const batch *b, unsigned lanes) {
    lami_outcome outcome = {0};
    FOR_EACH_LANE (lane, lanes)
        scan(draw, b, lane, true, &outcome);
    return any_lane(outcome.written);
}

LAMI_INLINE bool draw_small(lami_draw *draw, batch *b, unsigned lanes) {
    lanes &= set_up(draw, b);
    unsigned careful = ~mask_bits(are_equal_ints(load_ints(b->crossed), splat_int(0)));
    careful = lanes & (needs_care(draw) ? ALL_LANES : careful);
    lami_outcome outcome = {0};
    FOR_EACH_LANE (lane, lanes & ~careful)
        scan(draw, b, lane, false, &outcome);
    if (any_lane(outcome.tied))
        careful = lanes;
    return (careful && scan_carefully(draw, b, careful)) || any_lane(outcome.written);
}

static bool draw_large(lami_draw *draw, const batch *b, unsigned lanes) {
    bool has_drawn = false;
    FOR_EACH_LANE (lane, lanes) {
        const vfloat3 *p = b->corners;
        const float corners[3][3] = {{p[0].x[lane], p[0].y[lane], p[0].z[lane]},
                                     {p[1].x[lane], p[1].y[lane], p[1].z[lane]},
                                     {p[2].x[lane], p[2].y[lane], p[2].z[lane]}};
        const lami_triangle triangle = {b->first_id + lane, b->primitives[lane], b->crossed[lane]};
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
static bool draw_clipped(lami_draw *draw, const batch *b, const vfloat4 p[3], unsigned lanes) {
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
        const lami_triangle triangle = {b->first_id + lane, b->primitives[lane], b->crossed[lane]};
        has_drawn |= lami_draw_clipped(draw, triangle, corners);
    }
    return has_drawn;
}

/* Screen y runs down, so two corners change places unless the transform mirrors too. */
LAMI_INLINE void load_corners(const lami_item *item, const uint32_t primitives[LANES],
                              vfloat3 positions[3]) {
    uint32_t vertices[3][LANES];
    load_indices(item->data, primitives, 3, vertices);
    const int second = item->instance->mirrored ? 1 : 2;
    positions[0] = xyz(load_attribute(item->data->positions, 3, vertices[0]));
    positions[1] = xyz(load_attribute(item->data->positions, 3, vertices[second]));
    positions[2] = xyz(load_attribute(item->data->positions, 3, vertices[3 - second]));
}

static bool draw_batch(lami_draw *draw, batch *b, unsigned lanes, bool is_crossing) {
    const lami_item *item = draw->item;
    const lam_rect rect = draw->tile->rect;
    vfloat3 positions[3];
    load_corners(item, b->primitives, positions);
    if (is_crossing)
        lanes &= ~mask_bits(lami_cut_primitives(&draw->cuts, positions, 3, b->crossed));

    vfloat4 points[3];
    vmask is_in_front = splat_int(-1);
    vfloat3 *p = b->corners;
    LAMI_UNROLLED
    for (int i = 0; i < 3; i++) {
        points[i] = to_screen(item->to_screen, positions[i]);
        is_in_front &= is_at_most(points[i].z, points[i].w);
        p[i] = snap(points[i]);
    }
    const vfloat left = least_of(p[0].x, p[1].x, p[2].x);
    const vfloat top = least_of(p[0].y, p[1].y, p[2].y);
    const vfloat right = greatest_of(p[0].x, p[1].x, p[2].x);
    const vfloat bottom = greatest_of(p[0].y, p[1].y, p[2].y);
    const unsigned unclipped =
        mask_bits(is_in_front & is_less(splat(GUARD_CENTER - GUARD_REACH), lesser(left, top)) &
                  is_less(greater(right, bottom), splat(GUARD_CENTER + GUARD_REACH)));
    bool has_drawn = lanes & ~unclipped && draw_clipped(draw, b, points, lanes & ~unclipped);

    b->left = greater_ints((round_to_ints(left + (SUBSAMPLES - 1)) >> SUBSAMPLE_BITS) - rect.x,
                           splat_int(0));
    b->top = greater_ints((round_to_ints(top + (SUBSAMPLES - 1)) >> SUBSAMPLE_BITS) - rect.y,
                          splat_int(0));
    b->right =
        lesser_ints((round_to_ints(right) >> SUBSAMPLE_BITS) - rect.x, splat_int(rect.width - 1));
    b->bottom =
        lesser_ints((round_to_ints(bottom) >> SUBSAMPLE_BITS) - rect.y, splat_int(rect.height - 1));
    vmask is_dropped = (b->right - b->left) | (b->bottom - b->top);
    if (item->style->cull_back_faces)
        is_dropped |= is_less(signed_area(p), splat(0));
    lanes &= unclipped & ~mask_bits(is_dropped);
    if (!lanes)
        return has_drawn;

    b->nearest = greatest_of(p[0].z, p[1].z, p[2].z);
    const unsigned small = mask_bits(is_at_most(right - left, splat(SMALL_WIDTH)) &
                                     is_at_most(bottom - top, splat(SMALL_HEIGHT)));
    if (lanes & small)
        has_drawn |= draw_small(draw, b, lanes & small);
    if (lanes & ~small)
        has_drawn |= draw_large(draw, b, lanes & ~small);
    return has_drawn;
}

void lami_draw_triangles(lami_draw *draw, lami_range range) {
    lami_tile *tile = draw->tile;
    lami_cluster *clusters =
        reserve_list(tile, LAMI_LIST_CLUSTERS, (size_t)tile->cluster_count + 1, sizeof *clusters);
    if (!clusters)
        return;
    clusters[tile->cluster_count] = (lami_cluster){tile->item_count, range.first};
    if (draw->tests_depth)
        lami_load_depths(tile);
    if (draw->tests_depth && draw->shader && has_marks(tile))
        lami_load_marks(tile);

    batch b;
    store_ints(b.crossed, splat_int(0));
    bool has_drawn = false;
    for (uint32_t offset = 0; offset < range.count; offset += LANES) {
        const unsigned lanes = take_primitives(draw->item, range, offset, b.primitives);
        b.first_id = ((tile->cluster_count + 1) << ID_PLACE_BITS) + offset;
        if (lanes)
            has_drawn |= draw_batch(draw, &b, lanes, range.is_crossing);
    }
    tile->cluster_count += has_drawn;
}
