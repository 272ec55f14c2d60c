/* Two simplices that do not cross are nearest at a corner of one, or within a side of each. */
#include "shape/measure/simplex.h"

static uint32_t side_count(const lami_simplex *simplex) {
    return simplex->count == 3 ? 3 : simplex->count - 1;
}

static lam_vec3 side_end(const lami_simplex *simplex, uint32_t side) {
    return simplex->corners[side == 2 ? 0 : side + 1];
}

lam_vec3 lami_simplex_center(const lami_simplex *simplex) {
    lam_vec3 sum = {0};
    for (uint32_t i = 0; i < simplex->count; i++)
        sum = lami_add(sum, simplex->corners[i]);
    return lami_scale(sum, 1.0 / simplex->count);
}

double lami_simplex_size(const lami_simplex *simplex) {
    double size = 0;
    for (uint32_t i = 0; i < side_count(simplex); i++)
        size = lami_max(size, lami_distance(simplex->corners[i], side_end(simplex, i)));
    return size;
}

lam_vec3 lami_simplex_normal(const lami_simplex *triangle) {
    const lam_vec3 *p = triangle->corners;
    return lami_cross(lami_sub(p[1], p[0]), lami_sub(p[2], p[0]));
}

/* Whether a point lies over a triangle. */
static bool is_over(const lami_simplex *triangle, lam_vec3 normal, lam_vec3 point) {
    for (uint32_t i = 0; i < 3; i++) {
        const lam_vec3 side = lami_sub(side_end(triangle, i), triangle->corners[i]);
        if (lami_dot(lami_cross(side, lami_sub(point, triangle->corners[i])), normal) < 0)
            return false;
    }
    return lami_is_direction(normal);
}

static double square_between(lam_vec3 a, lam_vec3 b) {
    return lami_dot(lami_sub(a, b), lami_sub(a, b));
}

lam_vec3 lami_simplex_nearest(const lami_simplex *simplex, lam_vec3 point) {
    lam_vec3 best = simplex->corners[0];
    const lam_vec3 normal = simplex->count == 3 ? lami_simplex_normal(simplex) : (lam_vec3){0};
    if (simplex->count == 3 && is_over(simplex, normal, point))
        return lami_along(point, normal,
                          lami_dot(lami_sub(best, point), normal) / lami_dot(normal, normal));
    for (uint32_t i = 0; i < side_count(simplex); i++) {
        const lam_vec3 from = simplex->corners[i];
        const lam_vec3 side = lami_sub(side_end(simplex, i), from);
        const double share = lami_dot(lami_sub(point, from), side) / lami_dot(side, side);
        const lam_vec3 foot = lami_along(from, side, lami_min(lami_max(share, 0), 1));
        best = square_between(foot, point) < square_between(best, point) ? foot : best;
    }
    return best;
}

bool lami_segment_pierces(lam_vec3 from, lam_vec3 to, const lami_simplex *triangle, lam_vec3 *out) {
    const lam_vec3 normal = lami_simplex_normal(triangle);
    const double first = lami_dot(lami_sub(from, triangle->corners[0]), normal);
    const double last = lami_dot(lami_sub(to, triangle->corners[0]), normal);
    if (first * last > 0 || first == last)
        return false;
    *out = lami_lerp(from, to, first / (first - last));
    return is_over(triangle, normal, *out);
}

typedef struct nearest {
    double square;
    lam_vec3 points[2];
} nearest;

static void offer(nearest *best, lam_vec3 a, lam_vec3 b) {
    if (square_between(a, b) < best->square)
        *best = (nearest){square_between(a, b), {a, b}};
}

static void offer_sides(nearest *best, lam_vec3 a, lam_vec3 a_end, lam_vec3 b, lam_vec3 b_end) {
    const lam_vec3 u = lami_sub(a_end, a);
    const lam_vec3 v = lami_sub(b_end, b);
    const lam_vec3 across = lami_cross(u, v);
    const double square = lami_dot(across, across);
    const double s = lami_dot(lami_cross(lami_sub(b, a), v), across);
    const double t = lami_dot(lami_cross(lami_sub(b, a), u), across);
    if (s > 0 && s < square && t > 0 && t < square)
        offer(best, lami_along(a, u, s / square), lami_along(b, v, t / square));
}

static void offer_piercings(nearest *best, const lami_simplex *sides, const lami_simplex *other) {
    lam_vec3 point;
    for (uint32_t i = 0; other->count == 3 && i < side_count(sides); i++)
        if (lami_segment_pierces(sides->corners[i], side_end(sides, i), other, &point))
            offer(best, point, lami_simplex_nearest(other, point));
}

double lami_simplex_gap(const lami_simplex *a, const lami_simplex *b, lam_vec3 out[2]) {
    nearest best = {HUGE_VAL, {a->corners[0], b->corners[0]}};
    for (uint32_t i = 0; i < a->count; i++)
        offer(&best, a->corners[i], lami_simplex_nearest(b, a->corners[i]));
    for (uint32_t j = 0; j < b->count && a->count > 1; j++)
        offer(&best, lami_simplex_nearest(a, b->corners[j]), b->corners[j]);
    for (uint32_t i = 0; i < side_count(a); i++)
        for (uint32_t j = 0; j < side_count(b); j++)
            offer_sides(&best, a->corners[i], side_end(a, i), b->corners[j], side_end(b, j));
    offer_piercings(&best, a, b);
    offer_piercings(&best, b, a);
    out[0] = best.points[0];
    out[1] = best.points[1];
    return sqrt(best.square);
}

/* Whether `b` lies further than `distance` beyond `a`, one way or the other along an axis. */
static inline bool are_apart_along(const lami_simplex *a, const lami_simplex *b, lam_vec3 axis,
                                   double distance) {
    double low[2] = {HUGE_VAL, HUGE_VAL}, high[2] = {-HUGE_VAL, -HUGE_VAL};
    for (int side = 0; side < 2; side++) {
        const lami_simplex *simplex = side ? b : a;
        for (uint32_t i = 0; i < simplex->count; i++) {
            const double place = lami_dot(lami_sub(simplex->corners[i], a->corners[0]), axis);
            low[side] = lami_min(low[side], place);
            high[side] = lami_max(high[side], place);
        }
    }
    const double gap = lami_max(low[1] - high[0], low[0] - high[1]);
    return gap > 0 && gap * gap > distance * distance * lami_dot(axis, axis);
}

bool lami_simplices_are_apart(const lami_simplex *a, const lami_simplex *b, double distance) {
    const lam_vec3 between = lami_sub(lami_simplex_center(b), lami_simplex_center(a));
    return are_apart_along(a, b, between, distance) ||
           (a->count == 3 && are_apart_along(a, b, lami_simplex_normal(a), distance)) ||
           (b->count == 3 && are_apart_along(a, b, lami_simplex_normal(b), distance));
}
