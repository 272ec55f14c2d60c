#include "prsmgr/followers.h"

void lami_follower_link(lam_object *follower, lam_object *leader) {
    lam_object *first = leader->extra->first_follower;
    follower->extra->leader = leader;
    follower->extra->next_follower = first;
    if (first)
        first->extra->previous_follower = follower;
    leader->extra->first_follower = follower;
}

static void unlink_from_leader(lami_object_extra *extra) {
    if (extra->next_follower)
        extra->next_follower->extra->previous_follower = extra->previous_follower;
    if (extra->previous_follower)
        extra->previous_follower->extra->next_follower = extra->next_follower;
    else
        extra->leader->extra->first_follower = extra->next_follower;
    extra->leader = extra->next_follower = extra->previous_follower = NULL;
}

void lami_followers_unlink(lam_object *object) {
    if (lam_object_leader(object))
        unlink_from_leader(object->extra);
    for (lam_object *o = lami_first_follower(object), *next; o; o = next) {
        next = o->extra->next_follower;
        unlink_from_leader(o->extra);
    }
}

lam_object *lami_next_follower(const lam_object *object, const lam_object *root, bool descends) {
    if (descends && lami_first_follower(object))
        return lami_first_follower(object);
    for (; object != root; object = object->extra->leader)
        if (object->extra->next_follower)
            return object->extra->next_follower;
    return NULL;
}

lam_status lami_edits_add(lami_edits *edits, lami_manager *manager) {
    if (!manager)
        return LAM_OK;
    for (const lami_manager *added = edits->latest; added; added = added->next_edited)
        if (added == manager)
            return LAM_OK;
    LAMI_TRY(lami_begin_edit(manager));
    manager->next_edited = edits->latest;
    edits->latest = manager;
    return LAM_OK;
}

lam_status lami_edits_add_followers(lami_edits *edits, const lam_object *leader) {
    for (const lam_object *o = leader; o; o = lami_next_follower(o, leader, true))
        LAMI_TRY(lami_edits_add(edits, o->manager));
    return LAM_OK;
}

lam_status lami_edits_end(lami_edits *edits, lam_status status) {
    while (edits->latest) {
        lami_manager *manager = edits->latest;
        edits->latest = manager->next_edited;
        lami_end_edit(manager, status);
    }
    return status;
}
