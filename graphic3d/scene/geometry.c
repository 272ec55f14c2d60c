/* The geometry table: one row for each array in use, however many structures draw it. */
#include "graphic3d/scene/geometry.h"

#include "graphic3d/text/text.h"

#define LARGE_MESH 200000

/* With fewer triangles in all its uses, a mesh would never repay its simplifying. */
#define FEWEST_TRIANGLES 256

static bool repays_levels(const lami_geometry *geometry) {
    return (uint64_t)geometry->users * geometry->triangle_count >= FEWEST_TRIANGLES;
}

static bool can_have_levels(const lam_array *array) {
    return !array->data.dynamic && !array->attachment;
}

/* A view is stale by now if it displays the array, but its host has yet to be told. */
static void array_changed(void *scene) {
    for (size_t i = 0; i < lam_scene_view_count(scene); i++)
        if (lam_view_is_stale(lam_scene_view(scene, i)))
            lami_view_request_update(lam_scene_view(scene, i));
}

lam_status lami_geometry_acquire(lam_scene *scene, lam_array *array, uint32_t *slot) {
    lami_map *map = &scene->geometry_of_array;
    *slot = lami_map_find(map, (uintptr_t)array);
    if (*slot == LAM_NONE) {
        LAMI_TRY(lami_map_reserve(map, map->count + 1));
        LAMI_TRY(lami_array_observe(array, array_changed, scene));
        const lam_status status = lami_table_take(&scene->geometries, slot);
        if (status != LAM_OK) {
            lami_array_unobserve(array, scene);
            return status;
        }
        (void)lami_map_insert(map, (uintptr_t)array, *slot);
        lami_geometry *geometry = lami_geometry_at(scene, *slot);
        geometry->row.array = lam_array_ref(array);
        geometry->row.data = &array->data;
        geometry->row.text = array->attachment ? array->attachment->text : NULL;
        geometry->row.volume = array->attachment ? array->attachment->volume : NULL;
        geometry->row.glyphs = lami_text_glyphs(array);
        geometry->revision = array->data.revision;
        if (array->data.primitive == LAM_TRIANGLES && !geometry->row.glyphs)
            geometry->triangle_count = array->data.primitive_count;
        scene->clouds_missing |= lami_array_is_cloud(array);
        geometry->levels_known = !can_have_levels(array);
        scene->levels_missing |= !geometry->levels_known;
        scene->levels_unordered |= !geometry->levels_known;
    }
    lami_geometry *geometry = lami_geometry_at(scene, *slot);
    const bool was_too_small = !repays_levels(geometry);
    geometry->users++;
    if (was_too_small && repays_levels(geometry) && can_have_levels(array) &&
        !atomic_load(&array->levels)) {
        geometry->levels_known = false;
        scene->levels_missing = scene->levels_unordered = true;
    }
    return LAM_OK;
}

static void free_row(lam_scene *scene, uint32_t slot) {
    lam_array *array = lami_geometry_at(scene, slot)->row.array;
    lami_map_remove(&scene->geometry_of_array, (uintptr_t)array, slot);
    lami_table_give_back(&scene->geometries, slot);
    lami_array_unobserve(array, scene);
    lam_array_unref(array);
}

static void release_cloud_rows(lam_scene *scene, lami_cloud_rows *rows) {
    for (size_t i = 0; i < rows->count; i++)
        free_row(scene, rows->slots[i]);
    lam_free(rows);
}

void lami_geometry_release(lam_scene *scene, uint32_t slot) {
    lami_geometry *geometry = lami_geometry_at(scene, slot);
    if (--geometry->users > 0)
        return;
    if (geometry->cloud) {
        release_cloud_rows(scene, geometry->cloud);
        geometry->cloud = NULL;
        scene->cloud_count--;
    }
    for (size_t i = 0; i < geometry->level_count; i++)
        if (--lami_geometry_at(scene, geometry->levels[i])->users == 0)
            free_row(scene, geometry->levels[i]);
    free_row(scene, slot);
}

