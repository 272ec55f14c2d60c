/* Moving objects, and giving them other parents. Live instances do as their leaders do. */
#pragma once
#include "prsmgr/object.h"

/* One whole edit, which takes a subtree from its parent, and from its manager if it has one. */
lam_status lami_object_remove(lam_object *object);
