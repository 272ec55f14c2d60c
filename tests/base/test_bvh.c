#include "base/bvh.h"
#include "base/linear.h"
#include "tests/support/support.h"

enum { MOST_BOXES = 100000 };

static lam_box boxes[MOST_BOXES];
static bool present[MOST_BOXES];
static lami_bvh tree;
static test_random generator = {7};

static void finish(void) {
    lami_bvh_finish(&tree);
}

TestSuite(bvh, .fini = finish);

static bool give_box(void *user, uint32_t key, lam_box *box) {
    (void)user;
    *box = boxes[key];
    return present[key];
}

static lam_box cube(lam_vec3 corner, double side) {
    return (lam_box){corner, lami_add(corner, lami_vec3(side, side, side))};
}

static lam_box random_box(double largest_side) {
    const lam_vec3 corner = test_random_point(&generator, 0, 100);
    return (lam_box){corner, lami_add(corner, test_random_point(&generator, 0, largest_side))};
}

static void put(uint32_t key, lam_box box) {
    cr_ok(lami_bvh_reserve(&tree, key + 1));
    boxes[key] = box;
    present[key] = true;
    lami_bvh_touch(&tree, key);
}

static void take_out(uint32_t key) {
    present[key] = false;
    lami_bvh_touch(&tree, key);
}

static void update(void) {
    cr_ok(lami_bvh_update(&tree, give_box, NULL));
}

static void fill(uint32_t count) {
    for (uint32_t key = 0; key < count; key++)
        put(key, random_box(1));
    update();
}

static void rebuild(uint32_t count) {
    lami_bvh_finish(&tree);
    for (uint32_t key = 0; key < count; key++)
        put(key, boxes[key]);
    update();
}

typedef struct query {
    lam_box region;
    uint64_t tests, found;
} query;

static bool overlaps(void *user, const lam_box *box) {
    query *q = user;
    q->tests++;
    return lami_boxes_overlap(&q->region, box);
}

static void note_key(void *user, uint32_t key) {
    ((query *)user)->found += test_random_bits(&(test_random){key});
}

static void compare_with_brute_force(lam_box region, uint32_t count) {
    query fast = {.region = region};
    query slow = fast;
    lami_bvh_query(&tree, overlaps, note_key, &fast);
    for (uint32_t key = 0; key < count; key++)
        if (present[key] && overlaps(&slow, &boxes[key]))
            note_key(&slow, key);
    cr_assert_eq(fast.found, slow.found);
}

/* The mean number of boxes that a query tests to find one leaf. */
static double query_cost(uint32_t count) {
    query q = {0};
    for (uint32_t i = 0; i < 500; i++) {
        q.region = boxes[i * (count / 500)];
        lami_bvh_query(&tree, overlaps, note_key, &q);
    }
    return (double)q.tests / 500;
}

static uint32_t height(void) {
    return tree.nodes.data[tree.root].height;
}

Test(bvh, equals_brute_force_over_random_batches_of_edits) {
    enum { COUNT = 1500 };
    cr_ok(lami_bvh_reserve(&tree, COUNT));
    for (int round = 0; round < 300; round++) {
        const uint32_t edits = 1 + test_random_below(&generator, round % 20 == 19 ? COUNT : 20);
        for (uint32_t i = 0; i < edits; i++) {
            const uint32_t key = test_random_below(&generator, COUNT);
            if (test_random_below(&generator, 3) == 0)
                take_out(key);
            else
                put(key, random_box(key % 50 ? 5 : 90));
        }
        update();
        cr_ok(lami_bvh_check(&tree));
        compare_with_brute_force(random_box(50), COUNT);
    }
}

Test(bvh, can_be_emptied_singly_or_at_once_and_filled_again) {
    for (uint32_t batch = 1; batch <= 300; batch += 299) {
        fill(300);
        for (uint32_t key = 0; key < 300; key++) {
            take_out(key);
            if ((key + 1) % batch == 0)
                update();
        }
        cr_ok(lami_bvh_check(&tree));
        cr_assert_eq(tree.leaf_count, 0);
        compare_with_brute_force(cube(lami_vec3(0, 0, 0), 200), 300);
    }
}

