#include "prsmgr/tree.h"

#include "base/linear.h"
#include "graphic3d/services.h"
#include "prsmgr/stale.h"
#include "prsmgr/sync.h"

void lami_object_note_instanced(lam_object *object) {
    for (; object && !(object->flags & LAMI_OBJECT_INSTANCED); object = lam_object_parent(object))
        object->flags |= LAMI_OBJECT_INSTANCED;
}

void lami_object_note_held(lam_object *root) {
    for (lam_object *o = root; o;) {
        const bool known = o->flags & LAMI_OBJECT_HELD;
        o->flags |= LAMI_OBJECT_HELD;
        o = known ? lami_object_skip(o, root) : lam_object_next(o, root);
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
        lami_instances_restyle(child, LAMI_EVERY_ATTRIBUTE);
}

void lami_object_link(lam_object *parent, lam_object *child, lam_object *before) {
    lam_object *first = parent->first_child;
    LAMI_INVARIANT(!child->parent && (!before || before->parent == parent));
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
        lami_notify(o, LAMI_EVENT_MOVED);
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
