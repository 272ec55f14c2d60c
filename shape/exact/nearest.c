/* From a start, Gauss-Newton steps lead downhill: each goes to the foot of the target on the
 * tangent plane. That needs only first derivatives, and is quick for a target close to the surface.
 * For one far outside a bend it overshoots, so a step is shortened until the distance falls. With
 * no start, the descent is run from the few nearest of a grid of samples, which finds the right
 * side of a seam or of a thin wall. */
#include "shape/exact/nearest.h"

#include "base/float_mode.h"

#define MOST_STEPS 60
#define START_COUNT 6

void lami_ask_kernel(lam_kernel_callback *evaluate, void *user, double u, double v,
                     lam_vec3 out[3]) {
    out[0] = out[1] = out[2] = lami_vec3(0, 0, 0);
    if (!LAMI_CALL_HOST(evaluate(user, u, v, out)) || !lami_is_finite(out[0]) ||
        !lami_is_finite(out[1]) || !lami_is_finite(out[2]))
        out[0] = out[1] = out[2] = lami_vec3((double)NAN, 0, 0);
}

typedef struct probe {
    double at[2];
    lam_vec3 values[3];
    double square; /* Of the distance to the target; infinite where there is no point. */
} probe;

static probe probe_at(const lami_domain *domain, lam_vec3 target, double u, double v) {
    probe result = {.at = {LAMI_CLAMP(u, domain->first[0], domain->last[0]),
                           LAMI_CLAMP(v, domain->first[1], domain->last[1])}};
    domain->evaluate(domain->geometry, result.at[0], result.at[1], result.values);
    const lam_vec3 gap = lami_sub(result.values[0], target);
    result.square = lami_min(lami_dot(gap, gap), HUGE_VAL);
    return result;
}

static bool is_blocked(const lami_domain *domain, const probe *here, int direction, double step) {
    return step < 0 ? here->at[direction] <= domain->first[direction]
                    : here->at[direction] >= domain->last[direction];
}

/* At a border of the domain, or at a pole, the step goes in the one direction that is left. */
static void find_step(const lami_domain *domain, const probe *here, lam_vec3 gap, double step[2]) {
    const lam_vec3 *d = &here->values[1];
    const double squares[2] = {lami_dot(d[0], d[0]), lami_dot(d[1], d[1])};
    const double pulls[2] = {lami_dot(d[0], gap), lami_dot(d[1], gap)};
    const double skew = lami_dot(d[0], d[1]);
    const double determinant = squares[0] * squares[1] - skew * skew;
    double gains[2];
    for (int i = 0; i < 2; i++) {
        const double width = domain->last[i] - domain->first[i];
        const double other = domain->last[1 - i] - domain->first[1 - i];
        const bool moves = squares[i] * width * width > 1e-20 * squares[1 - i] * other * other;
        gains[i] = moves ? pulls[i] * pulls[i] / squares[i] : -1;
    }
    if (gains[0] >= 0 && gains[1] >= 0 && determinant > 1e-12 * squares[0] * squares[1]) {
        step[0] = (squares[1] * pulls[0] - skew * pulls[1]) / determinant;
        step[1] = (squares[0] * pulls[1] - skew * pulls[0]) / determinant;
        if (!is_blocked(domain, here, 0, step[0]) && !is_blocked(domain, here, 1, step[1]))
            return;
    }
    for (int i = 0; i < 2; i++)
        gains[i] = is_blocked(domain, here, i, pulls[i]) ? 0 : gains[i];
    const int best = gains[1] > gains[0];
    step[best] = gains[best] > 0 ? pulls[best] / squares[best] : 0;
    step[1 - best] = 0;
}

static lam_vec3 motion(const probe *at, const double step[2]) {
    return lami_along(lami_scale(at->values[1], step[0]), at->values[2], step[1]);
}

/* False once there is no way further down. */
static bool take_step(const lami_domain *domain, lam_vec3 target, probe *here) {
    const lam_vec3 gap = lami_sub(target, here->values[0]);
    double step[2];
    find_step(domain, here, gap, step);
    const double fall = lami_dot(motion(here, step), gap);
    const double rounding = 4e-16 * (lami_length(target) + lami_length(gap));
    if (!(fall > rounding * (lami_length(gap) + 100 * rounding))) /* No probe could tell. */
        return false;
    double share = 1;
    for (int tries = 0; tries < 12; tries++) {
        const probe next =
            probe_at(domain, target, here->at[0] + share * step[0], here->at[1] + share * step[1]);
        const double rise = lami_dot(motion(&next, step), lami_sub(next.values[0], target));
        if (next.square < here->square && (tries > 0 || rise < fall / 4)) {
            *here = next;
            return true;
        }
        share *= rise > 0 ? lami_max(fall / (fall + rise), 0.1) : 0.3;
    }
    return false;
}

static probe descend(const lami_domain *domain, lam_vec3 target, probe here) {
    for (int steps = 0; steps < MOST_STEPS && take_step(domain, target, &here);)
        steps++;
    return here;
}

static uint32_t sample_count(const lami_domain *domain, int direction) {
    if (domain->first[direction] == domain->last[direction])
        return 1;
    const uint32_t most = domain->first[1] == domain->last[1] ? 1024 : 64;
    if (!domain->spline)
        return 32;
    return LAMI_MIN(2 * (direction ? domain->spline->v_count : domain->spline->u_count), most);
}

/* The samples of a spline follow its poles, unless only a part of it is used. */
static double sample_at(const lami_domain *domain, int direction, double share) {
    const double first = domain->first[direction];
    const double last = domain->last[direction];
    if (domain->spline && first < last) {
        const double used = lami_spline_parameter(domain->spline, direction, 1) -
                            lami_spline_parameter(domain->spline, direction, 0);
        if (used < 1.001 * (last - first))
            return lami_spline_parameter(domain->spline, direction, share);
    }
    return first + share * (last - first);
}

static probe search(const lami_domain *domain, lam_vec3 target) {
    const uint32_t counts[2] = {sample_count(domain, 0), sample_count(domain, 1)};
    probe starts[START_COUNT + 1]; /* The nearest first. */
    size_t count = 0;
    for (uint32_t i = 0; i < counts[0]; i++) {
        const double u = sample_at(domain, 0, (i + 0.5) / counts[0]);
        for (uint32_t j = 0; j < counts[1]; j++) {
            const probe sample =
                probe_at(domain, target, u, sample_at(domain, 1, (j + 0.5) / counts[1]));
            size_t place = count;
            for (; place > 0 && sample.square < starts[place - 1].square; place--)
                starts[place] = starts[place - 1];
            starts[place] = sample;
            count = LAMI_MIN(count + 1, START_COUNT);
        }
    }
    probe best = {.values = {{(double)NAN}}, .square = HUGE_VAL};
    for (size_t i = 0; i < count; i++) {
        const probe found = descend(domain, target, starts[i]);
        best = found.square < best.square ? found : best;
    }
    return best;
}

lam_surface_point lami_find_nearest(const lami_domain *domain, lam_vec3 target,
                                    const double *start) {
    const probe found = start
                            ? descend(domain, target, probe_at(domain, target, start[0], start[1]))
                            : search(domain, target);
    return (lam_surface_point){.u = found.at[0],
                               .v = found.at[1],
                               .point = found.values[0],
                               .du = found.values[1],
                               .dv = found.values[2]};
}
