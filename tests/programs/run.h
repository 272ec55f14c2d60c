/* Runs a program in the test's own folder. */
#pragma once
#include "tests/support/support.h"

typedef struct outcome {
    int status;
    char out[1 << 16], err[1 << 12];
} outcome;

/* `arguments` has spaces between its words. The result lasts until the next run. */
const outcome *run_program(const char *path, const char *arguments);
const outcome *run_render(const char *arguments);

/* As run_render(), and asserts success. */
const outcome *render_ok(const char *arguments);

void write_text(const char *name, const char *text);

/* Writes cube.obj: the cube from 0 to 10, named "block". */
void write_cube(void);
