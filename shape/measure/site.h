/* A site is a piece of a body, placed in the frame where two bodies are compared. It leads from the
 * facets to the true curve or surface. */
#pragma once
#include "shape/measure/body.h"

typedef struct lami_body_pose {
    lami_measured_body *body;
    lam_transform to, from; /* From the body to the frame, and back. They are similarities. */
    double scale;
} lami_body_pose;

lami_body_pose lami_place_body(lami_measured_body *body, lam_transform similarity);

typedef struct lami_site {
    const lami_body_pose *pose;
    lami_body_piece *piece;
    lami_simplex simplex;
    double error; /* How far the true geometry may be from the simplex. */
} lami_site;

lami_site lami_site_of(const lami_body_pose *pose, uint32_t piece);

/* How far the true geometry may be from the site's feet. */
static inline double lami_site_doubt(const lami_site *site) {
    return site->piece->is_exact ? 0 : site->error;
}

/* A point of a site's whole curve or surface, or of its simplex where those are not known. */
typedef struct lami_foot {
    lam_vec3 point;
    lam_vec3 direction; /* A curve's unit tangent, or the unit normal on the front of a face. */
    double at[2];       /* Its parameters. */
} lami_foot;

/* The foot that is nearest to `target`, searched for from `near`, or with NULL from the site. */
lami_foot lami_site_foot(const lami_site *site, lam_vec3 target, const lami_foot *near);

/* Whether a foot belongs to the site: a face's must be at its facet, and within its edges. */
lam_status lami_site_holds(const lami_site *site, const lami_foot *foot, bool *out);

/* The foot on a surface of a point that is within `error` of it. `hint` holds the parameters of an
 * earlier one, which are tried first, and gets the new ones. */
lam_surface_point lami_surface_locate(const lam_surface *surface, lam_vec3 point, double error,
                                      double hint[2]);
