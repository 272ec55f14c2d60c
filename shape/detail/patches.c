/* Simplifying a large mesh in patches, each of which fits a core's cache. Their rims stay in place,
 * so no cracks open, and most lie inside the larger patches of the next level. */
#include "base/background.h"
#include "shape/detail/detail.h"

#define PATCH_INDICES ((size_t)3 * 32768)

typedef struct patch {
    lami_skeleton mesh;
    size_t target;
    lami_reduction how;
    lam_status status;
} patch;

lam_status lami_renumber(uint32_t *indices, size_t count, lami_indices *sources) {
    unsigned bits = 4;
    while (((size_t)1 << bits) <= count + count / 4)
        bits++;
    /* One more than a place in `sources`. It is never full, and mostly a sixth so. */
    uint32_t *table = lam_alloc((size_t)1 << bits, sizeof(*table));
    lam_status status = table ? LAM_OK : LAM_ERROR_MEMORY;
    for (size_t i = 0; i < count && status == LAM_OK; i++) {
        size_t slot = (indices[i] * 0x9E3779B97F4A7C15U) >> (64 - bits);
        while (table[slot] && sources->data[table[slot] - 1] != indices[i])
            slot = (slot + 1) & (((size_t)1 << bits) - 1);
        if (!table[slot]) {
            status = LAMI_PUSH(*sources, indices[i]);
            table[slot] = (uint32_t)sources->count;
        }
        indices[i] = table[slot] - 1;
    }
    lam_free(table);
    return status;
}

static lam_status reduce_used(patch *work, const lami_indices *sources) {
    lami_skeleton *mesh = &work->mesh;
    float *positions = lam_alloc(sources->count, 3 * sizeof(float));
    if (!positions)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < sources->count; i++)
        memcpy(&positions[3 * i], &mesh->positions[3 * (size_t)sources->data[i]],
               3 * sizeof(float));
    lami_skeleton used = {positions, sources->count, mesh->indices, mesh->index_count};
    const lam_status status = lami_reduce(&used, work->target, work->how);
    lam_free(positions);
    LAMI_TRY(status);
    for (size_t i = 0; i < used.index_count; i++)
        mesh->indices[i] = sources->data[mesh->indices[i]];
    mesh->index_count = used.index_count;
    mesh->error = used.error;
    return LAM_OK;
}

static void reduce_patch(void *user, size_t index, unsigned worker) {
    (void)worker;
    patch *work = (patch *)user + index;
    lami_indices sources = {0};
    work->status = lami_background_check();
    if (work->status == LAM_OK)
        work->status = lami_renumber(work->mesh.indices, work->mesh.index_count, &sources);
    if (work->status == LAM_OK)
        work->status = reduce_used(work, &sources);
    LAMI_FREE_VECTOR(sources);
}

static lam_status gather(lami_skeleton *mesh, const patch *patches, size_t count) {
    LAMI_TRY(lami_background_check());
    mesh->index_count = 0;
    mesh->error = 0;
    for (const patch *p = patches; p < patches + count; p++) {
        if (p->status != LAM_OK) /* Its message is on another thread. */
            return lam_fail(p->status, "out of memory while simplifying a mesh");
        memmove(mesh->indices + mesh->index_count, p->mesh.indices,
                p->mesh.index_count * sizeof(uint32_t));
        mesh->index_count += p->mesh.index_count;
        mesh->error = lami_max(mesh->error, p->mesh.error);
    }
    return LAM_OK;
}

lam_status lami_reduce_patches(lami_skeleton *mesh, size_t target, lami_reduction how) {
    const bool is_whole = how == LAMI_MERGE_BY_GRID || mesh->index_count < 4 * PATCH_INDICES;
    const size_t count = is_whole ? 1 : mesh->index_count / PATCH_INDICES;
    const uint64_t triangles = mesh->index_count / 3;
    patch *patches = lam_alloc(count, sizeof(*patches));
    if (!patches)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++) {
        const size_t first = 3 * (size_t)(triangles * i / count);
        const size_t end = 3 * (size_t)(triangles * (i + 1) / count);
        patches[i] = (patch){
            .mesh = {mesh->positions, mesh->vertex_count, mesh->indices + first, end - first},
            .target = target / 3 / count * 3,
            .how = is_whole ? how : LAMI_COLLAPSE_INSIDE};
    }
    lam_parallel_for(count, 0, reduce_patch, patches);
    const lam_status status = gather(mesh, patches, count);
    lam_free(patches);
    return status;
}
