/* Reads files and prepares their document on a thread, which wakes the event loop with its news. */
#pragma once
#include "apps/view/document.h"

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

/* Only the first two replace the model by another, and so only they show parts as those arrive. */
typedef enum load_kind { LOAD_FIRST, LOAD_OPEN, LOAD_AGAIN, LOAD_ADD } load_kind;

typedef struct loader {
    SDL_Thread *thread; /* NULL between loads. */
    load_kind kind;
    uint64_t stamp; /* Of the files, from before they were read, so that no change is missed. */
    path_list files;
    options options; /* Its paths are those of `files`. */
    atomic_bool is_cancelled, is_done;
    SDL_SpinLock lock; /* Guards `progress` and `arrived`. */
    load_progress progress;
    lam_object *arrived; /* A group of the parts that have not been taken yet, or NULL. */

    /* The results, once it is done. */
    lam_status status;
    char error[NOTICE_SIZE];
    notices warnings;
    document *document;
    assembly model; /* These two are in its place, for LOAD_ADD. */
    kernel_file *kernel_files;
} loader;

/* With no files, it makes the built-in assembly. */
lam_status loader_start(loader *l, load_kind kind, const options *o);

/* Changes whenever one of the files does. It is a sum, and 0 while one is missing. */
uint64_t files_stamp(const path_list *files);

load_progress loader_progress(loader *l);

/* The parts that have arrived since the last call, as a group that the caller owns; or NULL. */
lam_object *loader_take_parts(loader *l);

/* Waits for the thread. The caller owns the document, which is NULL unless `status` is LAM_OK.
 * `files` and `model` last until loader_abandon(). */
document *loader_finish(loader *l);

/* Cancels any load, and waits for it. */
void loader_abandon(loader *l);
