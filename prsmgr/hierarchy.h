/* Moving objects, and giving them other parents. Live instances do as their leaders do. */
#pragma once
#include "prsmgr/object.h"

/* Fails as lam_object_set_transform() would for a finite transform, or else sees to it that that
 * call will not. So a caller can move several objects, or none. */
lam_status lami_object_prepare_move(lam_object *object);

/* One whole edit, which takes a subtree from its parent, and from its manager if it has one. */
lam_status lami_object_remove(lam_object *object);
