/* What the driver prepares for a scene, as its tables change. */
#include "software/driver.h"

#include <lamina/clusters.h>

#include <cglm/vec3.h>
#include <math.h>

/* Arrays of this many primitives are clustered one at a time, each on all threads. */
#define LARGE_ARRAY 65536U
#define ROWS_PER_TASK 16U

static uint32_t count_changed(const lam_table *table) {
    return table->all_changed ? table->count : table->changed_count;
}

static uint32_t changed_slot(const lam_table *table, uint32_t i) {
    return table->all_changed ? i : table->changed[i];
}

static const void *changed_row(const lam_table *table, uint32_t i) {
    return lam_table_row(table, changed_slot(table, i));
}

static void note_styles(lami_software_scene *scene, const lam_table *styles) {
    for (uint32_t i = 0; i < count_changed(styles); i++) {
        const lam_style_row *style = changed_row(styles, i);
        if (style->generation) {
            scene->widest_line = LAMI_MAX(scene->widest_line, style->line_width);
            scene->greatest_offset = LAMI_MAX(scene->greatest_offset, style->depth_offset);
            scene->ignores_depth |= style->depth == LAM_DEPTH_IGNORED;
        }
    }
}

typedef struct clustering {
    const lam_table *geometries;
    atomic_bool has_failed;
} clustering;

static void cluster_row(clustering *job, uint32_t i, uint32_t more_than) {
    const lam_geometry_row *row = changed_row(job->geometries, i);
    const lam_clusters *clusters;
    if (row->generation && row->data->primitive_count > more_than && !row->data->dynamic &&
        lam_array_get_clusters(row->array, &clusters) != LAM_OK)
        atomic_store(&job->has_failed, true);
}

static void cluster_rows(void *user, size_t task, unsigned worker) {
    (void)worker;
    clustering *job = user;
    const size_t end = LAMI_MIN((task + 1) * ROWS_PER_TASK, count_changed(job->geometries));
    for (size_t i = task * ROWS_PER_TASK; i < end; i++)
        cluster_row(job, (uint32_t)i, LAM_CLUSTER_UNSORTED);
}

/* Done ahead, or every tile that a new array touches would build its clusters at once. */
static lam_status cluster_new_arrays(const lam_table *geometries) {
    clustering job = {.geometries = geometries};
    const uint32_t count = count_changed(geometries);
    for (uint32_t i = 0; i < count; i++)
        cluster_row(&job, i, LARGE_ARRAY);
    lam_parallel_for((count + ROWS_PER_TASK - 1) / ROWS_PER_TASK, 0, cluster_rows, &job);
    if (atomic_load(&job.has_failed))
        return lam_fail(LAM_ERROR_MEMORY, "out of memory while clustering an array");
    return LAM_OK;
}

typedef struct bounding {
    const lam_array_data *data;
    lami_bounds *bounds;
} bounding;

static void bound_range(void *user, size_t range, unsigned worker) {
    (void)worker;
    const bounding *job = user;
    const lam_array_data *data = job->data;
    const size_t corners =
        data->primitive == LAM_TRIANGLES ? 3 : 1 + (data->primitive == LAM_LINES);
    const size_t end = LAMI_MIN((range + 1) * LAM_CLUSTER_SIZE, data->primitive_count) * corners;
    lami_bounds box = {{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
    for (size_t i = range * LAM_CLUSTER_SIZE * corners; i < end; i++) {
        vec3 position;
        memcpy(position, data->positions + (size_t)3 * lam_array_index(data, i), sizeof position);
        glm_vec3_minv(box.min, position, box.min);
        glm_vec3_maxv(box.max, position, box.max);
    }
    job->bounds[range] = box;
}

static lam_status bound_dynamic_array(lami_software_scene *scene, uint32_t slot,
                                      const lam_geometry_row *row) {
    if (!row->generation || !row->data->dynamic ||
        row->data->primitive_count <= LAM_CLUSTER_UNSORTED) {
        if (slot < scene->ranges.count)
            LAMI_FREE_VECTOR(scene->ranges.data[slot]);
        return LAM_OK;
    }
    LAMI_TRY(LAMI_RESERVE(scene->ranges, (size_t)slot + 1));
    while (scene->ranges.count <= slot)
        scene->ranges.data[scene->ranges.count++] = (lami_range_bounds){0};
    lami_range_bounds *bounds = &scene->ranges.data[slot];
    const size_t count = (row->data->primitive_count + LAM_CLUSTER_SIZE - 1) / LAM_CLUSTER_SIZE;
    LAMI_TRY(LAMI_RESERVE(*bounds, count));
    bounds->count = count;
    lam_parallel_for(count, 0, bound_range, &(bounding){row->data, bounds->data});
    return LAM_OK;
}

lam_status lami_software_update_scene(lami_software_scene *scene, const lam_frame *frame) {
    const lam_table *geometries = frame->geometries;
    note_styles(scene, frame->styles);
    for (uint32_t i = 0; i < count_changed(geometries); i++)
        LAMI_TRY(
            bound_dynamic_array(scene, changed_slot(geometries, i), changed_row(geometries, i)));
    return cluster_new_arrays(geometries);
}

void lami_software_release_scene(void *self, void *state) {
    (void)self;
    lami_software_scene *scene = state;
    for (size_t i = 0; i < scene->ranges.count; i++)
        LAMI_FREE_VECTOR(scene->ranges.data[i]);
    LAMI_FREE_VECTOR(scene->ranges);
    lam_free(scene);
}
