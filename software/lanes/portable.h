/* The operations of lanes.h that need an instruction set, for any processor: four lanes, in
 * plain C. */
#pragma once
#include <math.h>

#define LANES_NAME "portable"

/* Written lane by lane, which compilers turn into one instruction where there is one. */
#define BY_LANE(type, expression)                                                                  \
    type result;                                                                                   \
    for (int i = 0; i < LANES; i++)                                                                \
        result[i] = (expression);                                                                  \
    return result

LAMI_INLINE vfloat splat(float v) {
#define SAME(i) v
    return (vfloat){EACH_LANE(SAME)};
}

LAMI_INLINE vfloat pick(vmask mask, vfloat if_set, vfloat if_clear) {
    const vint all_bits = mask >> 31;
    return (vfloat)(((vint)if_set & all_bits) | ((vint)if_clear & ~all_bits));
}

/* a * b + c, rounded once or twice. */
LAMI_INLINE vfloat mul_add(vfloat a, vfloat b, vfloat c) {
    return a * b + c;
}

/* For a mask that a comparison gave, whose lanes have all their bits alike. */
LAMI_INLINE vint pick_compared(vmask mask, vint if_set, vint if_clear) {
    return (if_set & mask) | (if_clear & ~mask);
}

/* Both give `b` where either is not a number. */
LAMI_INLINE vfloat lesser(vfloat a, vfloat b) {
    return (vfloat)pick_compared(a < b, (vint)a, (vint)b);
}

LAMI_INLINE vfloat greater(vfloat a, vfloat b) {
    return (vfloat)pick_compared(b < a, (vint)a, (vint)b);
}

LAMI_INLINE vint lesser_ints(vint a, vint b) {
    return pick_compared(a < b, a, b);
}

LAMI_INLINE vint greater_ints(vint a, vint b) {
    return pick_compared(b < a, a, b);
}

/* Lane i of a mask is bit i. */
LAMI_INLINE unsigned mask_bits(vmask mask) {
    vint bits = mask >> 31 & (vint){1, 2, 4, 8};
    bits |= __builtin_shufflevector(bits, bits, 2, 3, 0, 1);
    bits |= __builtin_shufflevector(bits, bits, 1, 0, 3, 2);
    return (unsigned)bits[0];
}

LAMI_INLINE vmask mask_from_bits(unsigned bits) {
    return -((vint){1, 2, 4, 8} & (int32_t)bits);
}

/* To the nearest. Lanes that no int holds become anything. */
LAMI_INLINE vint round_to_ints(vfloat v) {
    const vint half = (vint)splat(0.49999997F) | ((vint)v & INT32_MIN);
    return __builtin_convertvector(v + (vfloat)half, vint);
}

/* Lane i gets start + slope * i, in doubles, rounded down and kept from 0 to `limit`. */
LAMI_INLINE vint whole_ramp(double start, double slope, int limit) {
    BY_LANE(vint, (int32_t)LAMI_CLAMP(start + slope * i, 0.0, (double)limit));
}

/* Lanes that no int holds become anything. */
LAMI_INLINE vfloat round_down(vfloat v) {
    const vint toward_zero = __builtin_convertvector(v, vint);
    const vmask is_too_high = v < __builtin_convertvector(toward_zero, vfloat);
    return __builtin_convertvector((vint)((vuint)toward_zero + (vuint)is_too_high), vfloat);
}

LAMI_INLINE vfloat square_root(vfloat v) {
    BY_LANE(vfloat, sqrtf(v[i]));
}

LAMI_INLINE vfloat inverse_root(vfloat v) {
    return 1 / square_root(v);
}

/* Good to 11 bits at least. */
LAMI_INLINE vfloat rough_inverse_root(vfloat v) {
    return inverse_root(v);
}

LAMI_INLINE float least_lane(vfloat v) {
    v = lesser(v, __builtin_shufflevector(v, v, 2, 3, 0, 1));
    return v[1] < v[0] ? v[1] : v[0];
}

/* Indices are below LANES. */
LAMI_INLINE vfloat look_up(const float table[LANES], vint indices) {
    return (vfloat){table[indices[0]], table[indices[1]], table[indices[2]], table[indices[3]]};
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
