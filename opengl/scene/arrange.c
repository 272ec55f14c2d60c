/* Sorts the items of a walk into batches and groups, in time that is linear in their number. */
#include "opengl/scene/arrange.h"
#include "base/linear.h"
#include "base/sort.h"

#include "base/clip.h"
enum { MOST_CLOSE_UP_ITEMS = 1024 };
enum { PRIORITIES = LAM_PRIORITY_HIGHEST + 1 - LAMI_GL_FIRST_PRIORITY };

typedef struct arranger {
    lami_gl_list *list;
    const lami_gl_frame *frame;
    uint32_t last_batch, last_group;
} arranger;

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

static uint32_t instance_flags(const lam_instance_row *instance, const lam_array_data *data) {
    const bool styled = instance->element_count > 0 && data->elements;
    return (instance->mirrored ? LAMI_GL_ITEM_MIRRORED : 0U) | (styled ? LAMI_GL_ITEM_STYLED : 0U) |
           (instance->styled_only ? LAMI_GL_ITEM_STYLED_ONLY : 0U);
}

static uint32_t array_flags(const lam_array_data *data) {
    const bool normals = data->primitive == LAM_LINES ? data->facet_normals : data->normals;
    return (normals ? LAMI_GL_ITEM_NORMALS : 0U) | (data->colors ? LAMI_GL_ITEM_COLORS : 0U) |
           (data->uvs ? LAMI_GL_ITEM_UVS : 0U);
}

static uint32_t item_flags(const lam_frame *source, const lam_item *item) {
    const lam_array_data *data = lami_gl_geometry_row(source, item->geometry)->data;
    return item->flags | array_flags(data) |
           instance_flags(lami_gl_instance_row(source, item->instance), data);
}

static const lam_viewpoint *own_viewpoint(const lami_gl_list *list, const lam_batch *walked) {
    return walked->viewpoint == list->viewpoint ? NULL : walked->viewpoint;
}

uint64_t lami_gl_batch_key(const lami_gl_list *list, const lami_gl_frame *frame,
                           const lam_batch *walked, const lam_item *item) {
    uint64_t key = mix(mix(1, (uint64_t)walked->priority), (uintptr_t)own_viewpoint(list, walked));
    key = lami_hash_planes(key, walked->clip_planes, walked->clip_plane_count);
    key = mix(key, frame->scene->style_classes.data[item->style]);
    return mix(key, item_flags(frame->source, item));
}

static lam_status add_batch(arranger *self, const lam_batch *walked, const lam_item *item,
                            uint64_t key) {
    lami_gl_list *list = self->list;
    lami_gl_batch batch = {.key = key,
                           .style = *lami_gl_style_row(self->frame->source, item->style),
                           .flags = item_flags(self->frame->source, item),
                           .viewpoint = own_viewpoint(list, walked)};
    batch.style.cull_back_faces |= (item->flags & LAM_ITEM_SOLID) != 0;
    const bool hides_first =
        batch.style.depth == LAM_DEPTH_ONLY && list->order == LAMI_GL_ANY_ORDER;
    batch.priority = hides_first ? LAMI_GL_FIRST_PRIORITY : walked->priority;
    batch.depth_priority = list->for_light ? LAM_PRIORITY_NORMAL : walked->priority;
    batch.planes =
        (lami_gl_range){(uint32_t)list->planes.count, (uint32_t)walked->clip_plane_count};
    for (size_t i = 0; i < walked->clip_plane_count; i++)
        LAMI_TRY(LAMI_PUSH(list->planes, walked->clip_planes[i]));
    self->last_batch = (uint32_t)list->scratch.batches.count;
    LAMI_TRY(LAMI_PUSH(list->scratch.batches, batch));
    return lami_map_insert(&list->scratch.index, batch.key, self->last_batch);
}

static lam_status find_batch(arranger *self, const lam_batch *walked, const lam_item *item) {
    const lami_gl_list *list = self->list;
    const uint64_t key = lami_gl_batch_key(list, self->frame, walked, item);
    if (self->last_batch != LAM_NONE && list->scratch.batches.data[self->last_batch].key == key)
        return LAM_OK;
    self->last_batch = lami_map_find(&list->scratch.index, key);
    return self->last_batch == LAM_NONE ? add_batch(self, walked, item, key) : LAM_OK;
}

