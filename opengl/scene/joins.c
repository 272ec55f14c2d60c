#include "opengl/scene/joins.h"

#include "base/sort.h"

/* The table has a word for each array of the scene, and so many of those cost as much as a call. */
enum { FEWEST_GROUPS = 8, WORDS_PER_CALL = 256 };

/* Of all its instances together. Browsers refuse calls that are much longer. */
enum { MOST_INDICES = 1 << 24 };

/* Smooth lines that overlap blend in their order, which is worth up to this many calls. */
enum { MOST_GROUPS_IN_ORDER = 128 };

bool lami_gl_list_may_reorder(const lami_gl_list *list) {
    return list->order == LAMI_GL_ANY_ORDER && list->groups.count > MOST_GROUPS_IN_ORDER;
}

bool lami_gl_list_may_join(const lami_gl_list *list, const lami_gl_frame *frame) {
    return !frame->device->indirect && list->groups.count >= list->batches.count + FEWEST_GROUPS &&
           frame->scene->geometries.count / WORDS_PER_CALL <= list->groups.count;
}

lam_status lami_gl_sort_by_place(lami_gl_list *list, const lami_gl_frame *frame,
                                 lami_gl_range groups, const uint64_t **out) {
    LAMI_TRY(LAMI_RESERVE(list->scratch.keys, 2 * (size_t)groups.count));
    uint64_t *keys = list->scratch.keys.data;
    for (uint32_t i = 0; i < groups.count; i++) {
        const uint32_t slot = list->groups.data[groups.first + i].geometry;
        const lami_gl_geometry *geometry = &frame->scene->geometries.data[slot];
        const lami_gl_range place =
            geometry->indices.count ? geometry->indices : geometry->vertices;
        keys[i] = lami_sort_item(place.first, groups.first + i);
    }
    lami_sort(keys, keys + groups.count, groups.count);
    *out = keys;
    return LAM_OK;
}

lam_status lami_gl_list_prepare_joins(lami_gl_list *list, const lami_gl_frame *frame) {
    const size_t slots = frame->scene->geometries.count;
    list->can_join.count = 0;
    if (!lami_gl_list_may_join(list, frame))
        return LAM_OK;
    LAMI_TRY(LAMI_RESERVE(list->scratch.first_records, slots));
    LAMI_TRY(LAMI_RESERVE(list->can_join, list->commands.count));
    LAMI_TRY(lami_gl_table_reserve(frame->device, &list->first_records, 1, slots));
    uint32_t *firsts = list->scratch.first_records.data;
    memset(firsts, 0xFF, slots * sizeof *firsts);
    for (size_t i = 0; i < list->groups.count; i++) {
        const lami_gl_group *group = &list->groups.data[i];
        uint32_t *first = &firsts[group->geometry];
        if (*first == LAM_NONE) /* The other groups of the same array are drawn by themselves. */
            *first = group->records.first;
        for (uint32_t k = 0, place = group->commands.first; k < group->commands.count; k++, place++)
            list->can_join.data[place] = list->commands.data[place].first_record == *first;
    }
    list->can_join.count = list->commands.count;
    lami_gl_table_write(frame->device, &list->first_records, 0, slots, firsts);
    return LAM_OK;
}

static bool goes_on_with(const lami_gl_command *call, const lami_gl_command *next, bool quads) {
    const uint64_t indices = (uint64_t)call->index_count + next->index_count;
    if (next->instance_count != call->instance_count ||
        indices * call->instance_count > MOST_INDICES)
        return false;
    if (!quads)
        return next->first_index == call->first_index + call->index_count;
    return next->base_vertex == call->base_vertex + call->index_count / 6 * 4 &&
           indices / 6 <= LAMI_GL_QUADS;
}

uint32_t lami_gl_draw_joined(lami_gl_device *device, const lami_gl_list *list,
                             const lami_gl_batch *batch) {
    const lami_gl_command *commands = list->commands.data;
    const bool *can_join = list->can_join.data;
    const bool quads = batch->flags & (LAM_ITEM_LINES | LAM_ITEM_SPRITES);
    uint32_t calls = 0;
    lami_gl_bind_table(device, LAMI_GL_UNIT_RECORDS, &list->record_table);
    lami_gl_bind_table(device, LAMI_GL_UNIT_FIRST_RECORDS,
                       list->can_join.count > 0 ? &list->first_records : &list->record_table);
    for (uint32_t i = batch->commands.first, end = i + batch->commands.count; i < end; i++) {
        lami_gl_command call = commands[i];
        if (call.instance_count == 0)
            continue;
        /* A call draws the first instances of all its arrays before the second ones. */
        const bool joins = list->can_join.count > 0 && can_join[i] &&
                           (call.instance_count == 1 || lami_gl_list_may_reorder(list));
        while (joins && i + 1 < end && can_join[i + 1] &&
               goes_on_with(&call, &commands[i + 1], quads)) {
            call.index_count += commands[++i].index_count;
            call.first_record = LAM_NONE;
        }
        lami_gl_draw(device, &call);
        calls++;
    }
    return calls;
}
