/* The points that a snap is offered, and the best of them so far. */
#pragma once
#include "selectmgr/ranking.h"
#include "selectmgr/trace.h"

/* Who offers a point, and what clips and may hide it. */
typedef struct lami_offerer {
    lami_name name;
    const lam_object *source; /* The name may be that of an assembly which is picked whole. */
    lam_layer layer;
    double depth_offset;
    bool shows_through;
    size_t plane_count;
    lam_clip_plane planes[LAMI_MAX_PLANES];
} lami_offerer;

/* A curve that passes near the pointer. */
typedef struct lami_near_curve {
    lami_trace trace;
    lami_offerer offerer;
    /* Its point on the facets, which says whether it is in sight. The exact curve may be buried in
     * them. */
    lam_vec3 contact;
    bool lies_on_facets;
    bool is_chord;   /* It is one of many that stand for a curve, and meets its neighbours. */
    uint32_t part;   /* Which curve of its object it is. */
    double distance; /* From the pointer. */
} lami_near_curve;

/* Intersections are looked for among this many curves, the nearest to the pointer. */
#define LAMI_CROSSED_CURVES 8

/* One way of going through the trees, and how that went. A contact is an effort of 1. */
typedef struct lami_snap_walk {
    size_t most_effort; /* For each tree. */
    size_t patience;    /* The most effort after a point was found. */
    bool goes_outward;  /* From the pointer, rather than from front to back. */
    bool was_cut_short, has_won, met_hidden;
} lami_snap_walk;

typedef struct lami_offers {
    const lami_query *query;
    lami_probe probe;
    lami_bar bar;
    lami_snap_walk walk;
    lami_ranked_hit best; /* Its object is NULL at first. */
    size_t effort, most_effort, next_look;
    size_t curve_count;
    lami_near_curve curves[LAMI_CROSSED_CURVES];
} lami_offers;

/* Returns false if the view shows nothing at that pixel. `offers` must not move afterwards. */
bool lami_offers_init(lami_offers *offers, const lami_query *query, int x, int y);

/* Whether the best is of the best kind that is asked for, and whether it is within a pixel of the
 * pointer as well, which leaves little to look for. */
bool lami_offers_have_found(const lami_offers *offers);
bool lami_offers_are_settled(const lami_offers *offers);

/* Readies the probe for the walk of one tree. Only where all of that is in the default layer do the
 * surfaces there wall it off. */
const lami_probe *lami_offers_restart(lami_offers *offers, bool is_default_layer);

/* Counts the work that went into something around a point, and ends the search, or all of it that
 * is deeper, once more would be in vain. */
lam_status lami_offers_count(lami_offers *offers, size_t effort, lam_vec3 point);

/* Offers an end, a middle or a centre. It is in sight if `facet_point` is. */
lam_status lami_offer_point(lami_offers *offers, const lami_offerer *offerer, lam_snap_kind kind,
                            lam_vec3 point, lam_vec3 facet_point);

/* Offers the nearest point of a curve, its quadrants and its centre, and keeps it for
 * lami_offer_intersections(). Quadrants lie on the curve's own axes, or else on those of its
 * object. */
lam_status lami_offer_curve(lami_offers *offers, lami_near_curve *curve, bool has_own_axes);
lam_status lami_offer_intersections(lami_offers *offers);
