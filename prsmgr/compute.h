/* Running the compute functions of objects' classes, for the presentations that are missing. */
#pragma once
#include "prsmgr/builder.h"

/* As LAM_UPDATE_WITH_PLANES, and also when the eye passes to the other side of a plane. The class's
 * data must begin with a lami_page. */
#define LAMI_UPDATE_WITH_SIDE ((lam_view_update)(LAM_UPDATE_WITH_PLANES + 1))

/* A plane that is written on, in its object's coordinates. With zero axes it has no back. */
typedef struct lami_page {
    lam_vec3 origin, right, up;
} lami_page;

/* Whether the view sees the page of such an object from behind, or in a mirror. */
bool lami_page_is_reversed(const lam_object *object, lam_view *view);

/* Makes those that the object's modes need in all views. They are pending until a commit. */
lam_status lami_presentations_prepare(lam_object *object);

/* Runs the object's `compute_view`, if it shows in the view and the camera has left it behind. */
lam_status lami_catch_up_with_view(lam_object *object, lam_view *view);

/* Does that for each object whose class has no `bound_view`. */
lam_status lami_update_view_dependent(lami_manager *manager, lam_view *view);

/* The same, for those that follow the clip planes alone. */
lam_status lami_update_plane_dependent(lami_manager *manager, lam_view *view);

/* Ends a builder, and shows the result in place of what was computed for the view before. */
lam_status lami_show_computed(lam_builder *builder, int mode, lam_view *view, unsigned flags);
