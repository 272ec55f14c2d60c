#include "prsmgr/manager.h"

#include "graphic3d/services.h"

static void broadcast(const lami_manager *manager, const lami_event *event) {
    for (size_t i = 0; i < manager->listeners.count; i++)
        manager->listeners.data[i].notify(manager->listeners.data[i].user, event);
}

lam_status lami_manager_listen(lami_manager *manager, const lami_listener *listener) {
    if (listener->reserve)
        LAMI_TRY(listener->reserve(listener->user, manager->reserved_slots));
    return LAMI_PUSH(manager->listeners, *listener);
}

void lami_notify(lam_object *object, lami_event_kind kind) {
    if (object->slot != LAM_NONE)
        broadcast(object->manager, &(lami_event){kind, object});
}

lam_status lami_expect_reshape(lam_object *object, const lami_succession *succession) {
    for (size_t i = 0; object->slot != LAM_NONE && i < object->manager->listeners.count; i++) {
        const lami_listener *listener = &object->manager->listeners.data[i];
        if (listener->expect)
            LAMI_TRY(listener->expect(listener->user,
                                      &(lami_event){LAMI_EVENT_RESHAPED, object, succession}));
    }
    return LAM_OK;
}

void lami_notify_reshaped(lam_object *object, const lami_succession *succession) {
    if (object->slot != LAM_NONE)
        broadcast(object->manager, &(lami_event){LAMI_EVENT_RESHAPED, object, succession});
}

lam_status lami_begin_edit(lami_manager *manager) {
    if (manager && manager->busy)
        return lam_fail(LAM_ERROR_STATE, "A context cannot be changed while it computes or picks");
    if (manager)
        manager->busy = true;
    return LAM_OK;
}

lam_status lami_end_edit(lami_manager *manager, lam_status status) {
    if (manager) {
        LAMI_INVARIANT(manager->busy);
        manager->busy = false;
        manager->revision++;
        broadcast(manager, &(lami_event){.kind = LAMI_EVENT_DONE});
    }
    return status;
}

void lami_manager_enqueue(lam_object *object) {
    if (object->slot == LAM_NONE || (object->flags & LAMI_OBJECT_QUEUED))
        return;
    lami_manager *manager = object->manager;
    LAMI_INVARIANT(manager->queue.count < manager->reserved_slots);
    object->flags |= LAMI_OBJECT_QUEUED;
    manager->queue.data[manager->queue.count++] = object->slot;
    lami_scene_request_update(manager->scene);
}

static lam_status reserve_slots(lami_manager *manager, size_t total) {
    if (total <= manager->reserved_slots)
        return LAM_OK;
    if (total > INT32_MAX)
        return lam_fail(LAM_ERROR_LIMIT, "A context holds at most 2^31 - 1 objects");
    total = LAMI_MAX(total, manager->reserved_slots + manager->reserved_slots / 2 + 16);
    LAMI_TRY(LAMI_RESERVE(manager->objects, total));
    LAMI_TRY(LAMI_RESERVE(manager->free_slots, total));
    LAMI_TRY(LAMI_RESERVE(manager->queue, total));
    for (size_t i = 0; i < manager->listeners.count; i++)
        if (manager->listeners.data[i].reserve)
            LAMI_TRY(manager->listeners.data[i].reserve(manager->listeners.data[i].user, total));
    manager->reserved_slots = total;
    return LAM_OK;
}

/* Those with a bound are not listed, but indexed: see in_sight.h. */
static bool is_view_dependent(const lam_object *object) {
    return lami_object_source(object)->cls->compute_view && !lami_object_has_view_bound(object);
}

static lam_status reserve_for(lami_manager *manager, lam_object *root) {
    size_t count = 0;
    size_t ids = 0;
    size_t view_dependent = manager->view_dependent.count;
    for (lam_object *o = root; o; o = lam_object_next(o, root)) {
        count++;
        ids += o->id != 0;
        if (is_view_dependent(o)) {
            view_dependent++;
            LAMI_TRY(lami_object_need_extra(o));
        }
    }
    LAMI_TRY(lami_ids_reserve(&manager->ids, ids, manager->objects.count + count));
    LAMI_TRY(LAMI_RESERVE(manager->view_dependent, view_dependent));
    const size_t reused = LAMI_MIN(count, manager->free_slots.count);
    return reserve_slots(manager, manager->objects.count + count - reused);
}

static uint32_t new_serial(void) {
    static atomic_uint latest;
    uint32_t serial = 0;
    while (serial == 0)
        serial = atomic_fetch_add_explicit(&latest, 1, memory_order_relaxed);
    return serial;
}

lam_status lami_manager_join(lami_manager *manager, lam_object *root) {
    LAMI_TRY(reserve_for(manager, root));
    for (lam_object *o = root; o; o = lam_object_next(o, root)) {
        o->manager = manager;
        o->serial = new_serial();
        o->slot = manager->free_slots.count ? manager->free_slots.data[--manager->free_slots.count]
                                            : (uint32_t)manager->objects.count++;
        manager->objects.data[o->slot] = o;
        manager->object_count++;
        lami_ids_add(&manager->ids, o->id, o->slot);
        if (is_view_dependent(o)) {
            o->extra->view_dependent_index = (uint32_t)manager->view_dependent.count;
            manager->view_dependent.data[manager->view_dependent.count++] = o->slot;
        }
        lami_object_settle(o);
    }
    return LAM_OK;
}

static void give_up_slot(lami_manager *manager, const lam_object *object) {
    lami_ids_remove(&manager->ids, object->id, object->slot);
    if (is_view_dependent(object)) {
        const uint32_t index = object->extra->view_dependent_index;
        const uint32_t last = manager->view_dependent.data[--manager->view_dependent.count];
        manager->view_dependent.data[index] = last;
        manager->objects.data[last]->extra->view_dependent_index = index;
    }
    manager->objects.data[object->slot] = NULL;
    manager->object_count--;
    /* A queued slot is freed when its turn comes, so that none is ever queued twice. */
    if (!(object->flags & LAMI_OBJECT_QUEUED))
        manager->free_slots.data[manager->free_slots.count++] = object->slot;
}

/* So that a tree which comes straight back gets the same slots, and with them the same hatching. */
static void reverse_free_slots(lami_manager *manager, size_t first) {
    uint32_t *slots = manager->free_slots.data;
    for (size_t end = manager->free_slots.count; first + 1 < end; first++, end--) {
        const uint32_t slot = slots[first];
        slots[first] = slots[end - 1];
        slots[end - 1] = slot;
    }
}

void lami_manager_give_up_slots(lam_object *root) {
    lami_manager *manager = root->manager;
    const size_t first_freed = manager->free_slots.count;
    for (lam_object *o = root; o; o = lam_object_next(o, root)) {
        LAMI_INVARIANT(!o->presentations && manager->objects.data[o->slot] == o);
        give_up_slot(manager, o);
        o->manager = NULL;
        o->slot = LAM_NONE;
        o->flags &= LAMI_OBJECT_INSTANCED | LAMI_OBJECT_HELD | LAMI_OBJECT_STARTS_ERASED |
                    LAMI_OBJECT_WORLD_IS_LOCAL;
        o->flags |=
            LAMI_OBJECT_UNSETTLED | (lam_object_starts_erased(o) ? LAMI_OBJECT_KEPT_OFF : 0U);
    }
    reverse_free_slots(manager, first_freed);
}
