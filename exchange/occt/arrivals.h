/* Tells the application of each part as the helper sends it, through lam_read_desc.part. */
#pragma once
#include "exchange/core/assemble.h"

typedef struct lami_arrivals {
    lami_occurrence_list occurrences;
    lami_map firsts;       /* By part number, its first occurrence. */
    lami_index_list nexts; /* By occurrence, the next one of its part, or LAM_NONE. */
} lami_arrivals;

/* Finds where each part will show, once the tree is whole. `parts` has each node's part number. */
lam_status lami_arrivals_expect(lami_reader *reader, const uint32_t *parts, lami_arrivals *out);

/* Errors: LAM_ERROR_CANCELLED. */
lam_status lami_arrivals_announce(lami_reader *reader, const lami_arrivals *arrivals, uint32_t part,
                                  uint32_t piece);
void lami_arrivals_finish(lami_arrivals *arrivals);
