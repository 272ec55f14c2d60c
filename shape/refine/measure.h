/* Where the vertices, sides and chords of a fine mesh lie against the exact geometry. */
#pragma once
#include "shape/refine/mesh.h"

/* A line is only as true as the floats of its ends, so its length counts as an error too. That
 * brings the ends near enough to whatever is seen in an extreme close-up. */
#define LAMI_ERROR_PER_LENGTH 1e-6

/* Where a side or a chord would be split, and how far it strays until then. */
typedef struct lami_middle {
    lam_vec3 point;
    double error;
} lami_middle;

/* Finds a vertex's foot and exact normal, unless it has them. */
const lami_fine_vertex *lami_place_vertex(lami_fine_mesh *mesh, uint32_t index);

lami_middle lami_middle_of_chord(lami_fine_mesh *mesh, uint32_t index);
lami_middle lami_middle_of_side(lami_fine_mesh *mesh, uint32_t side);

/* The error of its middle, which it and its twin remember. */
double lami_side_error(lami_fine_mesh *mesh, uint32_t side);

static inline const lam_surface *lami_fine_surface(const lami_fine_mesh *mesh, uint32_t face) {
    return &mesh->shape->exact->surfaces[face];
}
