/* The axes of a shape's holes and round features. */
#pragma once
#include "base/base.h"

#include <lamina/shape.h>

typedef struct lami_axis {
    /* The middle of the features on it; on the main axis, the middle of the shape's widest part. */
    lam_vec3 point;
    lam_vec3 direction; /* Unit. */
    double radius;      /* The greatest of its features. */
    bool is_main;       /* The shape is turned about it, as a bolt or a ring is. */
} lami_axis;

typedef LAMI_VECTOR(lami_axis) lami_axis_list;

/* Appends each axis once, with the main one first if there is one. */
lam_status lami_find_axes(lam_shape *shape, lami_axis_list *axes);

/* A number that is the same for axes on one line, within 1e-4 of the size of `box`. Gives all of
 * those the same direction too. */
uint64_t lami_axis_line(lami_axis *axis, const lam_box *box);

/* Whether the axis passes through the middle of a box. */
bool lami_axis_is_central(const lami_axis *axis, const lam_box *box);
