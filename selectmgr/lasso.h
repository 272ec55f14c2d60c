/* A polygon on the screen, with its sides sorted into bands so that a test meets only a few. */
#pragma once
#include "base/polygon.h"

/* What can be said of a thing and a region. One that straddles the outline has both. */
enum { LAMI_TOUCHES = 1, LAMI_ESCAPES = 2, LAMI_STRADDLES = 3 };

#define LAMI_LASSO_BANDS 64

typedef struct lami_lasso {
    const double *corners; /* Borrowed. */
    size_t count;
    lami_point2 min, max;
    uint32_t band_start[LAMI_LASSO_BANDS + 1];
    uint32_t *sides;
} lami_lasso;

/* `corners` holds x and y of at least one. */
lam_status lami_lasso_init(lami_lasso *lasso, const double *corners, size_t count);
void lami_lasso_finish(lami_lasso *lasso);

/* By the even-odd rule. */
bool lami_lasso_contains(const lami_lasso *lasso, lami_point2 point);

/* For a point, a segment or a convex polygon. */
unsigned lami_lasso_classify(const lami_lasso *lasso, const lami_point2 *points, size_t count);
