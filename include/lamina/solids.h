/** Simple solids with true faces and edges, for applications without a geometry kernel. Any thread
 *  may make them. Sizes must be finite and above zero. */
#pragma once
#include <lamina/polygon.h>
#include <lamina/shape.h>
LAM_BEGIN_DECLS

typedef struct lam_facet_desc {
    size_t struct_size;
    /** The most degrees of an arc that one facet spans, from 0.1 to 90. Default: 7.5. */
    double facet_angle;
} lam_facet_desc;

LAM_API LAM_NODISCARD lam_status lam_shape_create_box(lam_vec3 min, lam_vec3 max, lam_shape **out);

/** These two stand on z = 0, about the Z axis. One of a cone's radii may be 0. */
LAM_API LAM_NODISCARD lam_status lam_shape_create_cylinder(double radius, double height,
                                                           const lam_facet_desc *desc,
                                                           lam_shape **out);
LAM_API LAM_NODISCARD lam_status lam_shape_create_cone(double bottom_radius, double top_radius,
                                                       double height, const lam_facet_desc *desc,
                                                       lam_shape **out);

/** These two are centred on the origin, about the Z axis. */
LAM_API LAM_NODISCARD lam_status lam_shape_create_sphere(double radius, const lam_facet_desc *desc,
                                                         lam_shape **out);
LAM_API LAM_NODISCARD lam_status lam_shape_create_torus(double major_radius, double minor_radius,
                                                        const lam_facet_desc *desc,
                                                        lam_shape **out);

/** A corner of a profile, and the side from it to the next. */
typedef struct lam_profile_point {
    double x, y;
    /** 0 for a straight side; else the degrees that its arc turns, counter-clockwise if positive,
     *  and less than 360. Two points with 180 each make a circle. */
    double arc;
} lam_profile_point;

/** A closed loop, in either direction, that does not repeat its first point. */
typedef struct lam_profile {
    const lam_profile_point *points;
    size_t count;
} lam_profile;

/** Sweeps profiles from z = 0 to `height`. A loop within another is a hole. Loops must not
 *  cross. */
LAM_API LAM_NODISCARD lam_status lam_shape_create_extrusion(const lam_profile *loops,
                                                            size_t loop_count, double height,
                                                            const lam_facet_desc *desc,
                                                            lam_shape **out);

/** Turns profiles about the Z axis by up to 360 degrees, starting at +X. Their x is the distance
 *  from the axis, which may be 0, and their y is z. */
LAM_API LAM_NODISCARD lam_status lam_shape_create_revolution(const lam_profile *loops,
                                                             size_t loop_count, double degrees,
                                                             const lam_facet_desc *desc,
                                                             lam_shape **out);

LAM_END_DECLS
