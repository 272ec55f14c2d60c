/** Memory, threads and errors: set up by applications, used by drivers and custom objects. */
#pragma once
#include <lamina/base.h>
LAM_BEGIN_DECLS

/** Replaces malloc, realloc and free. The functions are called from any thread. */
typedef struct lam_allocator {
    size_t struct_size;
    /** Works as realloc does: `block` may be NULL. `size` is never 0. */
    void *(*reallocate)(void *user, void *block, size_t size);
    void (*release)(void *user, void *block);
    void *user;
} lam_allocator;

/** Sets the allocator of the process. Errors: LAM_ERROR_STATE once anything was allocated. */
LAM_API LAM_NODISCARD lam_status lam_set_allocator(const lam_allocator *allocator);

/** Allocate `count` elements of `size` bytes, aligned as malloc's; lam_alloc() zeroes them. On
 *  failure, overflow included, they return NULL and leave an error message. */
LAM_API void *lam_alloc(size_t count, size_t size);
LAM_API void *lam_realloc(void *block, size_t count, size_t size);
LAM_API void lam_free(void *block);

/** Leaves a message for lam_error_message(), and returns `status`. The arguments may include the
 *  current message. */
LAM_API LAM_PRINTF(2, 3) lam_status lam_fail(lam_status status, const char *format, ...);

/** The most threads that work on one task. */
#define LAM_MAX_THREADS 64

/** Sets how many threads share a task, the calling one included; 0 means one per core. Images do
 *  not depend on it. */
LAM_API LAM_NODISCARD lam_status lam_set_thread_count(unsigned count);
LAM_API unsigned lam_thread_count(void);

/** Calls `work` once for each index below `count`, and returns when all are done. Indices are
 *  handed out in rising order, on at most `workers` threads (0: lam_thread_count()). No two calls
 *  that run at the same time have the same `worker`, which is below that limit. It never fails:
 *  when the pool is busy, or the call is nested, the calling thread does all the work as worker
 *  0. */
LAM_API void lam_parallel_for(size_t count, unsigned workers,
                              void (*work)(void *user, size_t index, unsigned worker), void *user);

/** Writes a file whole, or leaves it as it was: for drivers that make documents.
 *  Errors: LAM_ERROR_IO, also for a pipe whose reader has left or a limit on file size. */
LAM_API LAM_NODISCARD lam_status lam_file_replace(const char *path, const void *bytes, size_t size);

/** Seconds on a monotonic clock. */
LAM_API double lam_clock(void);

LAM_END_DECLS
