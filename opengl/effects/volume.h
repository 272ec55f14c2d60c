/* Volumes: their textures, and one pass for each that casts a ray through every pixel. */
#pragma once
#include "opengl/frame.h"

/* Finds the volumes of those layers that have a depth test, or of those that have none. */
lam_status lami_gl_find_volumes(lami_gl_frame *frame, lami_gl_span layers, bool tests_depth);

/* Where the volumes last found go, and between which depths. NULL is the near or the far plane. */
typedef struct lami_gl_slice {
    const lami_gl_image *color, *front, *back;
    lami_gl_blend blend; /* Over or under. */
} lami_gl_slice;

lam_status lami_gl_cast_volumes(lami_gl_frame *frame, lami_gl_slice slice);
