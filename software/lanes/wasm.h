/* The operations of lanes.h that need an instruction set, for WebAssembly's SIMD. portable.h says
 * what each does. */
#pragma once
#include "software/lanes/four.h"

#include <wasm_simd128.h>

#define LANES_NAME "WebAssembly SIMD"

/* A fused one needs relaxed SIMD, which not every browser has. */
LAMI_INLINE vfloat mul_add(vfloat a, vfloat b, vfloat c) {
    return a * b + c;
}

/* These give their first argument where either is not a number. */
LAMI_INLINE vfloat lesser(vfloat a, vfloat b) {
    return (vfloat)wasm_f32x4_pmin((v128_t)b, (v128_t)a);
}

LAMI_INLINE vfloat greater(vfloat a, vfloat b) {
    return (vfloat)wasm_f32x4_pmax((v128_t)b, (v128_t)a);
}

LAMI_INLINE vint lesser_ints(vint a, vint b) {
    return wasm_i32x4_min(a, b);
}

LAMI_INLINE vint greater_ints(vint a, vint b) {
    return wasm_i32x4_max(a, b);
}

LAMI_INLINE unsigned mask_bits(vmask mask) {
    return wasm_i32x4_bitmask(mask);
}

LAMI_INLINE vint round_to_ints(vfloat v) {
    return wasm_i32x4_trunc_sat_f32x4(wasm_f32x4_nearest((v128_t)v));
}

/* Converting saturates, so the limits can wait until all four are ints. */
LAMI_INLINE vint whole_ramp(double start, double slope, int limit) {
    typedef double pair __attribute__((vector_size(16)));
    const vint low = wasm_i32x4_trunc_sat_f64x2_zero((v128_t)(start + slope * (pair){0, 1}));
    const vint high = wasm_i32x4_trunc_sat_f64x2_zero((v128_t)(start + slope * (pair){2, 3}));
    const vint whole = __builtin_shufflevector(low, high, 0, 1, 4, 5);
    return lesser_ints(greater_ints(whole, splat_int(0)), splat_int(limit));
}

LAMI_INLINE vfloat round_down(vfloat v) {
    return (vfloat)wasm_f32x4_floor((v128_t)v);
}

LAMI_INLINE vfloat square_root(vfloat v) {
    return (vfloat)wasm_f32x4_sqrt((v128_t)v);
}

LAMI_INLINE vfloat inverse_root(vfloat v) {
    return 1 / square_root(v);
}

LAMI_INLINE vfloat rough_inverse_root(vfloat v) {
    return inverse_root(v);
}

LAMI_INLINE float least_lane(vfloat v) {
    v = lesser(v, __builtin_shufflevector(v, v, 2, 3, 0, 1));
    return lesser(v, __builtin_shufflevector(v, v, 1, 0, 3, 2))[0];
}

LAMI_INLINE vfloat look_up(const float table[LANES], vint indices) {
    const vuint bytes = (vuint)indices * 0x04040404 + 0x03020100;
    return (vfloat)wasm_i8x16_swizzle(wasm_v128_load(table), (v128_t)bytes);
}
