/* What an object takes from those above it: its place in the world, and its attributes. */
#pragma once
#include "prsmgr/object.h"

/* Whether it draws something, and is no annotation. */
bool lami_object_is_part(const lam_object *object);

/* Whether it is an annotation with a part between it and `ancestor`, which may be that part. It
 * then takes no highlight from that ancestor. */
bool lami_stands_apart(const lam_object *object, const lam_object *ancestor);

/* Steps up through the ancestors that a settled object inherits from, starting with itself. Those
 * of an annotation end below the nearest part. */
const lam_object *lami_next_supplier(const lam_object *heir, const lam_object *supplier);

/* Sets its own transform. The caller then unsettles it. */
lam_status lami_object_store_transform(lam_object *object, lam_transform transform);

/* After this, storing a transform cannot fail. */
lam_status lami_object_reserve_transform(lam_object *object);

/* Moves its own transform out of `world`, which a parent is about to change. */
lam_status lami_object_prepare_for_parent(lam_object *object);

/* Marks `world` and `inherits` stale in a subtree, and brings them up to date for one object. */
void lami_object_unsettle(lam_object *root);
void lami_object_settle(const lam_object *object);

/* The attributes in force. Those not in `out->set` are zero. Planes and maps are borrowed. */
void lami_object_resolve(const lam_object *object, lami_attributes *out);

/* The mode that an object shows in, in a view or with NULL in those that follow the manager. */
int lami_object_mode(const lam_object *object, const lami_attributes *attributes,
                     const lam_view *view);
