/* The public calls that move objects, and that give them other parents. */
#include "base/linear.h"
#include "prsmgr/display.h"
#include "prsmgr/refresh.h"
#include "prsmgr/tree.h"
#include "prsmgr/views.h"

lam_status lam_object_set_transform(lam_object *object, lam_transform transform) {
    LAMI_NOT_NULL(object);
    LAMI_REQUIRE(!(object->flags & LAMI_OBJECT_ROOT), "A context's defaults cannot be moved");
    LAMI_REQUIRE(lami_transform_is_finite(&transform), "An object's transform must be finite");
    LAMI_TRY(lami_begin_edit(object->manager));
    const lam_status status = lami_object_store_transform(object, transform);
    if (status == LAM_OK)
        lami_object_moved(object);
    return lami_end_edit(object->manager, status);
}

/* Takes no more steps than the subtree has objects, so that a chain grows at either end in
 * constant time. */
static bool is_within(const lam_object *object, const lam_object *root) {
    const lam_object *counter = root;
    for (; object && counter; object = object->parent) {
        if (object == root)
            return true;
        counter = counter->first_child ? counter->first_child : lami_object_skip(counter, root);
    }
    return false;
}

static const lam_object *nearest_supplier(const lam_object *parent) {
    return parent->drawer && !(parent->flags & LAMI_OBJECT_ROOT) ? parent : parent->inherits;
}

/* True if a child would have the same place, attributes and tint under either. */
static bool are_alike(const lam_object *a, const lam_object *b) {
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            if (a->world.m[row][column] != b->world.m[row][column])
                return false;
    return a->tint == b->tint && nearest_supplier(a) == nearest_supplier(b);
}

static void relink(lam_object *parent, lam_object *child, lam_object *before) {
    lami_object_unlink(child);
    if (parent)
        lami_object_link(parent, child, before);
}

/* Both are in one manager. */
static lam_status move_within(lam_object *parent, lam_object *child) {
    lam_object *old_parent = child->parent;
    lam_object *old_next = child->next;
    LAMI_TRY(lami_hiding_reserve(parent, child));
    relink(parent, child, NULL);
    if (!are_alike(parent, old_parent)) {
        lami_object_unsettle(child);
        const lam_status status = lami_refresh(child, LAMI_KEEP_STATUS, LAM_ATTRIBUTE_ALL);
        if (status != LAM_OK)
            relink(old_parent, child, old_next);
        lami_object_moved(child);
        LAMI_TRY(status);
    }
    lami_hiding_follow_parent(child, old_parent);
    return LAM_OK;
}

/* The child is in no manager, though the parent may be. */
static lam_status move_from_outside(lam_object *parent, lam_object *child) {
    lam_object *old_parent = child->parent;
    lam_object *old_next = child->next;
    LAMI_TRY(lami_hiding_reserve(parent, child));
    relink(parent, child, NULL);
    lami_object_unsettle(child);
    lam_status status = parent->manager ? lami_manager_join(parent->manager, child) : LAM_OK;
    if (status == LAM_OK)
        lami_hiding_follow_parent(child, NULL);
    if (status == LAM_OK && lami_object_is_shown(parent)) {
        status = lami_refresh(child, LAMI_SHOW, 0);
        if (status != LAM_OK)
            lami_manager_leave(child, false);
    }
    if (status != LAM_OK) {
        relink(old_parent, child, old_next);
        lami_object_unsettle(child);
    } else if (!old_parent) {
        lam_object_ref(child);
    }
    return status;
}

static lam_status move_from_inside(lam_object *parent, lam_object *child) {
    lam_object *joined = NULL;
    LAMI_TRY(lami_manager_adopt(child->manager, parent, &joined));
    const lam_status status = move_within(parent, child);
    if (status != LAM_OK && joined)
        lami_manager_remove(joined, false);
    return status;
}

lam_status lam_object_add_child(lam_object *parent, lam_object *child) {
    LAMI_NOT_NULL(parent);
    LAMI_NOT_NULL(child);
    LAMI_REQUIRE(!(child->flags & LAMI_OBJECT_ROOT), "A context's defaults cannot have a parent");
    if (parent->manager && child->manager && parent->manager != child->manager)
        return lam_fail(LAM_ERROR_STATE, "A parent and its child must be in the same context");
    if (is_within(parent, child))
        return lam_fail(LAM_ERROR_STATE, "An object cannot be its own ancestor");
    if (!(parent->flags & LAMI_OBJECT_ROOT))
        LAMI_TRY(lami_object_prepare_for_parent(child));
    lami_manager *manager = parent->manager ? parent->manager : child->manager;
    LAMI_TRY(lami_begin_edit(manager));
    lam_object_ref(child); /* A compute function may drop the caller's reference. */
    const bool leaves = child->parent != parent;
    const lam_status status =
        child->manager ? move_from_inside(parent, child) : move_from_outside(parent, child);
    if (status == LAM_OK && leaves)
        lami_object_leave_explosion(child);
    lami_end_edit(manager, status);
    lam_object_unref(child);
    return status;
}

lam_status lam_object_detach(lam_object *object) {
    LAMI_NOT_NULL(object);
    if (!lam_object_parent(object))
        return LAM_OK;
    if (object->manager)
        return lam_object_add_child(object->manager->root, object);
    lami_object_unlink(object);
    lami_object_unsettle(object);
    lami_object_leave_explosion(object);
    lam_object_unref(object);
    return LAM_OK;
}
