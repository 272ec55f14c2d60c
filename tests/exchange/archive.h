/* Makes small ZIP archives in memory. */
#pragma once
#include <stdbool.h>
#include <stddef.h>

typedef struct test_entry {
    const char *name;
    const void *bytes;
    size_t size;
} test_entry;

/* The result is for free(). */
void *test_make_archive(const test_entry *entries, size_t count, bool deflate, size_t *size);
