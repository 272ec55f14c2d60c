/* Whether solids are watertight, which way they face, and what colour they are. */
#pragma once
#include "shape/shape.h"

/* As lam_shape_get_closure(), but LAM_NONE stands for the faces of no solid. */
lam_status lami_solid_closure(lam_shape *shape, uint32_t solid, lam_closure *out);

/* Whether the given topology says that a solid is closed, whatever its triangles are like. The
 * shape must have been asked for a closure. */
bool lami_solid_is_sewn(const lam_shape *shape, uint32_t solid);

/* Whether some solid is neither watertight nor sewn. */
lam_status lami_shape_leaks(lam_shape *shape, bool *out);

/* Tells a shape's triangles if they bound solids, so that their back faces are skipped. Only solids
 * that a kernel names are trusted: among loose shells, one may be inside out. */
lam_status lami_shape_mark_solids(lam_shape *shape);

/* The RGBA8 that covers most of a solid, or with LAM_NONE, of the shape. NULL if the mesh has no
 * colours, or until the shape has been cut or asked for its closure. */
const uint8_t *lami_solid_color(const lam_shape *shape, uint32_t solid);
