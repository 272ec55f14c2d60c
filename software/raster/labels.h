/* The colours of a label that comes as stamps. Its glyphs are first added up into one coverage. */
#pragma once
#include "software/lanes/color.h"

#include <lamina/labels.h>

#include <math.h>
#include <string.h>

typedef struct lami_lettering {
    const lam_stamp_data *data;
    lam_color ink, paper;
    uint8_t coverage[LAM_MAX_STAMPED_PIXELS + LANES];
} lami_lettering;

typedef uint8_t lami_coverage_bytes __attribute__((vector_size(LANES), aligned(1), may_alias));

static inline void compose_lettering(lami_lettering *out, const lam_stamp_data *data,
                                     const lam_text_run *run) {
    out->data = data;
    out->ink = run->color;
    out->paper = run->backing;
    memset(out->coverage, 0, (size_t)data->width * data->height + LANES);
    for (uint32_t i = 0; i < data->count; i++) {
        const lam_stamp stamp = data->stamps[i];
        const uint8_t *from = stamp.coverage;
        uint8_t *to = out->coverage + (size_t)stamp.top * data->width + stamp.left;
        for (int y = 0; y < stamp.height; y++, from += stamp.width, to += data->width)
            for (int x = 0; x < stamp.width; x++)
                to[x] = (uint8_t)LAMI_MIN(to[x] + from[x], 255);
    }
}

/* A vector of the label's own pixels, along a row. */
LAMI_INLINE vfloat exact_coverage(const lami_lettering *text, int x, int y) {
    const uint8_t *first = text->coverage + (size_t)y * text->data->width + x;
    return to_floats(__builtin_convertvector(*(const lami_coverage_bytes *)first, vint)) *
           (1.0F / 255);
}

/* The mean over a square around a place. A side of one pixel makes that a bilinear sample. */
static inline float mean_coverage(const lami_lettering *text, float x, float y, float side) {
    const int width = text->data->width;
    const float low[] = {x - side / 2, y - side / 2};
    const float high[] = {LAMI_MIN(low[0] + side, (float)width),
                          LAMI_MIN(low[1] + side, (float)text->data->height)};
    float sum = 0;
    for (int row = (int)LAMI_MAX(low[1], 0); (float)row < high[1]; row++) {
        const float tall = LAMI_MIN(high[1], (float)row + 1) - LAMI_MAX(low[1], (float)row);
        for (int column = (int)LAMI_MAX(low[0], 0); (float)column < high[0]; column++)
            sum += (float)text->coverage[row * width + column] * tall *
                   (LAMI_MIN(high[0], (float)column + 1) - LAMI_MAX(low[0], (float)column));
    }
    return sum / (255 * side * side);
}

/* Linear, with straight alpha. `x` and `y` are in the label's pixels. A label without a backing is
 * all of its ink's colour, so then only the alpha is worked out. */
LAMI_INLINE vcolor lettering_color(const lami_lettering *text, vfloat coverage, vfloat x,
                                   vfloat y) {
    const lam_color ink = text->ink;
    const lam_color paper = text->paper;
    const uint16_t *back = text->data->backing;
    const vmask is_backed = is_at_most(splat(back[0]), x) & is_less(x, splat(back[2])) &
                            is_at_most(splat(back[1]), y) & is_less(y, splat(back[3]));
    const vfloat below = pick(is_backed, splat(paper.a), splat(0));
    const float darkness = 1 - (0.3F * ink.r + 0.6F * ink.g + 0.1F * ink.b);
    const vfloat over = (coverage + darkness * (1 - below) * coverage * (1 - coverage)) * ink.a;
    const vfloat alpha = over + below * (1 - over);
    if (paper.a == 0)
        return (vcolor){.alpha = alpha};
    const vfloat share = over / greater(alpha, splat(1e-6F));
    return (vcolor){{from_srgb(mix(splat(paper.r), splat(ink.r), share)),
                     from_srgb(mix(splat(paper.g), splat(ink.g), share)),
                     from_srgb(mix(splat(paper.b), splat(ink.b), share))},
                    alpha};
}
