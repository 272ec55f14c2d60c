#include "shape/exact/geometry.h"

#include "shape/exact/nearest.h"

static lam_status prepare_axes(lam_vec3 origin, lam_vec3 *axis, lam_vec3 *x_axis) {
    LAMI_REQUIRE(lami_is_finite(origin) && lami_is_direction(*axis) && lami_is_finite(*x_axis),
                 "a curve or a surface needs a finite origin, and an axis that has a length");
    /* Axes that are right stay as they are, so that a shape that is saved and read is the same. */
    if (fabs(lami_dot(*axis, *axis) - 1) + fabs(lami_dot(*x_axis, *x_axis) - 1) +
            fabs(lami_dot(*axis, *x_axis)) <
        1e-14)
        return LAM_OK;
    *axis = lami_normalize(*axis);
    const lam_vec3 y_axis = lami_cross(*axis, *x_axis);
    LAMI_REQUIRE(lami_is_zero(*x_axis) || lami_is_direction(y_axis),
                 "the x axis of a curve or a surface lies along its axis");
    *x_axis = lami_is_zero(*x_axis) ? lami_perpendicular(*axis)
                                    : lami_normalize(lami_cross(y_axis, *axis));
    return LAM_OK;
}

static bool is_range(double first, double last) {
    return isfinite(last - first) && first < last;
}

static bool is_radius(double radius) {
    return isfinite(radius) && radius > 0;
}

lam_status lami_curve_prepare(lam_curve *curve) {
    const lam_curve_kind kind = curve->kind;
    LAMI_REQUIRE(kind > LAM_CURVE_OTHER && kind <= LAM_CURVE_KERNEL, "the curve is not known");
    LAMI_REQUIRE(is_range(curve->first, curve->last), "a curve's range must be finite and rise");
    if (kind != LAM_CURVE_SPLINE)
        curve->spline = (lam_spline){0};
    if (kind == LAM_CURVE_KERNEL) {
        LAMI_REQUIRE(curve->evaluate, "a kernel's curve needs a callback");
        return LAM_OK;
    }
    curve->evaluate = NULL;
    curve->user = NULL;
    if (kind == LAM_CURVE_SPLINE)
        return lami_spline_check(&curve->spline, false);
    LAMI_REQUIRE((kind == LAM_CURVE_LINE || is_radius(curve->radius)) &&
                     (kind != LAM_CURVE_ELLIPSE || is_radius(curve->minor_radius)),
                 "the radii of a curve must be finite and above 0");
    return prepare_axes(curve->origin, &curve->axis, &curve->x_axis);
}

static bool has_radii(const lam_surface *surface) {
    if (surface->kind == LAM_SURFACE_CONE)
        return isfinite(surface->radius) && surface->radius >= 0 && isfinite(surface->slope);
    if (surface->kind == LAM_SURFACE_TORUS)
        return is_radius(surface->minor_radius) &&
               is_radius(surface->radius + surface->minor_radius);
    return surface->kind == LAM_SURFACE_PLANE || is_radius(surface->radius);
}

lam_status lami_surface_prepare(lam_surface *surface) {
    const lam_surface_kind kind = surface->kind;
    LAMI_REQUIRE(kind > LAM_SURFACE_OTHER && kind <= LAM_SURFACE_KERNEL,
                 "the surface is not known");
    if (kind != LAM_SURFACE_SPLINE)
        surface->spline = (lam_spline){0};
    if (kind != LAM_SURFACE_KERNEL) {
        surface->evaluate = NULL;
        surface->user = NULL;
    }
    if (kind < LAM_SURFACE_SPLINE) {
        LAMI_REQUIRE(has_radii(surface), "the radii of a surface must be finite and above 0");
        return prepare_axes(surface->origin, &surface->axis, &surface->x_axis);
    }
    LAMI_REQUIRE(is_range(surface->u_first, surface->u_last) &&
                     is_range(surface->v_first, surface->v_last),
                 "a surface's ranges must be finite and rise");
    if (kind == LAM_SURFACE_SPLINE)
        return lami_spline_check(&surface->spline, true);
    LAMI_REQUIRE(surface->evaluate, "a kernel's surface needs a callback");
    return LAM_OK;
}

