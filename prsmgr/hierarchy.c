#include "prsmgr/hierarchy.h"

#include "base/linear.h"
#include "prsmgr/display.h"
#include "prsmgr/followers.h"
#include "prsmgr/mirror_plan.h"
#include "prsmgr/refresh.h"
#include "prsmgr/stale.h"
#include "prsmgr/tree.h"
#include "prsmgr/views.h"

static bool is_same_place(const lam_transform *a, const lam_transform *b) {
    bool is_same = true;
    for (int i = 0; i < 12; i++)
        is_same &= a->m[i / 4][i % 4] == b->m[i / 4][i % 4];
    return is_same;
}

static lam_status move_with_mirrors(lam_object *object, const lam_transform *transform) {
    const lam_transform old = lam_object_transform(object);
    LAMI_TRY(lami_object_store_transform(object, *transform));
    lami_object_moved(object);
    for (lam_object *o = lami_first_follower(object); o;) {
        const bool follows = lami_is_mirror(o) && is_same_place(o->local, &old);
        if (follows) {
            *o->local = *transform;
            lami_object_moved(o);
        }
        o = lami_next_follower(o, object, follows);
    }
    return LAM_OK;
}

lam_status lami_object_prepare_move(lam_object *object) {
    for (const lam_object *o = object; o; o = lami_next_follower(o, object, true))
        if (o->manager && o->manager->busy)
            return lami_begin_edit(o->manager); /* Which says why not. */
    return lami_object_reserve_transform(object);
}

lam_status lam_object_set_transform(lam_object *object, lam_transform transform) {
    LAMI_NOT_NULL(object);
    LAMI_REQUIRE(!(object->flags & LAMI_OBJECT_ROOT), "A context's defaults cannot be moved");
    LAMI_REQUIRE(lami_transform_is_finite(&transform), "An object's transform must be finite");
    lami_edits edits = {0};
    const lam_status status = lami_edits_add_followers(&edits, object);
    return lami_edits_end(&edits,
                          status == LAM_OK ? move_with_mirrors(object, &transform) : status);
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
    return is_same_place(&a->world, &b->world) && a->tint == b->tint &&
           nearest_supplier(a) == nearest_supplier(b) && a->is_below_part == b->is_below_part &&
           lami_object_is_part(a) == lami_object_is_part(b);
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
        const lam_status status = lami_refresh(child, LAMI_KEEP_STATUS, LAMI_EVERY_ATTRIBUTE);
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
    if (status == LAM_OK && lami_object_is_shown(parent) && !lam_object_starts_erased(child)) {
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

static lam_status give_parent(lam_object *parent, lam_object *child) {
    const bool leaves = child->parent != parent;
    LAMI_TRY(child->manager ? move_from_inside(parent, child) : move_from_outside(parent, child));
    if (leaves)
        lami_object_leave_explosion(child);
    if (leaves && child->extra)
        child->extra->is_mirror = false;
    return LAM_OK;
}

/* The caller holds a reference. */
static void take_out(lam_object *object) {
    if (object->extra)
        object->extra->is_mirror = false;
    if (object->manager) {
        lami_manager_remove(object, true);
        return;
    }
    lami_object_unlink(object);
    lami_object_unsettle(object);
    lami_object_leave_explosion(object);
    lam_object_unref(object);
}

/* It cannot fail, since what the new parent's attributes change is left to the next update. */
static void move_mirror(lam_object *parent, lam_object *mirror) {
    const lam_object *old_parent = mirror->parent;
    relink(parent, mirror, NULL);
    lami_hiding_follow_parent(mirror, old_parent);
    if (parent != old_parent)
        lami_object_leave_explosion(mirror);
    lami_object_moved(mirror);
    for (lam_object *o = mirror; o; o = lam_object_next(o, mirror)) {
        lami_presentations_mark(o, LAMI_EVERY_ATTRIBUTE);
        lami_manager_enqueue(o);
    }
}

/* Does all that can fail, which includes showing new mirrors. */
static lam_status prepare_mirrors(const lami_mirror_plan *plan, lami_edits *edits) {
    for (size_t i = 0; i < plan->count; i++) {
        const lami_mirror_step step = plan->data[i];
        LAMI_TRY(lami_edits_add(edits, step.is_new ? step.parent->manager : step.child->manager));
        if (step.is_new)
            LAMI_TRY(move_from_outside(step.parent, step.child));
        else if (step.parent)
            LAMI_TRY(lami_hiding_reserve(step.parent, step.child));
    }
    return LAM_OK;
}

static void finish_mirrors(const lami_mirror_plan *plan, bool succeeded) {
    for (size_t i = 0; i < plan->count; i++) {
        const lami_mirror_step step = plan->data[i];
        if (succeeded ? !step.parent : step.is_new && step.child->parent)
            take_out(step.child);
        else if (succeeded && !step.is_new)
            move_mirror(step.parent, step.child);
    }
}

/* One whole edit. With NULL for the parent, the child is taken out. */
static lam_status edit_tree(lami_manager *manager, lam_object *parent, lam_object *child) {
    lami_edits edits = {0};
    LAMI_TRY(lami_edits_add(&edits, manager));
    /* A compute function may drop the caller's reference, and a finalize may use the context. */
    lam_object_ref(child);
    lami_mirror_plan plan = {0};
    lam_status status = lami_plan_mirrors(&plan, parent, child);
    if (status == LAM_OK)
        status = prepare_mirrors(&plan, &edits);
    if (status == LAM_OK && parent)
        status = give_parent(parent, child);
    else if (status == LAM_OK)
        take_out(child);
    finish_mirrors(&plan, status == LAM_OK);
    lami_edits_end(&edits, status);
    lami_mirror_plan_finish(&plan);
    lam_object_unref(child);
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
    for (const lam_object *o = lami_first_follower(parent); o;
         o = lami_next_follower(o, parent, true))
        if (is_within(o, child))
            return lam_fail(LAM_ERROR_STATE, "A live instance cannot be placed below its leader");
    if (!(parent->flags & LAMI_OBJECT_ROOT))
        LAMI_TRY(lami_object_prepare_for_parent(child));
    return edit_tree(parent->manager ? parent->manager : child->manager, parent, child);
}

lam_status lami_object_remove(lam_object *object) {
    return edit_tree(object->manager, NULL, object);
}

lam_status lam_object_detach(lam_object *object) {
    LAMI_NOT_NULL(object);
    if (!lam_object_parent(object))
        return LAM_OK;
    return object->manager ? lam_object_add_child(object->manager->root, object)
                           : lami_object_remove(object);
}
