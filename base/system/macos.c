/* What macOS adds to posix.c. */
#include "base/platform.h"
#include "base/system/posix.h"

#include <fcntl.h>
#include <unistd.h>

void lami_discard_signals(const sigset_t *signals) {
    sigset_t pending;
    sigpending(&pending);
    for (int number = 1; number < NSIG; number++) {
        if (!sigismember(signals, number) || !sigismember(&pending, number))
            continue;
        sigset_t one;
        int taken;
        sigemptyset(&one);
        sigaddset(&one, number);
        sigwait(&one, &taken);
    }
}

void lami_keep_file_quiet(int file) {
    fcntl(file, F_SETNOSIGPIPE, 1);
}

unsigned lami_core_count(void) {
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (unsigned)online : 1;
}

bool lami_may_have_gpu(void) {
    return true;
}
