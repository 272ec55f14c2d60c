/* The kernel's properties can take as long as the rest of a read, so a model opens without them.
 * Once they are needed, a thread reads its files again, and gives them to the model's shapes. */
#pragma once
#include "apps/common/assembly.h"

#include <SDL.h>
#include <stdatomic.h>

/* A list of files, each with the shapes that it gave. */
typedef struct kernel_file kernel_file;

/* Notes a model that has just been read, if it has shapes that a kernel could say more of. */
lam_status kernel_files_add(kernel_file **list, const char *path, const lam_model *model);
void kernel_files_move(kernel_file **from, kernel_file **to);
void kernel_files_clear(kernel_file **list);

typedef struct kernel_reader {
    kernel_file *waiting;
    SDL_Thread *thread; /* NULL between reads. */
    kernel_file *taken;
    lam_read_desc desc;
    atomic_bool is_cancelled, is_done;
    char warning[512]; /* Empty, unless a file has failed or has changed. */
} kernel_reader;

static inline bool kernel_has_more(const kernel_reader *k) {
    return k->waiting || k->thread;
}

/* Starts on the waiting files, unless a read is under way. The event loop is woken at the end. */
lam_status kernel_start(kernel_reader *k, const options *o);

/* True, once, when a read has ended. */
bool kernel_poll(kernel_reader *k);

/* Cancels any read, and waits for it. */
void kernel_finish(kernel_reader *k);
