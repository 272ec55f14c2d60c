/* The order of a point pick's hits, and what a box must offer to hold a better hit than another. */
#pragma once
#include "selectmgr/probe.h"

/* The tiers of hits within a layer, best first. */
typedef enum lami_tier {
    LAMI_TIER_PREFERRED, /* Lines, points and owners with a priority, while in sight. */
    LAMI_TIER_DIRECT,
    LAMI_TIER_BESIDE,
    LAMI_TIER_HIDDEN
} lami_tier;

lami_tier lami_hit_tier(const lami_ranked_hit *ranked);

/* Sets a hit's rings from its distance. Hits within one ring are ordered by depth. */
void lami_hit_set_rings(lami_ranked_hit *ranked, double ring_width);

/* How much nearer each level of display priority makes a hit count: as in the picture, enough to
 * win on coplanar faces. `cosine` is between the ray and a surface's normal, or else 1. `extent` is
 * what rounding grows with: the hit's depth from the origin, plus the extent of its array. */
double lami_lift_per_level(double pixel, double cosine, double extent);

/* The most of that for any cosine from this one up. */
double lami_most_lift_per_level(double pixel, double least_cosine, double extent);

double lami_array_extent(const lam_array *array, const lam_transform *transform);

/* For qsort(): the better hit first, and each owner's hits together. */
int lami_compare_hits(const void *left, const void *right);
int lami_compare_hits_by_owner(const void *left, const void *right);

bool lami_hits_share_owner(const lami_ranked_hit *a, const lami_ranked_hit *b);

/* The most that the hits of a piece, or of a tree of objects, have in their favour wherever they
 * lie. */
typedef struct lami_promise {
    uint32_t layer_rank;
    int priority, dimension, display_priority;
    bool is_flat;   /* Its layer tests no depth. */
    bool is_beside; /* No surface of it lies under the pointer. */
} lami_promise;

/* Sets the bar that lets through all boxes of this promise that could beat `best`, which may be
 * NULL. The bar's ring width and depth origin stay. */
void lami_bar_set(lami_bar *bar, const lami_promise *promise, const lami_ranked_hit *best);
