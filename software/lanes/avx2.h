/* The operations of lanes.h that need an instruction set, for AVX2 with FMA. portable.h says what
 * each does. */
#pragma once
#include <immintrin.h>

#define LANES_NAME "AVX2"

LAMI_INLINE vfloat splat(float v) {
    return _mm256_set1_ps(v);
}

LAMI_INLINE vfloat mul_add(vfloat a, vfloat b, vfloat c) {
    return _mm256_fmadd_ps(a, b, c);
}

LAMI_INLINE vfloat lesser(vfloat a, vfloat b) {
    return _mm256_min_ps(a, b);
}

LAMI_INLINE vfloat greater(vfloat a, vfloat b) {
    return _mm256_max_ps(a, b);
}

LAMI_INLINE vint lesser_ints(vint a, vint b) {
    return (vint)_mm256_min_epi32((__m256i)a, (__m256i)b);
}

LAMI_INLINE vint greater_ints(vint a, vint b) {
    return (vint)_mm256_max_epi32((__m256i)a, (__m256i)b);
}

LAMI_INLINE vfloat pick(vmask mask, vfloat if_set, vfloat if_clear) {
    return _mm256_blendv_ps(if_clear, if_set, (vfloat)mask);
}

LAMI_INLINE unsigned mask_bits(vmask mask) {
    return (unsigned)_mm256_movemask_ps((vfloat)mask);
}

LAMI_INLINE vmask mask_from_bits(unsigned bits) {
    return (vmask)_mm256_sllv_epi32(_mm256_set1_epi32((int)bits),
                                    _mm256_setr_epi32(31, 30, 29, 28, 27, 26, 25, 24));
}

LAMI_INLINE vint round_to_ints(vfloat v) {
    return (vint)_mm256_cvtps_epi32(v);
}

LAMI_INLINE vint whole_ramp(double start, double slope, int limit) {
    const __m256d step = _mm256_set1_pd(slope);
    const __m256d low = _mm256_fmadd_pd(step, _mm256_setr_pd(0, 1, 2, 3), _mm256_set1_pd(start));
    const __m256d high = _mm256_fmadd_pd(step, _mm256_setr_pd(4, 5, 6, 7), _mm256_set1_pd(start));
    const __m256d most = _mm256_set1_pd(limit);
    const __m256i whole = _mm256_setr_m128i(_mm256_cvttpd_epi32(_mm256_min_pd(low, most)),
                                            _mm256_cvttpd_epi32(_mm256_min_pd(high, most)));
    return (vint)_mm256_max_epi32(whole, _mm256_setzero_si256());
}

LAMI_INLINE vfloat round_down(vfloat v) {
    return _mm256_floor_ps(v);
}

LAMI_INLINE vfloat square_root(vfloat v) {
    return _mm256_sqrt_ps(v);
}

LAMI_INLINE vfloat rough_inverse_root(vfloat v) {
    return _mm256_rsqrt_ps(v);
}

LAMI_INLINE vfloat inverse_root(vfloat v) {
    const vfloat rough = rough_inverse_root(v); /* One Newton step doubles its 12 bits. */
    return rough * -0.5F * mul_add(v * rough, rough, _mm256_set1_ps(-3));
}

LAMI_INLINE float least_lane(vfloat v) {
    __m128 least = _mm_min_ps(_mm256_castps256_ps128(v), _mm256_extractf128_ps(v, 1));
    least = _mm_min_ps(least, _mm_movehl_ps(least, least));
    return _mm_cvtss_f32(_mm_min_ss(least, _mm_movehdup_ps(least)));
}

LAMI_INLINE vfloat look_up(const float table[LANES], vint indices) {
    return _mm256_permutevar8x32_ps(_mm256_loadu_ps(table), (__m256i)indices);
}

LAMI_INLINE vfloat load_halves(const float *low, const float *high) {
    return _mm256_loadu2_m128(high, low);
}

LAMI_INLINE void store_halves(float *low, float *high, vfloat v) {
    _mm_storeu_ps(high, _mm256_extractf128_ps(v, 1));
    _mm_storeu_ps(low, _mm256_castps256_ps128(v));
}

/* Loads and shuffles beat the gather instruction, by far on some processors. */
LAMI_INLINE vfloat4 load_quads(const float *const from[LANES]) {
    const __m256 a = _mm256_loadu2_m128(from[4], from[0]);
    const __m256 b = _mm256_loadu2_m128(from[5], from[1]);
    const __m256 c = _mm256_loadu2_m128(from[6], from[2]);
    const __m256 d = _mm256_loadu2_m128(from[7], from[3]);
    const __m256 xy_ab = _mm256_unpacklo_ps(a, b);
    const __m256 xy_cd = _mm256_unpacklo_ps(c, d);
    const __m256 zw_ab = _mm256_unpackhi_ps(a, b);
    const __m256 zw_cd = _mm256_unpackhi_ps(c, d);
    return (vfloat4){_mm256_shuffle_ps(xy_ab, xy_cd, 0x44), _mm256_shuffle_ps(xy_ab, xy_cd, 0xEE),
                     _mm256_shuffle_ps(zw_ab, zw_cd, 0x44), _mm256_shuffle_ps(zw_ab, zw_cd, 0xEE)};
}

LAMI_INLINE void store_past_cache(void *to, vint v) {
    _mm256_stream_si256(to, (__m256i)v);
}

LAMI_INLINE void finish_stores_past_cache(void) {
    _mm_sfence();
}
