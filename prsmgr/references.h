/* The end of an object's life, once nothing holds it. */
#pragma once
#include "prsmgr/object.h"

/* Take and drop a reference that one object keeps to another. Unlike a plain one, it does not keep
 * the two alive for ever if `holder` is placed below `object`. */
lam_status lami_object_hold(lam_object *object, lam_object *holder);
void lami_object_let_go(lam_object *object, const lam_object *holder);
