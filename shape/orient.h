/* Finding and mending the triangles of a mesh that are doubled, or wound the other way. */
#pragma once
#include "shape/adjacency.h"

/* What may be amiss with a triangle, as bits. */
enum {
    LAMI_FLIPPED = 1,     /* It is wound against most of the surface that it is part of. */
    LAMI_DOUBLED = 2,     /* An earlier one has the same corners. */
    LAMI_BESIDE_HOLE = 4, /* One of its neighbours is missing, and left a hole of three sides. */
    LAMI_IN_SHEET = 8     /* Its surface is too open to enclose anything. */
};

/* Gives the first two faults of each triangle, which the caller frees, or NULL for a mesh without
 * rims. Doubled triangles become collapsed, and a flipped one's twins run the same way as it. */
lam_status lami_find_faults(lami_adjacency *adjacency, uint8_t **out);

/* The same triangles, with the flipped ones turned over and the doubled ones collapsed; or NULL if
 * there are neither, in which case alone the adjacency is still of use. */
lam_status lami_mend_mesh(lami_adjacency *adjacency, lam_array **out);

/* Drivers light the side that a triangle's winding calls its front by its normals, and the other by
 * their opposites. So a triangle that is wound against its normals would be dark on both sides.
 * This gives the same triangles with such normals turned over, or NULL if there are none. */
lam_status lami_align_normals(const lam_array_data *mesh, lam_array **out);
