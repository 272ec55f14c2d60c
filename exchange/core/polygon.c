#include "exchange/core/polygon.h"

#include "base/linear.h"

#include <lamina/solids.h>

enum { MOST_CORNERS = 20000 }; /* Cutting a concave face takes more than linear time. */

void lami_face_cutter_finish(lami_face_cutter *cutter) {
    LAMI_FREE_VECTOR(cutter->corners);
    LAMI_FREE_VECTOR(cutter->triangles);
    LAMI_FREE_VECTOR(cutter->points);
    LAMI_FREE_VECTOR(cutter->order);
}

lam_status lami_add_corner(lami_face_cutter *cutter, lami_corner corner) {
    if (cutter->corners.count == MOST_CORNERS)
        return LAMI_FAIL(LAM_ERROR_LIMIT, "a face is past the limit of %d corners", MOST_CORNERS);
    return LAMI_PUSH(cutter->corners, corner);
}

/* Cuts a quadrilateral along a diagonal that lies inside it, which most faces need and no more. */
static void cut_quadrilateral(const lam_vec3 points[4], uint32_t order[6]) {
    const lam_vec3 diagonal = lami_sub(points[2], points[0]);
    const bool inside = lami_dot(lami_cross(lami_sub(points[1], points[0]), diagonal),
                                 lami_cross(diagonal, lami_sub(points[3], points[0]))) > 0;
    static const uint32_t halves[2][6] = {{0, 1, 3, 1, 2, 3}, {0, 1, 2, 0, 2, 3}};
    memcpy(order, halves[inside], sizeof halves[0]);
}

lam_status lami_cut_face(lami_face_cutter *cutter, const lami_pools *pools) {
    const size_t count = cutter->corners.count;
    cutter->corners.count = cutter->triangles.count = 0;
    if (count < 3)
        return LAM_OK;
    size_t triangle_count = count - 2;
    LAMI_TRY(LAMI_RESERVE(cutter->triangles, 3 * triangle_count));
    if (count == 3) {
        memcpy(cutter->triangles.data, cutter->corners.data, 3 * sizeof(lami_corner));
        cutter->triangles.count = 3;
        return LAM_OK;
    }
    LAMI_TRY(LAMI_RESERVE(cutter->order, 3 * triangle_count));
    LAMI_TRY(LAMI_RESERVE(cutter->points, count));
    for (size_t i = 0; i < count; i++) {
        const double *xyz = &pools->positions.data[(size_t)3 * cutter->corners.data[i].position];
        cutter->points.data[i] = lami_vec3(xyz[0], xyz[1], xyz[2]);
    }
    if (count == 4)
        cut_quadrilateral(cutter->points.data, cutter->order.data);
    else
        LAMI_TRY(lam_polygon_triangulate(cutter->points.data, count, cutter->order.data,
                                         &triangle_count));
    cutter->triangles.count = 3 * triangle_count;
    for (size_t i = 0; i < cutter->triangles.count; i++)
        cutter->triangles.data[i] = cutter->corners.data[cutter->order.data[i]];
    return LAM_OK;
}
