/* Appended to each of the manual's programs, which then fails unless it frees all that it made. */
#pragma once
#include <lamina/runtime.h>

#include <stdio.h>
#include <stdlib.h>

static long live_blocks;

static void *count_in(void *user, void *block, size_t size) {
    (void)user;
    __atomic_fetch_add(&live_blocks, !block, __ATOMIC_RELAXED);
    return realloc(block, size);
}

static void count_out(void *user, void *block) {
    (void)user;
    __atomic_fetch_sub(&live_blocks, 1, __ATOMIC_RELAXED);
    free(block);
}

__attribute__((constructor)) static void count_blocks(void) {
    if (lam_set_allocator(LAM_DESC(lam_allocator, .reallocate = count_in, .release = count_out)))
        abort();
}

__attribute__((destructor)) static void expect_no_blocks(void) {
    if (live_blocks != 0) {
        fprintf(stderr, "%ld blocks were not freed\n", live_blocks);
        _Exit(1);
    }
}
