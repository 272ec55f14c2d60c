/* What Linux adds to posix.c. */
#define _GNU_SOURCE
#include "base/platform.h"
#include "base/system/posix.h"

#include <sched.h>
#include <unistd.h>

void lami_discard_signals(const sigset_t *signals) {
    while (sigtimedwait(signals, NULL, &(struct timespec){0}) > 0) {
    }
}

void lami_keep_file_quiet(int file) {
    (void)file; /* The signals go to the thread that writes. */
}

unsigned lami_core_count(void) {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (unsigned)online : 1;
}

bool lami_may_have_gpu(void) {
    /* The kernel's own drivers, NVIDIA's, Tegra's, Mali's, Adreno's, Vivante's and WSL's. */
    static const char *const devices[] = {"/dev/dri",   "/dev/nvidiactl", "/dev/nvmap",
                                          "/dev/mali0", "/dev/kgsl-3d0",  "/dev/galcore",
                                          "/dev/dxg"};
    for (size_t i = 0; i < LAMI_COUNT(devices); i++)
        if (access(devices[i], F_OK) == 0)
            return true;
    return false;
}
