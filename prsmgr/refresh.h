/* Bringing objects up to date, in two steps so that a failure changes nothing: first all that is
 * missing is computed, and only if that succeeds is any of it shown. */
#pragma once
#include "prsmgr/manager.h"

/* For a subtree, in which the attributes `changes` may differ; for one object; for its instances.
 */
lam_status lami_refresh(lam_object *root, lami_showing showing, uint32_t changes);
lam_status lami_refresh_one(lam_object *object);
lam_status lami_instances_update(lam_object *original);
void lami_erase(lam_object *root);

/* Computes a figure that has a presentation again, though it has not changed. */
lam_status lami_refresh_fineness(lam_object *object);

/* Brings invalidated objects up to date. Costs nothing when there are none. */
lam_status lami_manager_update(lami_manager *manager);
