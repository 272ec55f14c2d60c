#include "opengl/scene/edits.h"

#include "opengl/scene/arrange.h"
#include "opengl/scene/records.h"

/* Every list has room for this many changes and extras, and a long one for a share of its length.
 */
enum { FEW = 64, CHANGED_SHARE = 8, EXTRA_SHARE = 64 };

static lam_status add_members(lami_gl_list *list, uint32_t instance_count) {
    LAMI_TRY(LAMI_RESERVE(list->members, instance_count));
    while (list->members.count < instance_count)
        list->members.data[list->members.count++] = (lami_gl_member){.first_entry = LAM_NONE};
    return LAM_OK;
}

lam_status lami_gl_list_index(lami_gl_list *list, uint32_t instance_count) {
    list->members.count = list->changed.count = list->extra_instances.count = 0;
    LAMI_TRY(LAMI_RESERVE(list->changed, FEW + list->entries.count / CHANGED_SHARE));
    LAMI_TRY(add_members(list, instance_count));
    for (uint32_t i = 0; i < list->entries.count; i++) {
        const lami_gl_entry *entry = &list->entries.data[i];
        if (entry->previous == LAM_NONE)
            list->members.data[entry->instance].first_entry = i;
    }
    return LAM_OK;
}

void lami_gl_list_note_changes(lami_gl_list *list, const lam_table *instances) {
    list->kept =
        list->kept && !instances->all_changed && add_members(list, instances->count) == LAM_OK;
    for (uint32_t i = 0; i < instances->changed_count && list->kept; i++) {
        lami_gl_member *member = &list->members.data[instances->changed[i]];
        if (member->is_changed)
            continue;
        member->is_changed = true;
        list->kept = list->changed.count < list->changed.capacity;
        if (list->kept)
            list->changed.data[list->changed.count++] = instances->changed[i];
    }
}

/* Makes the neighbours of an entry find it at `place`. */
static void link_to(lami_gl_list *list, const lami_gl_entry *entry, uint32_t place) {
    if (entry->previous == LAM_NONE)
        list->members.data[entry->instance].first_entry = place;
    else
        list->entries.data[entry->previous].next = place;
    if (entry->next != LAM_NONE)
        list->entries.data[entry->next].previous = place;
}

/* An instance that has changed may be gone. If it is not, its records are written in its turn. */
static lam_status move_entry(lami_gl_list *list, const lami_gl_frame *frame, uint32_t from,
                             uint32_t to) {
    list->entries.data[to] = list->entries.data[from];
    link_to(list, &list->entries.data[to], to);
    if (list->members.data[list->entries.data[to].instance].is_changed)
        return LAM_OK;
    return lami_gl_list_write_records(list, frame, to, 1);
}

static void drop_last_record(lami_gl_list *list, lami_gl_device *device, lami_gl_group *group) {
    lami_gl_batch *batch = &list->batches.data[group->batch];
    const bool triangles = batch->flags & (LAM_ITEM_OPAQUE | LAM_ITEM_TRANSLUCENT);
    lami_gl_command *commands = &list->commands.data[group->commands.first];
    LAMI_INVARIANT(group->records.count > 0 && batch->record_count >= group->records.count);
    group->records.count--;
    batch->record_count--;
    list->vacant_records++;
    list->walked.triangles -= triangles ? commands->index_count / 3 : 0;
    for (uint32_t i = 0; i < group->commands.count; i++)
        commands[i].instance_count--;
    lami_gl_list_vacate_record(list, device, group->records.first + group->records.count);
    if (device->indirect)
        lami_gl_buffer_write(device, list->command_buffer.name,
                             group->commands.first * sizeof *commands,
                             group->commands.count * sizeof *commands, commands);
}

