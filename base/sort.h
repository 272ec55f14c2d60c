/* A radix sort, and the Morton codes that make it a spatial sort. */
#pragma once
#include "base/base.h"

/* An item is a 32-bit key above a 32-bit value, such as an index. */
static inline uint64_t lami_sort_item(uint32_t key, uint32_t value) {
    return (uint64_t)key << 32 | value;
}

static inline uint32_t lami_sort_key(uint64_t item) {
    return (uint32_t)(item >> 32);
}

static inline uint32_t lami_sort_value(uint64_t item) {
    return (uint32_t)item;
}

/* Sorts by rising key, and keeps the order of equal keys. `scratch` has room for `count` items,
 * which is below 2^32. Large sorts use the worker pool. Never allocates. */
void lami_sort(uint64_t *items, uint64_t *scratch, size_t count);

/* A key that sorts as the float does. */
static inline uint32_t lami_float_key(float value) {
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits & 0x80000000U ? ~bits : bits | 0x80000000U;
}

#define LAMI_MORTON_CELLS 1024

static inline uint32_t lami_spread_bits(uint32_t x) {
    x = (x | x << 16) & 0x030000FFU;
    x = (x | x << 8) & 0x0300F00FU;
    x = (x | x << 4) & 0x030C30C3U;
    return (x | x << 2) & 0x09249249U;
}

/* Interleaves three coordinates below LAMI_MORTON_CELLS into 30 bits. */
static inline uint32_t lami_morton(uint32_t x, uint32_t y, uint32_t z) {
    return lami_spread_bits(x) << 2 | lami_spread_bits(y) << 1 | lami_spread_bits(z);
}
