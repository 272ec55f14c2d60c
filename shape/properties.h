/* The properties of a placed shape, in a form that adds up. Both calls clear `*is_exact` if they
 * had to use the triangles. */
#pragma once
#include <lamina/properties.h>

/* A moment is a centroid times its volume or area. */
typedef struct lami_moments {
    double volume, area;
    lam_vec3 volume_moment, area_moment;
} lami_moments;

void lami_moments_add(lami_moments *sum, const lami_moments *more);

lam_status lami_shape_moments(lam_shape *shape, const lam_transform *place, lami_moments *out,
                              bool *is_exact);
lam_box lami_shape_tight_box(const lam_shape *shape, const lam_transform *place, bool *is_exact);
