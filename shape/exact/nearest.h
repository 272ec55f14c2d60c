/* Searching a curve or a surface for the point that is nearest to another. */
#pragma once
#include "shape/exact/spline.h"

/* A surface over a rectangle of parameters. A curve has a range in v of no length. */
typedef struct lami_domain {
    /* Gives the point and its derivatives, or NaN. */
    void (*evaluate)(const void *geometry, double u, double v, lam_vec3 out[3]);
    const void *geometry;
    const lam_spline *spline; /* Or NULL. It tells where to look closely. */
    double first[2], last[2];
} lami_domain;

/* `start` holds u and v, or is NULL to search everywhere. The result has no normal, and its point
 * is NaN if none could be evaluated. */
lam_surface_point lami_find_nearest(const lami_domain *domain, lam_vec3 target,
                                    const double *start);

/* Gives NaN where the kernel has no answer. */
void lami_ask_kernel(lam_kernel_callback *evaluate, void *user, double u, double v,
                     lam_vec3 out[3]);
