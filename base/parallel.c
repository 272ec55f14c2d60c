/* The worker pool. The caller always works too, and waits only for workers that really joined its
 * task, so a worker that is slow to wake never delays a short one. */
#include "base/background.h"
#include "base/platform.h"

/* A frame is several short tasks in a row, and waking a sleeping thread takes longer than most
 * gaps between them, so threads poll for this long before they sleep. */
#define POLL_SECONDS 200e-6

/* Set in `gate` while workers may join. The bits below it count those that are inside. */
#define GATE_OPEN 0x10000U

typedef struct task {
    void (*work)(void *user, size_t index, unsigned worker);
    void *user;
    size_t count;
    unsigned workers;
} task;

static struct {
    atomic_uint wanted_threads; /* 0: one per core. */
    atomic_uint cores;
    atomic_bool is_busy; /* Whoever sets this owns `started` and writes `task`. */
    atomic_bool is_stopping;
    unsigned started; /* Workers 1 to `started` exist. */
    bool watches_forks;
    task task;
    _Alignas(LAMI_CACHE_LINE) atomic_uint serial; /* Changes with each task. */
    _Alignas(LAMI_CACHE_LINE) atomic_uint gate;
    _Alignas(LAMI_CACHE_LINE) atomic_size_t next_index;
} pool;

lam_status lam_set_thread_count(unsigned count) {
    LAMI_REQUIRE(count <= LAM_MAX_THREADS, "%u threads are more than the limit of %d", count,
                 LAM_MAX_THREADS);
    atomic_store(&pool.wanted_threads, count);
    return LAM_OK;
}

unsigned lam_thread_count(void) {
    const unsigned wanted = atomic_load(&pool.wanted_threads);
    if (wanted)
        return wanted;
    if (atomic_load(&pool.cores) == 0) {
        const unsigned cores = lami_core_count();
        atomic_store(&pool.cores, LAMI_MIN(cores, LAM_MAX_THREADS));
    }
    return atomic_load(&pool.cores);
}

static void wait_while(const atomic_uint *word, unsigned value) {
    const double deadline = lam_clock() + POLL_SECONDS;
    while (atomic_load(word) == value) {
        if (lam_clock() < deadline)
            lami_thread_yield();
        else
            lami_sleep_while(word, value);
    }
}

static void take_indices(unsigned worker) {
    const task current = pool.task;
    while (worker < current.workers) {
        const size_t index = atomic_fetch_add_explicit(&pool.next_index, 1, memory_order_relaxed);
        if (index >= current.count)
            break;
        current.work(current.user, index, worker);
    }
}

static bool pass_gate(void) {
    unsigned gate = atomic_load(&pool.gate);
    while (gate & GATE_OPEN)
        if (atomic_compare_exchange_weak(&pool.gate, &gate, gate + 1))
            return true;
    return false;
}

static void run_worker(unsigned worker) {
    for (;;) {
        const unsigned serial = atomic_load(&pool.serial);
        if (atomic_load(&pool.is_stopping))
            return;
        if (pass_gate()) {
            take_indices(worker);
            if (atomic_fetch_sub(&pool.gate, 1) == 1)
                lami_wake();
        }
        wait_while(&pool.serial, serial);
    }
}

static void forget_workers(void) {
    pool.started = 0;
    atomic_store(&pool.gate, 0);
    atomic_store(&pool.is_busy, false);
}

/* If a thread cannot start, the others do its share. */
static void start_workers(unsigned count) {
    if (!pool.watches_forks)
        lami_on_fork(forget_workers);
    pool.watches_forks = true;
    while (pool.started < count && lami_thread_start(pool.started + 1, run_worker))
        pool.started++;
}

/* No worker may outlive the library's code, which a host can unload. The pool stays busy. */
__attribute__((destructor)) static void stop_workers(void) {
    if (!lami_threads_end_at_unload() || atomic_exchange(&pool.is_busy, true))
        return;
    atomic_store(&pool.is_stopping, true);
    atomic_fetch_add(&pool.serial, 1);
    lami_wake();
    for (unsigned worker = 1; worker <= pool.started; worker++)
        lami_thread_join(worker);
}

static void share_task(task shared) {
    pool.task = shared;
    atomic_store_explicit(&pool.next_index, 0, memory_order_relaxed);
    atomic_store(&pool.gate, GATE_OPEN);
    atomic_fetch_add(&pool.serial, 1);
    lami_wake();
    start_workers(shared.workers - 1);

    take_indices(0);
    for (unsigned inside = atomic_fetch_sub(&pool.gate, GATE_OPEN) - GATE_OPEN; inside > 0;
         inside = atomic_load(&pool.gate))
        wait_while(&pool.gate, inside);
}

void lam_parallel_for(size_t count, unsigned workers,
                      void (*work)(void *user, size_t index, unsigned worker), void *user) {
    if (!work)
        return;
    const unsigned threads = lam_thread_count();
    workers = workers ? LAMI_MIN(workers, threads) : threads;
    if (count > 1 && workers > 1 && !lami_in_background() &&
        !atomic_exchange(&pool.is_busy, true)) {
        share_task((task){work, user, count, workers});
        atomic_store(&pool.is_busy, false);
        return;
    }
    for (size_t index = 0; index < count; index++)
        work(user, index, 0);
}