lam_curve lami_line_between(lam_vec3 from, lam_vec3 to) {
    const lam_vec3 axis = lami_normalize(lami_sub(to, from));
    return (lam_curve){.kind = LAM_CURVE_LINE,
                       .last = lami_distance(from, to),
                       .origin = from,
                       .axis = axis,
                       .x_axis = lami_perpendicular(axis)};
}

/* x * a + y * b */
static lam_vec3 combine(lam_vec3 x, double a, lam_vec3 y, double b) {
    return lami_along(lami_scale(x, a), y, b);
}

static void evaluate_curve(const void *geometry, double t, double unused, lam_vec3 out[3]) {
    (void)unused;
    const lam_curve *curve = geometry;
    if (curve->kind == LAM_CURVE_SPLINE) {
        lami_spline_evaluate(&curve->spline, t, 0, out);
    } else if (curve->kind == LAM_CURVE_KERNEL) {
        lami_ask_kernel(curve->evaluate, curve->user, t, 0, out);
    } else if (curve->kind == LAM_CURVE_LINE) {
        out[0] = lami_along(curve->origin, curve->axis, t);
        out[1] = curve->axis;
    } else {
        const double minor = curve->kind == LAM_CURVE_CIRCLE ? curve->radius : curve->minor_radius;
        const lam_vec3 x = lami_scale(curve->x_axis, curve->radius);
        const lam_vec3 y = lami_scale(lami_cross(curve->axis, curve->x_axis), minor);
        out[0] = lami_add(curve->origin, combine(x, cos(t), y, sin(t)));
        out[1] = combine(x, -sin(t), y, cos(t));
    }
    out[2] = lami_vec3(0, 0, 0);
}

lam_curve_point lami_curve_at(const lam_curve *curve, double t) {
    lam_vec3 values[3];
    evaluate_curve(curve, t, 0, values);
    return (lam_curve_point){t, values[0], values[1]};
}

double lami_curve_sag(const lam_curve *curve, double from, double to) {
    if (curve->kind == LAM_CURVE_CIRCLE)
        return 2 * curve->radius * pow(sin((to - from) / 4), 2);
    const lam_vec3 start = lami_curve_at(curve, from).point;
    const lam_vec3 chord = lami_sub(lami_curve_at(curve, to).point, start);
    double sag = 0;
    for (int i = 1; i < 4; i++) {
        const lam_vec3 offset =
            lami_sub(lami_curve_at(curve, from + (to - from) * i / 4).point, start);
        const double along = lami_max(lami_dot(offset, chord) / lami_dot(chord, chord), 0);
        sag = lami_max(sag, lami_distance(offset, lami_scale(chord, lami_min(along, 1))));
    }
    return sag;
}

static double angle_about(lam_vec3 axis, lam_vec3 x_axis, lam_vec3 offset) {
    return atan2(lami_dot(offset, lami_cross(axis, x_axis)), lami_dot(offset, x_axis));
}

lam_curve_point lami_curve_nearest(const lam_curve *curve, lam_vec3 point, const double *start) {
    const lam_vec3 offset = lami_sub(point, curve->origin);
    if (curve->kind == LAM_CURVE_LINE || curve->kind == LAM_CURVE_CIRCLE) {
        const double middle = (curve->first + curve->last) / 2;
        const double t =
            curve->kind == LAM_CURVE_LINE
                ? lami_dot(offset, curve->axis)
                : middle + remainder(angle_about(curve->axis, curve->x_axis, offset) - middle,
                                     2 * LAMI_PI);
        return lami_curve_at(curve, LAMI_CLAMP(t, curve->first, curve->last));
    }
    const lami_domain domain = {evaluate_curve,
                                curve,
                                curve->kind == LAM_CURVE_SPLINE ? &curve->spline : NULL,
                                {curve->first, 0},
                                {curve->last, 0}};
    const lam_surface_point found =
        lami_find_nearest(&domain, point, start ? (const double[]){*start, 0} : NULL);
    return (lam_curve_point){found.u, found.point, found.du};
}

