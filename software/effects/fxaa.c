/* Fast approximate anti-aliasing, after the idea of Lottes (2009): a pixel on an edge is mixed with
 * its neighbour across it, the more the nearer it is to a stair's step. */
#include "software/effects/fxaa.h"

#include "software/pipeline/tile.h"

#define SEARCH 12 /* Pixels each way along an edge. */
#define MARGIN 16
#define WINDOW_STRIDE (TILE_WIDTH + 2 * MARGIN)
#define WINDOW_SAMPLES (WINDOW_STRIDE * (TILE_HEIGHT + 2 * SEARCH))

/* Brightness is a whole number, so that every driver finds the same edges. */
#define WHITE (8 * 255 * 255)

/* A tile's unfiltered pixels and those around it. The canvas's border is repeated. */
typedef struct window {
    uint32_t pixels[WINDOW_SAMPLES];
    float brightness[WINDOW_SAMPLES];
} window;

static int window_index(int x, int y) {
    return (y + SEARCH) * WINDOW_STRIDE + MARGIN + x;
}

/* What is transparent counts as darker than black, so that any colour has an edge against it. */
LAMI_INLINE vfloat brightness_of(vint pixels) {
    const vint luma =
        2 * bit_field(pixels, 0, 8) + 5 * bit_field(pixels, 8, 8) + bit_field(pixels, 16, 8);
    return to_floats(luma + 4 * 255) * to_floats(bit_field(pixels, 24, 8)) - WHITE / 2.0F;
}

static void load_window(const lami_tile *tile, window *w) {
    const lami_canvas *canvas = canvas_of(tile);
    const lam_rect drawn = canvas->drawn;
    const int left = tile->rect.x - MARGIN;
    const int first = LAMI_MAX(drawn.x - left, 0);
    const int end = LAMI_MIN(drawn.x + drawn.width - left, WINDOW_STRIDE);
    for (int y = -SEARCH; y < tile->rect.height + SEARCH; y++) {
        const size_t from = LAMI_CLAMP(tile->rect.y + y, drawn.y, drawn.y + drawn.height - 1);
        const int start = window_index(-MARGIN, y);
        uint32_t *row = &w->pixels[start];
        memcpy(row + first,
               canvas->unfiltered.data + from * canvas->unfiltered.stride + (left + first),
               sizeof *row * (end - first));
        for (int x = 0; x < first; x++)
            row[x] = row[first];
        for (int x = end; x < WINDOW_STRIDE; x++)
            row[x] = row[end - 1];
        for (int x = 0; x < WINDOW_STRIDE; x += LANES)
            store(&w->brightness[start + x], brightness_of(load_ints(row + x)));
    }
}

LAMI_INLINE vfloat near_by(const float *at, int x, int y) {
    return load(at + (y * WINDOW_STRIDE + x));
}

/* The edges that pixels lie on. Each runs between its pixel and one neighbour. */
typedef struct edges {
    vmask is_found, is_level;
    vmask is_before; /* The neighbour is above, or to the left. */
    vfloat own, other;
} edges;

LAMI_INLINE vfloat bend(const float *at, int x, int y, int step_x, int step_y) {
    return absolute(near_by(at, x - step_x, y - step_y) + near_by(at, x + step_x, y + step_y) -
                    2 * near_by(at, x, y));
}

LAMI_INLINE edges orient(const float *at, vmask is_found) {
    const vfloat down = bend(at, -1, 0, 0, 1) + 2 * bend(at, 0, 0, 0, 1) + bend(at, 1, 0, 0, 1);
    const vfloat across = bend(at, 0, -1, 1, 0) + 2 * bend(at, 0, 0, 1, 0) + bend(at, 0, 1, 1, 0);
    edges e = {.is_found = is_found, .is_level = is_at_most(across, down), .own = load(at)};
    const vfloat before = pick(e.is_level, near_by(at, 0, -1), near_by(at, -1, 0));
    const vfloat after = pick(e.is_level, near_by(at, 0, 1), near_by(at, 1, 0));
    e.is_before = is_at_most(absolute(after - e.own), absolute(before - e.own));
    e.other = pick(e.is_before, before, after);
    return e;
}

/* How far the edges go one way, and by how much the brightness of their two sides changes there. */
LAMI_INLINE vfloat follow(const float *at, const edges *e, int way, vfloat *change) {
    const vfloat least = absolute(e->other - e->own) * 0.5F;
    vfloat length = splat(SEARCH);
    vmask goes_on = e->is_found;
    *change = splat(0);
    for (int i = way; i * way <= SEARCH && any_lane(goes_on); i += way) {
        const vfloat level =
            near_by(at, i, 0) + pick(e->is_before, near_by(at, i, -1), near_by(at, i, 1));
        const vfloat upright =
            near_by(at, 0, i) + pick(e->is_before, near_by(at, -1, i), near_by(at, 1, i));
        const vfloat difference = pick(e->is_level, level, upright) - (e->own + e->other);
        const vmask ends = goes_on & is_less(least, absolute(difference));
        length = pick(ends, splat((float)(i * way) - 0.5F), length);
        *change = pick(ends, difference, *change);
        goes_on &= ~ends;
    }
    return length;
}

