/* What lies below each node of the selector's `others`, summed up so that a pick can judge it. */
#pragma once
#include "selectmgr/sensitive.h"

/* The sorts of things that are summed apart, since they rank apart. */
typedef enum lami_sort_of_hit {
    LAMI_SORT_POINTS,   /* And labels. */
    LAMI_SORT_YIELDING, /* Labels that may give way. */
    LAMI_SORT_CORNERS,  /* Of shapes, which count only in their selection mode. */
    LAMI_SORT_LINES,
    LAMI_SORT_EDGES, /* Likewise. */
    LAMI_SORT_SURFACES,
    /* Of zoom-persistent structures. An object's first arrays of points each have a sort, so that
     * the letters of trihedra do not blur into one. */
    LAMI_SORT_PERSISTENT_POINTS,
    LAMI_SORT_PERSISTENT_LINES = LAMI_SORT_PERSISTENT_POINTS + 3,
    LAMI_SORT_PERSISTENT_SURFACES,
    LAMI_SORT_COUNT
} lami_sort_of_hit;

/* A class is a sort in the default layer, or after those a sort in the annotation layer. */
enum { LAMI_PROSPECT_LAYERS = 2, LAMI_PROSPECT_CLASSES = LAMI_PROSPECT_LAYERS * LAMI_SORT_COUNT };

static inline lam_layer lami_prospect_layer(int index) {
    return index == 0 ? LAM_LAYER_DEFAULT : LAM_LAYER_ANNOTATION;
}

static inline uint32_t lami_classes_of_sort(lami_sort_of_hit sort) {
    return (1U | 1U << LAMI_SORT_COUNT) << sort;
}

/* Where the things of one class lie, and the most that any of their hits has in its favour. */
typedef struct lami_prospect {
    lam_box box;
    /* Of what is persistent, its offsets in pixels from the anchors in `box`. Of other surfaces,
     * the normals of those that their display priority lifts. */
    lam_box vectors;
    lami_label cover; /* Of points. It includes the point. */
    double size;      /* Of the largest array that is lifted. */
    double depth_offset;
    uint64_t order; /* As in a hit. */
    int priority;
} lami_prospect;

typedef struct lami_node_sum {
    uint64_t crowd;   /* The stamp for which `is_spent` is known, or 0. */
    uint32_t classes; /* As bits. */
    bool is_unranked; /* Something below has another layer, or a persistence of no sort. */
    bool is_spent;    /* All the labels below that may give way have done so. */
} lami_node_sum;

/* Each vector is by node, and that of a class is empty until something is of that class. */
struct lami_prospects {
    LAMI_VECTOR(lami_node_sum) sums;
    LAMI_VECTOR(lami_prospect) by_class[LAMI_PROSPECT_CLASSES];
};

/* Brings the selector's prospects up to date with its tree, which is not empty. */
lam_status lami_sum_prospects(lami_selector *selector);

/* Sets a node's `is_spent` for a view, whose crowd has this stamp. */
lam_status lami_judge_spent(lami_selector *selector, uint32_t node, lam_view *view, uint64_t crowd);

void lami_prospects_destroy(lami_prospects *prospects);
