#include "prsmgr/references.h"

#include "prsmgr/followers.h"
#include "prsmgr/inheritance.h"
#include "prsmgr/tree.h"

/* An object without references has no parent, so `next` is free to chain the doomed. */
static bool doom_if_last(lam_object *object, lam_object **doomed) {
    if (!lami_release(&object->references))
        return false;
    object->next = *doomed;
    *doomed = object;
    return true;
}

/* Cycles of references. A parent holds its children and an instance its original, so an instance
 * below its own original would keep both alive. When an object that could be on such a cycle loses
 * a reference, a breadth-first search goes back through all that hold it. It usually ends at once,
 * at an object that the application or a context holds. If there is none, all that it met are
 * garbage, and taking them from their parents breaks every cycle among them.
 *
 * The queue is linked through the objects, since a destructor must not allocate. The last one links
 * to itself. */

/* Returns false if the object is alive for some reason other than those that the search follows. */
static bool suspect(lam_object *object, lam_object **last) {
    if (object->manager || !(object->flags & LAMI_OBJECT_HELD))
        return false;
    const lami_object_extra *extra = object->extra;
    const size_t held =
        (object->parent != NULL) + (extra ? extra->instance_count + extra->holders.count : 0);
    if (held == 0 || held != atomic_load(&object->references))
        return false;
    if (!object->next_suspect) {
        (*last)->next_suspect = object->next_suspect = object;
        *last = object;
    }
    return true;
}

static bool suspect_holders(const lam_object *object, lam_object **last) {
    if (object->parent && !suspect(object->parent, last))
        return false;
    for (lam_object *o = lami_first_instance(object); o; o = lami_instance_of(o)->next)
        if (!suspect(o, last))
            return false;
    for (size_t i = 0; object->extra && i < object->extra->holders.count; i++)
        if (!suspect(object->extra->holders.data[i], last))
            return false;
    return true;
}

static void collect_cycles(lam_object *first, lam_object **doomed) {
    lam_object *last = first;
    if (!suspect(first, &last))
        return;
    bool garbage = suspect_holders(first, &last);
    for (const lam_object *o = first; garbage && o != last; o = o->next_suspect)
        garbage = suspect_holders(o->next_suspect, &last);
    /* Unlinking reads lists of presentations, so the queue first gives their place back. Garbage
     * has no more use for `inherits`. */
    for (lam_object *o = first, *next; o; o = next) {
        next = o == last ? NULL : o->next_suspect;
        o->next_suspect = NULL;
        if (garbage)
            o->inherits = next;
    }
    for (lam_object *o = first, *next; garbage && o; o = next) {
        next = o->inherits;
        o->inherits = NULL;
        if (o->parent) {
            lami_object_unlink(o);
            lami_object_unsettle(o);
            doom_if_last(o, doomed);
        }
    }
}

static void release(lam_object *object, lam_object **doomed) {
    const bool may_be_on_cycle = object && (object->flags & LAMI_OBJECT_HELD);
    if (object && !doom_if_last(object, doomed) && may_be_on_cycle)
        collect_cycles(object, doomed);
}

static void disconnect_instance(lam_object *instance) {
    const lami_instance_links *links = lami_instance_of(instance);
    lami_object_extra *extra = links->original->extra;
    if (links->next)
        lami_instance_of(links->next)->previous = links->previous;
    if (links->previous)
        lami_instance_of(links->previous)->next = links->next;
    else
        extra->first_instance = links->next;
    extra->instance_count--;
    if (extra->donor == instance)
        extra->donor = NULL;
}

static void forget_holder(const lam_object *object, const lam_object *holder) {
    lami_object_extra *extra = object->extra;
    size_t i = 0;
    while (extra->holders.data[i] != holder)
        i++;
    extra->holders.data[i] = extra->holders.data[--extra->holders.count];
}

static void stop_following(lam_object *object, lam_object **doomed) {
    lam_object *held = object->extra->holds_leader ? object->extra->leader : NULL;
    lami_followers_unlink(object);
    if (held)
        forget_holder(held, object);
    release(held, doomed);
}

static void destroy(lam_object *object, lam_object **doomed) {
    LAMI_INVARIANT(!object->manager && !object->parent && !lami_first_instance(object));
    if (object->cls->finalize)
        LAMI_CALL_CLASS(object, object->cls->finalize(object));
    while (object->first_child) {
        lam_object *child = object->first_child;
        lami_object_unlink(child);
        lami_object_unsettle(child);
        release(child, doomed);
    }
    if (object->extra)
        stop_following(object, doomed);
    lam_object *original = lam_object_original(object);
    if (original)
        disconnect_instance(object);
    release(original, doomed);
    if (object->extra) {
        lami_elements_finish(&object->extra->elements);
        LAMI_FREE_VECTOR(object->extra->hidden_in);
        LAMI_FREE_VECTOR(object->extra->holders);
    }
    lami_drawer_unref(object->drawer);
    lam_free(object->extra);
    lam_free(object->name);
    lam_free(object->local);
    lam_free(object);
}

void lam_object_unref(lam_object *object) {
    lam_object *doomed = NULL;
    release(object, &doomed);
    while (doomed) {
        lam_object *first = doomed;
        doomed = first->next;
        first->next = NULL;
        destroy(first, &doomed);
    }
}

lam_status lami_object_hold(lam_object *object, lam_object *holder) {
    LAMI_TRY(lami_object_need_extra(object));
    LAMI_TRY(LAMI_PUSH(object->extra->holders, holder));
    lami_object_note_held(lam_object_ref(object));
    return LAM_OK;
}

void lami_object_let_go(lam_object *object, const lam_object *holder) {
    forget_holder(object, holder);
    lam_object_unref(object);
}
