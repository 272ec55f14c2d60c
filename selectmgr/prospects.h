/* Finds the best hit among many labels, markers and dimensions without trying them all. */
#pragma once
#include "selectmgr/ranking.h"

typedef struct lami_prospecting {
    const lami_query *query;
    const lami_probe *probe; /* Through a view, with a bar. */
    /* The best hit so far, which `visit` improves. */
    const lami_ranked_hit *best;
    const bool *has_best;
    /* `has_points` tells that the object's best hit is likely on a point or a label. */
    lam_status (*visit)(void *user, uint32_t slot, bool has_points);
    void *user;
} lami_prospecting;

/* Visits those objects of the selector's `others` that may have a better hit, the likeliest first.
 */
lam_status lami_prospect_others(const lami_prospecting *search);

/* Visits those of the `others` that may have a surface on a line of sight, in a layer of this rank.
 */
lam_status lami_prospect_occluders(lami_selector *selector, const lami_probe *sight,
                                   uint32_t layer_rank,
                                   lam_status (*visit)(void *user, uint32_t slot), void *user);
