/* Work that no one waits for. The process has one thread for it, which runs one task at a time and
 * leaves the worker pool to the frames. */
#pragma once
#include "base/base.h"

/* Set the first two fields, and leave the rest zero. */
typedef struct lami_background_task {
    void (*run)(void *user);
    void *user;
    long process; /* The child of a fork inherits the task, but not its thread. */
    atomic_uint is_running;
    atomic_bool is_cancelled;
} lami_background_task;

/* Returns false if another task is running, or no thread can be made. */
bool lami_background_start(lami_background_task *task);

/* True if no thread could be made at the latest try, as in a web page. */
bool lami_background_lacks_thread(void);

/* Once this is false, the task may be freed and all that it wrote may be read. */
bool lami_background_is_running(const lami_background_task *task);

/* Asks the task to stop, and waits until it has. */
void lami_background_cancel(lami_background_task *task);

/* Whether the caller is such a task. */
bool lami_in_background(void);

/* For long work to call now and then. Errors: LAM_ERROR_CANCELLED in a task that should stop. */
lam_status lami_background_check(void);
