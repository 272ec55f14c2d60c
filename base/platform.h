/* All that the core asks of the operating system. A port replaces platform.c alone. */
#pragma once
#include "base/base.h"

/* Shared libraries, which stay loaded. Opening gives NULL, and a message, if there is none. */
typedef void (*lami_function)(void);
void *lami_library_open(const char *name);
lami_function lami_library_function(void *library, const char *name);

/* Reads a whole file into a block for lam_free(), with a zero byte after its end.
 * Errors: LAM_ERROR_IO, LAM_ERROR_LIMIT past `limit` bytes. */
lam_status lami_file_read(const char *path, size_t limit, void **bytes, size_t *size);

/* The cores that this process may use. */
unsigned lami_core_count(void);

/* False only if there is surely no graphics device. */
bool lami_may_have_gpu(void);

/* Starts thread number `index`, below LAM_MAX_THREADS, with all signals blocked. */
bool lami_thread_start(unsigned index, void (*run)(unsigned index));
void lami_thread_join(unsigned index);
void lami_thread_yield(void);

/* Has `forget_threads` called in the child of a fork, which inherits none. */
void lami_on_fork(void (*forget_threads)(void));

/* Sleeps while `*word` is `value`. Whoever changes the word then calls lami_wake(). */
void lami_sleep_while(const atomic_uint *word, unsigned value);
void lami_wake(void);
