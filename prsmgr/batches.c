/* An edit only notes its figure's slot. An update takes each such figure out of its batch, and puts
 * it into the one whose box it enlarges least. A batch that is too full is halved, again and again,
 * along whichever of the six bounds of its members varies most. That parts long curves from short
 * ones as well as far from near, and builds a whole drawing as a k-d tree would. */
#include "prsmgr/batches.h"

#include "base/sort.h"
#include "graphic3d/services.h"

void lami_batch_drop_structures(lami_batch_structures *structures) {
    for (size_t i = 0; i < structures->count; i++) {
        lam_structure_erase(structures->data[i]);
        lam_structure_unref(structures->data[i]);
    }
    LAMI_FREE_VECTOR(*structures);
}

static void destroy(lami_batches *batches) {
    for (size_t i = 0; i < batches->all.count; i++) {
        LAMI_FREE_VECTOR(batches->all.data[i].members);
        lami_batch_drop_structures(&batches->all.data[i].structures);
    }
    LAMI_FREE_VECTOR(batches->all);
    LAMI_FREE_VECTOR(batches->pending);
    LAMI_FREE_VECTOR(batches->changed);
    LAMI_FREE_VECTOR(batches->watched);
    LAMI_FREE_VECTOR(batches->unused);
    LAMI_FREE_VECTOR(batches->bold);
    lami_bvh_finish(&batches->tree);
    LAMI_FREE_VECTOR(batches->manager->figure_slots);
    LAMI_FREE_VECTOR(batches->manager->windows);
    batches->manager->batches = NULL;
    lam_free(batches);
}

static lam_status reserve(void *user, size_t slot_count) {
    lami_batches *batches = user;
    lami_manager *manager = batches->manager;
    LAMI_TRY(LAMI_RESERVE(batches->pending, slot_count));
    LAMI_TRY(LAMI_RESERVE(manager->figure_slots, slot_count));
    while (manager->figure_slots.count < slot_count)
        manager->figure_slots.data[manager->figure_slots.count++] =
            (lami_figure_slot){.batch = LAM_NONE};
    return LAM_OK;
}

static void notify(void *user, const lami_event *event) {
    lami_batches *batches = user;
    if (event->kind == LAMI_EVENT_DESTROY) {
        destroy(batches);
        return;
    }
    if (!event->object || batches->is_refining || !lami_is_figure(event->object))
        return;
    lami_figure_slot *place = &batches->manager->figure_slots.data[event->object->slot];
    if (event->kind == LAMI_EVENT_MOVED && place->stamp != 0)
        place->stamp = 1; /* Which no fineness has. */
    if (!place->is_pending)
        batches->pending.data[batches->pending.count++] = event->object->slot;
    place->is_pending = true;
    if (place->is_batched || lami_is_batched(event->object))
        lami_scene_request_update(batches->manager->scene);
}

lam_status lami_need_batches(lami_manager *manager) {
    if (manager->batches)
        return LAM_OK;
    lami_batches *batches = lami_copy(&(lami_batches){.manager = manager}, 1, sizeof *batches);
    if (!batches)
        return LAM_ERROR_MEMORY;
    manager->batches = batches;
    const lam_status status =
        lami_manager_listen(manager, &(lami_listener){reserve, notify, batches});
    if (status != LAM_OK)
        destroy(batches);
    return status;
}

void lami_batches_watch(lami_batches *batches, uint32_t index) {
    if (!batches->all.data[index].is_watched)
        batches->watched.data[batches->watched.count++] = index;
    batches->all.data[index].is_watched = true;
}

static void note_change(lami_batches *batches, uint32_t index, bool is_redrawn) {
    lami_batch *batch = &batches->all.data[index];
    if (!batch->is_changed)
        batches->changed.data[batches->changed.count++] = index;
    batch->is_changed = batches->is_behind = true;
    batch->is_redrawn |= is_redrawn;
    lami_batches_watch(batches, index);
}

lami_boldness lami_batches_boldness(const lami_batches *batches, uint32_t slot) {
    return batches && slot < batches->bold.count ? batches->bold.data[slot] : (lami_boldness){0};
}

lam_status lami_batches_set_boldness(lami_batches *batches, uint32_t slot, lami_boldness boldness) {
    const lami_boldness before = lami_batches_boldness(batches, slot);
    if (!batches || memcmp((const void *)&before, (const void *)&boldness, sizeof before) == 0)
        return LAM_OK;
    LAMI_TRY(LAMI_RESERVE(batches->bold, (size_t)slot + 1));
    while (batches->bold.count <= slot)
        batches->bold.data[batches->bold.count++] = (lami_boldness){0};
    batches->bold.data[slot] = boldness;
    const lami_figure_slot *place = &batches->manager->figure_slots.data[slot];
    if (place->is_batched) {
        note_change(batches, place->batch, true);
        lami_scene_request_update(batches->manager->scene);
    }
    return LAM_OK;
}

