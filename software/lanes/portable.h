/* The operations of lanes.h that need an instruction set, for any processor, in four lanes. */
#pragma once
#include "software/lanes/four.h"

#include <math.h>

#define LANES_NAME "portable"

/* Written lane by lane, which compilers turn into one instruction where there is one. */
#define BY_LANE(type, expression)                                                                  \
    type result;                                                                                   \
    for (int i = 0; i < LANES; i++)                                                                \
        result[i] = (expression);                                                                  \
    return result

/* a * b + c, rounded once or twice. */
LAMI_INLINE vfloat mul_add(vfloat a, vfloat b, vfloat c) {
    return a * b + c;
}

/* For a mask that a comparison gave, whose lanes have all their bits alike. */
LAMI_INLINE vint pick_compared(vmask mask, vint if_set, vint if_clear) {
    return (if_set & mask) | (if_clear & ~mask);
}

/* Every x86-64 processor has an instruction for each of these three, which gcc does not find. */
#ifdef __SSE2__
LAMI_INLINE vfloat lesser(vfloat a, vfloat b) {
    return __builtin_ia32_minps(a, b);
}

LAMI_INLINE vfloat greater(vfloat a, vfloat b) {
    return __builtin_ia32_maxps(a, b);
}

LAMI_INLINE unsigned mask_bits(vmask mask) {
    return (unsigned)__builtin_ia32_movmskps((vfloat)mask);
}
#else
/* Both give `b` where either is not a number. */
LAMI_INLINE vfloat lesser(vfloat a, vfloat b) {
    return (vfloat)pick_compared(a < b, (vint)a, (vint)b);
}

LAMI_INLINE vfloat greater(vfloat a, vfloat b) {
    return (vfloat)pick_compared(b < a, (vint)a, (vint)b);
}

/* Lane i of a mask is bit i. */
LAMI_INLINE unsigned mask_bits(vmask mask) {
    vint bits = mask >> 31 & (vint){1, 2, 4, 8};
    bits |= __builtin_shufflevector(bits, bits, 2, 3, 0, 1);
    bits |= __builtin_shufflevector(bits, bits, 1, 0, 3, 2);
    return (unsigned)bits[0];
}
#endif

LAMI_INLINE vint lesser_ints(vint a, vint b) {
    return pick_compared(a < b, a, b);
}

LAMI_INLINE vint greater_ints(vint a, vint b) {
    return pick_compared(b < a, a, b);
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
