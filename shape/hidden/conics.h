/* Where the silhouettes and sections of cylinders, cones, spheres and tori truly lie. Directions
 * and the normals of planes have unit length. */
#pragma once
#include "base/linear.h"

#include <lamina/exact.h>

/* The points center + u cos t + v sin t, with u at right angles to v. With u zero, there is none.
 */
typedef struct lami_conic {
    lam_vec3 center, u, v;
} lami_conic;

static inline bool lami_is_revolved(const lam_surface *surface) {
    return surface && surface->kind >= LAM_SURFACE_CYLINDER && surface->kind <= LAM_SURFACE_TORUS;
}

/* None unless the radius is above 0. */
lami_conic lami_circle(lam_vec3 center, lam_vec3 normal, double radius);

/* The parameter toward a point, and the point at a parameter. */
double lami_conic_angle(const lami_conic *conic, lam_vec3 point);
lam_vec3 lami_conic_point(const lami_conic *conic, double t);

/* Both move a point of the facets onto the true curve, unless that is farther than a facet's width.
 */
lam_vec3 lami_snap_to_silhouette(const lam_surface *surface, lam_vec3 sight, lam_vec3 point);
lam_vec3 lami_snap_to_section(const lam_surface *surface, lam_plane plane, lam_vec3 point);

/* Both give the circle or ellipse that the curve is near a point, if it is one. */
lami_conic lami_silhouette_conic(const lam_surface *surface, lam_vec3 sight, lam_vec3 point);
lami_conic lami_section_conic(const lam_surface *surface, lam_plane plane, lam_vec3 point);