static lam_status take_batch(lami_batches *batches, uint32_t *index) {
    if (batches->unused.count > 0) {
        *index = batches->unused.data[--batches->unused.count];
    } else {
        const size_t total = batches->all.count + 1;
        LAMI_TRY(LAMI_RESERVE(batches->all, total));
        LAMI_TRY(LAMI_RESERVE(batches->changed, total));
        LAMI_TRY(LAMI_RESERVE(batches->watched, total));
        LAMI_TRY(LAMI_RESERVE(batches->unused, total));
        LAMI_TRY(lami_bvh_reserve(&batches->tree, total));
        *index = (uint32_t)batches->all.count++;
        batches->all.data[*index] = (lami_batch){.box = lami_box_empty()};
    }
    note_change(batches, *index, false);
    return LAM_OK;
}

static void take_out(lami_batches *batches, uint32_t slot) {
    lami_figure_slot *place = &batches->manager->figure_slots.data[slot];
    if (place->batch == LAM_NONE)
        return;
    lami_batch *batch = &batches->all.data[place->batch];
    size_t i = 0;
    while (batch->members.data[i].slot != slot)
        i++;
    batch->members.data[i] = batch->members.data[--batch->members.count];
    note_change(batches, place->batch, place->is_batched);
    place->batch = LAM_NONE;
    place->is_batched = false;
}

/* False if it lies too far out to be drawn. */
static bool measure(const lam_object *object, lami_batch_member *member) {
    const lami_figure figure = lami_figure_of(object);
    lam_box box = lami_figure_box(&figure, &object->world);
    for (size_t i = 0; i < figure.count && !figure.is_straight; i++) {
        const lam_curve curve = lami_figure_curve(&figure, i);
        if (lami_curve_is_conic(&curve))
            lami_box_add_point(&box, lami_map_point(&object->world, curve.origin));
    }
    if (!(lami_length(box.min) + lami_length(box.max) < 1e36))
        return false;
    *member = (lami_batch_member){.slot = object->slot};
    for (int i = 0; i < 3; i++) {
        member->min[i] = nextafterf((float)lami_component(box.min, i), -INFINITY);
        const float side = nextafterf((float)lami_component(box.max, i), INFINITY) - member->min[i];
        uint32_t bits;
        memcpy(&bits, &side, sizeof bits);
        member->sides |= ((bits >> LAMI_SIDE_SHIFT) + 1) << (LAMI_SIDE_BITS * i);
    }
    return true;
}

static double enlargement(lam_box box, const lam_box *added) {
    const lam_vec3 before = lami_box_size(&box);
    lami_box_add_box(&box, added);
    return lami_dot(lami_sub(lami_box_size(&box), before), lami_vec3(1, 1, 1));
}

static bool suits_better(const lam_box *a, const lam_box *b, const lam_box *added) {
    const double first = enlargement(*a, added);
    const double second = enlargement(*b, added);
    return first != second ? first < second
                           : lami_length(lami_box_size(a)) < lami_length(lami_box_size(b));
}

/* `*index` comes with the batch that the member was in, or LAM_NONE. */
static lam_status choose_batch(lami_batches *batches, const lami_batch_member *member,
                               uint32_t *index) {
    const lam_box box = lami_member_box(member);
    if (*index != LAM_NONE && enlargement(batches->all.data[*index].box, &box) == 0)
        return LAM_OK;
    if (batches->tree.leaf_count == 0) {
        if (batches->changed.count == 0)
            return take_batch(batches, index);
        *index = batches->changed.data[0];
        return LAM_OK;
    }
    const lami_bvh_node *nodes = batches->tree.nodes.data;
    const lami_bvh_node *node = &nodes[batches->tree.root];
    while (!lami_bvh_is_leaf(node))
        node = &nodes[node->child[suits_better(&nodes[node->child[1]].box,
                                               &nodes[node->child[0]].box, &box)]];
    *index = node->child[1];
    return LAM_OK;
}

/* A depth offset may bring a figure nearer than any priority does. */
static void note_standing(lami_batches *batches, const lam_object *object) {
    lami_attributes attributes;
    lami_object_resolve(object, &attributes);
    const int own =
        attributes.set & LAM_ATTRIBUTE_PRIORITY ? attributes.priority : LAM_PRIORITY_NORMAL;
    const int priority = attributes.depth_offset > 0 ? LAM_PRIORITY_HIGHEST + 1 : own;
    batches->highest_priority = LAMI_MAX(batches->highest_priority, priority);
    batches->has_other_layers |= attributes.layer != LAM_LAYER_DEFAULT;
}

