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

/* The rest serves other kinds of annotation, which draw dimensions that are no objects. */

/* Checks its description, and finds from that all but its reading. */
lam_status lami_dimension_measure(lami_dimension *dimension);

/* Changes a description of it, so that its text is at a point. `pixel` is a pixel's length there.
 */
void lami_dimension_put_text(const lami_dimension *dimension, lam_vec3 point, double pixel,
                             lam_dimension_desc *desc);

/* Where the middle of its level text shows. */
lam_vec3 lami_dimension_text_middle(const lami_dimension *dimension, const lami_sight *sight);

/* Draws all of it, with a pen that has a sight. */
void lami_dimension_draw(const lami_dimension *dimension, lami_drafting_pen *pen);
