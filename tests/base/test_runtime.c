#include "base/base.h"
#include "tests/support/support.h"

Test(error, a_message_can_quote_the_previous_one) {
    lam_fail(LAM_ERROR_IO, "no such file");
    cr_assert_eq(lam_fail(LAM_ERROR_FORMAT, "a.stl: %s", lam_error_message()), LAM_ERROR_FORMAT);
    cr_assert_str_eq(lam_error_message(), "a.stl: no such file");
}

Test(error, a_long_message_is_cut_between_characters) {
    char name[3001] = "";
    for (size_t i = 0; i < 3000; i++)
        name[i] = "€"[i % 3];
    lam_fail(LAM_ERROR_IO, "x%s", name);
    cr_assert_str_eq(lam_error_message() + strlen(lam_error_message()) - 6, "€...");
}

typedef struct old_desc {
    size_t struct_size;
    uint64_t first;
} old_desc;

typedef struct new_desc {
    size_t struct_size;
    uint64_t first, second;
} new_desc;

Test(desc, an_older_struct_gets_defaults_and_a_newer_one_must_leave_its_tail_zero) {
    new_desc newer;
    cr_ok(LAMI_READ_DESC(newer, LAM_DESC(old_desc, .first = 1)));
    cr_assert(newer.first == 1 && newer.second == 0);
    old_desc older;
    cr_ok(LAMI_READ_DESC(older, LAM_DESC(new_desc, .first = 2)));
    cr_assert_eq(older.first, 2);
    cr_fails(LAMI_READ_DESC(older, LAM_DESC(new_desc, .second = 3)), LAM_ERROR_UNSUPPORTED);
    cr_fails(LAMI_READ_DESC(older, &(old_desc){.first = 1}), LAM_ERROR_ARGUMENT);
}

Test(desc, a_result_fills_only_the_size_that_the_caller_gave) {
    const new_desc result = {sizeof result, 1, 2};
    new_desc out = {sizeof(old_desc), 9, 9};
    cr_ok(LAMI_WRITE_DESC(&out, result));
    cr_assert(out.struct_size == sizeof(old_desc) && out.first == 1 && out.second == 9);
}

Test(memory, a_size_that_overflows_is_refused) {
    cr_assert_null(lam_alloc(SIZE_MAX / 2 + 2, 2));
    cr_assert_null(lami_alloc_aligned(SIZE_MAX - 1, 1));
    cr_assert(strstr(lam_error_message(), "out of memory"));
}

Test(memory, the_allocator_serves_aligned_blocks_and_cannot_change_once_used) {
    test_watch_allocations();
    void *block = lami_alloc_aligned(3, 5);
    cr_assert_eq((uintptr_t)block % LAMI_CACHE_LINE, 0);
    cr_assert_eq(test_live_blocks(), 1);
    cr_fails(lam_set_allocator(NULL), LAM_ERROR_STATE);
    lami_free_aligned(block);
    cr_assert_eq(test_live_blocks(), 0);
}

typedef struct tally {
    atomic_int calls[100];
    atomic_int inside[LAM_MAX_THREADS];
    atomic_int faults;
    unsigned limit;
} tally;

static void count_call(void *user, size_t index, unsigned worker) {
    tally *t = user;
    t->faults += worker >= t->limit || t->inside[worker]++ != 0;
    t->calls[index]++;
    t->inside[worker]--;
}

static void run_and_check(size_t count, unsigned limit) {
    tally t = {.limit = limit};
    lam_parallel_for(count, limit, count_call, &t);
    for (size_t i = 0; i < LAMI_COUNT(t.calls); i++)
        cr_near(t.calls[i], i < count, 0);
    cr_near(t.faults, 0, 0);
}

Test(parallel, each_index_runs_once_within_the_worker_limit) {
    cr_ok(lam_set_thread_count(4));
    for (unsigned round = 0; round < 2000; round++)
        run_and_check(round % 101, 1 + round % 5);
}

static void meet(void *user, size_t index, unsigned worker) {
    (void)index, (void)worker;
    atomic_int *arrived = user;
    ++*arrived;
    run_and_check(10, 1);
    for (const double deadline = lam_clock() + 60; *arrived < 3;)
        if (lam_clock() > deadline)
            *arrived = 100;
}

Test(parallel, work_runs_side_by_side_and_may_nest) {
    cr_ok(lam_set_thread_count(3));
    atomic_int arrived = 0;
    lam_parallel_for(3, 0, meet, &arrived);
    cr_assert_eq(arrived, 3);
    cr_fails(lam_set_thread_count(LAM_MAX_THREADS + 1), LAM_ERROR_ARGUMENT);
}
