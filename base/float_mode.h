/* The floating-point mode: which exceptions trap, how results round, and whether tiny numbers are
 * flushed to zero.
 *
 * Lamina and the libraries under it compute with infinities and NaNs, so they need C's default
 * mode, whereas CAD applications often turn traps on. Each public function is therefore entered
 * through a guard, which write_guards.py writes from its declaration. The guard sets the default
 * mode for the length of the call, and threads that start meanwhile inherit it. The application's
 * callbacks get its own mode back, through LAMI_CALL_HOST. */
#pragma once
#include "base/base.h"

#include <fenv.h>

enum { LAMI_SSE_FLAGS = 0x3F, LAMI_SSE_DEFAULT = 0x1F80, LAMI_X87_DEFAULT = 0x37F };

/* The C runtimes of Windows disagree on FE_DFL_ENV, and mingw's leaves SSE's traps on. */
#if defined(_WIN32) && defined(__x86_64__)
#define LAMI_FLOAT_MODE_IN_REGISTERS
typedef struct lami_float_mode {
    uint32_t sse;
    uint16_t x87;
} lami_float_mode;
#else
typedef fenv_t lami_float_mode;
#endif

/* Where this cannot be told in a few cycles it says false, which costs only time. */
static inline bool lami_float_mode_is_default(void) {
#if defined(__x86_64__)
    uint16_t x87;
    __asm__ volatile("fnstcw %0" : "=m"(x87));
    return (__builtin_ia32_stmxcsr() & ~(unsigned)LAMI_SSE_FLAGS) == LAMI_SSE_DEFAULT &&
           x87 == LAMI_X87_DEFAULT;
#elif defined(__aarch64__)
    uint64_t control;
    __asm__ volatile("mrs %0, fpcr" : "=r"(control));
    return control == 0;
#else
    return false;
#endif
}

typedef struct lami_float_guard {
    bool holds; /* The host's mode is not the default, and is kept in `host`. */
    lami_float_mode host;
    struct lami_float_guard *outer;
} lami_float_guard;

void lami_float_guard_hold(lami_float_guard *guard);
void lami_float_guard_release(const lami_float_guard *guard);

static inline void lami_float_guard_end(const lami_float_guard *guard) {
    if (guard->holds)
        lami_float_guard_release(guard);
}

/* Sets the default mode until the end of the block. */
#define LAMI_IN_DEFAULT_FLOAT_MODE                                                                 \
    __attribute__((cleanup(lami_float_guard_end))) lami_float_guard lami_guard;                    \
    lami_guard.holds = !lami_float_mode_is_default();                                              \
    if (lami_guard.holds)                                                                          \
    lami_float_guard_hold(&lami_guard)

/* Pausing gives the guard that holds on this thread, if any, and the host its mode. */
lami_float_guard *lami_float_guard_pause(void);
void lami_float_guard_resume(lami_float_guard *const *paused);

/* Evaluates a call to the application in the application's mode, and gives its result. */
#define LAMI_CALL_HOST(call) LAMI_CALL_HOST_IF(true, call)
#define LAMI_CALL_HOST_IF(is_hosts, call)                                                          \
    __extension__({                                                                                \
        __attribute__((cleanup(lami_float_guard_resume), unused)) lami_float_guard *lami_paused =  \
            (is_hosts) ? lami_float_guard_pause() : NULL;                                          \
        call;                                                                                      \
    })
