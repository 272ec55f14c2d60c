#include "selectmgr/lasso.h"

#include "base/linear.h"

static lami_point2 corner(const lami_lasso *lasso, size_t i) {
    const double *xy = &lasso->corners[2 * (i == lasso->count ? 0 : i)];
    return (lami_point2){xy[0], xy[1]};
}

static int band_of(const lami_lasso *lasso, double y) {
    const double band = (y - lasso->min.y) / (lasso->max.y - lasso->min.y + 1) * LAMI_LASSO_BANDS;
    return (int)lami_min(lami_max(band, 0), LAMI_LASSO_BANDS - 1);
}

static void bands_between(const lami_lasso *lasso, lami_point2 a, lami_point2 b, int *first,
                          int *last) {
    *first = band_of(lasso, lami_min(a.y, b.y));
    *last = band_of(lasso, lami_max(a.y, b.y));
}

lam_status lami_lasso_init(lami_lasso *lasso, const double *corners, size_t count) {
    *lasso = (lami_lasso){.corners = corners, .count = count};
    lasso->min = lasso->max = corner(lasso, 0);
    for (size_t i = 0; i < count; i++) {
        const lami_point2 p = corner(lasso, i);
        LAMI_REQUIRE(fabs(p.x) < 1e9 && fabs(p.y) < 1e9, "Corner %zu of the lasso is out of range",
                     i);
        lasso->min = (lami_point2){lami_min(lasso->min.x, p.x), lami_min(lasso->min.y, p.y)};
        lasso->max = (lami_point2){lami_max(lasso->max.x, p.x), lami_max(lasso->max.y, p.y)};
    }
    int first;
    int last;
    for (size_t i = 0; i < count; i++)
        for (bands_between(lasso, corner(lasso, i), corner(lasso, i + 1), &first, &last);
             first <= last; first++)
            lasso->band_start[first]++;
    /* Each band's entry becomes its end, and filling it backwards then leaves its start. */
    for (int band = 1; band <= LAMI_LASSO_BANDS; band++)
        lasso->band_start[band] += lasso->band_start[band - 1];
    lasso->sides = lam_alloc(lasso->band_start[LAMI_LASSO_BANDS], sizeof *lasso->sides);
    if (!lasso->sides)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        for (bands_between(lasso, corner(lasso, i), corner(lasso, i + 1), &first, &last);
             first <= last; first++)
            lasso->sides[--lasso->band_start[first]] = (uint32_t)i;
    return LAM_OK;
}

void lami_lasso_finish(lami_lasso *lasso) {
    lam_free(lasso->sides);
}

/* Whether a side crosses the half-line that runs right from `p`. */
static bool passes_right_of(lami_point2 a, lami_point2 b, lami_point2 p) {
    return (a.y > p.y) != (b.y > p.y) && p.x < a.x + (p.y - a.y) / (b.y - a.y) * (b.x - a.x);
}

bool lami_lasso_contains(const lami_lasso *lasso, lami_point2 point) {
    const int band = band_of(lasso, point.y);
    bool inside = false;
    for (uint32_t i = lasso->band_start[band]; i < lasso->band_start[band + 1]; i++)
        inside ^= passes_right_of(corner(lasso, lasso->sides[i]),
                                  corner(lasso, lasso->sides[i] + (size_t)1), point);
    return inside;
}

static bool is_left_of(lami_point2 a, lami_point2 b, lami_point2 p) {
    return (b.x - a.x) * (p.y - a.y) > (b.y - a.y) * (p.x - a.x);
}

static bool crosses_outline(const lami_lasso *lasso, lami_point2 a, lami_point2 b) {
    int first;
    int last;
    bands_between(lasso, a, b, &first, &last);
    for (uint32_t i = lasso->band_start[first]; i < lasso->band_start[last + 1]; i++) {
        const lami_point2 c = corner(lasso, lasso->sides[i]);
        const lami_point2 d = corner(lasso, lasso->sides[i] + (size_t)1);
        if (is_left_of(a, b, c) != is_left_of(a, b, d) &&
            is_left_of(c, d, a) != is_left_of(c, d, b))
            return true;
    }
    return false;
}

unsigned lami_lasso_classify(const lami_lasso *lasso, const lami_point2 *points, size_t count) {
    bool surrounds = false;
    const size_t side_count = count < 3 ? count - 1 : count;
    for (size_t i = 0; i < side_count; i++) {
        const lami_point2 next = points[(i + 1) % count];
        if (crosses_outline(lasso, points[i], next))
            return LAMI_STRADDLES;
        surrounds ^= count > 2 && passes_right_of(points[i], next, corner(lasso, 0));
    }
    if (surrounds)
        return LAMI_STRADDLES;
    return lami_lasso_contains(lasso, points[0]) ? LAMI_TOUCHES : LAMI_ESCAPES;
}
