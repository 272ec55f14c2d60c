/* A view's settings, and whether it can be used with them. */
#pragma once
#include "graphic3d/view/view.h"

void lami_view_init_settings(lam_view *view);

/* Errors: LAM_ERROR_STATE if its scene is gone. */
lam_status lami_view_check(const lam_view *view);

/* Refuses the view's settings if they need more than these lam_capability bits. */
lam_status lami_view_check_capabilities(const lam_view *view, uint64_t capabilities);
lam_status lami_view_require(const lam_view *view, lam_capability capability, const char *setting);

/* The view's effects with the defaults filled in, for a model of this box. */
lam_effects lami_view_resolve_effects(const lam_view *view, const lam_box *model);

/* Whether it leaves out the points of large clouds that others cover. */
bool lami_view_thins_clouds(const lam_view *view);
