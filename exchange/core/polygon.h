/* Cuts a face of any number of corners into triangles. */
#pragma once
#include "exchange/core/soup.h"

/* Zero is empty. One serves for any number of faces. */
typedef struct lami_face_cutter {
    LAMI_VECTOR(lami_corner) corners;   /* The caller fills these. */
    LAMI_VECTOR(lami_corner) triangles; /* Three corners each, wound as the face is. */
    LAMI_VECTOR(lam_vec3) points;
    lami_index_list order;
} lami_face_cutter;

void lami_face_cutter_finish(lami_face_cutter *cutter);

/* Appends to `corners`. Errors: LAM_ERROR_LIMIT past 20,000 of them. */
lam_status lami_add_corner(lami_face_cutter *cutter, lami_corner corner);

/* Fills `triangles` and empties `corners`. Fewer than three corners give none. */
lam_status lami_cut_face(lami_face_cutter *cutter, const lami_pools *pools);