static void evaluate_free_form(const void *geometry, double u, double v, lam_vec3 out[3]) {
    const lam_surface *surface = geometry;
    if (surface->kind == LAM_SURFACE_SPLINE)
        lami_spline_evaluate(&surface->spline, u, v, out);
    else
        lami_ask_kernel(surface->evaluate, surface->user, u, v, out);
}

static lam_surface_point with_normal(const lam_surface *surface, lam_surface_point at,
                                     lam_vec3 normal) {
    at.normal = lami_scale(lami_normalize(normal), surface->reversed ? -1 : 1);
    return at;
}

/* At a pole one derivative is only rounding noise. */
static lam_surface_point with_free_form_normal(const lam_surface *surface, lam_surface_point at) {
    const lam_vec3 du = lami_scale(at.du, surface->u_last - surface->u_first);
    const lam_vec3 dv = lami_scale(at.dv, surface->v_last - surface->v_first);
    const lam_vec3 normal = lami_cross(du, dv);
    const bool has_normal = lami_length(normal) > 1e-9 * (lami_dot(du, du) + lami_dot(dv, dv));
    return with_normal(surface, at, has_normal ? normal : lami_vec3(0, 0, 0));
}

/* A point of the profile that a surface of revolution turns about its axis, and its derivative. */
typedef struct profile_point {
    double radius, height, radius_slope, height_slope;
} profile_point;

static profile_point profile_at(const lam_surface *surface, double v) {
    if (surface->kind == LAM_SURFACE_CYLINDER)
        return (profile_point){surface->radius, v, 0, 1};
    if (surface->kind == LAM_SURFACE_CONE)
        return (profile_point){surface->radius + surface->slope * v, v, surface->slope, 1};
    const bool is_torus = surface->kind == LAM_SURFACE_TORUS;
    const double x = (is_torus ? surface->minor_radius : surface->radius) * cos(v);
    const double y = (is_torus ? surface->minor_radius : surface->radius) * sin(v);
    return (profile_point){is_torus ? surface->radius + x : x, y, -y, x};
}

lam_surface_point lami_surface_at(const lam_surface *surface, double u, double v) {
    if (surface->kind >= LAM_SURFACE_SPLINE) {
        lam_vec3 values[3];
        evaluate_free_form(surface, u, v, values);
        return with_free_form_normal(surface,
                                     (lam_surface_point){u, v, values[0], values[1], values[2]});
    }
    const lam_vec3 x = surface->x_axis;
    const lam_vec3 z = surface->axis;
    const lam_vec3 y = lami_cross(z, x);
    if (surface->kind == LAM_SURFACE_PLANE)
        return with_normal(
            surface,
            (lam_surface_point){u, v, lami_add(surface->origin, combine(x, u, y, v)), x, y}, z);
    const lam_vec3 spoke = combine(x, cos(u), y, sin(u));
    const profile_point p = profile_at(surface, v);
    const lam_surface_point at = {u, v,
                                  lami_add(surface->origin, combine(spoke, p.radius, z, p.height)),
                                  lami_scale(lami_cross(z, spoke), p.radius),
                                  combine(spoke, p.radius_slope, z, p.height_slope)};
    return with_normal(surface, at, combine(spoke, p.height_slope, z, -p.radius_slope));
}

