/* Calls to meshoptimizer. It has one allocator for the process, which throws by default and must
 * not return NULL. So ours jumps out when memory runs short: all that the jump skips are
 * destructors that free the blocks listed here. Other users of the library in the process get
 * malloc. */
#include "base/platform.h"
#include "shape/detail/detail.h"

#include <meshoptimizer.h>

#include <setjmp.h>
#include <stdlib.h>

/* meshoptimizer holds at most 24 at once. */
#define MOST_BLOCKS 64

static _Thread_local struct {
    jmp_buf *escape; /* NULL outside our calls. */
    void **blocks;
} call;

static void *allocate(size_t size) {
    if (!call.escape)
        return malloc(size);
    for (size_t i = 0; i < MOST_BLOCKS; i++) {
        if (call.blocks[i])
            continue;
        call.blocks[i] = lam_realloc(NULL, 1, size + 1);
        if (call.blocks[i])
            return call.blocks[i];
        break;
    }
    longjmp(*call.escape, 1);
}

static void deallocate(void *block) {
    if (!call.escape) {
        free(block);
        return;
    }
    for (size_t i = 0; i < MOST_BLOCKS; i++) {
        if (call.blocks[i] == block)
            call.blocks[i] = NULL;
    }
    lam_free(block);
}

static void install_allocator(void) {
    static bool is_installed;
    lami_lock(LAMI_LOCK_SIMPLIFIER);
    if (!is_installed)
        meshopt_setAllocator(allocate, deallocate);
    is_installed = true;
    lami_unlock(LAMI_LOCK_SIMPLIFIER);
}

/* Since 0.25 meshoptimizer takes a list of locked vertices after the stride. */
#if MESHOPTIMIZER_VERSION >= 250
#define WITHOUT_LOCKS(stride) (stride), NULL
#else
#define WITHOUT_LOCKS(stride) (stride)
#endif

static void simplify(lami_skeleton *mesh, size_t target, lami_reduction how) {
    const size_t stride = 3 * sizeof(float);
    const float largest_error = 0.25F; /* Of the mesh's size. */
    const unsigned options = how == LAMI_COLLAPSE_INSIDE ? meshopt_SimplifyLockBorder : 0;
    float share = 0;
    mesh->index_count =
        how == LAMI_MERGE_BY_GRID
            ? meshopt_simplifySloppy(mesh->indices, mesh->indices, mesh->index_count,
                                     mesh->positions, mesh->vertex_count, WITHOUT_LOCKS(stride),
                                     target, largest_error, &share)
            : meshopt_simplify(mesh->indices, mesh->indices, mesh->index_count, mesh->positions,
                               mesh->vertex_count, stride, target, largest_error, options, &share);
    mesh->error =
        (double)(share * meshopt_simplifyScale(mesh->positions, mesh->vertex_count, stride));
}

static lam_status simplify_or_escape(lami_skeleton *mesh, size_t target, lami_reduction how) {
    jmp_buf escape;
    if (setjmp(escape)) {
        call.escape = NULL;
        return lam_fail(LAM_ERROR_MEMORY, "out of memory while simplifying a mesh");
    }
    call.escape = &escape;
    simplify(mesh, target, how);
    call.escape = NULL;
    return LAM_OK;
}

lam_status lami_reduce(lami_skeleton *mesh, size_t target, lami_reduction how) {
    install_allocator();
    void *blocks[MOST_BLOCKS] = {0};
    call.blocks = blocks;
    const lam_status status = simplify_or_escape(mesh, target, how);
    call.blocks = NULL;
    for (size_t i = 0; i < MOST_BLOCKS; i++)
        lam_free(blocks[i]);
    return status;
}
