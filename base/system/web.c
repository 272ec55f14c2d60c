/* What Emscripten adds to posix.c. */
#define _GNU_SOURCE
#include "base/platform.h"
#include "base/system/posix.h"

#include <emscripten/threading.h>

/* A page has no signals. */
void lami_discard_signals(const sigset_t *signals) {
    (void)signals;
}

void lami_keep_file_quiet(int file) {
    (void)file;
}

unsigned lami_core_count(void) {
    return emscripten_has_threading_support() ? (unsigned)emscripten_num_logical_cores() : 1;
}

/* WebGL comes only from a canvas of the host's. */
bool lami_may_have_gpu(void) {
    return false;
}
