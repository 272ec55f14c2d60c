/* Splines. Each kind becomes one B-spline: a closed one by repeating its first poles, and one
 * through points as Bézier spans.
 *
 * Those spans take the lengths of their chords as their ranges. The derivatives at the points solve
 * the usual equations of a cubic spline. In each, the diagonal is twice the rest, so every sweep of
 * Gauss and Seidel's method at least halves the error, and a closed curve is no special case. */
#include "ais/sketch/kind.h"

#include <lamina/sketch.h>

enum { MAX_POINTS = 1000000, DEFAULT_DEGREE = 3, SWEEPS = 56 };

typedef struct spline_state {
    lam_spline_desc desc;
    lam_curve curve;
    double middle;
    lami_holdings holdings;
} spline_state;

static void put_pole(double *pole, lam_vec3 point, double weight) {
    memcpy(pole, (double[]){point.x, point.y, point.z, weight}, 4 * sizeof *pole);
}

static void fill_from_poles(const lam_spline_desc *desc, const lam_spline *spline, double *knots) {
    const size_t count = spline->u_count;
    const size_t degree = spline->u_degree;
    for (size_t i = 0; i <= count + degree; i++)
        knots[i] = desc->knots
                       ? desc->knots[i]
                       : (double)(desc->closed ? i : LAMI_CLAMP(i, degree, count)) - (double)degree;
    double *poles = knots + count + degree + 1;
    for (size_t i = 0; i < count; i++)
        put_pole(&poles[4 * i], desc->points[i % desc->count],
                 desc->weights ? desc->weights[i % desc->count] : 1);
}

/* The chord from point `i` to the next. */
static lam_vec3 chord(const lam_spline_desc *desc, size_t i) {
    return lami_sub(desc->points[(i + 1) % desc->count], desc->points[i]);
}

static lam_vec3 end_derivative(lam_vec3 tangent, lam_vec3 own_chord, lam_vec3 neighbour) {
    if (!lami_is_zero(tangent))
        return lami_normalize(tangent);
    return lami_along(lami_scale(lami_normalize(own_chord), 1.5), neighbour, -0.5);
}

static lam_vec3 solve_row(const lam_spline_desc *desc, const lam_vec3 *derivatives, size_t i) {
    const size_t before = (i + desc->count - 1) % desc->count;
    const size_t after = (i + 1) % desc->count;
    if (!desc->closed && i == 0)
        return end_derivative(desc->start_tangent, chord(desc, 0), derivatives[after]);
    if (!desc->closed && after == 0)
        return end_derivative(desc->end_tangent, chord(desc, before), derivatives[before]);
    const lam_vec3 in = chord(desc, before);
    const lam_vec3 out = chord(desc, i);
    const lam_vec3 none = {0};
    return lami_lerp(end_derivative(none, in, derivatives[before]),
                     end_derivative(none, out, derivatives[after]),
                     lami_length(in) / (lami_length(in) + lami_length(out)));
}

static lam_status fill_through(const lam_spline_desc *desc, const lam_spline *spline,
                               double *knots) {
    const size_t spans = spline->u_count / 3;
    for (size_t i = 0; i < spans; i++)
        LAMI_REQUIRE(lami_is_direction(chord(desc, i)), "the spline's point %zu equals the next",
                     i);
    lam_vec3 *derivatives = lam_alloc(desc->count, sizeof *derivatives);
    if (!derivatives)
        return LAM_ERROR_MEMORY;
    for (int sweep = 0; sweep < SWEEPS; sweep++)
        for (size_t i = 0; i < desc->count; i++)
            derivatives[i] = solve_row(desc, derivatives, i);
    double *poles = knots + spline->u_count + 4;
    put_pole(poles, desc->points[0], 1);
    for (size_t i = 0; i < spans; i++) {
        const size_t next = (i + 1) % desc->count;
        const double length = lami_length(chord(desc, i));
        put_pole(&poles[12 * i + 4], lami_along(desc->points[i], derivatives[i], length / 3), 1);
        put_pole(&poles[12 * i + 8], lami_along(desc->points[next], derivatives[next], -length / 3),
                 1);
        put_pole(&poles[12 * i + 12], desc->points[next], 1);
        for (size_t k = 4; k < 8; k++)
            knots[3 * i + k] = knots[3 * i + 3] + length;
    }
    lam_free(derivatives);
    return LAM_OK;
}

