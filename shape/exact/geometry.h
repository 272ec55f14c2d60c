/* Exact curves and surfaces, without the checks of the public calls. All but the first two
 * functions take geometry that has been prepared, as that of a shape is. Their points are NaN where
 * the application's kernel gives no answer. */
#pragma once
#include "shape/exact/spline.h"

/* Checks all but a spline's numbers, makes the axes unit and perpendicular, and clears the spline
 * and the callback of a kind that has none. */
lam_status lami_curve_prepare(lam_curve *curve);
lam_status lami_surface_prepare(lam_surface *surface);

lam_curve_point lami_curve_at(const lam_curve *curve, double t);
lam_surface_point lami_surface_at(const lam_surface *surface, double u, double v);

/* `start` is t, or u and v, or NULL. */
lam_curve_point lami_curve_nearest(const lam_curve *curve, lam_vec3 point, const double *start);
lam_surface_point lami_surface_nearest(const lam_surface *surface, lam_vec3 point,
                                       const double *start);

/* How far the curve strays from its chord between two parameters, by three samples. */
double lami_curve_sag(const lam_curve *curve, double from, double to);

lam_curve lami_line_between(lam_vec3 from, lam_vec3 to);
