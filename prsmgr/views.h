/* What differs from view to view: hiding and display modes. */
#pragma once
#include "prsmgr/manager.h"

void lami_manager_forget_view(lami_manager *manager, lam_view *view);
lam_status lami_manager_set_view_mode(lami_manager *manager, lam_view *view, int mode);

/* A subtree that gets another parent is hidden in the views where that is. The first call makes
 * room, so that the second cannot fail. */
lam_status lami_hiding_reserve(const lam_object *parent, lam_object *child);
void lami_hiding_follow_parent(lam_object *child, const lam_object *old_parent);