/* The share of each pixel that the true edge leaves to its neighbour's colour. */
LAMI_INLINE vfloat stair_share(const float *at, const edges *e) {
    vfloat changes[2];
    const vfloat back = follow(at, e, -1, &changes[0]);
    const vfloat forth = follow(at, e, 1, &changes[1]);
    const vfloat change = pick(is_less(back, forth), changes[0], changes[1]);
    const vfloat share = 0.5F - lesser(back, forth) / (back + forth);
    return pick(is_less(splat(0), change * (e->other - e->own)), share, splat(0));
}

/* Softens specks and short stairs, but not the sides of straight edges and lines. */
LAMI_INLINE vfloat speck_share(const float *at, vfloat contrast) {
    const vfloat least_bend = lesser(bend(at, 0, 0, 1, 0), bend(at, 0, 0, 0, 1));
    return 0.2F * least_bend / greater(contrast, splat(1));
}

static vint smooth(const window *w, int index, vmask is_found, vfloat contrast) {
    const float *at = &w->brightness[index];
    const uint32_t *pixels = &w->pixels[index];
    const edges e = orient(at, is_found);
    const vfloat share = greater(stair_share(at, &e), speck_share(at, contrast));
    const vmask is_mixed = is_found & is_less(splat(0), share);
    if (!any_lane(is_mixed))
        return load_ints(pixels);
    const vint level = pick_ints(e.is_before, load_ints(pixels - WINDOW_STRIDE),
                                 load_ints(pixels + WINDOW_STRIDE));
    const vint upright = pick_ints(e.is_before, load_ints(pixels - 1), load_ints(pixels + 1));
    const vcolor own = premultiply(decode(load_ints(pixels)));
    const vcolor other = premultiply(decode(pick_ints(e.is_level, level, upright)));
    const vcolor mixed = {mix3(own.rgb, other.rgb, share), mix(own.alpha, other.alpha, share)};
    return pick_ints(is_mixed, encode(unpremultiply(mixed)), load_ints(pixels));
}

LAMI_INLINE vint filter(const window *w, int index, const lam_effects *effects) {
    const float *at = &w->brightness[index];
    const vfloat sides[] = {near_by(at, -1, 0), near_by(at, 1, 0), near_by(at, 0, -1),
                            near_by(at, 0, 1)};
    vfloat low = load(at);
    vfloat high = low;
    LAMI_UNROLLED
    for (int i = 0; i < 4; i++) {
        low = lesser(low, sides[i]);
        high = greater(high, sides[i]);
    }
    const vfloat least =
        greater(high * effects->fxaa_threshold, splat(WHITE * effects->fxaa_min_threshold));
    const vmask is_found = is_less(least, high - low);
    return any_lane(is_found) ? smooth(w, index, is_found, high - low)
                              : load_ints(&w->pixels[index]);
}

static void filter_tile(lami_tile *tile, const lami_step *step) {
    (void)step;
    window *w =
        tile->cell->needs_filter ? reserve_list(tile, LAMI_LIST_WINDOW, 1, sizeof *w) : NULL;
    if (!w)
        return;
    load_window(tile, w);
    for (int y = 0; y < tile->rect.height; y++)
        for (int x = 0; x < tile->rect.width; x += LANES)
            store_ints(&tile->colors[sample_index(x, y)],
                       filter(w, window_index(x, y), frame_of(tile)->effects));
    tile->color_state = LAMI_CHANGED;
    lami_store_tile(tile);
    tile->cell->needs_filter = false;
}

void lami_start_unfiltered(lami_canvas *canvas) {
    canvas->colors = canvas->unfiltered;
    for (size_t i = 0; i < canvas->cells.count; i++)
        canvas->cells.data[i].has_changed = false;
}

static void mark_around(const lami_canvas *canvas, int column, int row) {
    for (int y = LAMI_MAX(row - 1, 0); y <= LAMI_MIN(row + 1, canvas->rows - 1); y++)
        for (int x = LAMI_MAX(column - 1, 0); x <= LAMI_MIN(column + 1, canvas->columns - 1); x++)
            canvas->cells.data[y * canvas->columns + x].needs_filter = true;
}

/* Over a kept frame, only what a highlight or an overlay has touched is filtered again. */
void lami_add_fxaa(lami_render *render) {
    lami_canvas *canvas = render->job.canvas;
    lami_run_steps(render);
    for (int i = 0; i < canvas->rows * canvas->columns; i++) {
        if (canvas->cells.data[i].has_changed || !render->job.immediate_only)
            mark_around(canvas, i % canvas->columns, i / canvas->columns);
        canvas->cells.data[i].has_changed = false;
    }
    canvas->colors = canvas->filtered;
    render->is_filtered = true;
    lami_add_step(render, (lami_step){filter_tile, LAM_STAGE_ANTIALIASING});
}
