#include "base/float_mode.h"

#ifdef LAMI_FLOAT_MODE_IN_REGISTERS
#define DEFAULT_MODE (&(lami_float_mode){LAMI_SSE_DEFAULT, LAMI_X87_DEFAULT})

static void get_mode(lami_float_mode *mode) {
    mode->sse = __builtin_ia32_stmxcsr();
    __asm__ volatile("fnstcw %0" : "=m"(mode->x87));
}

static void set_mode(const lami_float_mode *mode) {
    __builtin_ia32_ldmxcsr(mode->sse);
    __asm__ volatile("fnclex\n\tfldcw %0" : : "m"(mode->x87));
}
#else
#define DEFAULT_MODE FE_DFL_ENV
#define get_mode fegetenv
#define set_mode fesetenv
#endif

/* NULL while the application's own code runs, and while its mode is the default. */
static _Thread_local lami_float_guard *holding;

void lami_float_guard_hold(lami_float_guard *guard) {
    get_mode(&guard->host);
    set_mode(DEFAULT_MODE);
    guard->outer = holding;
    holding = guard;
}

/* The exception flags go back too: one that Lamina raised could trap later, in the host's code. */
void lami_float_guard_release(const lami_float_guard *guard) {
    holding = guard->outer;
    set_mode(&guard->host);
}

lami_float_guard *lami_float_guard_pause(void) {
    lami_float_guard *guard = holding;
    if (guard) {
        holding = NULL;
        set_mode(&guard->host);
    }
    return guard;
}

void lami_float_guard_resume(lami_float_guard *const *paused) {
    if (*paused) {
        get_mode(&(*paused)->host);
        set_mode(DEFAULT_MODE);
        holding = *paused;
    }
}
