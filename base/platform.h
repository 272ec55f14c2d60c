/* All that the core asks of the operating system. system/ has a file for each. */
#pragma once
#include "base/base.h"

/* Shared libraries, which stay loaded. Opening gives NULL, and a message, if there is none. */
typedef void (*lami_function)(void);
void *lami_library_open(const char *name);
lami_function lami_library_function(void *library, const char *name);

/* Reads a whole file into a block for lam_free(), with a zero byte after its end.
 * Errors: LAM_ERROR_IO, LAM_ERROR_LIMIT past `limit` bytes. */
lam_status lami_file_read(const char *path, size_t limit, void **bytes, size_t *size);

/* Runs `run`, during which a write to a pipe with no reader, or past the limit on a file's size,
 * just fails. By default either would raise a signal that ends the process. */
lam_status lami_without_write_signals(lam_status (*run)(void *user), void *user);

/* The cores that this process may use. */
unsigned lami_core_count(void);

/* False only if there is surely no graphics device. */
bool lami_may_have_gpu(void);

/* Starts thread number `index`, below LAM_MAX_THREADS, with all signals blocked. */
enum { LAMI_LEAST_STACK = 2 << 20 };
bool lami_thread_start(unsigned index, void (*run)(unsigned index));
void lami_thread_join(unsigned index);
void lami_thread_yield(void);

/* False where they cannot be joined then, and the library stays loaded for them instead. */
bool lami_threads_end_at_unload(void);

/* The locks of the process, which never nest. A fork waits until all are free, so that its child
 * inherits no lock that is held and nothing half changed. */
typedef enum lami_lock_name {
    LAMI_LOCK_FONTS,
    LAMI_LOCK_DRAWERS,
    LAMI_LOCK_ARRAYS,
    LAMI_LOCK_SIMPLIFIER,
    LAMI_LOCK_BACKGROUND,
    LAMI_LOCK_MARKS,
    LAMI_LOCK_COUNT
} lami_lock_name;

void lami_lock(lami_lock_name name);
void lami_unlock(lami_lock_name name);

/* Never 0, and another in the child of a fork. */
long lami_process_id(void);

/* Has `forget_threads` called in the child of a fork, which inherits none. */
void lami_on_fork(void (*forget_threads)(void));

/* Sleeps while `*word` is `value`. Whoever changes the word then calls lami_wake(). */
void lami_sleep_while(const atomic_uint *word, unsigned value);
void lami_wake(void);
