/* A point of a B-spline blends the degree + 1 poles of its knot span, in each direction. Their
 * shares come from the Cox-de Boor recurrence, whose last step also gives their derivatives. The
 * poles are blended as homogeneous points, and the quotient rule takes the result back to space. */
#include "shape/exact/spline.h"

#define MOST_POLES (1U << 24U)

typedef struct knot_row {
    const double *knots;
    uint32_t degree, count;
} knot_row;

typedef struct basis {
    uint32_t first, count; /* The poles that act. */
    double values[LAM_SPLINE_MAX_DEGREE + 1], slopes[LAM_SPLINE_MAX_DEGREE + 1];
} basis;

static knot_row row_of(const lam_spline *spline, int direction) {
    if (direction == 0)
        return (knot_row){spline->numbers, spline->u_degree, spline->u_count};
    return (knot_row){spline->numbers + spline->u_count + spline->u_degree + 1, spline->v_degree,
                      spline->v_count};
}

static const double *poles_of(const lam_spline *spline) {
    const knot_row last = row_of(spline, spline->v_count > 0);
    return last.knots + last.count + last.degree + 1;
}

static bool is_row(uint32_t degree, uint32_t count) {
    return degree >= 1 && degree <= LAM_SPLINE_MAX_DEGREE && count > degree;
}

lam_status lami_spline_check(const lam_spline *spline, bool is_surface) {
    LAMI_REQUIRE(spline->numbers && is_row(spline->u_degree, spline->u_count) &&
                     (is_surface ? is_row(spline->v_degree, spline->v_count)
                                 : spline->v_degree == 0 && spline->v_count == 0),
                 "a spline needs its numbers, a degree from 1 to %d, and more poles than that",
                 LAM_SPLINE_MAX_DEGREE);
    if ((uint64_t)spline->u_count * LAMI_MAX(spline->v_count, 1U) > MOST_POLES)
        return lam_fail(LAM_ERROR_LIMIT, "a spline has at most %u poles", MOST_POLES);
    return LAM_OK;
}

lam_status lami_spline_check_numbers(const lam_spline *spline) {
    const double *end = spline->numbers + lam_spline_size(spline);
    for (const double *number = spline->numbers; number < end; number++)
        LAMI_REQUIRE(isfinite(*number), "a number of a spline is not finite");
    for (int direction = 0; direction <= (spline->v_count > 0); direction++) {
        const knot_row row = row_of(spline, direction);
        for (uint32_t i = 0; i < row.count + row.degree; i++)
            LAMI_REQUIRE(row.knots[i] <= row.knots[i + 1], "the knots of a spline must not fall");
        LAMI_REQUIRE(row.knots[row.degree] < row.knots[row.count], "a spline's knots span nothing");
    }
    for (const double *pole = poles_of(spline); pole < end; pole += 4)
        LAMI_REQUIRE(pole[3] > 0, "the weights of a spline must be above 0");
    return LAM_OK;
}

/* The knot that starts the span around `t`, or the nearest span that has a length. */
static uint32_t find_span(knot_row row, double t) {
    const double *knots = row.knots;
    uint32_t low = row.degree;
    for (uint32_t high = row.count; high - low > 1;) {
        const uint32_t middle = low + (high - low) / 2;
        if (knots[middle] <= knots[row.degree] ||
            (knots[middle] <= t && knots[middle] < knots[row.count]))
            low = middle;
        else
            high = middle;
    }
    return low;
}

static void find_basis(knot_row row, double t, basis *out) {
    out->first = 0;
    out->count = 1;
    out->values[0] = 1;
    out->slopes[0] = 0;
    if (row.count == 0)
        return;
    const uint32_t span = find_span(row, t);
    out->first = span - row.degree;
    for (uint32_t degree = 1; degree <= row.degree; degree++) {
        double value = 0;
        double slope = 0;
        for (uint32_t i = 0; i < degree; i++) {
            const double low = row.knots[span + i + 1 - degree];
            const double high = row.knots[span + i + 1];
            const double part = out->values[i] / (high - low);
            out->values[i] = value + (high - t) * part;
            out->slopes[i] = slope - degree * part;
            value = (t - low) * part;
            slope = degree * part;
        }
        out->values[degree] = value;
        out->slopes[degree] = slope;
        out->count++;
    }
}

typedef struct weighted {
    lam_vec3 sum;
    double weight;
} weighted;

static void blend(weighted *total, weighted term, double share) {
    total->sum = lami_along(total->sum, term.sum, share);
    total->weight += term.weight * share;
}

void lami_spline_evaluate(const lam_spline *spline, double u, double v, lam_vec3 out[3]) {
    basis in_u;
    basis in_v;
    find_basis(row_of(spline, 0), u, &in_u);
    find_basis(row_of(spline, 1), v, &in_v);
    const size_t stride = 4 * (size_t)LAMI_MAX(spline->v_count, 1U);
    const double *first = poles_of(spline) + in_u.first * stride + 4 * (size_t)in_v.first;
    const lam_vec3 origin = {first[0], first[1], first[2]}; /* Keeps the digits far from 0. */
    weighted totals[3] = {0};
    for (uint32_t i = 0; i < in_u.count; i++) {
        weighted row = {0};
        weighted row_slope = {0};
        for (size_t j = 0; j < in_v.count; j++) {
            const double *pole = first + i * stride + 4 * j;
            const lam_vec3 offset = lami_sub(lami_vec3(pole[0], pole[1], pole[2]), origin);
            const weighted term = {lami_scale(offset, pole[3]), pole[3]};
            blend(&row, term, in_v.values[j]);
            blend(&row_slope, term, in_v.slopes[j]);
        }
        blend(&totals[0], row, in_u.values[i]);
        blend(&totals[1], row, in_u.slopes[i]);
        blend(&totals[2], row_slope, in_u.values[i]);
    }
    const double scale = 1 / totals[0].weight;
    const lam_vec3 point = lami_scale(totals[0].sum, scale);
    out[0] = lami_add(origin, point);
    for (int i = 1; i < 3; i++)
        out[i] = lami_scale(lami_along(totals[i].sum, point, -totals[i].weight), scale);
}

double lami_spline_parameter(const lam_spline *spline, int direction, double share) {
    const knot_row row = row_of(spline, direction);
    const double place = share * (row.count - 1);
    const uint32_t pole = LAMI_MIN((uint32_t)place, row.count - 2);
    const double *knots = row.knots + pole + 1;
    double sum = (place - pole) * (knots[row.degree] - knots[0]);
    for (uint32_t i = 0; i < row.degree; i++)
        sum += knots[i];
    return sum / row.degree;
}
