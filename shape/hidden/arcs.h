/* Bringing the polylines of a drawing to the exact geometry that they stand for. */
#pragma once
#include "base/base.h"

#include <lamina/drawing.h>

/* A drawing that can be changed. Zero is empty. */
typedef struct lami_polylines {
    LAMI_VECTOR(lam_drawing_line) lines;
    LAMI_VECTOR(lam_vec3) points;
    /* In rising order. Here an arc's `first` is the point at which its first segment starts. */
    LAMI_VECTOR(lam_arc) arcs;
} lami_polylines;

void lami_polylines_finish(lami_polylines *polylines);

/* Moves the points of silhouettes and sections from the facets onto their surfaces, and lists the
 * runs of segments that are circles or ellipses. The lines are those of `desc`, in the order of its
 * parts. Silhouettes are left alone without a camera, and with one in perspective. */
lam_status lami_find_arcs(const lam_drawing_desc *desc, lami_polylines *lines);

/* Whether an edge or a silhouette is straight or an arc from whatever side it is seen. */
bool lami_is_simple_line(lam_shape *shape, const lam_drawing_line *line);
