/* A measurement, once measured. */
#pragma once
#include "ais/annotation/dimension.h"

#include <lamina/measurement.h>

/* The state of its annotation, which holds the references to its features' objects. */
typedef struct lami_measurement {
    lam_measurement_desc desc;
    lam_measures measures;
    lam_quantity quantity; /* The one that it shows. */
    lami_reading reading;
    uint64_t ids[2]; /* Of its vertices, edges, faces or solids, which outlast a new shape. */
    uint64_t stamp;  /* Of the shapes and places that it was measured from. */
    bool is_lost;    /* A new shape lacks one of its features. */
    int steps_aside; /* That its text last took. */
} lami_measurement;

static inline lami_measurement *lami_measurement_of(const lam_object *self) {
    return lami_annotation_of(self)->state;
}

/* The class's compute_view and bound_view, and its mover's `grip`. */
lam_status lami_measurement_compute_view(lam_object *self, int mode, lam_view *view,
                                         lam_builder *out);
double lami_measurement_bound_view(lam_object *self, lam_box *box);
lami_grip lami_measurement_grip(const lam_object *self, const lami_sight *sight);