/* A profile that crosses the axis counts only up to there. */
static double nearest_on_profile(const lam_surface *surface, double radius, double height) {
    const double slope = surface->slope;
    switch (surface->kind) {
    case LAM_SURFACE_CYLINDER:
        return height;
    case LAM_SURFACE_CONE: {
        const double v = (height + slope * (radius - surface->radius)) / (1 + slope * slope);
        return surface->radius + slope * v < 0 ? -surface->radius / slope : v;
    }
    case LAM_SURFACE_SPHERE:
        return atan2(height, radius);
    default: {
        const double most = acos(lami_max(-surface->radius / surface->minor_radius, -1));
        const double v = atan2(height, radius - surface->radius);
        return LAMI_CLAMP(v, -most, most);
    }
    }
}

lam_surface_point lami_surface_nearest(const lam_surface *surface, lam_vec3 point,
                                       const double *start) {
    if (surface->kind >= LAM_SURFACE_SPLINE) {
        const lami_domain domain = {evaluate_free_form,
                                    surface,
                                    surface->kind == LAM_SURFACE_SPLINE ? &surface->spline : NULL,
                                    {surface->u_first, surface->v_first},
                                    {surface->u_last, surface->v_last}};
        return with_free_form_normal(surface, lami_find_nearest(&domain, point, start));
    }
    const lam_vec3 offset = lami_sub(point, surface->origin);
    const double x = lami_dot(offset, surface->x_axis);
    const double y = lami_dot(offset, lami_cross(surface->axis, surface->x_axis));
    if (surface->kind == LAM_SURFACE_PLANE)
        return lami_surface_at(surface, x, y);
    return lami_surface_at(
        surface, atan2(y, x),
        nearest_on_profile(surface, sqrt(x * x + y * y), lami_dot(offset, surface->axis)));
}

static lam_status check_answer(lam_vec3 point, bool is_kernel) {
    if (lami_is_finite(point))
        return LAM_OK;
    return is_kernel ? lam_fail(LAM_ERROR_STATE, "the kernel gave no point")
                     : lam_fail(LAM_ERROR_ARGUMENT, "the numbers given lead to no finite point");
}

lam_status lam_curve_evaluate(const lam_curve *curve, double t, lam_curve_point *out) {
    LAMI_NOT_NULL(curve);
    LAMI_NOT_NULL(out);
    LAMI_REQUIRE(isfinite(t), "the parameter is not finite");
    lam_curve local = *curve;
    LAMI_TRY(lami_curve_prepare(&local));
    *out = lami_curve_at(&local, t);
    return check_answer(out->point, local.kind == LAM_CURVE_KERNEL);
}

lam_status lam_surface_evaluate(const lam_surface *surface, double u, double v,
                                lam_surface_point *out) {
    LAMI_NOT_NULL(surface);
    LAMI_NOT_NULL(out);
    LAMI_REQUIRE(isfinite(u) && isfinite(v), "the parameters are not finite");
    lam_surface local = *surface;
    LAMI_TRY(lami_surface_prepare(&local));
    *out = lami_surface_at(&local, u, v);
    return check_answer(out->point, local.kind == LAM_SURFACE_KERNEL);
}

lam_status lam_curve_project(const lam_curve *curve, lam_vec3 point, const lam_curve_point *start,
                             lam_curve_point *out) {
    LAMI_NOT_NULL(curve);
    LAMI_NOT_NULL(out);
    LAMI_REQUIRE(lami_is_finite(point), "the point is not finite");
    lam_curve local = *curve;
    LAMI_TRY(lami_curve_prepare(&local));
    *out = lami_curve_nearest(&local, point, start ? &start->t : NULL);
    return check_answer(out->point, local.kind == LAM_CURVE_KERNEL);
}

lam_status lam_surface_project(const lam_surface *surface, lam_vec3 point,
                               const lam_surface_point *start, lam_surface_point *out) {
    LAMI_NOT_NULL(surface);
    LAMI_NOT_NULL(out);
    LAMI_REQUIRE(lami_is_finite(point), "the point is not finite");
    lam_surface local = *surface;
    LAMI_TRY(lami_surface_prepare(&local));
    *out = lami_surface_nearest(&local, point, start ? (const double[]){start->u, start->v} : NULL);
    return check_answer(out->point, local.kind == LAM_SURFACE_KERNEL);
}
