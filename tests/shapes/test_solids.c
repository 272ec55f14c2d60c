#include "tests/shapes/helpers.h"

/* Also releases the shape. */
static void check_solid(lam_shape *shape, double volume, uint32_t faces, uint32_t edges) {
    cr_near(shape_volume(shape), volume, 0.01 * volume);
    cr_assert_eq(closure_of(shape), LAM_CLOSED);
    cr_assert_eq(topology_of(shape)->face_count, faces);
    cr_assert_eq(topology_of(shape)->edge_count, edges);
    const lam_array *mesh = lam_shape_mesh(shape);
    const lam_array_data *data = lam_array_get_data(mesh);
    for (size_t i = 0; i < 3 * (size_t)data->primitive_count; i += 3) {
        const lam_vec3 a = array_corner(mesh, i);
        const lam_vec3 facet = lami_cross(lami_sub(array_corner(mesh, i + 1), a),
                                          lami_sub(array_corner(mesh, i + 2), a));
        float normal[3];
        lam_unpack_normal(data->normals[lam_array_index(data, i)], normal);
        cr_near_vec3(lami_normalize(lami_vec3_from_floats(normal)), lami_normalize(facet), 0.15);
    }
    lam_shape_unref(shape);
}

Test(solids, are_closed_with_true_volumes_faces_and_edges) {
    check_solid(make_box(lami_vec3(1, 1, 1), lami_vec3(2, 3, 4)), 6, 6, 12);
    check_solid(make_cylinder(2, 5), LAMI_PI * 20, 3, 3);
    check_solid(make_bored_cube(), 8000 - LAMI_PI * 500, 7, 15);
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_cone(3, 0, 4, NULL, &shape));
    check_solid(shape, LAMI_PI * 12, 2, 2);
    cr_ok(lam_shape_create_cone(1, 2, 3, NULL, &shape));
    check_solid(shape, LAMI_PI * 7, 3, 3);
    cr_ok(lam_shape_create_sphere(3, NULL, &shape));
    cr_assert_eq(topology_of(shape)->faces[0].surface, LAM_SURFACE_SPHERE);
    check_solid(shape, LAMI_PI * 36, 1, 1);
    cr_ok(lam_shape_create_torus(5, 1, NULL, &shape));
    check_solid(shape, LAMI_PI * LAMI_PI * 10, 1, 2);
}

Test(solids, a_quarter_turn_has_two_flat_ends) {
    const lam_profile_point clockwise[] = {{0, 0}, {0, 3}, {2, 3}, {2, 0}};
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_revolution(&(lam_profile){clockwise, 4}, 1, 90, NULL, &shape));
    check_solid(shape, LAMI_PI * 3, 5, 9);
}

Test(solids, a_slot_has_tangent_edges_where_its_arcs_end) {
    const lam_profile_point clockwise[] = {{0, 1}, {4, 1, -180}, {4, -1}, {0, -1, -180}};
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_extrusion(&(lam_profile){clockwise, 4}, 1, 2, NULL, &shape));
    cr_assert_eq(primitives_in(shape, LAM_SHAPE_TANGENT_EDGES), 4);
    check_solid(shape, 16 + 2 * LAMI_PI, 6, 12);
}

Test(solids, a_cylinder_has_one_silhouette_candidate_a_facet) {
    lam_shape *shape = make_cylinder(1, 1);
    cr_assert_eq(primitives_in(shape, LAM_SHAPE_SILHOUETTES), 48);
    cr_assert_eq(primitives_in(shape, LAM_SHAPE_SEAM_EDGES), 1);
    lam_shape_unref(shape);
}

Test(solids, refuse_bad_sizes_and_profiles) {
    lam_shape *shape = NULL;
    const lam_profile_point across_axis[] = {{-1, 0}, {1, 0}, {1, 1}};
    cr_fails(lam_shape_create_sphere((double)NAN, NULL, &shape), LAM_ERROR_ARGUMENT);
    cr_fails(lam_shape_create_cylinder(1, 0, NULL, &shape), LAM_ERROR_ARGUMENT);
    cr_fails(lam_shape_create_cone(0, 0, 1, NULL, &shape), LAM_ERROR_ARGUMENT);
    cr_fails(lam_shape_create_torus(1, 2, NULL, &shape), LAM_ERROR_ARGUMENT);
    cr_fails(lam_shape_create_extrusion(&(lam_profile){across_axis, 2}, 1, 1, NULL, &shape),
             LAM_ERROR_ARGUMENT);
    cr_fails(lam_shape_create_revolution(&(lam_profile){across_axis, 3}, 1, 360, NULL, &shape),
             LAM_ERROR_ARGUMENT);
}
