/* Running one test in a process of its own: posix.c or windows.c. */
#pragma once

enum { RUNNER_TIMED_OUT = -1000 };

/* Has `run(number)` called in a new process, and gives its exit code, or minus its signal. */
int runner_run_child(void (*run)(unsigned number), unsigned number, double seconds);

/* main() calls this first. It does not return in a process that was started for one test. */
void runner_enter(void (*run)(unsigned number), int count, char **arguments);
