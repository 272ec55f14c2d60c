#include "opengl/scene/list.h"

#include "base/linear.h"
#include "base/sort.h"
#include "opengl/scene/arrange.h"
#include "opengl/scene/edits.h"
#include "opengl/scene/joins.h"
#include "opengl/scene/records.h"
#include "opengl/scene/runs.h"
#include "opengl/scene/units.h"

/* Below both, a culled walk each frame costs less than keeping a list and culling on the device. */
enum { KEPT_STRUCTURES = 256, KEPT_TRIANGLES = 500000 };

/* A close-up is drawn without the device's culling if it has few primitives: this many, and more
 * for each unit that the device would have to test. */
enum { CLOSE_UP_PRIMITIVES = 16384, PRIMITIVES_PER_UNIT = 4 };

/* An array with more instances than this is worth a call of its own. */
enum { MOST_JOINED_INSTANCES = 8 };

static void free_scratch(lami_gl_list *list) {
    LAMI_FREE_VECTOR(list->scratch.entries);
    LAMI_FREE_VECTOR(list->scratch.groups);
    LAMI_FREE_VECTOR(list->scratch.batches);
    LAMI_FREE_VECTOR(list->scratch.keys);
    LAMI_FREE_VECTOR(list->scratch.first_records);
    lami_map_finish(&list->scratch.index);
}

static void destroy(lami_gl_device *device, lami_gl_list *list) {
    if (!list)
        return;
    lami_gl_culler_destroy(device, list->culler);
    lami_gl_buffer_release(device, &list->records);
    lami_gl_buffer_release(device, &list->command_buffer);
    lami_gl_table_release(device, &list->record_table);
    lami_gl_table_release(device, &list->first_records);
    LAMI_FREE_VECTOR(list->can_join);
    LAMI_FREE_VECTOR(list->batches);
    LAMI_FREE_VECTOR(list->groups);
    LAMI_FREE_VECTOR(list->entries);
    LAMI_FREE_VECTOR(list->commands);
    LAMI_FREE_VECTOR(list->planes);
    LAMI_FREE_VECTOR(list->members);
    LAMI_FREE_VECTOR(list->extra_instances);
    LAMI_FREE_VECTOR(list->changed);
    free_scratch(list);
    lam_free(list);
}

void lami_gl_lists_drop(lami_gl_scene *scene, const void *view, uint64_t before_frame) {
    for (lami_gl_list **link = &scene->lists; *link;) {
        lami_gl_list *list = *link;
        if ((view && list->view != view) || list->last_frame >= before_frame) {
            link = &list->next;
            continue;
        }
        *link = list->next;
        destroy(scene->device, list->extras);
        destroy(scene->device, list->close_up);
        destroy(scene->device, list);
    }
}

static lami_gl_list *find(const lami_gl_frame *frame, lami_gl_query query) {
    for (lami_gl_list *list = frame->scene->lists; list; list = list->next) {
        if (list->view == frame->view && list->layer == query.layer->id &&
            list->kinds == query.kinds && list->order == query.order &&
            list->for_light == (query.light != NULL))
            return list;
    }
    lami_gl_list *list = lam_alloc(1, sizeof *list);
    if (list) {
        *list = (lami_gl_list){.next = frame->scene->lists,
                               .view = frame->view,
                               .layer = query.layer->id,
                               .kinds = query.kinds,
                               .order = query.order,
                               .for_light = query.light != NULL,
                               .whole_box = lami_box_empty()};
        frame->scene->lists = list;
    }
    return list;
}

static lam_status upload_group(lami_gl_list *list, const lami_gl_frame *frame,
                               lami_gl_group *group) {
    const lam_geometry_row *row = lami_gl_geometry_row(frame->source, group->geometry);
    lami_gl_geometry *geometry = &frame->scene->geometries.data[group->geometry];
    lami_gl_batch *batch = &list->batches.data[group->batch];
    if (!geometry->generation) {
        LAMI_TRY(lami_gl_geometry_upload(frame->device, geometry, row, group->geometry));
        geometry->upload = ++frame->scene->upload_count;
        geometry->written_in = frame->scene->update_count;
    }
    if (batch->flags & LAMI_GL_ITEM_STYLED)
        LAMI_TRY(lami_gl_geometry_upload_elements(frame->device, geometry, row->data));
    group->upload = geometry->upload;
    batch->pool = geometry->pool;
    batch->record_count += group->records.count;
    return LAM_OK;
}

