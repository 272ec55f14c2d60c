/** Polygons, for applications and readers that make their own meshes. */
#pragma once
#include <lamina/geometry.h>
LAM_BEGIN_DECLS

/** Triangulates one flat or nearly flat polygon in space, concave or not, keeping its winding.
 *  `indices` has room for 3 * (count - 2). `*triangle_count` is lower where corners coincide. */
LAM_API LAM_NODISCARD lam_status lam_polygon_triangulate(const lam_vec3 *points, size_t count,
                                                         uint32_t *indices, size_t *triangle_count);

LAM_END_DECLS
