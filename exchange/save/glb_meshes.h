/* Standard glTF meshes: a shape as one object shows it. */
#pragma once
#include "exchange/save/glb_file.h"

/* Where the positions of a shape's meshes count from. */
lam_vec3 lami_glb_origin(const lam_shape *shape);

/* Gives the mesh of an object with a shape, or LAM_NONE if nothing of it shows. */
lam_status lami_glb_mesh(lami_glb *glb, const lam_object *object, uint32_t *out);
