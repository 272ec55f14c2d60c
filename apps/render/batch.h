/* Many files, each with an output of its own: which files, and what their outputs are called. */
#pragma once
#include "apps/common/options.h"
#include "folders.h"

typedef struct batch_item {
    char *input;
    char *name;   /* What {name} stands for. No two are equal, even if case is ignored. */
    char *key;    /* The name in the form in which file systems compare names. */
    size_t order; /* Its place in the batch. */
} batch_item;

typedef struct batch {
    batch_item *items;
    size_t count, capacity;
    size_t bad_folders; /* They were reported. */
    char **resolved;    /* The inputs' own paths, sorted. */
} batch;

/* True if the output has {name}, or if there is no output and a folder is named. */
bool is_batch(const options *o);

/* Call batch_finish() after a failure too. */
lam_status batch_plan(const options *o, batch *out);
void batch_finish(batch *b);

/* Errors: LAM_ERROR_IO if writing there would replace one of the inputs. */
lam_status batch_protect_inputs(const batch *b, const char *output);

/* Replaces {name} and {frame} in the output. */
lam_status fill_pattern(const options *o, int frame, char out[PATH_SIZE]);
