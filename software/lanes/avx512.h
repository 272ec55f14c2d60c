/* The operations of lanes.h that need an instruction set, for AVX-512. portable.h says what each
 * does. */
#pragma once
#include <immintrin.h>

#define LANES_NAME "AVX-512"

LAMI_INLINE vfloat splat(float v) {
    return _mm512_set1_ps(v);
}

LAMI_INLINE vfloat mul_add(vfloat a, vfloat b, vfloat c) {
    return _mm512_fmadd_ps(a, b, c);
}

LAMI_INLINE vfloat lesser(vfloat a, vfloat b) {
    return _mm512_min_ps(a, b);
}

LAMI_INLINE vfloat greater(vfloat a, vfloat b) {
    return _mm512_max_ps(a, b);
}

LAMI_INLINE vint lesser_ints(vint a, vint b) {
    return (vint)_mm512_min_epi32((__m512i)a, (__m512i)b);
}

LAMI_INLINE vint greater_ints(vint a, vint b) {
    return (vint)_mm512_max_epi32((__m512i)a, (__m512i)b);
}

LAMI_INLINE vfloat pick(vmask mask, vfloat if_set, vfloat if_clear) {
    return (vfloat)_mm512_ternarylogic_epi32((__m512i)(mask >> 31), (__m512i)if_set,
                                             (__m512i)if_clear, 0xCA);
}

LAMI_INLINE unsigned mask_bits(vmask mask) {
    return _mm512_movepi32_mask((__m512i)mask);
}

LAMI_INLINE vmask mask_from_bits(unsigned bits) {
    return (vmask)(((vuint){0} + bits) << (vuint)(31 - lane_numbers()));
}

LAMI_INLINE vint round_to_ints(vfloat v) {
    return (vint)_mm512_cvtps_epi32(v);
}

LAMI_INLINE vint whole_ramp(double start, double slope, int limit) {
    const __m512d step = _mm512_set1_pd(slope);
    const __m512d numbers = _mm512_setr_pd(0, 1, 2, 3, 4, 5, 6, 7);
    const __m512d low = _mm512_fmadd_pd(step, numbers, _mm512_set1_pd(start));
    const __m512d high = _mm512_fmadd_pd(step, numbers + 8, _mm512_set1_pd(start));
    const __m512d most = _mm512_set1_pd(limit);
    const __m512i whole =
        _mm512_inserti64x4(_mm512_castsi256_si512(_mm512_cvttpd_epi32(_mm512_min_pd(low, most))),
                           _mm512_cvttpd_epi32(_mm512_min_pd(high, most)), 1);
    return (vint)_mm512_max_epi32(whole, _mm512_setzero_si512());
}

LAMI_INLINE vfloat round_down(vfloat v) {
    return _mm512_floor_ps(v);
}

LAMI_INLINE vfloat square_root(vfloat v) {
    return _mm512_sqrt_ps(v);
}

LAMI_INLINE vfloat rough_inverse_root(vfloat v) {
    return _mm512_rsqrt14_ps(v);
}

LAMI_INLINE vfloat inverse_root(vfloat v) {
    const vfloat rough = rough_inverse_root(v);
    return rough * -0.5F * mul_add(v * rough, rough, splat(-3));
}

LAMI_INLINE float least_lane(vfloat v) {
    return _mm512_reduce_min_ps(v);
}

LAMI_INLINE vfloat look_up(const float table[LANES], vint indices) {
    return _mm512_permutexvar_ps((__m512i)indices, _mm512_loadu_ps(table));
}

LAMI_INLINE vfloat load_halves(const float *low, const float *high) {
    return _mm512_insertf32x8(_mm512_castps256_ps512(_mm256_loadu_ps(low)), _mm256_loadu_ps(high),
                              1);
}

LAMI_INLINE void store_halves(float *low, float *high, vfloat v) {
    _mm256_storeu_ps(high, _mm512_extractf32x8_ps(v, 1));
    _mm256_storeu_ps(low, _mm512_castps512_ps256(v));
}

LAMI_INLINE __m512 load_every_fourth(const float *const *from) {
    return _mm512_insertf32x8(_mm512_castps256_ps512(_mm256_loadu2_m128(from[4], from[0])),
                              _mm256_loadu2_m128(from[12], from[8]), 1);
}

LAMI_INLINE vfloat4 load_quads(const float *const from[LANES]) {
    const __m512 a = load_every_fourth(from);
    const __m512 b = load_every_fourth(from + 1);
    const __m512 c = load_every_fourth(from + 2);
    const __m512 d = load_every_fourth(from + 3);
    const __m512 xy_ab = _mm512_unpacklo_ps(a, b);
    const __m512 xy_cd = _mm512_unpacklo_ps(c, d);
    const __m512 zw_ab = _mm512_unpackhi_ps(a, b);
    const __m512 zw_cd = _mm512_unpackhi_ps(c, d);
    return (vfloat4){_mm512_shuffle_ps(xy_ab, xy_cd, 0x44), _mm512_shuffle_ps(xy_ab, xy_cd, 0xEE),
                     _mm512_shuffle_ps(zw_ab, zw_cd, 0x44), _mm512_shuffle_ps(zw_ab, zw_cd, 0xEE)};
}

LAMI_INLINE void store_past_cache(void *to, vint v) {
    _mm512_stream_si512(to, (__m512i)v);
}

LAMI_INLINE void finish_stores_past_cache(void) {
    _mm_sfence();
}
