/* The form of a feature is what an engineer measures from: its centre, its axis or its plane. */
#pragma once
#include "ais/measure/subject.h"

typedef enum lami_form_kind {
    LAMI_FORM_NONE,
    LAMI_FORM_POINT,
    LAMI_FORM_LINE,
    LAMI_FORM_PLANE
} lami_form_kind;

/* In the world. */
typedef struct lami_form {
    lami_form_kind kind;
    bool is_round;      /* The form is not the feature itself, but its centre or axis. */
    bool is_whole;      /* It goes at least half way round. */
    lam_vec3 middle;    /* Of the feature, on the form. */
    lam_vec3 direction; /* Unit: along a line, or the normal of a plane or a circle. */
    lam_vec3 anchor;    /* The feature's point that a label points to. */
    /* As in exact.h. The radii are 0 under an uneven scale. */
    lam_surface_kind surface;
    double radius, minor_radius, slope;
    lam_vec3 x_axis;
    double error, tilt; /* Of its place and radius, and of its direction in radians. */
} lami_form;

lam_status lami_form_of(lami_subject *subject, lami_form *out);

/* The point of the endless form that is nearest to another. */
lam_vec3 lami_form_nearest(const lami_form *form, lam_vec3 point);
