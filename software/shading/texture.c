#include "software/shading/texture.h"

/* The two texels around a coordinate along one axis. */
typedef struct texel_pair {
    vint first, second;
    vfloat share_of_second;
} texel_pair;

LAMI_INLINE vfloat fraction(vfloat v) {
    return v - round_down(v);
}

LAMI_INLINE texel_pair find_texels(vfloat coordinate, vint size, lam_wrap wrap, vmask is_sharp) {
    if (wrap == LAM_WRAP_REPEAT)
        coordinate = fraction(coordinate);
    else if (wrap == LAM_WRAP_MIRROR)
        coordinate = 1 - absolute(2 * fraction(coordinate * 0.5F) - 1);
    const vfloat place = clamp(coordinate, 0, 1) * to_floats(size) - 0.5F;
    const vfloat whole = round_down(place);
    const vint first = round_to_ints(whole);
    const vint before_start = wrap == LAM_WRAP_REPEAT ? size - 1 : splat_int(0);
    return (texel_pair){pick_ints(first, before_start, first),
                        pick_ints(first + 1 - size, first + 1, size - 1 - before_start),
                        pick(is_sharp, round_down(place - whole + 0.5F), place - whole)};
}

LAMI_INLINE vcolor fetch(const lam_texture_row *texture, vint level, vint width, vint x, vint y) {
    uint32_t texels[LANES];
    LAMI_UNROLLED
    for (int lane = 0; lane < LANES; lane++) {
        const size_t index = (size_t)y[lane] * width[lane] + x[lane];
        memcpy(&texels[lane], texture->levels[level[lane]] + 4 * index, 4);
    }
    const vint packed = load_ints(texels);
    if (texture->srgb)
        return decode(packed);
    return (vcolor){{channel(packed, 0), channel(packed, 1), channel(packed, 2)},
                    channel(packed, 3)};
}

LAMI_INLINE vcolor mix_colors(vcolor a, vcolor b, vfloat share_of_b) {
    return (vcolor){mix3(a.rgb, b.rgb, share_of_b), mix(a.alpha, b.alpha, share_of_b)};
}

static vcolor bilinear(const lami_sampler *sampler, vfloat u, vfloat v, vint level,
                       vmask is_sharp) {
    const lam_texture_row *texture = sampler->texture;
    const vint width = greater_ints(splat_int(texture->width) >> level, splat_int(1));
    const vint height = greater_ints(splat_int(texture->height) >> level, splat_int(1));
    const texel_pair x = find_texels(u, width, sampler->wrap_u, is_sharp);
    const texel_pair y = find_texels(v, height, sampler->wrap_v, is_sharp);
    vcolor rows[2];
    for (int i = 0; i < 2; i++) {
        const vint row = i ? y.second : y.first;
        rows[i] = mix_colors(fetch(texture, level, width, x.first, row),
                             fetch(texture, level, width, x.second, row), x.share_of_second);
    }
    return mix_colors(rows[0], rows[1], y.share_of_second);
}

vcolor lami_sample_level(const lami_sampler *sampler, vfloat u, vfloat v, vfloat level) {
    const int last = sampler->texture->level_count - 1;
    const vmask is_sharp = sampler->nearest ? is_at_most(level, splat(0)) : splat_int(0);
    level = clamp(level, 0, (float)last);
    const vfloat whole = round_down(level);
    const vint finer = round_to_ints(whole);
    const vcolor color = bilinear(sampler, u, v, finer, is_sharp);
    if (!any_lane(is_less(whole, level)))
        return color;
    const vint coarser = lesser_ints(finer + 1, splat_int(last));
    return mix_colors(color, bilinear(sampler, u, v, coarser, is_sharp), level - whole);
}

vcolor lami_sample(const lami_sampler *sampler, const lami_footprint *at) {
    const float width = (float)sampler->texture->width;
    const float height = (float)sampler->texture->height;
    const vfloat3 across = {at->u_across * width, at->v_across * height};
    const vfloat3 down = {at->u_down * width, at->v_down * height};
    const vfloat square = greater(greater(dot3(across, across), dot3(down, down)), splat(0.25F));
    return lami_sample_level(sampler, at->u, at->v, logarithm2(square) * 0.5F);
}
