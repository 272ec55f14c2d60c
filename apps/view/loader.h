/* Reads files and prepares their document on a thread, which wakes the event loop with its news. */
#pragma once
#include "document.h"

#include <stdatomic.h>

enum { MOST_NOTICES = 5, NOTICE_SIZE = 512 };

/* The first few of some messages. */
typedef struct notices {
    char texts[MOST_NOTICES][NOTICE_SIZE];
    size_t count; /* Of all, kept or not. */
} notices;

void notices_add(notices *list, const char *text);

typedef struct load_progress {
    double fraction;
    char text[512];
} load_progress;

typedef struct loader {
    SDL_Thread *thread; /* NULL between loads. */
    options options;    /* With its own copy of the paths. */
    atomic_bool is_cancelled, is_done;
    SDL_SpinLock lock; /* Guards `progress` and `arrived`. */
    load_progress progress;
    lam_object *arrived; /* A group of the parts that have not been taken yet, or NULL. */

    /* The results, once it is done. */
    lam_status status;
    char error[NOTICE_SIZE];
    notices warnings;
    document *document;
} loader;

/* With no files, it makes the built-in assembly. */
lam_status loader_start(loader *l, const options *o);

load_progress loader_progress(loader *l);

/* The parts that have arrived since the last call, as a group that the caller owns; or NULL. */
lam_object *loader_take_parts(loader *l);

/* Waits for the thread. The caller owns the document, which is NULL unless `status` is LAM_OK. */
document *loader_finish(loader *l);

/* Cancels any load, and waits for it. */
void loader_abandon(loader *l);
