/** Exact curves and surfaces, in doubles and independent of any kernel. A shape may have one for
 *  each of its edges and faces: see lam_shape_get_curve() and lam_shape_get_surface().
 *
 *  In the formulas X is `x_axis`, Z is `axis` and Y is Z x X. Both are made unit and perpendicular
 *  for you, and an `x_axis` of zero leaves the choice to Lamina. Parameters that are angles are in
 *  radians. Any thread may make these calls. */
#pragma once
#include <lamina/geometry.h>
LAM_BEGIN_DECLS

#define LAM_SPLINE_MAX_DEGREE 25

/** A rational B-spline of `u_count` by `v_count` poles. A curve leaves both v fields 0. */
typedef struct lam_spline {
    uint32_t u_degree, u_count, v_degree, v_count;
    /** The u_count + u_degree + 1 knots in u, rising and with their repeats; for a surface, those
     *  in v; then x, y, z and a weight above 0 for each pole, with v counting fastest. */
    const double *numbers;
} lam_spline;

/** How many `numbers` a spline has; 0 if it has no poles. Counts must be below 2^30. */
static inline uint64_t lam_spline_size(const lam_spline *spline) {
    const uint64_t u = spline->u_count;
    const uint64_t v = spline->v_count;
    return u ? u + spline->u_degree + 1 + (v ? v + spline->v_degree + 1 + 4 * u * v : 4 * u) : 0;
}

/** Asks the application's kernel for the point at (u, v), and for its derivatives by u and by v. A
 *  curve gets 0 for v, and leaves `out[2]` alone. It is called on any thread, by several at once.
 *  Where the kernel has no answer, return false. */
typedef bool lam_kernel_callback(void *user, double u, double v, lam_vec3 out[3]);

typedef enum lam_curve_kind {
    LAM_CURVE_OTHER,   /**< Not known: the edge's polyline is all there is. */
    LAM_CURVE_LINE,    /**< origin + t Z */
    LAM_CURVE_CIRCLE,  /**< origin + radius (cos t X + sin t Y) */
    LAM_CURVE_ELLIPSE, /**< origin + radius cos t X + minor_radius sin t Y */
    LAM_CURVE_SPLINE,
    LAM_CURVE_KERNEL /**< Whatever `evaluate` says. */
} lam_curve_kind;

/** A bounded curve. Fields that its kind does not use are 0. */
typedef struct lam_curve {
    lam_curve_kind kind;
    uint32_t reserved;
    double first, last; /**< The range of t, rising. An edge's points run the same way. */
    lam_vec3 origin, axis, x_axis;
    double radius, minor_radius;
    lam_spline spline;
    lam_kernel_callback *evaluate;
    void *user;
} lam_curve;

/** R stands for cos u X + sin u Y. A cone or a torus ends where it meets its axis, so a torus with
 *  a negative `radius` has the shape of a lemon. */
typedef enum lam_surface_kind {
    LAM_SURFACE_OTHER,    /**< Not known: the face's triangles are all there is. */
    LAM_SURFACE_PLANE,    /**< origin + u X + v Y */
    LAM_SURFACE_CYLINDER, /**< origin + radius R + v Z */
    LAM_SURFACE_CONE,     /**< origin + (radius + slope v) R + v Z */
    LAM_SURFACE_SPHERE,   /**< origin + radius (cos v R + sin v Z) */
    LAM_SURFACE_TORUS,    /**< origin + radius R + minor_radius (cos v R + sin v Z) */
    LAM_SURFACE_SPLINE,
    LAM_SURFACE_KERNEL /**< Whatever `evaluate` says. */
} lam_surface_kind;

/** The whole surface on which a face lies; the face's edges trim it. Fields that its kind does not
 *  use are 0. */
typedef struct lam_surface {
    lam_surface_kind kind;
    /** 1 if the face's outside is opposite to du x dv, as in a bore. */
    uint32_t reversed;
    lam_vec3 origin, axis, x_axis;
    double radius, minor_radius, slope;
    double u_first, u_last, v_first, v_last; /**< Of a spline or a kernel's surface, rising. */
    lam_spline spline;
    lam_kernel_callback *evaluate;
    void *user;
} lam_surface;

typedef struct lam_curve_point {
    double t;
    lam_vec3 point, derivative;
} lam_curve_point;

typedef struct lam_surface_point {
    double u, v;
    lam_vec3 point, du, dv;
    lam_vec3 normal; /**< Unit, and out of the face. Zero where a free-form surface has none. */
} lam_surface_point;

/** Errors of all four: LAM_ERROR_ARGUMENT for a kind of OTHER or numbers that make no sense, and
 *  LAM_ERROR_STATE if the kernel gave no answer. */
LAM_API LAM_NODISCARD lam_status lam_curve_evaluate(const lam_curve *curve, double t,
                                                    lam_curve_point *out);
LAM_API LAM_NODISCARD lam_status lam_surface_evaluate(const lam_surface *surface, double u,
                                                      double v, lam_surface_point *out);

/** The point of the curve, within its range, or of the whole surface that is nearest to `point`.
 *  Where no formula gives it, it is searched for. With a `start`, such as the result for a point
 *  close by, the search only goes downhill from there, which is far quicker. It may be NULL. */
LAM_API LAM_NODISCARD lam_status lam_curve_project(const lam_curve *curve, lam_vec3 point,
                                                   const lam_curve_point *start,
                                                   lam_curve_point *out);
LAM_API LAM_NODISCARD lam_status lam_surface_project(const lam_surface *surface, lam_vec3 point,
                                                     const lam_surface_point *start,
                                                     lam_surface_point *out);

LAM_END_DECLS
