/* How a drag takes hold of an annotation's text. */
#pragma once
#include "ais/annotation/sight.h"

/* In the annotation's coordinates. */
typedef struct lami_grip {
    lam_vec3 point;  /* Where the text is. */
    lam_vec3 normal; /* Of the plane that it moves in; zero if it has none. */
    double pixel;    /* The length of a logical pixel there. */
    /* The fields of its description that a drag changes, as they were. */
    lam_vec3 offset, to;
    double reach, text_shift;
} lami_grip;

typedef struct lami_text_mover {
    lami_grip (*grip)(const lam_object *self, const lami_sight *sight);
    /* Moves the text to a point, or with NULL back to where it was gripped. */
    lam_status (*move)(lam_object *self, const lami_grip *start, const lam_vec3 *point);
} lami_text_mover;

/* Each gives NULL for an object of another kind. */
const lami_text_mover *lami_dimension_mover(const lam_object *object);
const lami_text_mover *lami_note_mover(const lam_object *object);
