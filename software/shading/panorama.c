#include "software/shading/panorama.h"

/* The angle of (x, y) in turns, from -1/2 to 1/2, good to 1e-5 radians (Hastings, 1955). */
LAMI_INLINE vfloat turns(vfloat y, vfloat x) {
    static const float terms[] = {0.15913362F, -0.05256880F, 0.02867033F, -0.01354934F,
                                  0.00331601F};
    const vfloat across = absolute(x);
    const vfloat up = absolute(y);
    const vfloat slope = lesser(across, up) / greater(greater(across, up), splat(1e-30F));
    vfloat angle = slope * polynomial(slope * slope, terms, 5);
    angle = pick(is_less(across, up), 0.25F - angle, angle);
    return negate_where(is_negative(y), pick(is_negative(x), 0.5F - angle, angle));
}

lami_bearing lami_find_bearing(const lam_frame *frame, vfloat3 direction) {
    const vfloat3 d = to_environment(frame, direction);
    const vfloat radius = square_root(d.x * d.x + d.y * d.y);
    return (lami_bearing){clamp(0.5F - turns(d.y, d.x), 0, 1), clamp(2 * turns(radius, d.z), 0, 1)};
}

LAMI_INLINE vfloat3 fetch(const float *const pixels[LANES], vint index) {
    uint32_t offsets[LANES];
    const float *texels[LANES];
    store_ints(offsets, index * 3);
    LAMI_UNROLLED
    for (int lane = 0; lane < LANES; lane++)
        texels[lane] = pixels[lane] + offsets[lane];
    return xyz(load_quads(texels));
}

/* Each lane has a level of its own, in a chain of halvings. */
static vfloat3 bilinear(const lam_panorama *levels, vint level, const lami_bearing *at) {
    const float *pixels[LANES];
    LAMI_UNROLLED
    for (int lane = 0; lane < LANES; lane++)
        pixels[lane] = levels[level[lane]].pixels;
    const vint width = splat_int(levels->width) >> level;
    const vint height = splat_int(levels->height) >> level;
    const vfloat x = at->u * to_floats(width) - 0.5F;
    const vfloat y = at->v * to_floats(height) - 0.5F;
    const vint column = round_to_ints(round_down(x));
    const vint row = round_to_ints(round_down(y));
    const vint left = pick_ints(column, width - 1, column);
    const vint right = pick_ints(column + 1 - width, column + 1, splat_int(0));
    const vint top = greater_ints(row, splat_int(0)) * width;
    const vint bottom = lesser_ints(row + 1, height - 1) * width;
    const vfloat share = x - round_down(x);
    return mix3(mix3(fetch(pixels, top + left), fetch(pixels, top + right), share),
                mix3(fetch(pixels, bottom + left), fetch(pixels, bottom + right), share),
                y - round_down(y));
}

vfloat3 lami_sample_source(const lam_environment_data *environment, lami_bearing at) {
    return bilinear(&environment->source, splat_int(0), &at);
}

vfloat3 lami_sample_blurred(const lam_environment_data *environment, lami_bearing at,
                            vfloat roughness) {
    const int last = LAM_ENVIRONMENT_LEVELS - 1;
    const vfloat level = clamp(roughness, 0, 1) * (float)last;
    const vint finer = lesser_ints(round_to_ints(round_down(level)), splat_int(last - 1));
    return mix3(bilinear(environment->specular, finer, &at),
                bilinear(environment->specular, finer + 1, &at), level - to_floats(finer));
}
