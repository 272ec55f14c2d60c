/* Making instances: further occurrences of an object or a subassembly. */
#pragma once
#include "prsmgr/object.h"

/* Makes a tree of mirrors of a subtree, whose root is ready to be given a parent. */
lam_status lami_create_mirror(lam_object *leader, lam_object **out);
