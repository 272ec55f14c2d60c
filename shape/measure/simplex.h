/* Points, segments and triangles, and where two of them come nearest. */
#pragma once
#include "base/base.h"
#include "base/linear.h"

typedef struct lami_simplex {
    lam_vec3 corners[3];
    uint32_t count;
} lami_simplex;

lam_vec3 lami_simplex_center(const lami_simplex *simplex);

/* Its longest side. */
double lami_simplex_size(const lami_simplex *simplex);

/* Of a triangle. Its length is twice the area. */
lam_vec3 lami_simplex_normal(const lami_simplex *triangle);

lam_vec3 lami_simplex_nearest(const lami_simplex *simplex, lam_vec3 point);

static inline double lami_simplex_distance(const lami_simplex *simplex, lam_vec3 point) {
    return lami_distance(lami_simplex_nearest(simplex, point), point);
}

/* The least distance, and a point of each that has it. */
double lami_simplex_gap(const lami_simplex *a, const lami_simplex *b, lam_vec3 out[2]);

/* A quick test, by a few axes that may part them. True only if their gap is above `distance`. */
bool lami_simplices_are_apart(const lami_simplex *a, const lami_simplex *b, double distance);

/* Whether a segment passes through a triangle that it does not lie in, and where. */
bool lami_segment_pierces(lam_vec3 from, lam_vec3 to, const lami_simplex *triangle, lam_vec3 *out);

static inline lam_box lami_box_grown(const lam_box *box, double margin) {
    const lam_vec3 corner = {margin, margin, margin};
    return (lam_box){lami_sub(box->min, corner), lami_add(box->max, corner)};
}

static inline double lami_box_diagonal(const lam_box *box) {
    return lami_box_is_empty(box) ? 0 : lami_length(lami_box_size(box));
}

/* The least distance between two boxes. */
static inline double lami_box_gap(const lam_box *a, const lam_box *b) {
    const lam_vec3 below = lami_sub(a->min, b->max);
    const lam_vec3 above = lami_sub(b->min, a->max);
    return lami_length(lami_vec3(lami_max(lami_max(below.x, above.x), 0),
                                 lami_max(lami_max(below.y, above.y), 0),
                                 lami_max(lami_max(below.z, above.z), 0)));
}
