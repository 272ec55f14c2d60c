#include "base/float_mode.h"

/* NULL while the application's own code runs, and while its mode is the default. */
static _Thread_local lami_float_guard *holding;

void lami_float_guard_hold(lami_float_guard *guard) {
    fegetenv(&guard->host);
    fesetenv(FE_DFL_ENV);
    guard->outer = holding;
    holding = guard;
}

/* The exception flags go back too: one that Lamina raised could trap later, in the host's code. */
void lami_float_guard_release(const lami_float_guard *guard) {
    holding = guard->outer;
    fesetenv(&guard->host);
}

lami_float_guard *lami_float_guard_pause(void) {
    lami_float_guard *guard = holding;
    if (guard) {
        holding = NULL;
        fesetenv(&guard->host);
    }
    return guard;
}

void lami_float_guard_resume(lami_float_guard *const *paused) {
    if (*paused) {
        fegetenv(&(*paused)->host);
        fesetenv(FE_DFL_ENV);
        holding = *paused;
    }
}
