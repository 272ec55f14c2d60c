/* What the grid and the other targets share: the clock, child processes and the command line. */
#pragma once
#include "growth.h"

typedef struct options {
    /* Names with commas between them, or NULL for all. */
    const char *kinds, *operations, *drivers, *targets;
    const char *models; /* The folder of engine.glb and factory.glb. */
    double scale;
    bool shows_times;
    bool wants_only_drawing; /* The rest is the same on any driver, and has been measured. */
} options;

bool is_listed(const char *list, const char *name);

/* The processor time of all the process's threads. */
double processor_ms(void);

/* Zeroed memory that children share with their parent. */
void *shared_memory(size_t size);

/* Calls `run` in a child process, whose time and memory are limited, so that one case that has got
 * out of hand costs only itself. Returns false if it failed. `*peak_mb` gets its resident memory.
 */
bool run_apart(void (*run)(void *user), void *user, double *peak_mb);

/* Both print their results, and return the number of targets missed. */
int run_grid(const options *o, const char *driver);
int run_targets(const options *o);
