#include "opengl/scene/units.h"

/* What every OpenGL 4.3 can dispatch at once, in work groups of 64. */
enum { MOST_UNITS = 65535 * 64 };

/* Fewer triangles or lines than these are not worth a command of their own. An array's only
 * instance has one anyway, so fewer triangles will do. */
enum { FEWEST_FILTERED = 256, FEWEST_FILTERED_ALONE = 64, FEWEST_FILTERED_LINES = 32 };

/* As in cull.glsl. */
typedef struct bounds {
    float center[3], reach;
    float half_size[3], cone_sine;
    float cone_axis[3];
    uint32_t first_filtered;
    uint32_t is_rich, can_be_thinned, unused[2];
} bounds;

typedef struct unit {
    uint32_t record, command;
} unit;

typedef struct builder {
    const lami_gl_frame *frame;
    const lami_gl_list *list;
    lami_gl_culler *culler;
    bool uses_clusters;
    LAMI_VECTOR(lami_gl_command) commands;
    LAMI_VECTOR(bounds) bounds;
    LAMI_VECTOR(unit) units;
} builder;

static uint32_t records_before(const lami_gl_list *list, size_t batch) {
    if (batch == list->batches.count)
        return (uint32_t)list->entries.count;
    return list->groups.data[list->batches.data[batch].groups.first].records.first;
}

static lami_gl_range fullest_priority(const lami_gl_list *list) {
    lami_gl_range best = {0};
    uint32_t most = 0;
    for (uint32_t first = 0, end = 1; end <= list->batches.count; end++) {
        if (end < list->batches.count &&
            list->batches.data[end].priority == list->batches.data[first].priority)
            continue;
        const uint32_t records = records_before(list, end) - records_before(list, first);
        if (records > most) {
            best = (lami_gl_range){first, end - first};
            most = records;
        }
        first = end;
    }
    return best;
}

static bounds bounds_of(const builder *self, const lami_gl_group *group,
                        const lam_cluster_node *node) {
    const lam_frame *source = self->frame->source;
    const lami_gl_batch *batch = &self->list->batches.data[group->batch];
    const lam_style_row *style = &batch->style;
    bounds box = {.cone_sine = style->cull_back_faces ? node->cone_sine : 2,
                  .first_filtered = LAM_NONE,
                  .is_rich = batch->pool == LAMI_GL_RICH_VERTICES,
                  .can_be_thinned = style->dashes == UINT16_MAX && !style->jagged &&
                                    !(batch->flags & (LAMI_GL_ITEM_STYLED | LAMI_GL_ITEM_NORMALS |
                                                      LAMI_GL_ITEM_COLORS))};
    for (int axis = 0; axis < 3; axis++) {
        box.center[axis] = 0.5F * (node->max[axis] + node->min[axis]);
        box.half_size[axis] =
            LAMI_MAX(node->max[axis] - box.center[axis], box.center[axis] - node->min[axis]);
        box.cone_axis[axis] = node->cone_axis[axis];
    }
    if (batch->flags & LAM_ITEM_LINES)
        box.reach = style->line_width / 2;
    if (batch->viewpoint || style->depth == LAM_DEPTH_IGNORED || style->depth_offset != 0 ||
        lami_gl_geometry_row(source, group->geometry)->data->dynamic)
        box.reach = -1;
    return box;
}

static bool can_be_filtered(const lami_gl_batch *batch, const bounds *box, uint32_t count,
                            bool is_alone) {
    if (batch->pool == LAMI_GL_SEGMENTS)
        return box->reach > 0 && count >= FEWEST_FILTERED_LINES;
    return !(batch->flags & LAMI_GL_ITEM_STYLED) && box->reach == 0 &&
           count >= (is_alone ? FEWEST_FILTERED_ALONE : FEWEST_FILTERED) &&
           count <= LAMI_GL_CLUSTER_SIZE;
}

