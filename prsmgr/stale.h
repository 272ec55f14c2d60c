/* Noting what a change has made stale, in an object and in its instances. Nothing is computed. */
#pragma once
#include "prsmgr/object.h"

/* For a change of these attributes; of its shape; and of its data, which listeners will hear of. */
void lami_presentations_mark(lam_object *object, uint32_t changes);
void lami_presentations_invalidate(lam_object *object);
void lami_object_mark_invalid(lam_object *object);

/* Tells the instances of an object that its attributes, or with `data` its geometry, changed. */
void lami_instances_mark(lam_object *original, uint32_t changes, bool data);

/* The same for the attributes of a whole subtree. */
void lami_instances_restyle(lam_object *root, uint32_t changes);
