/* Copies a canvas with colours of its own to the target: averaged if it is supersampled, and
 * through the frame's colour mask. */
#include "software/pipeline/tile.h"

/* Samples are weighted by their alpha, so that a transparent background leaves no dark fringe. */
static __attribute__((noinline)) vint average_of_four(const uint32_t *samples) {
    const int offsets[] = {0, 1, TILE_STRIDE, TILE_STRIDE + 1};
    vint corners[4];
    vmask agree = splat_int(-1);
    LAMI_UNROLLED
    for (int i = 0; i < 4; i++) {
        const uint32_t *p = samples + offsets[i];
        corners[i] = (vint)(vuint){p[0], p[2], p[4], p[6], p[8], p[10], p[12], p[14]};
        agree &= are_equal_ints(corners[i], corners[0]);
    }
    if (mask_bits(agree) == ALL_LANES)
        return corners[0];
    vcolor sum = {0};
    LAMI_UNROLLED
    for (int i = 0; i < 4; i++) {
        const vcolor sample = decode(corners[i]);
        sum.rgb = add_scaled3(sum.rgb, sample.rgb, sample.alpha * 0.25F);
        sum.alpha += sample.alpha * 0.25F;
    }
    return pick_ints(agree, corners[0], encode(unpremultiply(sum)));
}

void lami_present_tile(lami_tile *tile, const lami_step *step) {
    (void)step;
    lami_store_tile(tile);
    if (!tile->cell->has_changed)
        return;
    tile->cell->has_changed = false;
    lami_load_colors(tile);

    const lami_canvas_shape *shape = &canvas_of(tile)->shape;
    const int scale = shape->scale;
    const int width = tile->rect.width / scale;
    uint32_t written = 0;
    for (unsigned byte = 0; byte < 4; byte++)
        written |= (shape->color_mask >> byte & 1U) * (0xFFU << 8 * byte);
    for (int y = 0; y < tile->rect.height; y += scale) {
        const uint32_t *pixels = &tile->colors[sample_index(0, y)];
        uint32_t averaged[TILE_WIDTH];
        if (scale > 1) {
            for (int x = 0; x < width; x += LANES)
                store_ints(averaged + x, average_of_four(pixels + 2 * x));
            pixels = averaged;
        }
        const size_t target_y = shape->viewport.y + (tile->rect.y + y) / scale;
        uint32_t *to = shape->target.data + target_y * shape->target.stride + shape->viewport.x +
                       tile->rect.x / scale;
        if (written == UINT32_MAX)
            memcpy(to, pixels, width * sizeof *to);
        else
            for (int x = 0; x < width; x++)
                to[x] = (to[x] & ~written) | (pixels[x] & written);
    }
}
