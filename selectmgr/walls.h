/* A wall is a facet that has hidden an edge or a vertex from a pick, such as the side of a housing.
 * It is likely to hide many more, and those need not be tried one by one. */
#pragma once
#include "selectmgr/contact.h"

/* How far behind a facet of this piece a point must lie, measured across it, to be hidden. */
double lami_sight_slack(const lami_pick_piece *piece, double pixel);

typedef struct lami_wall {
    lam_vec3 corners[3]; /* Right of the pointer and above it in units of tolerance, and depth. */
    double cosine;       /* The least, between its normal and a line of sight. */
    double extent;       /* Of its array. */
} lami_wall;

/* The latest few. Zero has none. */
typedef struct lami_walls {
    lami_wall list[6];
    size_t count; /* Of all that were added. */
} lami_walls;

/* Adds the triangle of a contact, if that is sure to hide what is behind it. Where it covers all
 * the tolerance, the probe is cut short too. */
void lami_walls_add(lami_walls *walls, lami_probe *probe, const lami_pick_piece *piece,
                    const lami_contact *contact);

/* Whether one wall hides all of a box in the world that is within the tolerance. */
bool lami_walls_hide(const lami_walls *walls, const lami_probe *probe, const lam_box *box);
