#include "measure.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_SECONDS = 300 };
#define MOST_BYTES ((rlim_t)4 << 30)

void check(lam_status status) {
    if (status != LAM_OK) {
        fprintf(stderr, "lamina-growth: %s\n", lam_error_message());
        exit(2);
    }
}

bool is_listed(const char *list, const char *name) {
    const size_t length = strlen(name);
    for (const char *at = list; at; at = strchr(at, ',') ? strchr(at, ',') + 1 : NULL)
        if (strncmp(at, name, length) == 0 && (at[length] == ',' || at[length] == '\0'))
            return true;
    return !list;
}

double processor_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

void *shared_memory(size_t size) {
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        check(lam_fail(LAM_ERROR_MEMORY, "no memory to share"));
    return memory;
}

bool run_apart(void (*run)(void *user), void *user, double *peak_mb) {
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        alarm(MOST_SECONDS); /* A limit on processor time would coarsen its clock to ticks. */
        setrlimit(RLIMIT_DATA, &(struct rlimit){MOST_BYTES, MOST_BYTES});
        run(user);
        _exit(0);
    }
    int status = 1;
    struct rusage usage = {0};
    if (child > 0)
        wait4(child, &status, 0, &usage);
    *peak_mb = (double)usage.ru_maxrss / 1024;
    return status == 0;
}
