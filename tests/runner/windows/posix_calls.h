/* The POSIX calls that the tests make, on Windows. One that has no counterpart skips its test.
 * The headers beside this one are empty, and only stand for those that mingw-w64 lacks. */
#pragma once
#pragma GCC system_header
#ifndef __cplusplus
#include <direct.h>
#include <fenv.h>
#include <io.h>
#include <malloc.h>
#include <sched.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#define POSIX_LACKS(call) (cr_skip_test("Windows has no " #call), -1)
#define fork() POSIX_LACKS(fork)
#define alarm(seconds) POSIX_LACKS(alarm)
#define mkfifo(path, mode) POSIX_LACKS(mkfifo)
#define symlink(to, path) ((void)(to), (void)(path), POSIX_LACKS(symlink))
#define setrlimit(...) POSIX_LACKS(setrlimit)
#define posix_spawnp(child, program, actions, attributes, ...)                                     \
    ((void)(child), (void)(program), (void)sizeof((void *[]){__VA_ARGS__}),                        \
     POSIX_LACKS(tools of Unix))

#undef P_tmpdir
#define P_tmpdir "."
#define mkdir(path, mode) _mkdir(path)
#define remove(path) (remove(path) && _rmdir(path))
#define setenv(name, value, overwrite) _putenv_s(name, value)
#define unsetenv(name) _putenv_s(name, "")
#define thrd_sleep nanosleep
#define thrd_yield sched_yield
#define truncate posix_truncate
#define fesetenv posix_fesetenv

static inline size_t malloc_usable_size(void *block) {
    return block ? _msize(block) : 0;
}

char *mkdtemp(char *pattern); /* Makes it absolute, so it needs room for PATH_MAX bytes. */
void *memmem(const void *bytes, size_t size, const void *part, size_t length);
char *strsep(char **rest, const char *separators);
int posix_truncate(const char *path, long long size);

int feenableexcept(int traps);
int fedisableexcept(int traps);
int fegetexcept(void);
int posix_fesetenv(const fenv_t *mode);

typedef struct glob_t {
    size_t gl_pathc;
    char **gl_pathv;
} glob_t;

enum { GLOB_BRACE = 1 };
int glob(const char *pattern, int flags, void *unused, glob_t *out);
void globfree(glob_t *found);

/* Only standard output and standard error can be redirected. */
typedef struct posix_spawn_file_actions_t {
    const char *paths[3];
} posix_spawn_file_actions_t;

int posix_spawn_file_actions_init(posix_spawn_file_actions_t *actions);
int posix_spawn_file_actions_destroy(posix_spawn_file_actions_t *actions);
int posix_spawn_file_actions_addopen(posix_spawn_file_actions_t *actions, int file,
                                     const char *path, int flags, int mode);
int posix_spawn_file_actions_adddup2(posix_spawn_file_actions_t *actions, int from, int to);
int posix_spawn(pid_t *child, const char *program, const posix_spawn_file_actions_t *actions,
                const void *attributes, char *const arguments[], char *const environment[]);
pid_t waitpid(pid_t child, int *status, int options);
#define WIFEXITED(status) ((unsigned)(status) < 256)
#define WEXITSTATUS(status) (status)

/* POSIX leaves this name free. */
#define tell test_tell

/* The tests declare it themselves. */
#undef environ
#define environ posix_environ
extern char **environ;
#endif
