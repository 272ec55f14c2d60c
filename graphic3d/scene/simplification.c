/* The background gets a list of arrays, with a reference to each, and never touches the scene. It
 * publishes levels on the arrays themselves, and counts how far it has come. The scene's own thread
 * reads that count at each redraw. No one needs waking, since only a moving view wants these
 * levels, and it redraws anyway. */
#include "graphic3d/scene/simplification.h"

#include "base/background.h"
#include "graphic3d/scene/geometry.h"

#include <stdlib.h>

typedef struct ordered_mesh {
    lam_array *array;
    uint64_t triangles; /* In all its uses. */
} ordered_mesh;

struct lami_simplification {
    lami_background_task task;
    lam_status (*simplify)(lam_array *array);
    LAMI_VECTOR(ordered_mesh) meshes;
    atomic_size_t done;
    size_t collected;
};

static void simplify_meshes(void *user) {
    lami_simplification *job = user;
    for (size_t i = atomic_load(&job->done); i < job->meshes.count; i++) {
        if (lami_background_check() != LAM_OK)
            return;
        (void)job->simplify(job->meshes.data[i].array);
        atomic_store(&job->done, i + 1);
    }
}

static int by_falling_triangles(const void *a, const void *b) {
    const uint64_t first = ((const ordered_mesh *)a)->triangles;
    const uint64_t second = ((const ordered_mesh *)b)->triangles;
    return (first < second) - (first > second);
}

/* A mesh is listed once in its life, so that one which cannot be simplified is not tried again. */
static bool is_due(const lam_scene *scene, const lami_geometry *geometry) {
    return geometry->users > 0 && !geometry->levels_known && !geometry->levels_ordered &&
           (lam_array_levels(geometry->row.array, NULL) > 0 ||
            (scene->simplify && lami_geometry_needs_simplifying(geometry)));
}

static lam_status list_meshes(lam_scene *scene, lami_simplification *job) {
    for (uint32_t slot = 0; slot < scene->geometries.count; slot++) {
        lami_geometry *geometry = lami_geometry_at(scene, slot);
        if (!is_due(scene, geometry))
            continue;
        LAMI_TRY(LAMI_PUSH(job->meshes,
                           (ordered_mesh){geometry->row.array,
                                          (uint64_t)geometry->users * geometry->triangle_count}));
        lam_array_ref(geometry->row.array);
        geometry->levels_ordered = true;
    }
    return LAM_OK;
}

static lami_simplification *create_job(lam_scene *scene) {
    lami_simplification *job = lam_alloc(1, sizeof *job);
    if (!job)
        return NULL;
    job->task.run = simplify_meshes;
    job->task.user = job;
    job->simplify = scene->simplify;
    scene->levels_unordered = list_meshes(scene, job) != LAM_OK;
    if (job->meshes.count > 1)
        qsort(job->meshes.data, job->meshes.count, sizeof(ordered_mesh), by_falling_triangles);
    if (!job->simplify) /* They all came with levels of the application's. */
        atomic_store(&job->done, job->meshes.count);
    return job;
}

void lami_scene_order_levels(lam_scene *scene) {
    if (!scene->simplification && scene->levels_unordered)
        scene->simplification = create_job(scene);
    /* Another scene may have had the thread, or a fork may have lost it. */
    lami_simplification *job = scene->simplification;
    if (job && !lami_background_is_running(&job->task) &&
        atomic_load(&job->done) < job->meshes.count)
        (void)lami_background_start(&job->task);
}

lam_status lami_scene_collect_levels(lam_scene *scene) {
    lami_simplification *job = scene->simplification;
    if (!job)
        return LAM_OK;
    for (const size_t done = atomic_load(&job->done); job->collected < done; job->collected++) {
        lam_array *array = job->meshes.data[job->collected].array;
        const uint32_t slot = lami_map_find(&scene->geometry_of_array, (uintptr_t)array);
        if (slot != LAM_NONE && lam_array_levels(array, NULL) > 0)
            LAMI_TRY(lami_geometry_add_levels(scene, slot));
        lam_array_unref(array);
    }
    if (job->collected == job->meshes.count)
        lami_scene_cancel_levels(scene);
    return LAM_OK;
}

uint32_t lami_scene_pending_levels(const lam_scene *scene) {
    const lami_simplification *job = scene->simplification;
    return job ? (uint32_t)(job->meshes.count - job->collected) : 0;
}

void lami_scene_cancel_levels(lam_scene *scene) {
    lami_simplification *job = scene->simplification;
    if (!job)
        return;
    lami_background_cancel(&job->task);
    for (size_t i = job->collected; i < job->meshes.count; i++)
        lam_array_unref(job->meshes.data[i].array);
    LAMI_FREE_VECTOR(job->meshes);
    lam_free(job);
    scene->simplification = NULL;
}
