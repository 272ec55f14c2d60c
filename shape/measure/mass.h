/* Area, volume and centres of gravity, of the true faces where those are known. */
#pragma once
#include "shape/measure/rim.h"

/* An integral over faces or solids, in the world. Sums of them may be added. */
typedef struct lami_mass {
    double amount, error;
    lam_vec3 moment;  /* The amount times its centre, which is counted from the caller's origin. */
    bool is_estimate; /* Some facets had to stand in for their surface. */
} lami_mass;

typedef struct lami_masses {
    lam_vec3 origin; /* Set by the caller: a point of the world near the shapes. */
    lami_mass area, volume;
} lami_masses;

/* Adds the area of a run of faces, which any transform places in the world. If they bound a solid,
 * adds its volume too. */
lam_status lami_add_masses(lami_masses *sum, lami_rims *rims, const lam_transform *place,
                           uint32_t first_face, uint32_t face_count, bool is_solid);
