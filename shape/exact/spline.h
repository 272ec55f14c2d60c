/* Rational B-spline curves and surfaces. */
#pragma once
#include "base/base.h"
#include "base/linear.h"

#include <lamina/exact.h>

/* Checks the counts and degrees, in constant time. That makes a spline safe to evaluate. */
lam_status lami_spline_check(const lam_spline *spline, bool is_surface);

/* Checks the knots, poles and weights of a spline that has passed lami_spline_check(). */
lam_status lami_spline_check_numbers(const lam_spline *spline);

/* The point and its derivatives by u and v. */
void lami_spline_evaluate(const lam_spline *spline, double u, double v, lam_vec3 out[3]);

/* The parameter near which a pole acts, its Greville abscissa, in direction 0 or 1. `share` runs
 * from 0 at the first pole to 1 at the last, so equal steps are dense where the poles are. */
double lami_spline_parameter(const lam_spline *spline, int direction, double share);
