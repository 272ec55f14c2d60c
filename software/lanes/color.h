/* A vector of colours, between linear light and the canvas's pixels: sRGB bytes with straight
 * alpha, red lowest. The curves are polynomials, within a fifth of a level, so every byte survives
 * a round trip. */
#pragma once
#include "software/lanes/lanes.h"

#define OPAQUE_ALPHA ((int32_t)0xFF000000U)

typedef struct vcolor {
    vfloat3 rgb;
    vfloat alpha;
} vcolor;

LAMI_INLINE vcolor splat_color(const float color[4]) {
    return (vcolor){splat3(color), splat(color[3])};
}

/* Byte `index` of each pixel, from 0 to 1. */
LAMI_INLINE vfloat channel(vint pixels, int index) {
    return to_floats(bit_field(pixels, 8 * index, 8)) * (1.0F / 255);
}

LAMI_INLINE vint to_byte(vfloat fraction) {
    return round_to_ints(clamp(fraction, 0, 1) * 255);
}

LAMI_INLINE vint to_srgb_byte(vfloat linear) {
    static const float terms[] = {-9.437535F, 369.22781F, -240.97733F, 214.94948F, -78.952166F};
    const vfloat v = clamp(linear, 0, 1);
    const vfloat curve = polynomial(rough_root(v), terms, 5);
    return round_to_ints(pick(is_less(v, splat(0.0031308F)), v * (12.92F * 255), curve));
}

LAMI_INLINE vfloat from_srgb(vfloat v) {
    static const float terms[] = {0.0010466845F, 0.028395601F, 0.56041979F, 0.52641919F,
                                  -0.11673573F};
    return pick(is_less(v, splat(0.04045F)), v * (1 / 12.92F), polynomial(v, terms, 5));
}

/* The pixels' alpha is left 0. */
LAMI_INLINE vint encode_rgb(vfloat3 rgb) {
    return to_srgb_byte(rgb.x) | shift_up(to_srgb_byte(rgb.y), 8) |
           shift_up(to_srgb_byte(rgb.z), 16);
}

LAMI_INLINE vint encode(vcolor color) {
    return encode_rgb(color.rgb) | shift_up(to_byte(color.alpha), 24);
}

LAMI_INLINE vcolor decode(vint pixels) {
    return (vcolor){{from_srgb(channel(pixels, 0)), from_srgb(channel(pixels, 1)),
                     from_srgb(channel(pixels, 2))},
                    channel(pixels, 3)};
}

LAMI_INLINE vcolor premultiply(vcolor color) {
    return (vcolor){scale3(color.rgb, color.alpha), color.alpha};
}

LAMI_INLINE vcolor unpremultiply(vcolor color) {
    return (vcolor){scale3(color.rgb, 1 / greater(color.alpha, splat(1e-6F))), color.alpha};
}

/* Lays premultiplied colours over a vector of pixels. Where their alpha is 0, nothing changes. */
LAMI_INLINE void blend_over(uint32_t *pixels, vcolor top) {
    const vint old = load_ints(pixels);
    const vcolor below = decode(old);
    const vfloat showing = below.alpha * (1 - top.alpha);
    const vcolor sum = {add_scaled3(top.rgb, below.rgb, showing), top.alpha + showing};
    store_ints(pixels, pick_ints(is_less(splat(0), top.alpha), encode(unpremultiply(sum)), old));
}

/* Both are premultiplied. */
LAMI_INLINE vcolor lay_behind(vcolor front, vcolor back) {
    const vfloat showing = 1 - front.alpha;
    return (vcolor){add_scaled3(front.rgb, back.rgb, showing), front.alpha + back.alpha * showing};
}