static lam_status upload_geometry(lami_gl_list *list, const lami_gl_frame *frame) {
    lami_gl_geometry *geometries = frame->scene->geometries.data;
    uint64_t entries[LAMI_GL_POOL_COUNT] = {0};
    for (size_t i = 0; i < list->groups.count; i++) {
        const uint32_t slot = list->groups.data[i].geometry;
        /* An array may be in many groups. Until it is uploaded, `revision` marks it as counted. */
        if (!geometries[slot].generation && !geometries[slot].revision++)
            lami_gl_geometry_measure(lami_gl_geometry_row(frame->source, slot), entries);
    }
    for (int kind = 0; kind < LAMI_GL_POOL_COUNT; kind++)
        LAMI_TRY(lami_gl_pool_expect(frame->device, kind, entries[kind]));
    /* The direct path joins neighbours in a pool that have the same number of instances. */
    const uint32_t rounds = frame->device->indirect ? 1 : MOST_JOINED_INSTANCES;
    for (uint32_t round = 1; round <= rounds; round++) {
        for (size_t i = 0; i < list->groups.count; i++) {
            if (LAMI_MIN(list->groups.data[i].records.count, rounds) == round)
                LAMI_TRY(upload_group(list, frame, &list->groups.data[i]));
        }
    }
    return LAM_OK;
}

/* Some records that draw one array. */
typedef struct drawer {
    lami_gl_list *list;
    const lami_gl_frame *frame;
    const lami_gl_group *group;
    lami_gl_range records;
} drawer;

/* A triangle finds its element by its number within its command, so a styled stretch that does not
 * start the array needs a record of its own. */
static lam_status add_record_from(const drawer *self, uint32_t triangle, lami_gl_range *records) {
    lami_gl_list *list = self->list;
    if (triangle == 0 || !(list->batches.data[self->group->batch].flags & LAMI_GL_ITEM_STYLED))
        return LAM_OK;
    lami_gl_entry entry = list->entries.data[records->first];
    entry.first_triangle = triangle;
    records->first = (uint32_t)list->entries.count;
    return LAMI_PUSH(list->entries, entry);
}

static lam_status add_stretch(void *user, lami_gl_range primitives) {
    const drawer *self = user;
    lami_gl_list *list = self->list;
    const lami_gl_geometry *geometry = &self->frame->scene->geometries.data[self->group->geometry];
    const bool triangles = geometry->indices.count > 0;
    const uint32_t step = triangles ? primitives.count : LAMI_GL_QUADS;
    lami_gl_range records = self->records;
    if (triangles && self->frame->device->indirect)
        LAMI_TRY(add_record_from(self, primitives.first, &records));
    const uint64_t total = (uint64_t)primitives.count * records.count;
    list->primitive_count += total;
    list->segment_count += geometry->pool == LAMI_GL_SEGMENTS ? total : 0;
    for (uint32_t done = 0; done < primitives.count; done += step) {
        const lami_gl_range run = {primitives.first + done,
                                   LAMI_MIN(step, primitives.count - done)};
        lami_gl_command command = lami_gl_command_for(self->frame->device, geometry, run);
        command.first_record = records.first;
        command.instance_count = records.count;
        LAMI_TRY(LAMI_PUSH(list->commands, command));
    }
    return LAM_OK;
}

static lam_status add_commands(lami_gl_list *list, const lami_gl_frame *frame,
                               lami_gl_group *group) {
    const lami_gl_geometry *geometry = &frame->scene->geometries.data[group->geometry];
    const uint32_t count =
        geometry->indices.count > 0 ? geometry->indices.count / 3 : geometry->vertices.count;
    drawer self = {list, frame, group, group->records};
    group->commands.first = (uint32_t)list->commands.count;
    const bool culls_runs = !list->kept && lami_gl_group_has_runs(list, frame, group);
    for (uint32_t i = 0; culls_runs && i < group->records.count; i++) {
        self.records = (lami_gl_range){group->records.first + i, 1};
        LAMI_TRY(lami_gl_visit_runs(list, frame, self.records.first, add_stretch, &self));
    }
    if (!culls_runs)
        LAMI_TRY(add_stretch(&self, (lami_gl_range){0, count}));
    group->commands.count = (uint32_t)list->commands.count - group->commands.first;
    return LAM_OK;
}

static lam_status write_commands(lami_gl_list *list, const lami_gl_frame *frame) {
    const bool sorts = lami_gl_list_may_reorder(list) && lami_gl_list_may_join(list, frame);
    for (size_t i = 0; i < list->batches.count; i++) {
        lami_gl_batch *batch = &list->batches.data[i];
        const uint64_t *sorted = NULL;
        if (sorts)
            LAMI_TRY(lami_gl_sort_by_place(list, frame, batch->groups, &sorted));
        batch->commands.first = (uint32_t)list->commands.count;
        for (uint32_t k = 0; k < batch->groups.count; k++) {
            const uint32_t group = sorted ? lami_sort_value(sorted[k]) : batch->groups.first + k;
            LAMI_TRY(add_commands(list, frame, &list->groups.data[group]));
        }
        batch->commands.count = (uint32_t)list->commands.count - batch->commands.first;
    }
    if (!frame->device->indirect)
        return lami_gl_list_prepare_joins(list, frame);
    return lami_gl_buffer_fill(frame->device, &list->command_buffer,
                               list->commands.count * sizeof(lami_gl_command), list->commands.data);
}

