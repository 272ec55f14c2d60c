/** Ellipses, splines and areas. With the lines, polylines and circles of annotation.h, whose rules
 *  they follow, they are the figures of a sketch or a drawing.
 *
 *  A figure is exact: once the camera has settled it is drawn within half a pixel at any zoom, and
 *  snaps land on the true curve. Use one object for each, however many there are. */
#pragma once
#include <lamina/exact.h>
#include <lamina/object.h>
LAM_BEGIN_DECLS

/** An ellipse, or an arc of it. The point at an angle a, in degrees counter-clockwise about the
 *  normal, lies `radius` cos a along `right` and `minor_radius` sin a across that. */
typedef struct lam_ellipse_desc {
    size_t struct_size;
    lam_vec3 center, normal;
    lam_vec3 right;              /**< Default: X, or Y if the normal lies along X. */
    double radius, minor_radius; /**< Either may be the greater. */
    double start;
    double sweep; /**< Up to a turn either way. Default: the whole ellipse. */
    uint16_t dashes;
    uint8_t reserved[6];
    double dash_step; /**< As for a line. */
} lam_ellipse_desc;

LAM_API LAM_NODISCARD lam_status lam_ellipse_create(const lam_ellipse_desc *desc, lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_ellipse_set(lam_object *object, const lam_ellipse_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_ellipse_get(const lam_object *object, lam_ellipse_desc *out);

/** A NURBS curve of these poles, or with `through` a smooth curve through these points.
 *  Errors: LAM_ERROR_LIMIT past a million points. */
typedef struct lam_spline_desc {
    size_t struct_size;
    const lam_vec3 *points;
    size_t count;          /**< At least 2, or 3 if it is closed. */
    const double *weights; /**< One for each pole, above 0. Default: all 1. */
    /** `count` + `degree` + 1 of them, rising and with their repeats. Default: evenly spaced, so
     *  that an open curve starts and ends at its first and last poles. */
    const double *knots;
    uint32_t degree; /**< Below `count`. Default: 3, or what the poles allow. */
    uint16_t dashes;
    /** A cubic whose curvature is continuous, and 0 at free ends. It takes no weights, knots or
     *  degree, and neighbouring points must differ. */
    bool through;
    bool closed; /**< Runs smoothly back to its start, which is not repeated. It takes no knots. */
    /** The directions in which an open curve `through` points starts and ends. Default: free. */
    lam_vec3 start_tangent, end_tangent;
    double dash_step; /**< As for a line. */
} lam_spline_desc;

LAM_API LAM_NODISCARD lam_status lam_spline_create(const lam_spline_desc *desc, lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_spline_set(lam_object *object, const lam_spline_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_spline_get(const lam_object *object, lam_spline_desc *out);

/** A filled or hatched region of a plane, in the object's colour. It is picked anywhere within, and
 *  unless given a priority it shows on a face that it lies on.
 *
 *  Its boundary is curves in any order and direction, which must join into closed loops, and lie in
 *  one plane, to within 1e-5 of its size. A loop within an odd number of others is a hole.
 *  Errors: LAM_ERROR_LIMIT past a million curves, or 10,000 hatch lines. */
typedef struct lam_area_desc {
    size_t struct_size;
    /** Figures whose curves are copied, without their transforms. They read back as `curves`. */
    lam_object *const *figures;
    size_t figure_count;
    const lam_curve *curves; /**< Further lines, conics and splines. */
    size_t curve_count;
    /** The hatching rises at 45 degrees from this. Default: as for an ellipse. */
    lam_vec3 right;
    double hatch_spacing; /**< In the model's units. Default: 1/40 of its size. */
    double opacity;       /**< Of the filling, up to 1. Default: 0.25, or none if it is hatched. */
    lam_hatch hatch;
    bool outlined; /**< Draws its boundary too. */
    uint8_t reserved[3];
} lam_area_desc;

LAM_API LAM_NODISCARD lam_status lam_area_create(const lam_area_desc *desc, lam_object **out);
LAM_API LAM_NODISCARD lam_status lam_area_set(lam_object *object, const lam_area_desc *desc);
LAM_API LAM_NODISCARD lam_status lam_area_get(const lam_object *object, lam_area_desc *out);

/** How many exact curves a figure has: one, or the sides of a polyline or an area. It is 0 for any
 *  other object. */
LAM_API size_t lam_figure_curve_count(const lam_object *object);

/** One of them, in the figure's own coordinates. Its parameter may run against the figure's
 *  direction. A spline's numbers last until the figure changes. */
LAM_API LAM_NODISCARD lam_status lam_figure_get_curve(const lam_object *object, size_t index,
                                                      lam_curve *out);

LAM_END_DECLS
