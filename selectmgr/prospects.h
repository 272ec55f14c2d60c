/* Finds the best hit among many labels, markers and dimensions without trying them all. */
#pragma once
#include "selectmgr/ranking.h"

typedef struct lami_prospecting {
    lami_selector *selector;
    const lami_probe *probe; /* Through a view, with a bar. */
    /* The best hit so far, which `visit` improves. */
    const lami_ranked_hit *best;
    const bool *has_best;
    lam_status (*visit)(void *user, uint32_t slot);
    void *user;
} lami_prospecting;

/* Visits those objects of the selector's `others` that may have a better hit, the likeliest first.
 */
lam_status lami_prospect_others(const lami_prospecting *search);