/* The last of each group fills the gap, so that the group stays one run of instances. */
static lam_status take_out(lami_gl_list *list, const lami_gl_frame *frame, lami_gl_member *member) {
    list->walked.structures_drawn -= member->first_entry != LAM_NONE;
    while (member->first_entry != LAM_NONE) {
        const uint32_t place = member->first_entry;
        const lami_gl_entry entry = list->entries.data[place];
        lami_gl_group *group = &list->groups.data[entry.group];
        const uint32_t last = group->records.first + group->records.count - 1;
        member->first_entry = entry.next;
        if (entry.next != LAM_NONE)
            list->entries.data[entry.next].previous = LAM_NONE;
        if (place != last)
            LAMI_TRY(move_entry(list, frame, last, place));
        drop_last_record(list, frame->device, group);
    }
    return LAM_OK;
}

/* The items that an instance has now, against its entries. */
typedef struct comparison {
    lami_gl_list *list;
    const lami_gl_frame *frame;
    uint32_t entry; /* For the next item. */
    bool has_items, differs;
} comparison;

static bool fits_entry(const comparison *self, const lam_batch *walked, const lam_item *item) {
    const lami_gl_list *list = self->list;
    if (self->entry == LAM_NONE)
        return false;
    const lami_gl_group *group = &list->groups.data[list->entries.data[self->entry].group];
    return group->upload == self->frame->scene->geometries.data[item->geometry].upload &&
           list->batches.data[group->batch].key ==
               lami_gl_batch_key(list, self->frame, walked, item);
}

static lam_status compare_items(void *user, const lam_batch *walked) {
    comparison *self = user;
    for (const lam_item *item = walked->items; item < walked->items + walked->count; item++) {
        if (lami_gl_geometry_row(self->frame->source, item->geometry)->data->primitive_count == 0)
            continue;
        self->has_items = true;
        self->differs = self->differs || !fits_entry(self, walked, item);
        if (self->differs)
            break;
        lami_gl_entry *entry = &self->list->entries.data[self->entry];
        entry->style = item->style;
        self->entry = entry->next;
    }
    return LAM_OK;
}

static lam_status follow_instance(lami_gl_list *list, const lami_gl_frame *frame,
                                  lami_gl_query query, uint32_t slot) {
    lami_gl_member *member = &list->members.data[slot];
    comparison now = {list, frame, member->first_entry};
    LAMI_TRY(lam_frame_walk(frame->source, query.layer,
                            LAM_DESC(lam_walk, .draw = compare_items, .user = &now,
                                     .light = query.light, .kinds = query.kinds, .unculled = true,
                                     .partial = true, .instances = &slot, .instance_count = 1),
                            NULL));
    if (now.differs || now.entry != LAM_NONE)
        LAMI_TRY(take_out(list, frame, member));
    for (uint32_t i = member->first_entry; i != LAM_NONE; i = list->entries.data[i].next)
        LAMI_TRY(lami_gl_list_write_records(list, frame, i, 1));
    const bool is_extra = now.has_items && member->first_entry == LAM_NONE;
    if (is_extra && !member->is_extra)
        LAMI_TRY(LAMI_PUSH(list->extra_instances, slot));
    member->is_extra = is_extra;
    member->is_changed = false;
    return LAM_OK;
}

static void forget_former_extras(lami_gl_list *list) {
    uint32_t *slots = list->extra_instances.data;
    size_t count = 0;
    for (size_t i = 0; i < list->extra_instances.count; i++) {
        if (list->members.data[slots[i]].is_extra)
            slots[count++] = slots[i];
    }
    list->extra_instances.count = count;
}

lam_status lami_gl_list_follow_changes(lami_gl_list *list, const lami_gl_frame *frame,
                                       lami_gl_query query) {
    for (size_t i = 0; i < list->changed.count; i++)
        LAMI_TRY(follow_instance(list, frame, query, list->changed.data[i]));
    list->changed.count = 0;
    forget_former_extras(list);
    list->kept = list->extra_instances.count <= FEW + list->entries.count / EXTRA_SHARE &&
                 list->vacant_records <= FEW + list->entries.count / 2;
    return LAM_OK;
}
