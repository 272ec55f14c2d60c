/* A dimension, once measured. */
#pragma once
#include "ais/annotation/dimension_text.h"
#include "ais/annotation/grip.h"
#include "ais/annotation/track.h"

typedef struct lami_dimension {
    lam_dimension_desc desc;
    double value;
    lami_track track;
    lam_vec3 normal; /* Of its plane, of unit length; zero if its description gives it none. */
    lami_reading reading;
} lami_dimension;

/* The class's compute, compute_view and bound_view, and its mover's `grip`. */
lam_status lami_dimension_compute(lam_object *self, int mode, lam_builder *out);
lam_status lami_dimension_compute_view(lam_object *self, int mode, lam_view *view,
                                       lam_builder *out);
double lami_dimension_bound_view(lam_object *self, lam_box *box);
lami_grip lami_dimension_grip(const lam_object *self, const lami_sight *sight);
