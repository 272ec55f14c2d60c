/* Sums up a model's counts and its box, piece by piece. */
#pragma once
#include "exchange/core/reader.h"

typedef struct lami_census {
    lam_model_info *info;
    lami_map shapes; /* Those seen, by address. */
    uint64_t vertices_transformed;
} lami_census;

lami_census lami_census_start(lam_model_info *info);
void lami_census_finish(lami_census *census);

/* Counts all but `objects` and `annotations`. The shape of a part's further body is not counted. */
lam_status lami_census_add(lami_census *census, const lami_piece *piece, const lam_transform *world,
                           bool is_hidden, bool is_further_body);