static lam_status build(lami_gl_list *list, const lami_gl_frame *frame, lami_gl_query query,
                        const lami_gl_list *owner) {
    if (list->culler)
        list->culler->is_current = false;
    list->segment_count = list->primitive_count = 0;
    LAMI_TRY(lami_gl_list_arrange(list, frame, query, owner));
    if (list->entries.count == 0)
        return LAM_OK;
    LAMI_TRY(upload_geometry(list, frame));
    LAMI_TRY(write_commands(list, frame));
    LAMI_TRY(lami_gl_list_reserve_records(list, frame->device));
    return lami_gl_list_write_records(list, frame, 0, list->entries.count);
}

static lam_status build_extras(lami_gl_list *list, const lami_gl_frame *frame,
                               lami_gl_query query) {
    if (!list->extras)
        list->extras = lam_alloc(1, sizeof *list->extras);
    if (!list->extras)
        return LAM_ERROR_MEMORY;
    list->extras->viewpoint = list->viewpoint;
    return build(list->extras, frame, query, list);
}

/* The bounds of a world box in normalized device coordinates; vast if it reaches behind the eye. */
static lam_box project_box(const lam_viewpoint *viewpoint, const lam_box *box) {
    lam_box bounds = lami_box_empty();
    for (unsigned corner = 0; corner < 8 && !lami_box_is_empty(box); corner++) {
        const lam_vec3 eye = lami_map_vector(
            &viewpoint->rotation, lami_sub(lami_box_corner(box, corner), viewpoint->eye));
        double clip[4];
        for (int row = 0; row < 4; row++) {
            const double *m = viewpoint->projection.m[row];
            clip[row] = m[0] * eye.x + m[1] * eye.y + m[2] * eye.z + m[3];
        }
        if (clip[3] <= 0)
            return (lam_box){{-1e9, -1e9, 0}, {1e9, 1e9, 0}};
        lami_box_add_point(&bounds, lami_vec3(clip[0] / clip[3], clip[1] / clip[3], 0));
    }
    return bounds;
}

static void add_own_bounds(const lami_gl_list *list, const lami_gl_frame *frame, lam_box *bounds) {
    const lam_box everything = {{-1, -1, 0}, {1, 1, 0}};
    lam_box projected = project_box(list->viewpoint, &list->box);
    double width = 0;
    for (size_t i = 0; i < list->batches.count; i++) {
        const lami_gl_batch *batch = &list->batches.data[i];
        if (batch->viewpoint || batch->flags & LAM_ITEM_SPRITES)
            projected = everything;
        if (batch->flags & LAM_ITEM_LINES)
            width = lami_max(width, batch->style.line_width * frame->source->pixel_ratio + 1);
    }
    const lam_vec3 margin = lami_vec3(width / frame->width, width / frame->height, 0);
    if (!lami_box_is_empty(&projected))
        lami_box_add_box(
            bounds, &(lam_box){lami_sub(projected.min, margin), lami_add(projected.max, margin)});
}

void lami_gl_list_add_bounds(const lami_gl_list *list, const lami_gl_frame *frame,
                             lam_box *bounds) {
    add_own_bounds(list, frame, bounds);
    if (lami_gl_list_has_extras(list))
        add_own_bounds(list->extras, frame, bounds);
}

static bool is_mostly_in_view(const lami_gl_list *list) {
    const lam_box bounds = project_box(list->viewpoint, &list->whole_box);
    return bounds.min.x > -2 && bounds.min.y > -2 && bounds.max.x < 2 && bounds.max.y < 2;
}

static bool is_large(const lami_gl_list *list, const lami_gl_frame *frame, lami_gl_query query) {
    if (query.order != LAMI_GL_ANY_ORDER || query.kinds & query.layer->thinned_kinds ||
        (query.layer->structure_count < KEPT_STRUCTURES && list->walked.triangles < KEPT_TRIANGLES))
        return false;
    /* What the device does not cull is drawn whole, which is a waste in a close-up. */
    const bool device_culls =
        frame->device->indirect && !query.light && query.kinds & (LAM_ITEM_OPAQUE | LAM_ITEM_LINES);
    return device_culls || is_mostly_in_view(list);
}

