/* Copies a canvas with colours of its own to the target: averaged if it is supersampled, and
 * through the frame's colour mask. */
#include "software/pipeline/background.h"

/* Samples are weighted by their alpha, so that a transparent background leaves no dark fringe. */
LAMI_INLINE vint average_of_four(const uint32_t *samples) {
    vint corners[4];
    LAMI_UNROLLED
    for (size_t row = 0; row < 2; row++) {
        const vint left = load_ints(samples + row * TILE_STRIDE);
        const vint right = load_ints(samples + row * TILE_STRIDE + LANES);
        corners[2 * row] = even_lanes(left, right);
        corners[2 * row + 1] = odd_lanes(left, right);
    }
    const vint differences =
        (corners[0] ^ corners[1]) | (corners[0] ^ corners[2]) | (corners[0] ^ corners[3]);
    if (is_all_zero(differences))
        return corners[0];
    vcolor sum = {0};
    LAMI_UNROLLED
    for (int i = 0; i < 4; i++) {
        const vcolor sample = decode(corners[i]);
        sum.rgb = add_scaled3(sum.rgb, sample.rgb, sample.alpha * 0.25F);
        sum.alpha += sample.alpha * 0.25F;
    }
    return pick_ints(are_equal_ints(differences, splat_int(0)), corners[0],
                     encode(unpremultiply(sum)));
}

enum { RESOLVED_STRIDE = TILE_WIDTH / 2 };

static void resolve(lami_tile *tile, uint32_t *pixels) {
    const bool is_empty =
        canvas_of(tile)->shape.packs_colors && tile->cell->colors_now == LAMI_PLANE_NONE;
    if (!is_empty)
        lami_load_colors(tile);
    for (int y = 0; y < tile->rect.height; y += 2, pixels += RESOLVED_STRIDE) {
        if (is_empty)
            lami_paint_background_row(tile, y, pixels);
        for (int x = 0; x < tile->rect.width && !is_empty; x += 2 * LANES)
            store_ints(pixels + x / 2, average_of_four(&tile->colors[sample_index(x, y)]));
    }
}

static void write_masked(const lami_tile *tile, lami_pixels to, lami_pixels from) {
    const lami_canvas_shape *shape = &canvas_of(tile)->shape;
    uint32_t written = 0;
    for (unsigned byte = 0; byte < 4; byte++)
        written |= (shape->color_mask >> byte & 1U) * (0xFFU << 8 * byte);
    for (int y = 0; y < tile->rect.height; y += shape->scale) {
        for (int x = 0; x < tile->rect.width / shape->scale; x++)
            to.data[x] = (to.data[x] & ~written) | (from.data[x] & written);
        to.data += to.stride;
        from.data += from.stride;
    }
}

void lami_present_tile(lami_tile *tile, const lami_step *step) {
    (void)step;
    lami_store_tile(tile);
    if (!tile->cell->has_changed)
        return;
    tile->cell->has_changed = false;

    const lami_canvas_shape *shape = &canvas_of(tile)->shape;
    uint32_t resolved[RESOLVED_STRIDE * TILE_HEIGHT / 2];
    lami_pixels from = {resolved, RESOLVED_STRIDE};
    if (shape->scale > 1) {
        resolve(tile, resolved);
    } else {
        lami_load_colors(tile);
        from = (lami_pixels){&tile->colors[sample_index(0, 0)], TILE_STRIDE};
    }
    lami_pixels to = shape->target;
    to.data += (shape->viewport.y + tile->rect.y / shape->scale) * to.stride + shape->viewport.x +
               tile->rect.x / shape->scale;
    (shape->color_mask == 0xF ? lami_write_target : write_masked)(tile, to, from);
}
