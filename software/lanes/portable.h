/* The operations of lanes.h that need an instruction set, for any processor. */
#pragma once
#include <math.h>

#define LANES_NAME "portable"

/* Compilers turn a comparison that is wider than the hardware into scalar code, so these go by
 * halves, which SSE2 and NEON both hold. */
typedef float half_floats __attribute__((vector_size(16)));
typedef int32_t half_ints __attribute__((vector_size(16)));

typedef union halves {
    vfloat all_floats;
    vint all_ints;
    half_floats floats[2];
    half_ints ints[2];
} halves;

#define COMPARE_BY_HALVES(kind, a, relation, b)                                                    \
    ((halves){                                                                                     \
        .ints = {(halves){.all_##kind = (a)}.kind[0] relation(halves){.all_##kind = (b)}.kind[0],  \
                 (halves){.all_##kind = (a)}.kind[1] relation(halves){.all_##kind = (b)}.kind[1]}} \
         .all_ints)

LAMI_INLINE vfloat splat(float v) {
    const half_floats half = {v, v, v, v};
    return (halves){.floats = {half, half}}.all_floats;
}

LAMI_INLINE vmask is_less(vfloat a, vfloat b) {
    return COMPARE_BY_HALVES(floats, a, <, b);
}

LAMI_INLINE vmask is_at_most(vfloat a, vfloat b) {
    return COMPARE_BY_HALVES(floats, a, <=, b);
}

LAMI_INLINE vmask is_equal(vfloat a, vfloat b) {
    return COMPARE_BY_HALVES(floats, a, ==, b);
}

LAMI_INLINE vmask are_equal_ints(vint a, vint b) {
    return COMPARE_BY_HALVES(ints, a, ==, b);
}

LAMI_INLINE vfloat pick(vmask mask, vfloat if_set, vfloat if_clear) {
    const vint all_bits = mask >> 31;
    return (vfloat)(((vint)if_set & all_bits) | ((vint)if_clear & ~all_bits));
}

/* a * b + c, rounded once or twice. */
LAMI_INLINE vfloat mul_add(vfloat a, vfloat b, vfloat c) {
    return a * b + c;
}

/* Both give `b` where either is not a number. */
LAMI_INLINE vfloat lesser(vfloat a, vfloat b) {
    return pick(is_less(a, b), a, b);
}

LAMI_INLINE vfloat greater(vfloat a, vfloat b) {
    return pick(is_less(b, a), a, b);
}

LAMI_INLINE vint lesser_ints(vint a, vint b) {
    return (vint)pick(COMPARE_BY_HALVES(ints, a, <, b), (vfloat)a, (vfloat)b);
}

LAMI_INLINE vint greater_ints(vint a, vint b) {
    return (vint)pick(COMPARE_BY_HALVES(ints, a, >, b), (vfloat)a, (vfloat)b);
}

/* Lane i of a mask is bit i. */
LAMI_INLINE unsigned mask_bits(vmask mask) {
    const halves weighted = {.all_ints = mask >> 31 & (vint){1, 2, 4, 8, 16, 32, 64, 128}};
    const half_ints bits = weighted.ints[0] | weighted.ints[1];
    return (unsigned)(bits[0] | bits[1] | bits[2] | bits[3]);
}

LAMI_INLINE vmask mask_from_bits(unsigned bits) {
    return -((vint){1, 2, 4, 8, 16, 32, 64, 128} & (int32_t)bits);
}

/* To the nearest. Lanes that no int holds become anything. */
LAMI_INLINE vint round_to_ints(vfloat v) {
    const vfloat half = {0.49999997F, 0.49999997F, 0.49999997F, 0.49999997F,
                         0.49999997F, 0.49999997F, 0.49999997F, 0.49999997F};
    return __builtin_convertvector(v + (vfloat)((vint)half | ((vint)v & INT32_MIN)), vint);
}

/* Lane i gets start + slope * i, in doubles, rounded down and kept from 0 to `limit`. */
LAMI_INLINE vint whole_ramp(double start, double slope, int limit) {
    int32_t w[LANES];
    LAMI_UNROLLED
    for (int i = 0; i < LANES; i++)
        w[i] = (int32_t)LAMI_CLAMP(start + slope * i, 0.0, (double)limit);
    return (vint){w[0], w[1], w[2], w[3], w[4], w[5], w[6], w[7]};
}

/* Lanes that no int holds become anything. */
LAMI_INLINE vfloat round_down(vfloat v) {
    const vfloat toward_zero = __builtin_convertvector(__builtin_convertvector(v, vint), vfloat);
    return pick(is_less(v, toward_zero), toward_zero - 1, toward_zero);
}

LAMI_INLINE vfloat square_root(vfloat v) {
    for (int i = 0; i < LANES; i++)
        v[i] = sqrtf(v[i]);
    return v;
}

LAMI_INLINE vfloat inverse_root(vfloat v) {
    return 1 / square_root(v);
}

/* Good to 11 bits at least. */
LAMI_INLINE vfloat rough_inverse_root(vfloat v) {
    return inverse_root(v);
}

LAMI_INLINE float least_lane(vfloat v) {
    float least = v[0];
    for (int i = 1; i < LANES; i++)
        least = v[i] < least ? v[i] : least;
    return least;
}

/* Indices are from 0 to 7. */
LAMI_INLINE vfloat look_up(const float table[LANES], vint indices) {
    return (vfloat){table[indices[0]], table[indices[1]], table[indices[2]], table[indices[3]],
                    table[indices[4]], table[indices[5]], table[indices[6]], table[indices[7]]};
}

LAMI_INLINE vfloat load_halves(const float *low, const float *high) {
    return (vfloat){low[0], low[1], low[2], low[3], high[0], high[1], high[2], high[3]};
}

/* Where the two overlap, the low half stays. */
LAMI_INLINE void store_halves(float *low, float *high, vfloat v) {
    const halves parts = {.all_floats = v};
    memcpy(high, &parts.floats[1], sizeof parts.floats[1]);
    memcpy(low, &parts.floats[0], sizeof parts.floats[0]);
}

/* Lane i gets the four floats at from[i]. */
LAMI_INLINE vfloat4 load_quads(const float *const from[LANES]) {
    vfloat parts[4];
    for (int k = 0; k < 4; k++)
        parts[k] = (vfloat){from[0][k], from[1][k], from[2][k], from[3][k],
                            from[4][k], from[5][k], from[6][k], from[7][k]};
    return (vfloat4){parts[0], parts[1], parts[2], parts[3]};
}

/* For pixels that will not be read soon. `to` is aligned as a vint, and other threads may not see
 * the store before finish_stores_past_cache(). */
LAMI_INLINE void store_past_cache(void *to, vint v) {
    memcpy(to, &v, sizeof v);
}

LAMI_INLINE void finish_stores_past_cache(void) {}
