/* Trees of objects, and their transforms. Nothing here recurses, as trees may be of any depth. */
#include "prsmgr/presentation.h"

#include "base/linear.h"
#include "graphic3d/services.h"

lam_object *lam_object_parent(const lam_object *object) {
    if (!object || !object->parent || (object->parent->flags & LAMI_OBJECT_ROOT))
        return NULL;
    return object->parent;
}

lam_object *lam_object_first_child(const lam_object *object) {
    return object ? object->first_child : NULL;
}

lam_object *lam_object_next_sibling(const lam_object *object) {
    return object ? object->next : NULL;
}

size_t lam_object_child_count(const lam_object *object) {
    return object ? object->child_count : 0;
}

lam_object *lami_object_skip(const lam_object *object, const lam_object *root) {
    for (; object && object != root; object = object->parent)
        if (object->next)
            return object->next;
    return NULL;
}

lam_object *lam_object_next(const lam_object *object, const lam_object *root) {
    return object && object->first_child ? object->first_child : lami_object_skip(object, root);
}

void lami_object_note_instanced(lam_object *object) {
    for (; object && !(object->flags & LAMI_OBJECT_INSTANCED); object = lam_object_parent(object))
        object->flags |= LAMI_OBJECT_INSTANCED;
}

void lami_instances_restyle(lam_object *root, uint32_t changes) {
    for (lam_object *o = root; o;) {
        lami_instances_mark(o, changes, false);
        o = o->flags & LAMI_OBJECT_INSTANCED ? lam_object_next(o, root) : lami_object_skip(o, root);
    }
}

/* Instances follow what their originals inherit, which changes as those join or leave a tree. */
static void restyle_if_inheriting(lam_object *child) {
    if (!(child->flags & LAMI_OBJECT_INSTANCED))
        return;
    const lam_object *supplier = lam_object_parent(child);
    while (supplier && !supplier->drawer)
        supplier = lam_object_parent(supplier);
    if (supplier)
        lami_instances_restyle(child, LAM_ATTRIBUTE_ALL);
}

void lami_object_link(lam_object *parent, lam_object *child, lam_object *before) {
    lam_object *first = parent->first_child;
    child->parent = parent;
    child->next = before;
    parent->child_count++;
    if (child->flags & LAMI_OBJECT_INSTANCED)
        lami_object_note_instanced(parent);
    if (parent->flags & LAMI_OBJECT_HELD)
        lami_object_note_held(child);
    restyle_if_inheriting(child);
    if (!first) {
        parent->first_child = child->previous = child;
        return;
    }
    lam_object *follower = before ? before : first;
    child->previous = follower->previous;
    follower->previous = child;
    if (before == first)
        parent->first_child = child;
    else
        child->previous->next = child;
}

void lami_object_unlink(lam_object *child) {
    lam_object *parent = child->parent;
    if (!parent)
        return;
    restyle_if_inheriting(child);
    (child->next ? child->next : parent->first_child)->previous = child->previous;
    if (parent->first_child == child)
        parent->first_child = child->next;
    else
        child->previous->next = child->next;
    parent->child_count--;
    child->parent = child->next = child->previous = NULL;
}

void lami_object_unsettle(lam_object *root) {
    for (lam_object *o = root; o;) {
        const bool was_settled = !(o->flags & LAMI_OBJECT_UNSETTLED);
        o->flags |= LAMI_OBJECT_UNSETTLED;
        o = was_settled ? lam_object_next(o, root) : lami_object_skip(o, root);
    }
}

static uint32_t own_attributes(const lam_object *object) {
    return object->drawer ? object->drawer->values.set : 0;
}

static void settle_below_parent(lam_object *object) {
    lam_object *parent = lam_object_parent(object);
    lam_transform local = object->local;
    for (int row = 0; object->extra && row < 3; row++)
        local.m[row][3] += lami_component(object->extra->shift, row);
    object->world = parent ? lam_transform_multiply(parent->world, local) : local;

    lam_object *supplier = parent;
    while (supplier && !(own_attributes(supplier) & ~own_attributes(object)))
        supplier = supplier->inherits;
    object->inherits = supplier;
    object->flags &= ~(uint32_t)LAMI_OBJECT_UNSETTLED;
}

void lami_object_settle(const lam_object *object) {
    if (!(object->flags & LAMI_OBJECT_UNSETTLED))
        return;
    /* On the way up, the stale `inherits` links record the way down again. */
    lam_object *top = lami_object_mutable(object);
    top->inherits = NULL;
    while (top->parent && (top->parent->flags & LAMI_OBJECT_UNSETTLED)) {
        top->parent->inherits = top;
        top = top->parent;
    }
    while (top) {
        lam_object *below = top->inherits;
        settle_below_parent(top);
        top = below;
    }
}

void lami_object_moved(lam_object *root) {
    lami_object_unsettle(root);
    for (lam_object *o = root; o && root->manager; o = lam_object_next(o, root)) {
        lami_object_settle(o);
        for (lami_presentation *p = o->presentations; p; p = p->next) {
            if (p->flags & LAMI_PRESENTATION_COMPUTED)
                p->flags |= LAMI_PRESENTATION_STALE;
            if (p->flags & LAMI_PRESENTATION_SHOWN)
                lami_presentation_place(p, o);
        }
        if (lami_object_source(o)->cls->compute_view)
            lami_scene_request_update(o->manager->scene);
        lami_notify(o, LAMI_EVENT_MOVED, NULL);
    }
}

void lami_object_leave_explosion(lam_object *root) {
    if (!root->extra || !root->extra->exploded)
        return;
    for (lam_object *o = root; o;) {
        const bool leads = o->extra && o->extra->exploded && o->extra->explosion == 0;
        if (o->extra) {
            o->extra->shift = lami_vec3(0, 0, 0);
            o->extra->exploded = false;
        }
        o = leads ? lam_object_next(o, root) : lami_object_skip(o, root);
    }
    lami_object_moved(root);
}

lam_status lam_object_set_transform(lam_object *object, lam_transform transform) {
    LAMI_NOT_NULL(object);
    LAMI_REQUIRE(!(object->flags & LAMI_OBJECT_ROOT), "A context's defaults cannot be moved");
    LAMI_REQUIRE(lami_transform_is_finite(&transform), "An object's transform must be finite");
    LAMI_TRY(lami_begin_edit(object->manager));
    object->local = transform;
    lami_object_moved(object);
    return lami_end_edit(object->manager, LAM_OK);
}

lam_transform lam_object_transform(const lam_object *object) {
    return object ? object->local : (lam_transform){0};
}

lam_transform lam_object_world_transform(const lam_object *object) {
    if (!object)
        return (lam_transform){0};
    lami_object_settle(object);
    return object->world;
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