Test(bvh, one_edit_writes_a_logarithmic_number_of_nodes) {
    for (uint32_t count = 1000; count <= MOST_BOXES; count *= 100) {
        fill(count);
        uint64_t most = 0;
        for (int i = 0; i < 2000; i++) {
            const uint64_t before = tree.nodes_updated;
            put(test_random_below(&generator, count), random_box(1));
            update();
            most = LAMI_MAX(most, tree.nodes_updated - before);
        }
        cr_assert_leq((double)most, 6 * log2(count));
        cr_assert_leq(tree.nodes.capacity, 2 * count + count / 2);
    }
}

Test(bvh, stays_fast_after_every_leaf_has_moved_singly) {
    enum { COUNT = 30000 };
    fill(COUNT);
    for (uint32_t key = 0; key < COUNT; key++) {
        put(key, random_box(1));
        update();
    }
    cr_ok(lami_bvh_check(&tree));
    const double worn = query_cost(COUNT);
    rebuild(COUNT);
    cr_assert_leq(worn, 2 * query_cost(COUNT));
}

static lam_box awkward_box(int kind, uint32_t key) {
    switch (kind) {
    case 0: /* All the same. */
        return cube(lami_vec3(1, 2, 3), 1);
    case 1: /* Points in a row. */
        return cube(lami_vec3(key, 0, 0), 0);
    case 2: /* Ever farther apart. */
        return cube(lami_vec3(pow(1.05, key), 0, 0), 1);
    case 3: /* Each around the last. */
        return cube(lami_vec3(-(double)key, -(double)key, -(double)key), 2.0 * key);
    default: /* Some empty, and some so large that their surfaces overflow. */
        return key % 3 ? cube(lami_vec3(key, 0, 0), key % 2 ? 1e300 : 1) : lami_box_empty();
    }
}

Test(bvh, stays_low_for_awkward_boxes_whether_added_singly_or_at_once) {
    enum { COUNT = 4096 };
    for (int kind = 0; kind < 5; kind++) {
        lami_bvh_finish(&tree);
        for (uint32_t key = 0; key < COUNT; key++) {
            put(key, awkward_box(kind, key));
            update();
        }
        cr_ok(lami_bvh_check(&tree));
        cr_assert_leq(height(), 40, "kind %d has height %u", kind, height());
        cr_assert_eq(tree.edits_since_build, COUNT, "kind %d was rebuilt", kind);
        rebuild(COUNT);
        cr_ok(lami_bvh_check(&tree));
        cr_assert_leq(height(), 24, "kind %d has height %u", kind, height());
        compare_with_brute_force(cube(lami_vec3(0, 0, 0), 500), COUNT);
    }
}

Test(bvh, a_far_off_leaf_does_not_slow_queries_among_the_others) {
    enum { COUNT = 10000 };
    fill(COUNT);
    const double before = query_cost(COUNT);
    boxes[1] = cube(lami_vec3(1e9, 1e9, 1e9), 1);
    rebuild(COUNT);
    cr_assert_leq(query_cost(COUNT), 1.2 * before);
}

Test(bvh, is_the_same_at_any_thread_count) {
    cr_ok(lam_set_thread_count(1));
    fill(50000);
    lami_bvh serial = tree;
    tree = (lami_bvh){0};
    cr_ok(lam_set_thread_count(5));
    rebuild(50000);
    cr_assert_arr_eq(serial.nodes.data, tree.nodes.data, tree.nodes.count * sizeof(lami_bvh_node));
    lami_bvh_finish(&serial);
}

Test(bvh, keeps_its_edits_when_memory_runs_out) {
    test_watch_allocations();
    fill(10);
    for (uint32_t key = 0; key < 500; key++)
        put(key, random_box(1));
    for (size_t failing = 1; tree.pending_count > 0; failing++) {
        test_fail_allocation(failing);
        const lam_status status = lami_bvh_update(&tree, give_box, NULL);
        cr_assert_eq(status, test_allocation_failed() ? LAM_ERROR_MEMORY : LAM_OK);
        cr_ok(lami_bvh_check(&tree));
    }
    compare_with_brute_force(cube(lami_vec3(0, 0, 0), 200), 500);
}
