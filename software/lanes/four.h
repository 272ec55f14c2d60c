/* The operations on four lanes that compilers do well from plain C, for any instruction set. */
#pragma once

LAMI_INLINE vfloat splat(float v) {
#define SAME(i) v
    return (vfloat){EACH_LANE(SAME)};
}

LAMI_INLINE vfloat pick(vmask mask, vfloat if_set, vfloat if_clear) {
    const vint all_bits = mask >> 31;
    return (vfloat)(((vint)if_set & all_bits) | ((vint)if_clear & ~all_bits));
}

LAMI_INLINE vmask mask_from_bits(unsigned bits) {
    return -((vint){1, 2, 4, 8} & (int32_t)bits);
}

LAMI_INLINE vfloat load_halves(const float *low, const float *high) {
    return (vfloat){low[0], low[1], high[0], high[1]};
}

/* Where the two overlap, the low half stays. */
LAMI_INLINE void store_halves(float *low, float *high, vfloat v) {
    memcpy(high, (const float *)&v + LANES / 2, sizeof v / 2);
    memcpy(low, &v, sizeof v / 2);
}

/* Lane i gets the four floats at from[i]. */
LAMI_INLINE vfloat4 load_quads(const float *const from[LANES]) {
    vfloat q[LANES];
    LAMI_UNROLLED
    for (int i = 0; i < LANES; i++)
        memcpy(&q[i], from[i], sizeof q[i]);
    const vfloat xy_ab = __builtin_shufflevector(q[0], q[1], 0, 4, 1, 5);
    const vfloat xy_cd = __builtin_shufflevector(q[2], q[3], 0, 4, 1, 5);
    const vfloat zw_ab = __builtin_shufflevector(q[0], q[1], 2, 6, 3, 7);
    const vfloat zw_cd = __builtin_shufflevector(q[2], q[3], 2, 6, 3, 7);
    return (vfloat4){__builtin_shufflevector(xy_ab, xy_cd, 0, 1, 4, 5),
                     __builtin_shufflevector(xy_ab, xy_cd, 2, 3, 6, 7),
                     __builtin_shufflevector(zw_ab, zw_cd, 0, 1, 4, 5),
                     __builtin_shufflevector(zw_ab, zw_cd, 2, 3, 6, 7)};
}

/* For pixels that will not be read soon. `to` is aligned as a vint, and other threads may not see
 * the store before finish_stores_past_cache(). */
LAMI_INLINE void store_past_cache(void *to, vint v) {
    memcpy(to, &v, sizeof v);
}

LAMI_INLINE void finish_stores_past_cache(void) {}
