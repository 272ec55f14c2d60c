/* Trees entering and leaving a manager, and the manager's own life. */
#pragma once
#include "prsmgr/manager.h"

/* `owner` becomes the lami_scene_owner() of its scene. Finish it even after a failure. */
lam_status lami_manager_init(lami_manager *manager, void *owner);
void lami_manager_finish(lami_manager *manager);

/* One whole edit, which adopts the object's tree and then shows its subtree. From here the way
 * leads down: refresh.c walks the subtree, compute.c runs each class's compute function on a
 * builder, and presentation.c displays the structures that this made, once sync.c has placed and
 * styled them. */
lam_status lami_manager_display(lami_manager *manager, lam_object *object, lami_showing showing);

/* Puts the object's whole tree in the manager. `*joined` is its root, unless it was there. */
lam_status lami_manager_adopt(lami_manager *manager, lam_object *object, lam_object **joined);

/* Takes a subtree from its parent and its manager, and drops the parent's reference. */
void lami_manager_remove(lam_object *root, bool announce);

/* The same, but the subtree keeps its parent. Its presentations are freed. */
void lami_manager_leave(lam_object *root, bool announce);
