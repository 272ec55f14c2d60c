#include "base/map.h"
#include "tests/support/support.h"

enum { KEYS = 40, VALUES = 5 };

static void check_key(const lami_map *map, uint64_t key, const bool present[VALUES]) {
    bool found[VALUES] = {0};
    size_t cursor = 0;
    for (uint32_t value; (value = lami_map_next(map, key, &cursor)) != LAM_NONE;) {
        cr_assert(value < VALUES && !found[value]);
        found[value] = true;
    }
    cr_assert_arr_eq(found, present, sizeof found);
}

Test(map, equals_a_plain_table_over_random_edits_with_repeated_keys) {
    test_random random = {1};
    bool present[KEYS][VALUES] = {0};
    lami_map map = {0};
    for (int step = 0; step < 2000; step++) {
        const uint32_t key = test_random_below(&random, KEYS);
        const uint32_t value = test_random_below(&random, VALUES);
        if (present[key][value])
            lami_map_remove(&map, key, value);
        else
            cr_ok(lami_map_insert(&map, key, value));
        present[key][value] = !present[key][value];
        const uint32_t probe = test_random_below(&random, KEYS);
        check_key(&map, probe, present[probe]);
    }
    lami_map_finish(&map);
}

Test(map, takes_as_many_entries_as_were_reserved_without_allocating) {
    test_watch_allocations();
    lami_map map = {0};
    cr_assert_eq(lami_map_find(&map, 7), LAM_NONE);
    cr_ok(lami_map_reserve(&map, 96));
    for (uint32_t i = 0; i < 96; i++)
        cr_ok(lami_map_insert(&map, (uint64_t)i << 40, i));
    cr_assert_eq(test_allocation_count(), 1);
    cr_assert_eq(lami_map_find(&map, (uint64_t)95 << 40), 95);
    lami_map_finish(&map);
}
