#include "prsmgr/display.h"

#include "graphic3d/services.h"
#include "prsmgr/batch_drawing.h"
#include "prsmgr/compute.h"
#include "prsmgr/immediate.h"
#include "prsmgr/in_sight.h"
#include "prsmgr/refresh.h"
#include "prsmgr/tree.h"
#include "prsmgr/views.h"
#include "shape/detail/simplify.h"

lam_status lami_manager_display(lami_manager *manager, lam_object *object, lami_showing showing) {
    LAMI_TRY(lami_begin_edit(manager));
    lam_object *joined = NULL;
    lam_status status = lami_manager_adopt(manager, object, &joined);
    if (status == LAM_OK && showing != LAMI_KEEP_STATUS)
        status = lami_refresh(object, showing, 0);
    if (status != LAM_OK && joined)
        lami_manager_remove(joined, false);
    return lami_end_edit(manager, status);
}

lam_status lami_manager_adopt(lami_manager *manager, lam_object *object, lam_object **joined) {
    *joined = NULL;
    if (object->manager == manager)
        return LAM_OK;
    if (object->manager)
        return lam_fail(LAM_ERROR_STATE, "The object is in another context");
    while (object->parent)
        object = object->parent;
    LAMI_TRY(lami_hiding_reserve(manager->root, object));
    LAMI_TRY(lami_manager_join(manager, object));
    lami_object_link(manager->root, lam_object_ref(object), NULL);
    lami_hiding_follow_parent(object, NULL);
    *joined = object;
    return LAM_OK;
}

void lami_manager_leave(lam_object *root, bool announce) {
    for (lam_object *o = root; o && announce; o = lam_object_next(o, root))
        lami_notify(o, LAMI_EVENT_REMOVED);
    for (lam_object *o = root; o; o = lam_object_next(o, root)) {
        lami_presentations_drop(o, NULL, 0);
        o->own_tint = o->tint = 0;
        if (o->extra) {
            o->extra->hidden_in.count = 0;
            lami_elements_end_tints(o);
        }
    }
    lami_manager_give_up_slots(root);
}

void lami_manager_remove(lam_object *root, bool announce) {
    lami_manager_leave(root, announce);
    if (lam_object_parent(root))
        lami_object_leave_explosion(root);
    lami_object_unlink(root);
    lam_object_unref(root);
}

static lam_status update_view(void *user, lam_view *view) {
    lami_manager *manager = user;
    if (manager->busy)
        return lam_fail(LAM_ERROR_STATE, "A view cannot be redrawn while its context computes");
    LAMI_TRY(lami_manager_update(manager));
    /* Once more for what its callbacks changed, which could not make this view stale. */
    LAMI_TRY(lami_manager_update(manager));
    LAMI_TRY(lami_batches_draw(manager->batches, view));
    return lami_update_view_dependent(manager, view);
}

static void forget_view(void *user, lam_view *view) {
    lami_manager_forget_view(user, view);
}

lam_status lami_manager_init(lami_manager *manager, void *owner) {
    *manager = (lami_manager){0};
    LAMI_TRY(lam_scene_create(&manager->scene));
    LAMI_TRY(lam_object_create_group(&manager->root));
    manager->root->manager = manager;
    manager->root->flags |= LAMI_OBJECT_ROOT | LAMI_OBJECT_SHOWN;
    lami_object_settle(manager->root);
    lami_scene_set_owner(manager->scene, owner);
    lami_scene_set_simplifier(manager->scene, lami_simplify);
    LAMI_TRY(lami_scene_add_hook(
        manager->scene,
        &(lami_view_hook){.update = update_view, .forget = forget_view, .user = manager}));
    return lami_in_sight_install(manager);
}

static void dismiss_listeners(lami_manager *manager) {
    while (manager->listeners.count > 0) {
        const lami_listener listener = manager->listeners.data[--manager->listeners.count];
        listener.notify(listener.user, &(lami_event){.kind = LAMI_EVENT_DESTROY});
    }
}

void lami_manager_finish(lami_manager *manager) {
    manager->busy = true;
    dismiss_listeners(manager);
    lami_immediate_finish(&manager->immediate);
    lami_immediate_finish(&manager->hover);
    if (manager->root) {
        while (manager->root->first_child)
            lami_manager_remove(manager->root->first_child, false);
        dismiss_listeners(manager); /* A finalizer that tried to pick has brought one back. */
        manager->root->manager = NULL;
        manager->root->flags = 0;
        lam_object_unref(manager->root);
    }
    if (manager->scene) {
        lami_scene_remove_hooks(manager->scene, manager);
        lami_scene_set_owner(manager->scene, NULL);
    }
    lam_scene_destroy(manager->scene);
    lami_ids_finish(&manager->ids);
    LAMI_FREE_VECTOR(manager->objects);
    LAMI_FREE_VECTOR(manager->free_slots);
    LAMI_FREE_VECTOR(manager->listeners);
    LAMI_FREE_VECTOR(manager->view_modes);
    LAMI_FREE_VECTOR(manager->queue);
    LAMI_FREE_VECTOR(manager->view_dependent);
    LAMI_FREE_VECTOR(manager->clipped);
}
