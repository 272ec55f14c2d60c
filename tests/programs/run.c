#define _POSIX_C_SOURCE 200809L
#include "run.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 64 };

extern char **environ;

static void read_text(const char *name, char *text, size_t size) {
    FILE *file = fopen(name, "r");
    cr_assert(file);
    text[fread(text, 1, size - 1, file)] = '\0';
    fclose(file);
}

const outcome *run_program(const char *path, const char *arguments) {
    char program[4096];
    char line[4096];
    char *launched[1 + MOST_WORDS] = {getenv("LAMINA_TEST_LAUNCHER"), program};
    char **words = launched + 1;
    snprintf(program, sizeof program, "%s", path);
    snprintf(line, sizeof line, "%s", arguments);
    for (size_t i = 1; i + 1 < MOST_WORDS; i++)
        words[i] = strtok(i == 1 ? line : NULL, " ");

    cr_assert(chdir(test_temporary_path("")) == 0);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    const int flags = O_WRONLY | O_CREAT | O_TRUNC;
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "out", flags, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "err", flags, 0600);
    pid_t child = 0;
    char **command = launched[0] ? launched : words;
    cr_assert(posix_spawn(&child, command[0], &actions, NULL, command, environ) == 0);
    posix_spawn_file_actions_destroy(&actions);

    static outcome result;
    int status = 0;
    cr_assert(waitpid(child, &status, 0) == child && WIFEXITED(status), "%s: crashed", arguments);
    result.status = WEXITSTATUS(status);
    read_text("out", result.out, sizeof result.out);
    read_text("err", result.err, sizeof result.err);
    return &result;
}

const outcome *run_render(const char *arguments) {
    return run_program(LAMINA_RENDER, arguments);
}

const outcome *render_ok(const char *arguments) {
    const outcome *result = run_render(arguments);
    cr_assert_eq(result->status, 0, "%s: %s", arguments, result->err);
    return result;
}

void write_text(const char *name, const char *text) {
    FILE *file = fopen(test_temporary_path(name), "w");
    cr_assert(file);
    fputs(text, file);
    fclose(file);
}

void write_cube(void) {
    write_text("cube.obj", "o block\n"
                           "v 0 0 0\nv 10 0 0\nv 10 10 0\nv 0 10 0\n"
                           "v 0 0 10\nv 10 0 10\nv 10 10 10\nv 0 10 10\n"
                           "f 4 3 2 1\nf 5 6 7 8\nf 1 2 6 5\nf 2 3 7 6\nf 3 4 8 7\nf 4 1 5 8\n");
}
