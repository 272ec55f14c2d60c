/* Linking objects into trees, and passing on their moves. No reference is taken or dropped. */
#pragma once
#include "prsmgr/object.h"

/* With NULL for `before`, the child comes last. */
void lami_object_link(lam_object *parent, lam_object *child, lam_object *before);
void lami_object_unlink(lam_object *child);

/* Set LAMI_OBJECT_INSTANCED up the tree, and LAMI_OBJECT_HELD down it. */
void lami_object_note_instanced(lam_object *object);
void lami_object_note_held(lam_object *root);

/* Takes back the shifts that an explosion of former ancestors gave to a subtree. */
void lami_object_leave_explosion(lam_object *root);

/* Brings the structures and the listeners up to date with new places in a subtree. */
void lami_object_moved(lam_object *root);
