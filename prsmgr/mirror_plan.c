/* An occurrence that has mirrors of both the child and its new parent moves the one under the
 * other, and so keeps its selection and styles. One that has only the parent's gets a new mirror of
 * the child, and one that has only the child's loses that. Each such step is in turn an edit of a
 * leader, where the occurrence lies in an assembly that has occurrences itself. */
#include "prsmgr/mirror_plan.h"

#include "prsmgr/followers.h"
#include "prsmgr/instance.h"

static uint64_t occurrence_of(const lam_object *follower) {
    while (lami_is_mirror(follower))
        follower = follower->parent;
    return (uintptr_t)follower;
}

/* Each mirror goes, unless a parent is then found for it. */
static lam_status list_mirrors(lami_mirror_plan *plan, const lam_object *child, lami_map *steps) {
    for (lam_object *o = lami_first_follower(child); o; o = o->extra->next_follower) {
        if (!lami_is_mirror(o))
            continue;
        LAMI_TRY(LAMI_PUSH(*plan, (lami_mirror_step){.child = o}));
        lam_object_ref(o);
        LAMI_TRY(lami_map_insert(steps, occurrence_of(o), (uint32_t)plan->count - 1));
    }
    return LAM_OK;
}

static lam_status find_parents(lami_mirror_plan *plan, lami_mirror_step cause,
                               const lami_map *steps) {
    for (lam_object *o = lami_first_follower(cause.parent); o; o = o->extra->next_follower) {
        const uint32_t step = lami_map_find(steps, occurrence_of(o));
        if (step < plan->count) {
            plan->data[step].parent = o;
            continue;
        }
        lam_object *mirror = NULL;
        LAMI_TRY(LAMI_RESERVE(*plan, plan->count + 1));
        LAMI_TRY(lami_create_mirror(cause.child, &mirror));
        plan->data[plan->count++] = (lami_mirror_step){mirror, o, true};
    }
    return LAM_OK;
}

static lam_status add_consequences(lami_mirror_plan *plan, lami_mirror_step cause) {
    lami_map steps = {0}; /* By occurrence. */
    lam_status status = list_mirrors(plan, cause.child, &steps);
    if (status == LAM_OK && cause.parent)
        status = find_parents(plan, cause, &steps);
    lami_map_finish(&steps);
    return status;
}

lam_status lami_plan_mirrors(lami_mirror_plan *plan, lam_object *parent, lam_object *child) {
    LAMI_TRY(add_consequences(plan, (lami_mirror_step){.child = child, .parent = parent}));
    for (size_t i = 0; i < plan->count; i++)
        LAMI_TRY(add_consequences(plan, plan->data[i]));
    return LAM_OK;
}

void lami_mirror_plan_finish(lami_mirror_plan *plan) {
    while (plan->count > 0)
        lam_object_unref(plan->data[--plan->count].child);
    LAMI_FREE_VECTOR(*plan);
}
