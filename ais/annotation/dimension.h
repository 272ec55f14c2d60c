/* A dimension, once measured. */
#pragma once
#include "ais/annotation/sight.h"

#include <lamina/dimension.h>

/* The dimension line: straight along the frame's X, or an arc about its origin that starts on X.
 * Places on it are distances from its start, and may lie beyond either end. */
typedef struct lami_track {
    lam_transform frame;
    double radius; /* 0 if straight. */
    double length;
} lami_track;

typedef struct lami_dimension {
    lam_dimension_desc desc;
    double value;
    lami_track track;
    lam_text_desc label; /* Centred on its anchor. It still lacks that, and its colour. */
    lam_text_metrics metrics;
} lami_dimension;

/* The class's compute, compute_view and bound_view. */
double lami_dimension_bound_view(lam_object *self, lam_box *box);
lam_status lami_dimension_compute(lam_object *self, int mode, lam_builder *out);
lam_status lami_dimension_compute_view(lam_object *self, int mode, lam_view *view,
                                       lam_builder *out);
