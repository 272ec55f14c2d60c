#pragma once
#include "shape/refine/mesh.h"

/* Makes a shape of a fine mesh. With `finest` above 0, its floats count from `focus`, and near
 * there it is true to that length. */
lam_status lami_fine_mesh_shape(const lami_fine_mesh *mesh, lam_vec3 focus, double finest,
                                lam_shape **out);
