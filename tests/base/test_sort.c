#include "base/sort.h"
#include "tests/support/support.h"

#include <stdlib.h>

static int compare(const void *a, const void *b) {
    const uint64_t x = *(const uint64_t *)a;
    const uint64_t y = *(const uint64_t *)b;
    return (x > y) - (x < y);
}

Test(sort, equals_qsort_and_keeps_the_order_of_equal_keys) {
    static uint64_t items[40001], expected[40001], scratch[40001];
    const uint32_t counts[] = {0, 1, 48, 49, 1000, 40001};
    const uint32_t masks[] = {0, 0xFF00, 0xC0000003, UINT32_MAX};
    test_random random = {3};
    for (size_t c = 0; c < LAMI_COUNT(counts); c++)
        for (size_t m = 0; m < LAMI_COUNT(masks); m++) {
            for (uint32_t i = 0; i < counts[c]; i++)
                items[i] = expected[i] =
                    lami_sort_item((uint32_t)test_random_bits(&random) & masks[m], i);
            lami_sort(items, scratch, counts[c]);
            qsort(expected, counts[c], sizeof *expected, compare);
            cr_assert_arr_eq(items, expected, sizeof items);
        }
}

Test(sort, float_keys_rise_with_their_floats) {
    const float rising[] = {-1e30F, -2, -1e-30F, 0, 1e-30F, 1, 1.5F, 1e30F};
    for (size_t i = 1; i < LAMI_COUNT(rising); i++)
        cr_assert_lt(lami_float_key(rising[i - 1]), lami_float_key(rising[i]));
}
