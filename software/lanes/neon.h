/* The operations of lanes.h that need an instruction set, for ARM64's NEON. portable.h says what
 * each does. */
#pragma once
#include "software/lanes/four.h"

#include <arm_neon.h>

#define LANES_NAME "NEON"

LAMI_INLINE vfloat mul_add(vfloat a, vfloat b, vfloat c) {
    return vfmaq_f32(c, a, b);
}

/* NEON's own minimum and maximum treat what is not a number otherwise. */
LAMI_INLINE vfloat lesser(vfloat a, vfloat b) {
    return vbslq_f32(vcltq_f32(a, b), a, b);
}

LAMI_INLINE vfloat greater(vfloat a, vfloat b) {
    return vbslq_f32(vcgtq_f32(a, b), a, b);
}

LAMI_INLINE vint lesser_ints(vint a, vint b) {
    return vminq_s32(a, b);
}

LAMI_INLINE vint greater_ints(vint a, vint b) {
    return vmaxq_s32(a, b);
}

LAMI_INLINE unsigned mask_bits(vmask mask) {
    return vaddvq_u32(vcltzq_s32(mask) & (uint32x4_t){1, 2, 4, 8});
}

LAMI_INLINE vint round_to_ints(vfloat v) {
    return vcvtnq_s32_f32(v);
}

/* Converting and narrowing both saturate, so the limits can wait until all four are ints. */
LAMI_INLINE vint whole_ramp(double start, double slope, int limit) {
    const float64x2_t low = vfmaq_n_f64(vdupq_n_f64(start), (float64x2_t){0, 1}, slope);
    const float64x2_t high = vfmaq_n_f64(vdupq_n_f64(start), (float64x2_t){2, 3}, slope);
    const uint32x4_t whole = vqmovn_high_u64(vqmovn_u64(vcvtq_u64_f64(low)), vcvtq_u64_f64(high));
    return (vint)vminq_u32(whole, vdupq_n_u32((uint32_t)limit));
}

LAMI_INLINE vfloat round_down(vfloat v) {
    return vrndmq_f32(v);
}

LAMI_INLINE vfloat square_root(vfloat v) {
    return vsqrtq_f32(v);
}

/* Newton's step toward the inverse root of `v`, which doubles the bits that are right. */
LAMI_INLINE vfloat better_inverse_root(vfloat v, vfloat guess) {
    return guess * vrsqrtsq_f32(v * guess, guess);
}

LAMI_INLINE vfloat rough_inverse_root(vfloat v) {
    return better_inverse_root(v, vrsqrteq_f32(v)); /* The estimate has 8 bits. */
}

LAMI_INLINE vfloat inverse_root(vfloat v) {
    return better_inverse_root(v, rough_inverse_root(v));
}

LAMI_INLINE float least_lane(vfloat v) {
    return vminnmvq_f32(v);
}

LAMI_INLINE vfloat look_up(const float table[LANES], vint indices) {
    const vuint bytes = (vuint)indices * 0x04040404 + 0x03020100;
    return (vfloat)vqtbl1q_u8((uint8x16_t)vld1q_f32(table), (uint8x16_t)bytes);
}