/* The device does not cull extras, so they may be only a small part of the triangles. */
static bool has_heavy_extras(const lami_gl_list *list) {
    return list->extra_instances.count > 0 &&
           list->extras->walked.triangles > LAMI_MAX(list->walked.triangles / 4, KEPT_TRIANGLES);
}

/* Sets `shows_close_up`. The kept list goes on noting changes, and follows them when next drawn. */
static lam_status try_close_up(lami_gl_list *list, const lami_gl_frame *frame,
                               lami_gl_query query) {
    list->shows_close_up = false;
    list->viewpoint = query.layer->viewpoint;
    if (query.light || frame->source->no_culling || !is_large(list, frame, query) ||
        is_mostly_in_view(list))
        return LAM_OK;
    if (!list->close_up)
        list->close_up = lam_alloc(1, sizeof *list->close_up);
    lami_gl_list *close_up = list->close_up;
    if (!close_up)
        return LAM_ERROR_MEMORY;
    close_up->is_close_up = true;
    close_up->kinds = list->kinds;
    close_up->viewpoint = list->viewpoint;
    const lam_status status = build(close_up, frame, query, NULL);
    const uint64_t units = list->culler ? list->culler->unit_count : 0;
    list->shows_close_up =
        status == LAM_OK &&
        close_up->primitive_count <= CLOSE_UP_PRIMITIVES + PRIMITIVES_PER_UNIT * units;
    return status == LAM_ERROR_LIMIT ? LAM_OK : status;
}

static lam_status bring_up_to_date(lami_gl_list *list, const lami_gl_frame *frame,
                                   lami_gl_query query) {
    const bool is_revised = list->revision != query.layer->revision;
    list->viewpoint = query.light ? query.light : query.layer->viewpoint;
    list->is_large = is_large(list, frame, query);
    /* A revision that changes with each frame is not worth walking what is out of view. */
    const bool keep = list->is_large && !(is_revised && list->was_revised);
    list->revision = query.layer->revision;
    list->was_revised = is_revised;
    list->kept &= keep && !is_revised;
    if (list->kept)
        LAMI_TRY(lami_gl_list_follow_changes(list, frame, query));
    if (list->kept) {
        LAMI_TRY(build_extras(list, frame, query));
        if (!has_heavy_extras(list))
            return LAM_OK;
    }
    list->kept = keep;
    LAMI_TRY(build(list, frame, query, NULL));
    if (!keep) {
        list->is_large = is_large(list, frame, query); /* Its triangles are known only now. */
        return LAM_OK;
    }
    list->whole_box = list->box;
    LAMI_TRY(lami_gl_list_index(list, frame->source->instances->count));
    return build_extras(list, frame, query);
}

/* A structure may be in several lists, but counts once. */
static void add_to_stats(const lami_gl_list *list, const lami_gl_frame *frame,
                         const lam_frame_layer *layer) {
    lami_gl_scene *scene = frame->scene;
    frame->stats->triangles += list->walked.triangles;
    if (list->kept) {
        /* Its entries are too many to look at, so edges are taken to belong to faces. */
        const uint32_t first_kind = layer->kinds & (~layer->kinds + 1);
        if (list->kinds & (first_kind | LAM_ITEM_TRANSLUCENT))
            frame->stats->structures_drawn += list->walked.structures_drawn;
        return;
    }
    for (size_t i = 0; i < list->entries.count; i++) {
        uint32_t *counted_in = &scene->counted_in.data[list->entries.data[i].instance];
        frame->stats->structures_drawn += *counted_in != scene->update_count;
        *counted_in = scene->update_count;
    }
}

lam_status lami_gl_list_get(lami_gl_frame *frame, lami_gl_query query, lami_gl_list **out) {
    lami_gl_list *list = find(frame, query);
    if (!list)
        return LAM_ERROR_MEMORY;
    const bool is_current = list->last_frame == frame->view->frame_number && !query.light;
    if (!is_current)
        LAMI_TRY(try_close_up(list, frame, query));
    *out = list->shows_close_up ? list->close_up : list;
    list->last_frame = frame->view->frame_number;
    if (list->shows_close_up && !is_current)
        add_to_stats(list->close_up, frame, query.layer);
    if (list->shows_close_up || is_current)
        return LAM_OK;
    const lam_status status = bring_up_to_date(list, frame, query);
    if (status != LAM_OK) {
        list->kept = false;
        return status;
    }
    if (!query.light)
        add_to_stats(list, frame, query.layer);
    if (!query.light && list->kept)
        add_to_stats(list->extras, frame, query.layer);
    return LAM_OK;
}
