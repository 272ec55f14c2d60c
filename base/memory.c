/* The allocator of the process. */
#include "base/base.h"

#include <stdlib.h>

static lam_allocator custom;
static atomic_bool has_allocated;

lam_status lam_set_allocator(const lam_allocator *allocator) {
    lam_allocator wanted;
    LAMI_TRY(LAMI_READ_DESC(wanted, allocator));
    LAMI_REQUIRE(!wanted.reallocate == !wanted.release,
                 "an allocator needs both reallocate and release");
    if (atomic_load(&has_allocated))
        return lam_fail(LAM_ERROR_STATE, "set the allocator before anything else is created");
    custom = wanted;
    return LAM_OK;
}

static void *out_of_memory(size_t count, size_t size) {
    lam_fail(LAM_ERROR_MEMORY, "out of memory for %zu elements of %zu bytes", count, size);
    return NULL;
}

/* The bytes to ask for, at least 1, or 0 if that many cannot exist. */
static size_t prepare_request(size_t count, size_t size) {
    /* Reading first keeps threads from fighting over the cache line. */
    if (!atomic_load_explicit(&has_allocated, memory_order_relaxed))
        atomic_store_explicit(&has_allocated, true, memory_order_relaxed);
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX)
        return 0;
    return LAMI_MAX(bytes, 1);
}

void *lam_realloc(void *block, size_t count, size_t size) {
    const size_t bytes = prepare_request(count, size);
    if (bytes == 0)
        return out_of_memory(count, size);
    void *moved =
        custom.reallocate ? custom.reallocate(custom.user, block, bytes) : realloc(block, bytes);
    return moved ? moved : out_of_memory(count, size);
}

void *lam_alloc(size_t count, size_t size) {
    if (custom.reallocate) {
        void *block = lam_realloc(NULL, count, size);
        return block ? memset(block, 0, count * size) : NULL;
    }
    /* calloc leaves large blocks untouched, so they cost nothing until they are used. */
    const size_t bytes = prepare_request(count, size);
    void *block = bytes ? calloc(1, bytes) : NULL;
    return block ? block : out_of_memory(count, size);
}

void lam_free(void *block) {
    if (!block)
        return;
    if (custom.release)
        custom.release(custom.user, block);
    else
        free(block);
}

/* The byte before an aligned block holds its distance from the start of the allocation. */
void *lami_alloc_aligned(size_t count, size_t size) {
    const size_t bytes = prepare_request(count, size);
    unsigned char *start =
        bytes ? lam_alloc(1, bytes + LAMI_CACHE_LINE) : out_of_memory(count, size);
    if (!start)
        return NULL;
    const size_t offset = LAMI_CACHE_LINE - (uintptr_t)start % LAMI_CACHE_LINE;
    start[offset - 1] = (unsigned char)offset;
    return start + offset;
}

void lami_free_aligned(void *block) {
    unsigned char *bytes = block;
    if (bytes)
        lam_free(bytes - bytes[-1]);
}
