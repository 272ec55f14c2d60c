/* The context's invariants, for tests. */
#include "ais/context/context.h"

#include "graphic3d/services.h"
#include "prsmgr/figure.h"

static lam_status expect(bool holds, const char *what) {
    return holds ? LAM_OK : lam_fail(LAM_ERROR_STATE, "Broken context: %s", what);
}

static lam_status check_children(const lam_object *object) {
    size_t count = 0;
    for (const lam_object *child = object->first_child; child; child = child->next, count++) {
        const lam_object *follower = child->next ? child->next : object->first_child;
        LAMI_TRY(expect(child->parent == object && follower->previous == child, "tree links"));
    }
    return expect(count == object->child_count, "a count of children");
}

static lam_status check_presentations(const lam_object *object, size_t *hidden_line_count) {
    bool shows = false;
    for (const lami_presentation *p = object->presentations; p; p = p->next) {
        const bool shown = p->flags & LAMI_PRESENTATION_SHOWN;
        shows |= shown;
        *hidden_line_count += shown && p->mode == LAM_DISPLAY_HIDDEN_LINE;
        LAMI_TRY(expect(!(p->flags & LAMI_PRESENTATION_PENDING), "an unfinished edit"));
        LAMI_TRY(expect(shown == lam_structure_is_displayed(p->structure), "a structure's status"));
        LAMI_TRY(expect(lami_structure_owner(p->structure) == object, "a structure's owner"));
        LAMI_TRY(expect(p->group_count == lam_structure_group_count(p->structure), "roles"));
    }
    if (!lami_object_is_shown(object))
        return expect(!shows, "an erased object shows");
    /* An instance whose original changed while this context was busy waits for the next update. */
    const bool waits = object->flags & LAMI_OBJECT_QUEUED;
    return expect(shows || waits || lami_is_batched(object) ||
                      !lami_object_source(object)->cls->compute,
                  "an object does not show");
}

lam_status lami_context_check(const lam_context *context) {
    const lami_manager *manager = &context->manager;
    size_t count = 0;
    size_t ids = 0;
    size_t hidden_line_count = 0;
    LAMI_TRY(check_children(manager->root));
    for (const lam_object *o = lam_context_next(context, NULL); o;
         o = lam_context_next(context, o)) {
        count++;
        ids += o->id != 0;
        LAMI_TRY(expect(o->slot < manager->objects.count && manager->objects.data[o->slot] == o,
                        "a slot"));
        LAMI_TRY(expect(!(o->flags & LAMI_OBJECT_UNSETTLED), "a stale world transform"));
        LAMI_TRY(
            expect(!o->id || lam_object_id(lam_context_find(context, o->id)) == o->id, "an id"));
        LAMI_TRY(check_children(o));
        LAMI_TRY(check_presentations(o, &hidden_line_count));
    }
    LAMI_TRY(expect(count == manager->object_count && ids == manager->ids.count &&
                        hidden_line_count == manager->hidden_line_count,
                    "a count"));
    return lami_scene_check(manager->scene);
}
