/* Several floats or ints at once. Kernels are written over this header, with C's own operators for
 * arithmetic, and are compiled once for each instruction set, with as many lanes as its registers
 * have. Nothing that they draw depends on that number. */
#pragma once
#include "base/base.h"
#include "software/lanes/names.h"

/* EACH_LANE(F) is the list F(0), F(1)... for an initializer or a shuffle. */
#define FOUR_LANES(F, n) F(n), F((n) + 1), F((n) + 2), F((n) + 3)
#if LANES == 4
#define EACH_LANE(F) FOUR_LANES(F, 0)
#elif LANES == 8
#define EACH_LANE(F) FOUR_LANES(F, 0), FOUR_LANES(F, 4)
#elif LANES == 16
#define EACH_LANE(F) FOUR_LANES(F, 0), FOUR_LANES(F, 4), FOUR_LANES(F, 8), FOUR_LANES(F, 12)
#endif

#define ALL_LANES ((1U << LANES) - 1)

/* Keeps vectors in registers, and lets constant arguments specialize a function. */
#ifdef __OPTIMIZE__
#define LAMI_INLINE static inline __attribute__((always_inline))
#else
#define LAMI_INLINE static inline
#endif
#define LAMI_UNROLLED _Pragma("GCC unroll 16")

/* Goes through the numbers of the lanes whose bits are set. */
#define FOR_EACH_LANE(lane, bits)                                                                  \
    for (unsigned lane##_bits = (bits), (lane) = 0;                                                \
         lane##_bits && ((lane) = (unsigned)__builtin_ctz(lane##_bits), true);                     \
         lane##_bits &= lane##_bits - 1)

typedef float vfloat __attribute__((vector_size(4 * LANES)));
typedef int32_t vint __attribute__((vector_size(4 * LANES)));
typedef uint32_t vuint __attribute__((vector_size(4 * LANES)));

/* A lane of a mask is set if its sign bit is, so any negative number will do. Combine masks with
 * &, | and ~. */
typedef vint vmask;

typedef struct vfloat3 {
    vfloat x, y, z;
} vfloat3;

typedef struct vfloat4 {
    vfloat x, y, z, w;
} vfloat4;

/* 0, 1, 2... */
LAMI_INLINE vint lane_numbers(void) {
#define NUMBER(i) (i)
    return (vint){EACH_LANE(NUMBER)};
}

LAMI_INLINE vint splat_int(int32_t v) {
    return (vint){0} + v;
}

LAMI_INLINE vmask is_less(vfloat a, vfloat b) {
    return a < b;
}

LAMI_INLINE vmask is_at_most(vfloat a, vfloat b) {
    return a <= b;
}

LAMI_INLINE vmask is_equal(vfloat a, vfloat b) {
    return a == b;
}

LAMI_INLINE vmask are_equal_ints(vint a, vint b) {
    return a == b;
}

#if LANES == 16
#include "software/lanes/avx512.h"
#elif LANES == 8
#include "software/lanes/avx2.h"
#elif defined(LANES_OF_NEON)
#include "software/lanes/neon.h"
#elif defined(__wasm_simd128__)
#include "software/lanes/wasm.h"
#else
#include "software/lanes/portable.h"
#endif

/* first, first + 1, first + 2... */
LAMI_INLINE vfloat count_from(float first) {
    return first + __builtin_convertvector(lane_numbers(), vfloat);
}

/* The mask of the first `count` lanes; any count will do. */
LAMI_INLINE vmask first_lanes(int count) {
    return lane_numbers() - count;
}

/* Takes words one by one, where a load of them all would wait for the stores that made them. */
LAMI_INLINE vint join_words(const uint32_t words[LANES]) {
#define WORD(i) words[i]
    return (vint)(vuint){EACH_LANE(WORD)};
}

/* Loads and stores need no alignment. Typed as floats and ints, they alias nothing else, so the
 * compiler may keep pointers and counts in registers across them. */
typedef vfloat unaligned_floats __attribute__((aligned(4)));
typedef vuint unaligned_ints __attribute__((aligned(4)));

LAMI_INLINE vfloat load(const float *from) {
    return *(const unaligned_floats *)from;
}

LAMI_INLINE vint load_ints(const uint32_t *from) {
    return (vint)(*(const unaligned_ints *)from);
}

LAMI_INLINE void store(float *to, vfloat v) {
    *(unaligned_floats *)to = v;
}

LAMI_INLINE void store_ints(uint32_t *to, vint v) {
    *(unaligned_ints *)to = (vuint)v;
}

LAMI_INLINE vint pick_ints(vmask mask, vint if_set, vint if_clear) {
    return (vint)pick(mask, (vfloat)if_set, (vfloat)if_clear);
}

LAMI_INLINE void store_ints_where(vmask mask, uint32_t *to, vint v) {
    store_ints(to, pick_ints(mask, v, load_ints(to)));
}

LAMI_INLINE bool any_lane(vmask mask) {
    return mask_bits(mask) != 0;
}

LAMI_INLINE bool is_all_zero(vint v) {
    return mask_bits(are_equal_ints(v, splat_int(0))) == ALL_LANES;
}

/* Between the samples of a row, in two vectors, and the pixels that pairs of them make. */
#define EVEN(i) (2 * (i))
#define ODD(i) (2 * (i) + 1)
#define LOW_HALF(i) ((i) / 2)
#define HIGH_HALF(i) ((LANES + (i)) / 2)

LAMI_INLINE vint even_lanes(vint a, vint b) {
    return __builtin_shufflevector(a, b, EACH_LANE(EVEN));
}

LAMI_INLINE vint odd_lanes(vint a, vint b) {
    return __builtin_shufflevector(a, b, EACH_LANE(ODD));
}

LAMI_INLINE vint doubled_low_lanes(vint v) {
    return __builtin_shufflevector(v, v, EACH_LANE(LOW_HALF));
}

LAMI_INLINE vint doubled_high_lanes(vint v) {
    return __builtin_shufflevector(v, v, EACH_LANE(HIGH_HALF));
}

LAMI_INLINE vmask is_negative(vfloat v) {
    return (vmask)v;
}

LAMI_INLINE vfloat to_floats(vint v) {
    return __builtin_convertvector(v, vfloat);
}

/* Bits `first` to `first + count - 1` of each lane. */
LAMI_INLINE vint bit_field(vint v, int first, int count) {
    return (vint)((vuint)v >> first) & ((1 << count) - 1);
}

LAMI_INLINE vint shift_up(vint v, int count) {
    return (vint)((vuint)v << count);
}

LAMI_INLINE vfloat negate_where(vmask mask, vfloat v) {
    return (vfloat)((vint)v ^ (mask & INT32_MIN));
}

LAMI_INLINE vfloat absolute(vfloat v) {
    return (vfloat)((vint)v & INT32_MAX);
}

/* What is not a number becomes `low`. */
LAMI_INLINE vfloat clamp(vfloat v, float low, float high) {
    return lesser(greater(v, splat(low)), splat(high));
}

/* For positive numbers. Four lanes have no estimate that is quicker than the root itself. */
LAMI_INLINE vfloat rough_root(vfloat v) {
    return LANES == 4 ? square_root(v) : v * rough_inverse_root(v);
}

LAMI_INLINE vfloat mix(vfloat a, vfloat b, vfloat share_of_b) {
    return mul_add(b - a, share_of_b, a);
}

LAMI_INLINE float greatest_lane(vfloat v) {
    return -least_lane(-v);
}

/* terms[0] + terms[1] x + terms[2] x^2... */
LAMI_INLINE vfloat polynomial(vfloat x, const float *terms, int count) {
    vfloat sum = splat(terms[count - 1]);
    LAMI_UNROLLED
    for (int i = count - 2; i >= 0; i--)
        sum = mul_add(sum, x, splat(terms[i]));
    return sum;
}

/* For positive numbers. The error shrinks toward 1, where a high power would magnify it. */
LAMI_INLINE vfloat logarithm2(vfloat v) {
    static const float terms[] = {1.4422254F, -0.72364589F, 0.51275561F, -0.33570274F};
    const int32_t root_half = 0x3F3504F3;
    const vint exponent = (((vint)v & INT32_MAX) - root_half) >> 23;
    const vfloat rest = (vfloat)((vuint)v - (vuint)shift_up(exponent, 23)) - 1;
    return mul_add(rest, polynomial(rest, terms, 4), to_floats(exponent));
}

/* Two to a power from -126 to 127, good to 1 part in 10,000. */
LAMI_INLINE vfloat exponential2(vfloat v) {
    static const float terms[] = {1, 0.69328304F, 0.24221235F, 0.055009282F};
    const vint whole = round_to_ints(v);
    return (vfloat)((vuint)polynomial(v - to_floats(whole), terms, 4) + (vuint)shift_up(whole, 23));
}

/* For a base up to 1 and an exponent that is not negative. It never underflows, as that is slow. */
LAMI_INLINE vfloat power(vfloat base, vfloat exponent) {
    return exponential2(greater(logarithm2(greater(base, splat(1e-30F))) * exponent, splat(-40)));
}

LAMI_INLINE vfloat3 splat3(const float v[3]) {
    return (vfloat3){splat(v[0]), splat(v[1]), splat(v[2])};
}

LAMI_INLINE vfloat3 xyz(vfloat4 v) {
    return (vfloat3){v.x, v.y, v.z};
}

LAMI_INLINE vfloat3 add3(vfloat3 a, vfloat3 b) {
    return (vfloat3){a.x + b.x, a.y + b.y, a.z + b.z};
}

LAMI_INLINE vfloat3 subtract3(vfloat3 a, vfloat3 b) {
    return (vfloat3){a.x - b.x, a.y - b.y, a.z - b.z};
}

LAMI_INLINE vfloat3 multiply3(vfloat3 a, vfloat3 b) {
    return (vfloat3){a.x * b.x, a.y * b.y, a.z * b.z};
}

LAMI_INLINE vfloat3 scale3(vfloat3 v, vfloat factor) {
    return (vfloat3){v.x * factor, v.y * factor, v.z * factor};
}

/* sum + v * factor */
LAMI_INLINE vfloat3 add_scaled3(vfloat3 sum, vfloat3 v, vfloat factor) {
    return (vfloat3){mul_add(v.x, factor, sum.x), mul_add(v.y, factor, sum.y),
                     mul_add(v.z, factor, sum.z)};
}

LAMI_INLINE vfloat3 mix3(vfloat3 a, vfloat3 b, vfloat share_of_b) {
    return add_scaled3(a, subtract3(b, a), share_of_b);
}

LAMI_INLINE vfloat3 pick3(vmask mask, vfloat3 if_set, vfloat3 if_clear) {
    return (vfloat3){pick(mask, if_set.x, if_clear.x), pick(mask, if_set.y, if_clear.y),
                     pick(mask, if_set.z, if_clear.z)};
}

LAMI_INLINE vfloat3 clamp3(vfloat3 v, float low, float high) {
    return (vfloat3){clamp(v.x, low, high), clamp(v.y, low, high), clamp(v.z, low, high)};
}

LAMI_INLINE vfloat dot3(vfloat3 a, vfloat3 b) {
    return mul_add(a.x, b.x, mul_add(a.y, b.y, a.z * b.z));
}

LAMI_INLINE vfloat3 cross3(vfloat3 a, vfloat3 b) {
    return (vfloat3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

/* The zero vector stays zero. */
LAMI_INLINE vfloat3 normalize3(vfloat3 v) {
    return scale3(v, inverse_root(greater(dot3(v, v), splat(1e-36F))));
}

/* The sum of three vectors, weighted by the components of `weights`. */
LAMI_INLINE vfloat3 blend3(const vfloat3 v[3], vfloat3 weights) {
    return add_scaled3(add_scaled3(scale3(v[0], weights.x), v[1], weights.y), v[2], weights.z);
}

/* One row of an affine transform, applied to points. */
LAMI_INLINE vfloat apply_row(const float row[4], vfloat3 p) {
    return mul_add(splat(row[0]), p.x,
                   mul_add(splat(row[1]), p.y, mul_add(splat(row[2]), p.z, splat(row[3]))));
}