static lam_status find_group(arranger *self, uint32_t geometry) {
    lami_gl_list *list = self->list;
    const uint64_t key = (uint64_t)self->last_batch << 32 | geometry;
    self->last_group = lami_map_find(&list->scratch.index, key);
    if (self->last_group != LAM_NONE)
        return LAM_OK;
    self->last_group = (uint32_t)list->scratch.groups.count;
    LAMI_TRY(LAMI_PUSH(list->scratch.groups, (lami_gl_group){self->last_batch, geometry}));
    return lami_map_insert(&list->scratch.index, key, self->last_group);
}

static lam_status take_items(void *user, const lam_batch *walked) {
    arranger *self = user;
    lami_gl_list *list = self->list;
    const lam_frame *source = self->frame->source;
    if (list->is_close_up && list->scratch.entries.count + walked->count > MOST_CLOSE_UP_ITEMS)
        return LAM_ERROR_LIMIT;
    LAMI_TRY(LAMI_RESERVE(list->scratch.entries, list->scratch.entries.count + walked->count));
    for (const lam_item *item = walked->items; item < walked->items + walked->count; item++) {
        if (lami_gl_geometry_row(source, item->geometry)->data->primitive_count == 0)
            continue;
        LAMI_TRY(find_batch(self, walked, item));
        LAMI_TRY(find_group(self, item->geometry));
        list->scratch.groups.data[self->last_group].records.count++;
        list->scratch.entries.data[list->scratch.entries.count++] =
            (lami_gl_entry){item->instance, item->geometry, item->style, self->last_group};
    }
    return LAM_OK;
}

/* Batches by priority, and otherwise as they were first met. Leaves each one's new number in the
 * `commands` of the old. */
static void place_batches(lami_gl_list *list) {
    lami_gl_batch *met = list->scratch.batches.data;
    uint32_t places[PRIORITIES + 1] = {0};
    for (size_t i = 0; i < list->scratch.groups.count; i++)
        met[list->scratch.groups.data[i].batch].groups.count++;
    for (size_t i = 0; i < list->scratch.batches.count; i++)
        places[met[i].priority - LAMI_GL_FIRST_PRIORITY + 1]++;
    for (int i = 1; i < PRIORITIES; i++)
        places[i] += places[i - 1];
    for (size_t i = 0; i < list->scratch.batches.count; i++) {
        const uint32_t place = places[met[i].priority - LAMI_GL_FIRST_PRIORITY]++;
        list->batches.data[place] = met[i];
        met[i].commands.first = place;
    }
    list->batches.count = list->scratch.batches.count;
    uint32_t first = 0;
    for (size_t i = 0; i < list->batches.count; i++) {
        lami_gl_range *groups = &list->batches.data[i].groups;
        const uint32_t count = groups->count;
        *groups = (lami_gl_range){first, 0};
        first += count;
    }
}

/* Groups by batch. Leaves each one's new number in the `records` of the old. */
static void place_groups(lami_gl_list *list) {
    for (size_t i = 0; i < list->scratch.groups.count; i++) {
        lami_gl_group *met = &list->scratch.groups.data[i];
        const uint32_t batch = list->scratch.batches.data[met->batch].commands.first;
        lami_gl_range *groups = &list->batches.data[batch].groups;
        met->records.first = groups->first + groups->count++;
        list->groups.data[met->records.first] = (lami_gl_group){batch, met->geometry, met->records};
    }
    list->groups.count = list->scratch.groups.count;
    uint32_t first = 0;
    for (size_t i = 0; i < list->groups.count; i++) {
        lami_gl_range *records = &list->groups.data[i].records;
        const uint32_t count = records->count;
        *records = (lami_gl_range){first, 0};
        first += count;
    }
}

static lam_status gather(lami_gl_list *list) {
    LAMI_TRY(LAMI_RESERVE(list->batches, list->scratch.batches.count));
    LAMI_TRY(LAMI_RESERVE(list->groups, list->scratch.groups.count));
    place_batches(list);
    place_groups(list);
    lami_gl_entry *placed = list->entries.data;
    for (uint32_t i = 0, before = LAM_NONE; i < list->entries.count; i++) {
        lami_gl_entry entry = list->scratch.entries.data[i];
        entry.group = list->scratch.groups.data[entry.group].records.first;
        lami_gl_range *records = &list->groups.data[entry.group].records;
        const uint32_t place = records->first + records->count++;
        entry.previous = entry.next = LAM_NONE;
        if (i > 0 && list->scratch.entries.data[i - 1].instance == entry.instance) {
            entry.previous = before;
            placed[before].next = place;
        }
        placed[place] = entry;
        before = place;
    }
    return LAM_OK;
}

