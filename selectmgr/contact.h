/* Where a probe touches the primitives of a piece. */
#pragma once
#include "selectmgr/probe.h"

typedef struct lami_contact {
    uint32_t primitive, element;
    int dimension;
    double depth, distance;
    lam_vec3 point, normal;
    double weights[3]; /* Of a triangle's corners. */
} lami_contact;

typedef struct lami_probing {
    lami_probe *probe;
    lam_status (*touch)(void *user, const lami_pick_piece *piece, const lami_contact *contact);
    void *user;
    /* Optional. Follows the contacts of each cluster, with its width in units of tolerance. */
    lam_status (*end_cluster)(void *user, double width);
} lami_probing;

/* Reports each primitive that is within tolerance and not clipped or hidden, roughly near to far.
 */
lam_status lami_probe_piece(const lami_probing *probing, const lami_pick_piece *piece);
