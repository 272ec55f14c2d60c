/* The plane of a section on a face, or through an axis. */
#include "base/base.h"
#include "base/linear.h"

#include <lamina/capping.h>
#include <lamina/owner.h>

/* What a face or an edge lays down of a plane, in the world. */
typedef struct guide {
    lam_vec3 point;
    lam_vec3 normal; /* Of a flat face, outward. */
    lam_vec3 axis;   /* That the plane must hold. Both are zero for a sphere. */
} guide;

static bool guide_of_face(const lam_face *face, const lam_transform *world, guide *out) {
    out->point = lami_map_point(world, face->origin);
    lam_transform inverse;
    if (face->surface == LAM_SURFACE_PLANE && lam_transform_invert(*world, &inverse)) {
        const lam_plane plane = lami_plane_through(face->origin, face->direction);
        out->normal = lami_normalize(lami_plane_normal(lami_pull_plane(&inverse, plane)));
    } else if (face->surface != LAM_SURFACE_SPHERE) {
        out->axis = lami_normalize(lami_map_vector(world, face->direction));
    }
    return face->surface != LAM_SURFACE_OTHER;
}

static bool guide_of_edge(const lam_topology *topology, const lam_edge *edge,
                          const lam_transform *world, guide *out) {
    const lam_vec3 *points = topology->edge_points + edge->first_point;
    const bool is_round = edge->radius > 0;
    const lam_vec3 chord = lami_sub(points[edge->point_count - 1], points[0]);
    out->point = lami_map_point(world, is_round ? edge->center : points[0]);
    out->axis = lami_normalize(lami_map_vector(world, is_round ? edge->axis : chord));
    for (uint32_t i = 1; !is_round && i < edge->point_count; i++)
        if (lami_length(lami_cross(lami_sub(points[i], points[0]), chord)) >
            1e-6 * lami_dot(chord, chord))
            return false;
    return !lami_is_zero(out->axis);
}

/* Engineers want a cut square to the model's axes, so one of those is taken if any holds the axis.
 */
static lam_vec3 normal_about(lam_vec3 axis, lam_vec3 sight) {
    static const lam_vec3 squares[] = {{0, 1, 0}, {1, 0, 0}, {0, 0, 1}};
    lam_vec3 best = {0};
    for (size_t i = 0; i < 3; i++)
        if (fabs(lami_dot(squares[i], axis)) < 1e-6 &&
            (lami_is_zero(best) ||
             fabs(lami_dot(squares[i], sight)) > fabs(lami_dot(best, sight)) + 1e-6))
            best = squares[i];
    if (lami_is_zero(best))
        best = sight;
    best = lami_along(best, axis, -lami_dot(best, axis));
    best = lami_length(best) > 1e-6 ? lami_normalize(best) : lami_perpendicular(axis);
    return lami_dot(best, sight) < 0 ? lami_scale(best, -1) : best;
}

lam_status lam_context_get_section_plane(lam_context *context, lam_owner owner, lam_vec3 sight,
                                         lam_plane *out) {
    LAMI_NOT_NULL(context);
    LAMI_NOT_NULL(out);
    LAMI_REQUIRE(lami_is_direction(sight), "The direction of sight must be finite, and not zero");
    const lam_object *object = lam_context_owner_object(context, owner);
    LAMI_REQUIRE(lam_object_shape(object) &&
                     (owner.kind == LAM_OWNER_FACE || owner.kind == LAM_OWNER_EDGE),
                 "A section's plane comes from a face or an edge of a shape");
    const lam_topology *topology;
    LAMI_TRY(lam_shape_get_topology(lam_object_shape(object), &topology));
    const uint32_t index = lam_topology_find(topology, owner.kind, owner.id);
    LAMI_REQUIRE(index != LAM_NONE, "The shape has no such face or edge");
    const lam_transform world = lam_object_world_transform(object);
    guide g = {0};
    if (!(owner.kind == LAM_OWNER_FACE
              ? guide_of_face(&topology->faces[index], &world, &g)
              : guide_of_edge(topology, &topology->edges[index], &world, &g)))
        return lam_fail(LAM_ERROR_UNSUPPORTED, "%s",
                        owner.kind == LAM_OWNER_FACE ? "That face is not flat, and has no axis"
                                                     : "That edge is neither straight nor round");
    *out = lami_plane_through(g.point, lami_is_zero(g.normal)
                                           ? normal_about(g.axis, lami_normalize(sight))
                                           : lami_scale(g.normal, -1));
    return LAM_OK;
}
