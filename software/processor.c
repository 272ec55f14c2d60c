/* __builtin_cpu_supports() would need the compiler's own library, which clang-cl does not link. */
#include "software/processor.h"

#include <cpuid.h>
#include <stdbool.h>

/* The registers that the operating system saves, as bits of XCR0. */
enum { SAVES_YMM = 0x06, SAVES_ZMM = 0xE6 };

typedef struct cpuid_leaf {
    unsigned a, b, c, d;
} cpuid_leaf;

static cpuid_leaf read_leaf(unsigned number) {
    cpuid_leaf leaf = {0};
    __get_cpuid_count(number, 0, &leaf.a, &leaf.b, &leaf.c, &leaf.d);
    return leaf;
}

static bool has_all(unsigned bits, unsigned wanted) {
    return (bits & wanted) == wanted;
}

unsigned lami_avx_lanes(void) {
    if (!has_all(read_leaf(1).c, bit_OSXSAVE | bit_AVX | bit_FMA | bit_POPCNT))
        return 4;
    unsigned saved;
    __asm__ volatile("xgetbv" : "=a"(saved) : "c"(0) : "edx");
    const cpuid_leaf extended = read_leaf(7);
    if (!has_all(saved, SAVES_YMM) || !has_all(extended.b, bit_AVX2 | bit_BMI))
        return 4;
    /* Processors that have AVX-512 without VBMI2 lower their clock for it. */
    const bool has_avx512 =
        has_all(saved, SAVES_ZMM) && has_all(extended.c, bit_AVX512VBMI2) &&
        has_all(extended.b, bit_AVX512F | bit_AVX512VL | bit_AVX512DQ | bit_AVX512BW | bit_BMI2);
    return has_avx512 ? 16 : 8;
}