static lam_status settle(lami_batches *batches, uint32_t slot) {
    lami_figure_slot *place = &batches->manager->figure_slots.data[slot];
    const lam_object *object = batches->manager->objects.data[slot];
    uint32_t index = place->batch;
    take_out(batches, slot);
    lami_batch_member member;
    if (object && lami_object_is_shown(object) && lami_is_figure(object) &&
        measure(object, &member)) {
        LAMI_TRY(choose_batch(batches, &member, &index));
        LAMI_TRY(LAMI_PUSH(batches->all.data[index].members, member));
        place->batch = index;
        place->is_batched = lami_is_batched(object);
        note_change(batches, index, place->is_batched);
    }
    if (place->is_batched)
        note_standing(batches, object);
    place->is_pending = false;
    return LAM_OK;
}

static int most_varied_bound(const lami_batch *batch) {
    int best = 0;
    float widest = 0;
    for (int bound = 0; bound < 6; bound++) {
        float low = INFINITY;
        float high = -INFINITY;
        for (size_t i = 0; i < batch->members.count; i++) {
            const float value = (float)lami_member_bound(&batch->members.data[i], bound);
            low = LAMI_MIN(low, value);
            high = LAMI_MAX(high, value);
        }
        best = high - low > widest ? bound : best;
        widest = LAMI_MAX(widest, high - low);
    }
    return best;
}

/* `order` has room for twice the members, and each of `halves` for its own. */
static void deal_out(lami_batches *batches, const uint32_t indices[2], uint64_t *order,
                     lami_batch_member *halves[2]) {
    const lami_batch whole = batches->all.data[indices[0]];
    const size_t count = whole.members.count;
    const int bound = most_varied_bound(&whole);
    for (uint32_t i = 0; i < count; i++)
        order[i] = lami_sort_item(
            lami_float_key((float)lami_member_bound(&whole.members.data[i], bound)), i);
    lami_sort(order, order + count, count);
    for (size_t side = 0, at = 0; side < 2; side++) {
        lami_batch *half = &batches->all.data[indices[side]];
        half->members.data = halves[side];
        half->members.count = half->members.capacity = (count + side) / 2;
        for (size_t i = 0; i < half->members.count; i++) {
            halves[side][i] = whole.members.data[lami_sort_value(order[at++])];
            batches->manager->figure_slots.data[halves[side][i].slot].batch = indices[side];
        }
        half->is_redrawn = true;
    }
    lam_free(whole.members.data);
}

static lam_status halve(lami_batches *batches, uint32_t index) {
    uint32_t indices[2] = {index};
    LAMI_TRY(take_batch(batches, &indices[1]));
    const size_t count = batches->all.data[index].members.count;
    uint64_t *order = lam_alloc(2 * count, sizeof *order);
    lami_batch_member *halves[] = {lam_alloc(count / 2, sizeof(lami_batch_member)),
                                   lam_alloc((count + 1) / 2, sizeof(lami_batch_member))};
    const bool has_room = order && halves[0] && halves[1];
    if (has_room)
        deal_out(batches, indices, order, halves);
    for (size_t side = 0; side < 2 && !has_room; side++)
        lam_free(halves[side]);
    lam_free(order);
    return has_room ? LAM_OK : LAM_ERROR_MEMORY;
}

static bool box_of_batch(void *user, uint32_t index, lam_box *box) {
    *box = ((const lami_batches *)user)->all.data[index].box;
    return !lami_box_is_empty(box);
}

static void fit_box(lami_batch *batch) {
    batch->box = lami_box_empty();
    for (size_t i = 0; i < batch->members.count; i++) {
        const lam_box box = lami_member_box(&batch->members.data[i]);
        lami_box_add_box(&batch->box, &box);
    }
}

lam_status lami_batches_update(lami_batches *batches) {
    if (!batches)
        return LAM_OK;
    for (; batches->pending.count > 0; batches->pending.count--)
        LAMI_TRY(settle(batches, batches->pending.data[batches->pending.count - 1]));
    for (size_t i = 0; i < batches->changed.count; i++) {
        const uint32_t index = batches->changed.data[i];
        while (batches->all.data[index].members.count > LAMI_BATCH_SIZE)
            LAMI_TRY(halve(batches, index));
        fit_box(&batches->all.data[index]);
        lami_bvh_touch(&batches->tree, index);
    }
    LAMI_TRY(lami_bvh_update(&batches->tree, box_of_batch, batches));
    while (batches->changed.count > 0) {
        const uint32_t index = batches->changed.data[--batches->changed.count];
        lami_batch *batch = &batches->all.data[index];
        batch->is_changed = false;
        if (batch->members.count == 0) {
            LAMI_FREE_VECTOR(batch->members);
            batches->unused.data[batches->unused.count++] = index;
        }
    }
    return LAM_OK;
}