/* Appends an entry to a list whose order matters: it joins only the batch and group before it. */
static lam_status append(lami_gl_list *list, uint32_t place, lami_gl_entry entry,
                         const lami_gl_entry *before) {
    const lami_gl_group *met = list->scratch.groups.data;
    if (!before || met[before->group].batch != met[entry.group].batch) {
        lami_gl_batch batch = list->scratch.batches.data[met[entry.group].batch];
        batch.groups = (lami_gl_range){(uint32_t)list->groups.count, 0};
        LAMI_TRY(LAMI_PUSH(list->batches, batch));
    }
    if (!before || before->group != entry.group) {
        const uint32_t batch = (uint32_t)list->batches.count - 1;
        LAMI_TRY(LAMI_PUSH(list->groups, (lami_gl_group){batch, entry.geometry, {place, 0}}));
        list->batches.data[batch].groups.count++;
    }
    entry.group = (uint32_t)list->groups.count - 1;
    list->groups.data[entry.group].records.count++;
    list->entries.data[place] = entry;
    return LAM_OK;
}

static uint32_t nearness_key(const lami_gl_list *list, const lam_frame *source,
                             const lami_gl_entry *entry) {
    const uint32_t batch = list->scratch.groups.data[entry->group].batch;
    const lam_viewpoint *own = list->scratch.batches.data[batch].viewpoint;
    const lam_viewpoint *viewpoint = own ? own : list->viewpoint;
    const lam_vec3 center = lami_box_center(&lami_gl_instance_row(source, entry->instance)->box);
    const double z = lami_dot(lami_row(&viewpoint->rotation, 2), lami_sub(center, viewpoint->eye));
    return lami_float_key((float)z);
}

static lam_status line_up(lami_gl_list *list, const lam_frame *source) {
    const size_t count = list->entries.count;
    const lami_gl_entry *met = list->scratch.entries.data;
    LAMI_TRY(LAMI_RESERVE(list->scratch.keys, 2 * count));
    uint64_t *keys = list->scratch.keys.data;
    const bool sorted = list->order == LAMI_GL_FAR_TO_NEAR;
    for (uint32_t i = 0; i < count; i++)
        keys[i] = lami_sort_item(sorted ? nearness_key(list, source, &met[i]) : 0, i);
    if (sorted && count > 1)
        lami_sort(keys, keys + count, count);
    const lami_gl_entry *before = NULL;
    for (uint32_t i = 0; i < count; i++) {
        const lami_gl_entry *entry = &met[lami_sort_value(keys[i])];
        LAMI_TRY(append(list, i, *entry, before));
        before = entry;
    }
    return LAM_OK;
}

static void empty(lami_gl_list *list) {
    lami_map_clear(&list->scratch.index);
    list->scratch.entries.count = list->scratch.groups.count = list->scratch.batches.count = 0;
    list->batches.count = list->groups.count = list->entries.count = list->planes.count = 0;
    list->commands.count = list->vacant_records = 0;
    list->box = lami_box_empty();
    list->walked = (lam_frame_stats)LAM_INIT(lam_frame_stats);
}

lam_status lami_gl_list_arrange(lami_gl_list *list, const lami_gl_frame *frame, lami_gl_query query,
                                const lami_gl_list *owner) {
    arranger self = {list, frame, LAM_NONE, LAM_NONE};
    lam_walk walk = {sizeof walk,          .draw = take_items,   .user = &self,
                     .light = query.light, .kinds = query.kinds, .unculled = list->kept};
    if (owner) {
        walk.partial = true;
        walk.instances = owner->extra_instances.data;
        walk.instance_count = (uint32_t)owner->extra_instances.count;
    }
    empty(list);
    LAMI_TRY(lam_frame_walk(frame->source, query.layer, &walk, &list->walked));
    LAMI_TRY(LAMI_RESERVE(list->entries, list->scratch.entries.count));
    list->entries.count = list->scratch.entries.count;
    return list->order == LAMI_GL_ANY_ORDER ? gather(list) : line_up(list, frame->source);
}
