#include "base/background.h"

#include "base/platform.h"

enum { THREAD_INDEX = 0 }; /* The pool's threads count from 1. */

static struct {
    _Atomic(lami_background_task *) task; /* NULL once the thread has only to end. */
    atomic_bool is_stopping, watches_forks, lacks_thread;
    bool has_thread; /* Under LAMI_LOCK_BACKGROUND. */
} background;

static _Thread_local lami_background_task *own_task;

static void run_task(unsigned index) {
    (void)index;
    own_task = atomic_load(&background.task);
    own_task->run(own_task->user);
    atomic_store(&background.task, NULL);
    atomic_store(&own_task->is_running, false);
    lami_wake();
}

static void forget_thread(void) {
    background.has_thread = false;
    atomic_store(&background.task, NULL);
}

/* The thread inherits the default floating-point mode from the public call that starts it. */
static bool start_thread(lami_background_task *task) {
    if (background.has_thread)
        lami_thread_join(THREAD_INDEX);
    task->process = lami_process_id();
    atomic_store(&task->is_running, true);
    atomic_store(&background.task, task);
    background.has_thread = lami_thread_start(THREAD_INDEX, run_task);
    atomic_store(&background.lacks_thread, !background.has_thread);
    if (!background.has_thread) {
        atomic_store(&background.task, NULL);
        atomic_store(&task->is_running, false);
    }
    return background.has_thread;
}

bool lami_background_start(lami_background_task *task) {
    /* Outside the lock, which a fork takes while it holds the list of its handlers. */
    if (!atomic_exchange(&background.watches_forks, true))
        lami_on_fork(forget_thread);
    lami_lock(LAMI_LOCK_BACKGROUND);
    const bool has_started = !atomic_load(&background.task) &&
                             !atomic_load(&background.is_stopping) && start_thread(task);
    lami_unlock(LAMI_LOCK_BACKGROUND);
    return has_started;
}

bool lami_background_lacks_thread(void) {
    return atomic_load(&background.lacks_thread);
}

/* The thread must not outlive the library's code, which a host can unload. */
__attribute__((destructor)) static void stop_thread(void) {
    atomic_store(&background.is_stopping, true);
    if (!lami_threads_end_at_unload() || !atomic_load(&background.watches_forks) || own_task)
        return;
    lami_lock(LAMI_LOCK_BACKGROUND);
    const bool has_thread = background.has_thread;
    background.has_thread = false;
    lami_unlock(LAMI_LOCK_BACKGROUND);
    if (has_thread)
        lami_thread_join(THREAD_INDEX);
}

bool lami_background_is_running(const lami_background_task *task) {
    return atomic_load(&task->is_running) && task->process == lami_process_id();
}

void lami_background_cancel(lami_background_task *task) {
    atomic_store(&task->is_cancelled, true);
    if (lami_background_is_running(task))
        lami_sleep_while(&task->is_running, true);
}

bool lami_in_background(void) {
    return own_task != NULL;
}

lam_status lami_background_check(void) {
    if (own_task && (atomic_load(&own_task->is_cancelled) || atomic_load(&background.is_stopping)))
        return lam_fail(LAM_ERROR_CANCELLED, "work in the background was cancelled");
    return LAM_OK;
}
