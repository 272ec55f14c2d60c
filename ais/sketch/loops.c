/* The ends are sorted along a slanting direction, which no row of a drawing follows, so those that
 * meet are neighbours in the list. A loop grows from any unused curve until it is back at its
 * start.
 */
#include "ais/sketch/loops.h"

#include <stdlib.h>

#define SLANT ((lam_vec3){0.5410, 0.7071, 0.4553})

typedef struct curve_end {
    double key;
    lam_vec3 point;
    uint32_t number; /* Twice its curve's, and one more at the curve's last parameter. */
} curve_end;

typedef struct joining {
    const lam_curve *curves;
    curve_end *ends;
    size_t end_count;
    bool *is_used; /* By curve. */
    double gap;
} joining;

static int compare_ends(const void *left, const void *right) {
    const curve_end *a = left;
    const curve_end *b = right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

static lam_vec3 end_point(const joining *j, uint32_t number) {
    const lam_curve *curve = &j->curves[number / 2];
    return lami_curve_at(curve, number % 2 ? curve->last : curve->first).point;
}

/* The nearest end of an unused curve that is nearer than `*gap`, or LAM_NONE. */
static uint32_t find_end(const joining *j, lam_vec3 point, double gap) {
    const double key = lami_dot(point, SLANT);
    size_t low = 0;
    for (size_t high = j->end_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (j->ends[middle].key < key - gap)
            low = middle + 1;
        else
            high = middle;
    }
    uint32_t found = LAM_NONE;
    for (const curve_end *e = &j->ends[low]; e < j->ends + j->end_count && e->key <= key + gap;
         e++) {
        if (!j->is_used[e->number / 2] && lami_distance(e->point, point) < gap) {
            gap = lami_distance(e->point, point);
            found = e->number;
        }
    }
    return found;
}

static lam_status add_loop(const joining *j, uint32_t first, lami_loop_step **out) {
    const lam_vec3 start = end_point(j, 2 * first);
    for (uint32_t entry = 2 * first; entry != LAM_NONE;) {
        j->is_used[entry / 2] = true;
        const lam_vec3 point = end_point(j, entry ^ 1U);
        const double to_start = lami_distance(point, start);
        const uint32_t next = find_end(j, point, lami_min(j->gap, to_start));
        LAMI_REQUIRE(next != LAM_NONE || to_start <= j->gap,
                     "the boundary has a loose end at (%g, %g, %g)", point.x, point.y, point.z);
        *(*out)++ = (lami_loop_step){entry / 2, entry % 2, next == LAM_NONE};
        entry = next;
    }
    return LAM_OK;
}

lam_status lami_join_curves(const lam_curve *curves, size_t count, double gap,
                            lami_loop_step *out) {
    const joining j = {curves, lam_alloc(2 * count, sizeof(curve_end)), 2 * count,
                       lam_alloc(count, sizeof(bool)), gap};
    lam_status status = j.ends && j.is_used ? LAM_OK : LAM_ERROR_MEMORY;
    for (uint32_t i = 0; i < j.end_count && status == LAM_OK; i++)
        j.ends[i] = (curve_end){lami_dot(end_point(&j, i), SLANT), end_point(&j, i), i};
    if (status == LAM_OK)
        qsort(j.ends, j.end_count, sizeof *j.ends, compare_ends);
    for (uint32_t i = 0; i < count && status == LAM_OK; i++)
        if (!j.is_used[i])
            status = add_loop(&j, i, &out);
    lam_free(j.ends);
    lam_free(j.is_used);
    return status;
}
