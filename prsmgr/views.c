#include "prsmgr/views.h"

#include "graphic3d/services.h"
#include "prsmgr/presentation.h"
#include "prsmgr/refresh.h"

#include <lamina/context.h>

static void unhide(lam_object *object, const lam_view *view) {
    lami_hiding *hiding = lami_object_hiding(object, view);
    if (hiding)
        *hiding = object->extra->hidden_in.data[--object->extra->hidden_in.count];
}

static lam_status reserve_hiding(lam_object *root, size_t more) {
    for (lam_object *o = root; o && more > 0; o = lam_object_next(o, root)) {
        LAMI_TRY(lami_object_need_extra(o));
        LAMI_TRY(LAMI_RESERVE(o->extra->hidden_in, o->extra->hidden_in.count + more));
    }
    return LAM_OK;
}

/* With `spares_own`, what was hidden for its own sake stays so, with its descendants. */
static void hide_subtree(lam_object *root, const lam_view *view, bool hidden, bool spares_own) {
    for (lam_object *o = root; o;) {
        const lami_hiding *hiding = lami_object_hiding(o, view);
        if (spares_own && hiding && hiding->own) {
            o = lami_object_skip(o, root);
            continue;
        }
        if (hidden != (hiding != NULL)) {
            if (hidden)
                o->extra->hidden_in.data[o->extra->hidden_in.count++] = (lami_hiding){view, false};
            else
                unhide(o, view);
            (void)lami_presentations_commit(o);
            lami_notify(o, LAMI_EVENT_CHANGED);
        }
        o = lam_object_next(o, root);
    }
    lami_scene_request_update(root->manager->scene);
}

lam_status lami_hiding_reserve(const lam_object *parent, lam_object *child) {
    return reserve_hiding(child, lami_hiding_count(parent));
}

/* Changes the child in each view where `a` is hidden and `b` is not. */
static void follow_difference(lam_object *child, const lam_object *a, const lam_object *b,
                              bool hidden) {
    for (size_t i = 0; i < lami_hiding_count(a); i++)
        if (!lami_object_hiding(b, a->extra->hidden_in.data[i].view))
            hide_subtree(child, a->extra->hidden_in.data[i].view, hidden, true);
}

void lami_hiding_follow_parent(lam_object *child, const lam_object *old_parent) {
    follow_difference(child, old_parent, child->parent, false);
    follow_difference(child, child->parent, old_parent, true);
}

static lam_status set_hidden_in(lam_object *root, const lam_view *view, bool hidden) {
    LAMI_TRY(reserve_hiding(root, hidden));
    hide_subtree(root, view, hidden, false);
    if (hidden)
        lami_object_hiding(root, view)->own = true;
    return LAM_OK;
}

lam_status lam_object_set_hidden_in(lam_object *object, lam_view *view, bool hidden) {
    LAMI_NOT_NULL(object);
    LAMI_NOT_NULL(view);
    lami_manager *manager = object->manager;
    if (!manager || manager->scene != lam_view_scene(view))
        return lam_fail(LAM_ERROR_STATE, "The object is not in the view's context");
    LAMI_TRY(lami_begin_edit(manager));
    return lami_end_edit(manager, set_hidden_in(object, view, hidden));
}

/* Returns the mode that the view had. There must be room for one more. */
static int exchange_mode(lami_manager *manager, lami_view_mode wanted) {
    int old = LAM_DISPLAY_INHERIT;
    for (size_t i = 0; i < manager->view_modes.count; i++) {
        if (manager->view_modes.data[i].view == wanted.view) {
            old = manager->view_modes.data[i].mode;
            manager->view_modes.data[i] = manager->view_modes.data[--manager->view_modes.count];
        }
    }
    if (wanted.mode != LAM_DISPLAY_INHERIT)
        manager->view_modes.data[manager->view_modes.count++] = wanted;
    return old;
}

lam_status lami_manager_set_view_mode(lami_manager *manager, lam_view *view, int mode) {
    LAMI_TRY(LAMI_RESERVE(manager->view_modes, manager->view_modes.count + 1));
    LAMI_TRY(lami_begin_edit(manager));
    const int old = exchange_mode(manager, (lami_view_mode){view, mode});
    const lam_status status =
        lami_refresh(manager->root, LAMI_KEEP_STATUS, LAM_ATTRIBUTE_DISPLAY_MODE);
    if (status != LAM_OK)
        exchange_mode(manager, (lami_view_mode){view, old});
    return lami_end_edit(manager, status);
}

void lami_manager_forget_view(lami_manager *manager, lam_view *view) {
    exchange_mode(manager, (lami_view_mode){view, LAM_DISPLAY_INHERIT});
    for (lam_object *o = manager->root; o; o = lam_object_next(o, manager->root)) {
        unhide(o, view);
        lami_presentations_drop(o, view, 0);
    }
}