bool lami_geometry_needs_simplifying(const lami_geometry *geometry) {
    return !geometry->levels_known && repays_levels(geometry) &&
           !atomic_load(&geometry->row.array->levels);
}

typedef struct simplifying {
    const lam_scene *scene;
    bool takes_large;
    atomic_bool out_of_memory;
} simplifying;

static void simplify_one(void *user, size_t slot, unsigned worker) {
    (void)worker;
    simplifying *job = user;
    const lami_geometry *geometry = lami_geometry_at(job->scene, (uint32_t)slot);
    if (lami_geometry_needs_simplifying(geometry) &&
        (geometry->triangle_count >= LARGE_MESH) == job->takes_large &&
        job->scene->simplify(geometry->row.array) == LAM_ERROR_MEMORY)
        atomic_store(&job->out_of_memory, true);
}

lam_status lami_geometry_add_levels(lam_scene *scene, uint32_t slot) {
    const lam_level *levels;
    const size_t count = lam_array_levels(lami_geometry_at(scene, slot)->row.array, &levels);
    for (size_t i = lami_geometry_at(scene, slot)->level_count; i < count; i++) {
        uint32_t level;
        LAMI_TRY(lami_geometry_acquire(scene, levels[i].array, &level));
        lami_geometry *geometry = lami_geometry_at(scene, slot);
        geometry->levels[geometry->level_count++] = level;
    }
    lami_geometry_at(scene, slot)->levels_known = true;
    return LAM_OK;
}

lam_status lami_scene_find_levels(lam_scene *scene) {
    if (!scene->levels_missing)
        return LAM_OK;
    simplifying job = {.scene = scene, .takes_large = true};
    /* A large mesh takes all threads itself. */
    for (uint32_t slot = 0; scene->simplify && slot < scene->geometries.count; slot++)
        simplify_one(&job, slot, 0);
    job.takes_large = false;
    if (scene->simplify)
        lam_parallel_for(scene->geometries.count, 0, simplify_one, &job);
    if (atomic_load(&job.out_of_memory))
        return lam_fail(LAM_ERROR_MEMORY, "out of memory for levels of detail");
    for (uint32_t slot = 0; slot < scene->geometries.count; slot++) {
        const lami_geometry *geometry = lami_geometry_at(scene, slot);
        if (geometry->users > 0 && !geometry->levels_known)
            LAMI_TRY(lami_geometry_add_levels(scene, slot));
    }
    scene->levels_missing = false;
    return LAM_OK;
}

static lam_status add_cloud(lam_scene *scene, uint32_t slot) {
    const lami_cloud *cloud;
    LAMI_TRY(lami_array_get_cloud(lami_geometry_at(scene, slot)->row.array, &cloud));
    lami_cloud_rows *rows = lam_alloc(1, sizeof *rows + cloud->nodes.count * sizeof *rows->slots);
    if (!rows)
        return LAM_ERROR_MEMORY;
    rows->hierarchy = cloud;
    for (; rows->count < cloud->nodes.count; rows->count++) {
        lam_array *points = cloud->nodes.data[rows->count].points;
        const lam_status status = lami_geometry_acquire(scene, points, &rows->slots[rows->count]);
        if (status != LAM_OK) {
            release_cloud_rows(scene, rows);
            return status;
        }
    }
    lami_geometry_at(scene, slot)->cloud = rows;
    scene->cloud_count++;
    return LAM_OK;
}

lam_status lami_scene_find_clouds(lam_scene *scene) {
    for (uint32_t slot = 0; scene->clouds_missing && slot < scene->geometries.count; slot++) {
        const lami_geometry *geometry = lami_geometry_at(scene, slot);
        if (geometry->users > 0 && !geometry->cloud && lami_array_is_cloud(geometry->row.array))
            LAMI_TRY(add_cloud(scene, slot));
    }
    scene->clouds_missing = false;
    return LAM_OK;
}
