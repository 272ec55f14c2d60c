/* What the topology says of a picked face or edge, in world coordinates. */
#include "apps/common/terminal.h"
#include "tools.h"

#include <math.h>

#define STRAIGHT 1e-6 /* How much longer than its chord a straight edge may be. */
#define FLAT 1e-5     /* How far from 1 the cosine between a flat face's facets may be. */

static double scale_of(lam_transform world, lam_vec3 direction) {
    return lam_vec3_length(lam_transform_vector(world, lam_vec3_normalize(direction)));
}

static void describe_edge(const lam_edge *edge, const lam_vec3 *all_points, lam_transform world,
                          feature *out) {
    const lam_vec3 *points = all_points + edge->first_point;
    out->ends[0] = lam_transform_point(world, points[0]);
    out->ends[1] = lam_transform_point(world, points[edge->point_count - 1]);
    if (edge->radius > 0) {
        out->center = lam_transform_point(world, edge->center);
        out->radius = edge->radius * scale_of(world, lam_vec3_subtract(points[0], edge->center));
    }
    for (uint32_t i = 1; i < edge->point_count; i++) {
        const double chord = lam_vec3_length(
            lam_transform_vector(world, lam_vec3_subtract(points[i], points[i - 1])));
        /* A circle's length is that of its arcs, not of the chords that stand for them. */
        out->length +=
            out->radius > 0 ? 2 * out->radius * asin(fmin(chord / (2 * out->radius), 1)) : chord;
    }
    const lam_vec3 chord = lam_vec3_subtract(out->ends[1], out->ends[0]);
    if (out->radius == 0 && out->length <= (1 + STRAIGHT) * lam_vec3_length(chord))
        out->direction = lam_vec3_normalize(chord);
}

static lam_vec3 corner_of(const lam_array_data *mesh, size_t index) {
    const float *p = mesh->positions + 3 * (size_t)lam_array_index(mesh, index);
    return (lam_vec3){p[0], p[1], p[2]};
}

/* A mesh does not say what its surfaces are, but its facets do. */
static bool is_flat(const lam_face *face, const lam_array *triangles) {
    const lam_array_data *mesh = lam_array_get_data(triangles);
    lam_vec3 sum = {0};
    double area = 0;
    for (size_t i = face->first_triangle; i < face->first_triangle + face->triangle_count; i++) {
        const lam_vec3 a = corner_of(mesh, 3 * i);
        const lam_vec3 normal = lam_vec3_cross(lam_vec3_subtract(corner_of(mesh, 3 * i + 1), a),
                                               lam_vec3_subtract(corner_of(mesh, 3 * i + 2), a));
        sum = lam_vec3_add(sum, normal);
        area += lam_vec3_length(normal);
    }
    return lam_vec3_length(sum) >= (1 - FLAT) * area;
}

static void describe_face(const lam_face *face, const lam_array *triangles, const lam_hit *hit,
                          feature *out) {
    const lam_transform world = lam_object_world_transform(hit->object);
    if (face->surface == LAM_SURFACE_PLANE ||
        (face->surface == LAM_SURFACE_OTHER && is_flat(face, triangles)))
        out->normal = hit->normal;
    if (face->surface != LAM_SURFACE_CYLINDER && face->surface != LAM_SURFACE_SPHERE)
        return;
    out->center = lam_transform_point(world, face->origin);
    if (face->surface == LAM_SURFACE_CYLINDER) {
        const lam_vec3 axis = lam_vec3_normalize(lam_transform_vector(world, face->direction));
        out->center = lam_vec3_along(
            out->center, axis, lam_vec3_dot(lam_vec3_subtract(hit->point, out->center), axis));
    }
    lam_transform back;
    if (lam_transform_invert(world, &back))
        out->radius = face->radius / scale_of(back, lam_vec3_subtract(hit->point, out->center));
}

lam_status feature_of(const lam_hit *hit, feature *out) {
    *out = (feature){.point = hit->point};
    lam_shape *shape = lam_object_shape(hit->object);
    if (hit->on_cap)
        out->normal = hit->normal;
    if (!shape || hit->on_cap || hit->index == LAM_NONE)
        return LAM_OK;
    const lam_topology *topology;
    TRY(lam_shape_get_topology(shape, &topology));
    if (hit->owner.kind == LAM_OWNER_EDGE)
        describe_edge(&topology->edges[hit->index], topology->edge_points,
                      lam_object_world_transform(hit->object), out);
    else if (hit->owner.kind == LAM_OWNER_FACE)
        describe_face(&topology->faces[hit->index], topology->triangles, hit, out);
    return LAM_OK;
}
