/* A subject is a feature made ready for measuring: one body, or one for each part below a group. */
#pragma once
#include "shape/measure/body.h"

#include <lamina/measure.h>

typedef struct lami_measured_part {
    lam_object *object;
    lam_transform place; /* Assembled. Once it has a body, it is the similarity that places that. */
    lam_box box;         /* In the world, around its true geometry. */
    lami_measured_body *body; /* Made when first needed. Instances share one. */
} lami_measured_part;

/* It must not move once it is made. */
typedef struct lami_subject {
    lam_feature feature;
    lam_transform place; /* Of the feature's object, assembled. */
    LAMI_VECTOR(lami_measured_part) members;
    LAMI_VECTOR(lami_measured_body *) bodies;
    lami_map bodies_by_shape;
    /* Of a point, an edge, an axis or an outline, in the object's coordinates. */
    lami_wire wire;
    lam_curve curve;
    lam_vec3 *points;
} lami_subject;

/* Finish it even after a failure. */
lam_status lami_subject_init(lami_subject *subject, const lam_feature *feature);
void lami_subject_finish(lami_subject *subject);

/* Gives an axis the length that it needs to pass all of a box of the world. */
void lami_subject_span(lami_subject *axis, const lam_box *box);

lam_status lami_subject_need_body(lami_subject *subject, lami_measured_part *member);

lam_box lami_subject_box(const lami_subject *subject);

static inline bool lami_is_bulk(const lam_feature *feature) {
    return feature->kind == LAM_FEATURE_SOLID || feature->kind == LAM_FEATURE_PART;
}

/* The parts from `root` down, in turn. Start with NULL. */
lam_object *lami_next_measured_part(lam_object *root, lam_object *part);
