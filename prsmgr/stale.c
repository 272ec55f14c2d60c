#include "prsmgr/stale.h"

#include "prsmgr/followers.h"
#include "prsmgr/presentation.h"

#define ASPECT_ATTRIBUTES                                                                          \
    (LAM_ATTRIBUTE_COLOR | LAM_ATTRIBUTE_MATERIAL | LAM_ATTRIBUTE_TRANSPARENCY |                   \
     LAM_ATTRIBUTE_LINE_WIDTH | LAM_ATTRIBUTE_SHADING | LAM_ATTRIBUTE_BACK_FACE_CULLING |          \
     LAM_ATTRIBUTE_EDGE_STYLE | LAM_ATTRIBUTE_DEPTH_OFFSET)

void lami_presentations_mark(lam_object *object, uint32_t changes) {
    for (lami_presentation *p = object->presentations; p; p = p->next) {
        if (changes & p->depends)
            p->flags |= LAMI_PRESENTATION_STALE;
        if (changes & ASPECT_ATTRIBUTES)
            p->flags |= LAMI_PRESENTATION_OLD_ASPECTS;
    }
}

void lami_presentations_invalidate(lam_object *object) {
    for (lami_presentation *p = object->presentations; p; p = p->next)
        p->flags |= LAMI_PRESENTATION_STALE;
}

void lami_object_mark_invalid(lam_object *object) {
    lami_presentations_invalidate(object);
    if (object->manager)
        object->flags |= LAMI_OBJECT_INVALID;
}

void lami_instances_mark(lam_object *original, uint32_t changes, bool data) {
    for (lam_object *o = lami_first_instance(original); o; o = lami_instance_of(o)->next) {
        lami_presentations_mark(o, changes);
        if (data)
            lami_object_mark_invalid(o);
        lami_manager_enqueue(o);
    }
}

/* Those of an original are among its instances. */
static void mark_followers(const lam_object *instance, uint32_t changes) {
    for (lam_object *o = lami_first_follower(instance); o;
         o = lami_next_follower(o, instance, true)) {
        lami_presentations_mark(o, changes);
        lami_manager_enqueue(o);
    }
}

void lami_instances_restyle(lam_object *root, uint32_t changes) {
    for (lam_object *o = root; o;) {
        lami_instances_mark(o, changes, false);
        if (o->cls == &lami_instance_class)
            mark_followers(o, changes);
        o = o->flags & LAMI_OBJECT_INSTANCED ? lam_object_next(o, root) : lami_object_skip(o, root);
    }
}

void lam_object_invalidate(lam_object *object) {
    if (!object)
        return;
    object = lami_object_source(object);
    lami_object_mark_invalid(object);
    lami_manager_enqueue(object);
    lami_instances_mark(object, 0, true);
}