static lam_status add_cluster(builder *self, const lami_gl_group *group,
                              const lam_cluster_node *node) {
    const lami_gl_geometry *geometry = &self->frame->scene->geometries.data[group->geometry];
    lami_gl_command command = lami_gl_command_for(self->frame->device, geometry,
                                                  (lami_gl_range){node->first, node->count});
    command.first_record = (uint32_t)self->units.count;
    LAMI_TRY(LAMI_RESERVE(self->units, self->units.count + group->records.count));
    for (uint32_t i = 0; i < group->records.count; i++)
        self->units.data[self->units.count++] =
            (unit){group->records.first + i, (uint32_t)self->commands.count};
    bounds box = bounds_of(self, group, node);
    if (can_be_filtered(&self->list->batches.data[group->batch], &box, node->count,
                        group->records.count == 1)) {
        box.first_filtered = self->culler->filtered_count;
        self->culler->filtered_count += group->records.count;
        self->culler->filtered_triangles +=
            (uint64_t)command.index_count / 3 * group->records.count;
    }
    LAMI_TRY(LAMI_PUSH(self->bounds, box));
    return LAMI_PUSH(self->commands, command);
}

static lam_status add_whole(builder *self, const lami_gl_group *group) {
    const lam_array_data *data = lami_gl_geometry_row(self->frame->source, group->geometry)->data;
    const uint32_t step =
        data->primitive == LAM_TRIANGLES ? data->primitive_count : LAMI_GL_CLUSTER_SIZE;
    lam_cluster_node whole = {.cone_sine = 1};
    memcpy(whole.min, data->min, sizeof whole.min);
    memcpy(whole.max, data->max, sizeof whole.max);
    for (; whole.first < data->primitive_count; whole.first += step) {
        whole.count = LAMI_MIN(step, data->primitive_count - whole.first);
        LAMI_TRY(add_cluster(self, group, &whole));
    }
    return LAM_OK;
}

static lam_status add_group(builder *self, const lami_gl_group *group) {
    if (group->records.count == 0)
        return LAM_OK;
    const lam_clusters *clusters = self->frame->scene->geometries.data[group->geometry].clusters;
    /* Elements are found by gl_PrimitiveID, which starts again with each command. */
    if (!clusters || !self->uses_clusters ||
        self->list->batches.data[group->batch].flags & LAMI_GL_ITEM_STYLED)
        return add_whole(self, group);
    for (uint32_t i = 0; i < clusters->node_count;) {
        const lam_cluster_node *node = &clusters->nodes[i];
        if (node->count > LAMI_GL_CLUSTER_SIZE) {
            i++;
            continue;
        }
        LAMI_TRY(add_cluster(self, group, node));
        i = node->next;
    }
    return LAM_OK;
}

static lam_status divide(builder *self, lami_gl_culler *culler) {
    const lami_gl_list *list = self->list;
    culler->batches = fullest_priority(list);
    culler->ranges.count = culler->filtered_ranges.count = 0;
    culler->filtered_count = 0;
    culler->filtered_triangles = 0;
    for (uint32_t i = 0; i < culler->batches.count; i++) {
        const lami_gl_range groups = list->batches.data[culler->batches.first + i].groups;
        const uint32_t first = (uint32_t)self->commands.count;
        const uint32_t first_filtered = culler->filtered_count;
        for (uint32_t k = 0; k < groups.count; k++)
            LAMI_TRY(add_group(self, &list->groups.data[groups.first + k]));
        LAMI_TRY(LAMI_PUSH(culler->ranges,
                           (lami_gl_range){first, (uint32_t)self->commands.count - first}));
        LAMI_TRY(
            LAMI_PUSH(culler->filtered_ranges,
                      (lami_gl_range){first_filtered, culler->filtered_count - first_filtered}));
    }
    return LAM_OK;
}

