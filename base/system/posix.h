/* What posix.c needs from the file of each system that uses it. */
#pragma once
#include <signal.h>

/* Takes those of the signals that are pending, all of which are blocked. */
void lami_discard_signals(const sigset_t *signals);

/* Does what else it takes for a write to `file` to raise no signal on another thread. */
void lami_keep_file_quiet(int file);
