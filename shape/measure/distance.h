/* The least distance between two bodies, on their true curves and surfaces. */
#pragma once
#include "shape/measure/site.h"

/* Two bodies in one frame. That is the first one's own, where its boxes are tight and coordinates
 * are small. */
typedef struct lami_couple {
    lami_body_pose sides[2];
    lam_transform to_world;
    double scale;     /* Of `to_world`. */
    double precision; /* Distances that differ by less are the same. */
    uint64_t work;    /* A running count of the pairs of boxes that were opened. */
} lami_couple;

/* The transforms are the similarities that lami_body_init() gave. */
lami_couple lami_couple_of(lami_measured_body *a, const lam_transform *a_place,
                           lami_measured_body *b, const lam_transform *b_place);

typedef struct lami_pair_walk lami_pair_walk;

/* The first member of a caller's own struct. */
struct lami_pair_walk {
    /* `near` holds the nearest points of the two simplices. */
    lam_status (*visit)(lami_pair_walk *walk, const lami_site sites[2], const lam_vec3 near[2]);
    double limit; /* A visit may lower it; 0 ends the walk. */
};

/* Visits the pairs of sites whose true geometry may be nearer than the limit, nearer ones first. */
lam_status lami_walk_pairs(lami_couple *couple, lami_pair_walk *walk);

/* In the couple's frame. */
typedef struct lami_gap {
    double distance; /* HUGE_VAL if none was found. */
    double error;
    lami_foot feet[2];
    const lami_body_piece *piece; /* That of the first foot. */
} lami_gap;

/* Looks only for a distance below `limit`, which may be HUGE_VAL. */
lam_status lami_least_distance(lami_couple *couple, double limit, lami_gap *out);

/* From a body to a point, in the body's coordinates. */
lam_status lami_nearest_to_point(lami_measured_body *body, lam_vec3 point, lami_gap *out);