static lam_status upload(const builder *self, lami_gl_culler *culler) {
    lami_gl_device *device = self->frame->device;
    const size_t units = self->units.count;
    culler->unit_count = (uint32_t)units;
    culler->command_bytes = self->commands.count * sizeof(lami_gl_command);
    LAMI_TRY(lami_gl_compactor_prepare(device, &culler->compactor, culler->ranges.data,
                                       culler->ranges.count));
    LAMI_TRY(lami_gl_compactor_prepare(device, &culler->filtered_compactor,
                                       culler->filtered_ranges.data,
                                       culler->filtered_ranges.count));
    LAMI_TRY(lami_gl_buffer_fill(device, &culler->units, units * sizeof(unit), self->units.data));
    LAMI_TRY(lami_gl_buffer_fill(device, &culler->bounds, self->bounds.count * sizeof(bounds),
                                 self->bounds.data));
    LAMI_TRY(lami_gl_buffer_fill(device, &culler->empty_commands, culler->command_bytes,
                                 self->commands.data));
    LAMI_TRY(lami_gl_buffer_reserve(device, &culler->commands, culler->command_bytes,
                                    LAMI_GL_WRITTEN_BY_DEVICE));
    LAMI_TRY(lami_gl_buffer_reserve(device, &culler->footprints, units * 4 * sizeof(uint32_t),
                                    LAMI_GL_WRITTEN_BY_DEVICE));
    LAMI_TRY(lami_gl_buffer_reserve(device, &culler->marks,
                                    (size_t)lami_gl_mark_blocks(culler) * LAMI_GL_MARKS_BYTES,
                                    LAMI_GL_WRITTEN_BY_DEVICE));
    return lami_gl_buffer_reserve(device, &culler->chosen, units * sizeof(lami_gl_record),
                                  LAMI_GL_WRITTEN_BY_DEVICE);
}

/* Each unit takes the room of a record. */
static uint64_t unit_limit(const lami_gl_device *device) {
    return LAMI_MIN((uint64_t)device->max_storage_bytes / sizeof(lami_gl_record), MOST_UNITS);
}

lam_status lami_gl_culler_prepare(lami_gl_list *list, const lami_gl_frame *frame) {
    if (!list->culler)
        list->culler = lam_alloc(1, sizeof *list->culler);
    if (!list->culler)
        return LAM_ERROR_MEMORY;
    if (list->culler->is_current)
        return LAM_OK;
    /* Clusters are about half full. Where they would be too many, arrays are culled whole. */
    const uint64_t clusters = list->walked.triangles / (LAMI_GL_CLUSTER_SIZE / 2);
    builder self = {frame, list, list->culler, clusters <= unit_limit(frame->device) / 2};
    lam_status status = divide(&self, list->culler);
    list->culler->unit_count = 0;
    if (status == LAM_OK &&
        LAMI_MAX(self.units.count, list->entries.count) <= unit_limit(frame->device))
        status = upload(&self, list->culler);
    list->culler->is_current = status == LAM_OK;
    LAMI_FREE_VECTOR(self.commands);
    LAMI_FREE_VECTOR(self.bounds);
    LAMI_FREE_VECTOR(self.units);
    return status;
}

void lami_gl_culler_destroy(lami_gl_device *device, lami_gl_culler *culler) {
    if (!culler)
        return;
    lami_gl_buffer *buffers[] = {&culler->units,
                                 &culler->bounds,
                                 &culler->empty_commands,
                                 &culler->footprints,
                                 &culler->commands,
                                 &culler->marks,
                                 &culler->chosen,
                                 &culler->queue,
                                 &culler->filtered_commands,
                                 &culler->kept_indices,
                                 &culler->compactor.slices,
                                 &culler->compactor.commands,
                                 &culler->filtered_compactor.slices,
                                 &culler->filtered_compactor.commands};
    for (size_t i = 0; i < LAMI_COUNT(buffers); i++)
        lami_gl_buffer_release(device, buffers[i]);
    LAMI_FREE_VECTOR(culler->ranges);
    LAMI_FREE_VECTOR(culler->filtered_ranges);
    lam_free(culler);
}
