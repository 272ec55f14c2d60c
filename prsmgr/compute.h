/* Running the compute functions of objects' classes, for the presentations that are missing. */
#pragma once
#include "prsmgr/builder.h"

/* Makes those that the object's modes need in all views. They are pending until a commit. */
lam_status lami_presentations_prepare(lam_object *object);

/* Runs the object's `compute_view`, if it shows in the view and the camera has left it behind. */
lam_status lami_catch_up_with_view(lam_object *object, lam_view *view);

/* Does that for each object whose class has no `bound_view`. */
lam_status lami_update_view_dependent(lami_manager *manager, lam_view *view);

/* The same, for those of LAM_UPDATE_WITH_PLANES alone. */
lam_status lami_update_plane_dependent(lami_manager *manager, lam_view *view);

/* Ends a builder, and shows the result in place of what was computed for the view before. */
lam_status lami_show_computed(lam_builder *builder, int mode, lam_view *view, unsigned flags);
