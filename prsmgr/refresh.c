#include "prsmgr/refresh.h"

#include "graphic3d/services.h"
#include "prsmgr/batches.h"
#include "prsmgr/compute.h"
#include "prsmgr/shape_object.h"
#include "prsmgr/stale.h"

/* Such an object has no structure whose change would make the views stale. */
static void wake_views(const lam_object *object) {
    if (lami_object_is_shown(object) && lami_object_source(object)->cls->compute_view)
        lami_scene_request_update(object->manager->scene);
}

static lam_status prepare(lam_object *object) {
    if (lami_is_figure(object))
        LAMI_TRY(lami_need_batches(object->manager));
    return lami_figure_suits_batch(object) ? LAM_OK : lami_presentations_prepare(object);
}

/* What fails here leaves the object queued, so only an update need mind the status. */
static lam_status commit(lam_object *object, bool show) {
    const bool appears = show && !lami_object_is_shown(object);
    if (show)
        object->flags = (object->flags & ~(uint32_t)LAMI_OBJECT_KEPT_OFF) | LAMI_OBJECT_SHOWN;
    if (object->presentations && lami_figure_suits_batch(object))
        lami_presentations_drop(object, NULL, 0);
    const lam_status status = lami_presentations_commit(object);
    wake_views(object);
    if (object->flags & LAMI_OBJECT_INVALID) {
        object->flags &= ~(uint32_t)LAMI_OBJECT_INVALID;
        lami_notify(object, LAMI_EVENT_RECOMPUTED);
    }
    if (appears || !show)
        lami_notify(object, appears ? LAMI_EVENT_SHOWN : LAMI_EVENT_CHANGED);
    return status;
}

lam_status lami_refresh(lam_object *root, lami_showing showing, uint32_t changes) {
    const bool show = showing != LAMI_KEEP_STATUS;
    if (root->first_child && (show || (changes & LAM_ATTRIBUTE_DISPLAY_MODE)))
        lami_analyse_shapes(root, showing);
    lam_status status = LAM_OK;
    for (lam_object *o = root; o && status == LAM_OK; o = lami_next_reached(o, root, showing)) {
        lami_object_settle(o);
        lami_presentations_mark(o, changes);
        if (show || lami_object_is_shown(o))
            status = prepare(o);
    }
    for (lam_object *o = root; o; o = lami_next_reached(o, root, showing)) {
        if (status == LAM_OK)
            commit(o, show);
        else
            lami_presentations_abandon(o);
    }
    return status;
}

void lami_erase(lam_object *root) {
    for (lam_object *o = root; o; o = lam_object_next(o, root)) {
        if (!lami_object_is_shown(o) || (o->flags & LAMI_OBJECT_ROOT))
            continue;
        o->flags &= ~(uint32_t)LAMI_OBJECT_SHOWN;
        (void)lami_presentations_commit(o);
        lami_notify(o, LAMI_EVENT_ERASED);
    }
}

static lam_status refresh_one(lam_object *object, lam_status *committed) {
    const lam_status status = lami_object_is_shown(object) ? prepare(object) : LAM_OK;
    if (status == LAM_OK)
        *committed = commit(object, false);
    else
        lami_presentations_abandon(object);
    return status;
}

lam_status lami_refresh_one(lam_object *object) {
    lam_status committed;
    return refresh_one(object, &committed);
}

lam_status lami_refresh_fineness(lam_object *object) {
    lami_presentations_invalidate(object);
    const lam_status status = lami_presentations_prepare(object);
    if (status != LAM_OK) {
        lami_presentations_abandon(object);
        return status;
    }
    const lam_status committed = lami_presentations_commit(object);
    lami_notify(object, LAMI_EVENT_CHANGED);
    return committed;
}

/* A compute that fails is reported once, and its old presentation stays. One that lacked memory
 * is tried again. */
static lam_status update_last(lami_manager *manager) {
    const uint32_t slot = manager->queue.data[--manager->queue.count];
    lam_object *object = manager->objects.data[slot];
    if (!object) {
        manager->free_slots.data[manager->free_slots.count++] = slot;
        return LAM_OK;
    }
    object->flags &= ~(uint32_t)LAMI_OBJECT_QUEUED;
    lam_status committed = LAM_OK;
    const lam_status status = refresh_one(object, &committed);
    if (status == LAM_ERROR_MEMORY)
        lami_manager_enqueue(object);
    return committed == LAM_ERROR_MEMORY ? committed : status;
}

lam_status lami_manager_update(lami_manager *manager) {
    if (manager->queue.count == 0)
        return LAM_OK;
    LAMI_TRY(lami_begin_edit(manager));
    lam_status status = LAM_OK;
    /* Bounded, as an object may be queued again while it is updated. */
    for (size_t left = manager->queue.count; left > 0 && status == LAM_OK; left--)
        status = update_last(manager);
    return lami_end_edit(manager, status);
}

lam_status lami_instances_update(lam_object *original) {
    for (lam_object *o = lami_first_instance(original); o; o = lami_instance_of(o)->next) {
        if (!(o->flags & LAMI_OBJECT_QUEUED) || o->manager->busy)
            continue;
        /* Not an edit of its own, whose end would let listeners change the list being walked. The
         * object stays queued, and so they hear of it at the next update. */
        o->manager->busy = true;
        const lam_status status = lami_refresh_one(o);
        o->manager->busy = false;
        o->manager->revision++;
        LAMI_TRY(status);
    }
    return LAM_OK;
}

lam_status lam_object_redisplay(lam_object *object) {
    LAMI_NOT_NULL(object);
    object = lami_object_source(object);
    lami_manager *manager = object->manager;
    LAMI_TRY(lami_begin_edit(manager));
    lami_object_mark_invalid(object);
    lam_status status = manager ? lami_refresh_one(object) : LAM_OK;
    if (status == LAM_OK) {
        lami_instances_mark(object, 0, true);
        status = lami_instances_update(object);
    }
    return lami_end_edit(manager, status);
}
