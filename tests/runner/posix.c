/* It forks, since an emulator may not be able to start the program anew. */
#define _POSIX_C_SOURCE 200809L
#include "child.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

int runner_run_child(void (*run)(unsigned number), unsigned number, double seconds) {
    const pid_t child = fork();
    if (child == 0) {
        alarm((unsigned)seconds);
        run(number);
    }
    int result = 0;
    if (child < 0 || waitpid(child, &result, 0) != child)
        return -1;
    if (WIFSIGNALED(result))
        return WTERMSIG(result) == SIGALRM ? RUNNER_TIMED_OUT : -WTERMSIG(result);
    return WEXITSTATUS(result);
}

void runner_enter(void (*run)(unsigned number), int count, char **arguments) {
    (void)run, (void)count, (void)arguments;
}