static lam_status check(const lam_spline_desc *desc) {
    LAMI_REQUIRE(desc->points && desc->count >= (desc->closed ? 3U : 2U),
                 "a spline needs two points, or three if it is closed");
    if (desc->count > MAX_POINTS)
        return lam_fail(LAM_ERROR_LIMIT, "a spline has at most %d points", MAX_POINTS);
    for (size_t i = 0; i < desc->count; i++)
        LAMI_REQUIRE(lami_is_place(desc->points[i]), "the spline's point %zu is not finite", i);
    LAMI_REQUIRE(desc->degree < desc->count && desc->degree <= LAM_SPLINE_MAX_DEGREE,
                 "a spline's degree must be below its count of poles, and at most %d",
                 LAM_SPLINE_MAX_DEGREE);
    LAMI_REQUIRE(!desc->through || !(desc->weights || desc->knots || desc->degree),
                 "a spline through points takes no weights, knots or degree");
    LAMI_REQUIRE(!desc->closed || !desc->knots, "a closed spline takes no knots");
    const bool has_tangents =
        !lami_is_zero(desc->start_tangent) || !lami_is_zero(desc->end_tangent);
    LAMI_REQUIRE(lami_is_place(desc->start_tangent) && lami_is_place(desc->end_tangent) &&
                     (!has_tangents || (desc->through && !desc->closed)),
                 "tangents must be finite, and are for an open spline through points");
    return LAM_OK;
}

/* Without its numbers. */
static lam_spline lay_out(const lam_spline_desc *desc) {
    const uint32_t count = (uint32_t)desc->count;
    if (desc->through)
        return (lam_spline){.u_degree = 3, .u_count = 3 * (count - !desc->closed) + 1};
    const uint32_t degree = desc->degree ? desc->degree : LAMI_MIN(DEFAULT_DEGREE, count - 1);
    return (lam_spline){.u_degree = degree, .u_count = count + (desc->closed ? degree : 0)};
}

static lam_status prepare(void *state) {
    spline_state *self = state;
    lam_spline_desc *desc = &self->desc;
    LAMI_TRY(check(desc));
    lam_spline spline = lay_out(desc);
    const size_t size = lam_spline_size(&spline);
    double *numbers = self->holdings.block = lam_alloc(size + 4 * desc->count, sizeof(double));
    if (!numbers)
        return LAM_ERROR_MEMORY;
    if (desc->through)
        LAMI_TRY(fill_through(desc, &spline, numbers));
    else
        fill_from_poles(desc, &spline, numbers);
    char *end = (char *)(numbers + size);
    desc->points = lami_append_copy(&end, desc->points, desc->count * sizeof(lam_vec3));
    desc->weights = lami_append_copy(&end, desc->weights, desc->count * sizeof(double));
    desc->knots = desc->knots ? numbers : NULL;
    spline.numbers = numbers;
    self->curve = (lam_curve){.kind = LAM_CURVE_SPLINE,
                              .first = numbers[spline.u_degree],
                              .last = numbers[spline.u_count],
                              .spline = spline};
    LAMI_TRY(lami_spline_check_numbers(&spline));
    LAMI_TRY(lami_curve_prepare(&self->curve));
    self->middle = lami_curve_middle(&self->curve);
    return LAM_OK;
}

static void describe(const void *state, lami_figure *out) {
    const spline_state *self = state;
    out->only = self->curve;
    out->middle = &self->middle;
    out->color = LAMI_INK;
    out->dashes = self->desc.dashes;
    out->dash_step = self->desc.dash_step;
}

static const lami_figure_kind spline_kind = {
    {LAMI_FIGURE_CLASS(spline_state, .name = "spline", .finalize = lami_figure_finalize), describe},
    sizeof(lam_spline_desc),
    prepare,
};
LAMI_FIGURE_CALLS(spline)
