/* The named solids, each a sweep of a small profile. */
#include "shape/solids/outline.h"

static bool is_size(double value) {
    return isfinite(value) && value > 0;
}

static lam_status revolve(const lam_profile_point *points, size_t count, const lam_facet_desc *desc,
                          lam_shape **out) {
    return lam_shape_create_revolution(&(lam_profile){points, count}, 1, 360, desc, out);
}

lam_status lam_shape_create_extrusion(const lam_profile *loops, size_t loop_count, double height,
                                      const lam_facet_desc *desc, lam_shape **out) {
    return lami_extrude(loops, loop_count, 0, height, desc, out);
}

lam_status lam_shape_create_box(lam_vec3 min, lam_vec3 max, lam_shape **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_REQUIRE(is_size(max.x - min.x) && is_size(max.y - min.y) && is_size(max.z - min.z),
                 "a box's corners must be finite, with max above min on each axis");
    const lam_profile_point base[] = {
        {min.x, min.y}, {max.x, min.y}, {max.x, max.y}, {min.x, max.y}};
    return lami_extrude(&(lam_profile){base, LAMI_COUNT(base)}, 1, min.z, max.z, NULL, out);
}

lam_status lam_shape_create_cylinder(double radius, double height, const lam_facet_desc *desc,
                                     lam_shape **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_REQUIRE(is_size(radius), "a cylinder's radius must be finite and above 0");
    const lam_profile_point circle[] = {{radius, 0, 180}, {-radius, 0, 180}};
    return lami_extrude(&(lam_profile){circle, LAMI_COUNT(circle)}, 1, 0, height, desc, out);
}

lam_status lam_shape_create_cone(double bottom_radius, double top_radius, double height,
                                 const lam_facet_desc *desc, lam_shape **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_REQUIRE(bottom_radius >= 0 && top_radius >= 0 && is_size(bottom_radius + top_radius) &&
                     is_size(height),
                 "a cone's sizes must be finite and above 0, though one radius may be 0");
    lam_profile_point points[4] = {{0, height}, {0, 0}};
    size_t count = 2;
    if (bottom_radius > 0)
        points[count++] = (lam_profile_point){bottom_radius, 0};
    if (top_radius > 0)
        points[count++] = (lam_profile_point){top_radius, height};
    return revolve(points, count, desc, out);
}

lam_status lam_shape_create_sphere(double radius, const lam_facet_desc *desc, lam_shape **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_REQUIRE(is_size(radius), "a sphere's radius must be finite and above 0");
    const lam_profile_point half_disc[] = {{0, -radius, 180}, {0, radius}};
    return revolve(half_disc, LAMI_COUNT(half_disc), desc, out);
}

lam_status lam_shape_create_torus(double major_radius, double minor_radius,
                                  const lam_facet_desc *desc, lam_shape **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_REQUIRE(is_size(minor_radius) && is_size(major_radius - minor_radius),
                 "a torus's radii must be finite and above 0, and the major one the larger");
    const lam_profile_point circle[] = {{major_radius + minor_radius, 0, 180},
                                        {major_radius - minor_radius, 0, 180}};
    return revolve(circle, LAMI_COUNT(circle), desc, out);
}

static lam_status flatten(const lam_vec3 *points, size_t count, lami_point2 *flat) {
    lam_vec3 normal = {0};
    for (size_t i = 0; i < count; i++) {
        LAMI_REQUIRE(lami_is_finite(points[i]), "point %zu of the polygon is not finite", i);
        normal = lami_add(normal, lami_cross(lami_sub(points[i], points[0]),
                                             lami_sub(points[(i + 1) % count], points[0])));
    }
    normal = lami_normalize(normal);
    const lam_vec3 u = lami_perpendicular(normal);
    const lam_vec3 v = lami_cross(normal, u);
    for (size_t i = 0; i < count; i++) {
        const lam_vec3 p = lami_sub(points[i], points[0]);
        flat[i] = (lami_point2){lami_dot(p, u), lami_dot(p, v)};
        LAMI_REQUIRE(isfinite(flat[i].x + flat[i].y), "the polygon is too large");
    }
    return LAM_OK;
}

lam_status lam_polygon_triangulate(const lam_vec3 *points, size_t count, uint32_t *indices,
                                   size_t *triangle_count) {
    LAMI_NOT_NULL(triangle_count);
    *triangle_count = 0;
    LAMI_NOT_NULL(points);
    LAMI_NOT_NULL(indices);
    LAMI_REQUIRE(count >= 3 && count <= INT32_MAX / 3, "a polygon cannot have %zu points", count);
    lami_point2 *flat = lam_alloc(count, sizeof(*flat));
    if (!flat)
        return LAM_ERROR_MEMORY;
    const uint32_t end = (uint32_t)count;
    lami_indices triangles = {0};
    lam_status status = flatten(points, count, flat);
    if (status == LAM_OK)
        status = lami_triangulate(&(lami_polygon){flat, &end, 1, LAMI_FILL_NESTING}, &triangles);
    if (status == LAM_OK && triangles.count > 0) {
        memcpy(indices, triangles.data, triangles.count * sizeof(*indices));
        *triangle_count = triangles.count / 3;
    }
    LAMI_FREE_VECTOR(triangles);
    lam_free(flat);
    return status;
}
