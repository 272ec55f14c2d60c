#include "shape/exact/error.h"

#include "shape/exact/geometry.h"
#include "shape/mesh.h"

/* What a float position may have lost once a driver has placed it, as a share of its size. */
#define FLOAT_LOSS 3e-7

/* Twice the sag of an arc, which allows for a curvature that is not even. */
double lami_estimate_sag(lam_vec3 chord, lam_vec3 first_normal, lam_vec3 second_normal) {
    return (fabs(lami_dot(chord, first_normal)) + fabs(lami_dot(chord, second_normal))) / 4;
}

static double distance_to_round(const lam_surface *surface, lam_vec3 point) {
    const lam_vec3 offset = lami_sub(point, surface->origin);
    if (surface->kind == LAM_SURFACE_SPHERE)
        return fabs(lami_length(offset) - surface->radius);
    const double height = lami_dot(offset, surface->axis);
    const double beyond = lami_length(lami_cross(offset, surface->axis)) - surface->radius;
    if (surface->kind == LAM_SURFACE_TORUS)
        return fabs(sqrt(beyond * beyond + height * height) - surface->minor_radius);
    const double slope = surface->kind == LAM_SURFACE_CONE ? surface->slope : 0;
    return fabs(beyond - slope * height) / sqrt(1 + slope * slope);
}

static double error_of_side(const lami_exact *exact, const lam_surface *surface,
                            const lam_array_data *mesh, uint32_t side) {
    const uint32_t next = lami_next_side(side);
    const lam_vec3 from = lami_mesh_point(mesh, side);
    const lam_vec3 chord = lami_sub(lami_mesh_point(mesh, next), from);
    if (surface->kind < LAM_SURFACE_SPLINE)
        return distance_to_round(surface, lami_add(mesh->origin, lami_along(from, chord, 0.5))) *
               (surface->kind >= LAM_SURFACE_SPHERE ? LAMI_TRIANGLE_SAG : 1);
    if (!exact->has_true_normals)
        return lami_length(chord) / 4;
    return lami_estimate_sag(chord, lami_mesh_normal(mesh, side), lami_mesh_normal(mesh, next));
}

double lami_facet_error(const lami_exact *exact, const lam_surface *surface,
                        const lam_array_data *mesh, uint32_t triangle) {
    double error = 0;
    for (uint32_t side = 3 * triangle; side < 3 * triangle + 3; side++)
        error = lami_max(error_of_side(exact, surface, mesh, side), error);
    return error;
}

static double error_of_face(const lami_exact *exact, const lam_topology *topology, uint32_t index) {
    const lam_surface *surface = &exact->surfaces[index];
    const lam_face *face = &topology->faces[index];
    const lam_array_data *mesh = lam_array_get_data(topology->triangles);
    double error = 0;
    for (uint32_t i = 0; surface->kind > LAM_SURFACE_PLANE && i < face->triangle_count; i++)
        error = lami_max(lami_facet_error(exact, surface, mesh, face->first_triangle + i), error);
    return error;
}

/* A free-form curve is judged by how its polyline turns, or by samples if that has no corner. */
double lami_polyline_error(const lam_curve *curve, const lam_vec3 *points, uint32_t count) {
    double error = 0;
    for (uint32_t i = 1; i < count; i++) {
        const lam_vec3 chord = lami_sub(points[i], points[i - 1]);
        if (curve->kind == LAM_CURVE_CIRCLE) {
            const double square = lami_dot(chord, chord) / 4;
            const double r = curve->radius;
            error = lami_max(square / (r + sqrt(lami_max(r * r - square, 0))), error);
        } else if (i + 1 < count) {
            const lam_vec3 next = lami_sub(points[i + 1], points[i]);
            const double turn = lami_distance(lami_normalize(chord), lami_normalize(next));
            error = lami_max(turn * lami_max(lami_length(chord), lami_length(next)) / 4, error);
        }
    }
    return count == 2 ? lami_max(lami_curve_sag(curve, curve->first, curve->last), error) : error;
}

static double largest_coordinate(const lam_topology *topology) {
    const lam_array_data *mesh = lam_array_get_data(topology->triangles);
    double largest = 0;
    for (int axis = 0; axis < 3 && mesh->vertex_count > 0; axis++)
        largest = lami_max(largest, (double)fmaxf(fabsf(mesh->min[axis]), fabsf(mesh->max[axis])));
    for (size_t i = 1; i < topology->edge_point_count; i++)
        largest =
            lami_max(largest, lami_distance(topology->edge_points[i], *topology->edge_points));
    return largest;
}

void lami_estimate_error(lami_exact *exact, const lam_topology *topology, lam_box box) {
    double error = 0;
    for (uint32_t i = 0; i < topology->face_count; i++)
        error = lami_max(error_of_face(exact, topology, i), error);
    for (uint32_t i = 0; i < topology->edge_count; i++) {
        const lam_edge *edge = &topology->edges[i];
        if (exact->curves[i].kind > LAM_CURVE_LINE)
            error = lami_max(lami_polyline_error(&exact->curves[i],
                                                 topology->edge_points + edge->first_point,
                                                 edge->point_count),
                             error);
    }
    error += FLOAT_LOSS * largest_coordinate(topology);
    const double share = error / lami_length(lami_box_size(&box));
    exact->error = isfinite(share) ? error : 0;
    exact->error_share = isfinite(share) ? share : 0;
}
