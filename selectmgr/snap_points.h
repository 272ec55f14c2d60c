/* What tools snap to on a shape's edges. */
#pragma once
#include <lamina/pick.h>

/* The exact curve of an edge, or what follows from its circle or its two points. False if none. */
bool lami_edge_curve(const lam_shape *shape, const lam_topology *topology, uint32_t edge,
                     lam_curve *out);

/* The middles of the polylines of a shape's open edges, or the centres of its circles and ellipses,
 * with the edges' element ids. The shape owns the array. */
lam_status lami_shape_snap_points(lam_shape *shape, lam_snap_kind kind, lam_array **out);

/* The exact point of an edge that is in that array. */
lam_vec3 lami_edge_snap_point(const lam_shape *shape, const lam_topology *topology, uint32_t edge,
                              lam_snap_kind kind);

/* About how far the shape's edges stray from their polylines at most. */
lam_status lami_shape_edge_straying(lam_shape *shape, double *out);
