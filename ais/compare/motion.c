#include "ais/compare/motion.h"

static size_t landmark_count(const lami_witness *shape) {
    return lam_shape_get_kind(shape->shape) == LAM_SHAPE_BREP
               ? (size_t)2 * shape->topology->edge_count
               : lam_array_get_data(lam_shape_mesh(shape->shape))->vertex_count;
}

/* The start of each edge and a point within it, which do not depend on the meshing. */
static lam_vec3 landmark(const lami_witness *shape, size_t index) {
    if (lam_shape_get_kind(shape->shape) != LAM_SHAPE_BREP)
        return lami_array_point(lam_array_get_data(lam_shape_mesh(shape->shape)), index);
    const lam_curve *curve = lam_shape_get_curve(shape->shape, (uint32_t)(index / 2));
    lam_curve_point at;
    if (index % 2 && curve &&
        lam_curve_evaluate(curve, (2 * curve->first + curve->last) / 3, &at) == LAM_OK)
        return at.point;
    return shape->topology->edge_points[shape->topology->edges[index / 2].first_point + index % 2];
}

/* The landmark that is farthest from the line through the first one along `axis`, or with an axis
 * of zero from that landmark itself. */
static size_t farthest_landmark(const lami_witness *shape, lam_vec3 axis) {
    const lam_vec3 origin = landmark(shape, 0);
    size_t farthest = 0;
    double most = 0;
    for (size_t i = 1; i < landmark_count(shape); i++) {
        const lam_vec3 offset = lami_sub(landmark(shape, i), origin);
        const double distance = lami_length(lami_along(offset, axis, -lami_dot(offset, axis)));
        if (distance > most) {
            most = distance;
            farthest = i;
        }
    }
    return farthest;
}

static lam_transform frame_through(const lami_witness *shape, size_t on_x, size_t in_plane) {
    const lam_vec3 origin = landmark(shape, 0);
    const lam_vec3 x = lami_normalize(lami_sub(landmark(shape, on_x), origin));
    const lam_vec3 z = lami_normalize(lami_cross(x, lami_sub(landmark(shape, in_plane), origin)));
    return lami_frame(x, lami_cross(z, x), z, origin);
}

bool lami_guess_motion(const lami_witness *before, const lami_witness *after, lam_transform *out) {
    if (landmark_count(before) == 0 || landmark_count(before) != landmark_count(after))
        return false;
    const size_t on_x = farthest_landmark(before, (lam_vec3){0});
    const size_t in_plane = farthest_landmark(
        before, lami_normalize(lami_sub(landmark(before, on_x), landmark(before, 0))));
    const lam_transform to = frame_through(after, on_x, in_plane);
    lam_transform from;
    if (lami_determinant(&to) > 0.5 &&
        lam_transform_invert(frame_through(before, on_x, in_plane), &from))
        *out = lam_transform_multiply(to, from);
    else
        *out = lam_transform_translation(lami_sub(landmark(after, 0), landmark(before, 0)));
    return true;
}
