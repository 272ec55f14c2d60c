/* The middles and centres of a shape's edges, which tools snap to. */
#pragma once
#include <lamina/pick.h>

/* Returns false if the edge has no such point. */
bool lami_edge_snap_point(const lam_topology *topology, const lam_edge *edge, lam_snap_kind kind,
                          lam_vec3 *point);

/* The middles of a shape's open edges, or the centres of its circular ones, with the edges' element
 * ids. The shape owns the array. */
lam_status lami_shape_snap_points(lam_shape *shape, lam_snap_kind kind, lam_array **out);
