/* A live instance follows a leader: the object that it was made of, which may be an instance
 * itself. So the followers of one object form a tree, with a level for each assembly around it. */
#pragma once
#include "prsmgr/manager.h"

void lami_follower_link(lam_object *follower, lam_object *leader);

/* Parts an object from its leader and from its followers. */
void lami_followers_unlink(lam_object *object);

/* Walks the followers of `root` and theirs, leaders first. It passes by those of `object` unless
 * `descends` is set. */
lam_object *lami_next_follower(const lam_object *object, const lam_object *root, bool descends);

/* A mirror is a follower that stands in its occurrence for its leader, and so goes where that goes.
 * The root of an occurrence is none, and nor is an object that the application has taken out. */
static inline bool lami_is_mirror(const lam_object *object) {
    return lam_object_leader(object) && object->extra->is_mirror && lam_object_parent(object);
}

/* An edit that reaches followers, which may be in other managers than their leader. */
typedef struct lami_edits {
    lami_manager *latest; /* They are linked, since a manager is in one edit at a time. */
} lami_edits;

/* Begins an edit of one more manager, unless that is NULL or has been added. It needs no memory. */
lam_status lami_edits_add(lami_edits *edits, lami_manager *manager);

/* The same for the managers of an object and of all its followers. */
lam_status lami_edits_add_followers(lami_edits *edits, const lam_object *leader);

/* Ends them all, also after a failure, and returns `status`. */
lam_status lami_edits_end(lami_edits *edits, lam_status status);
