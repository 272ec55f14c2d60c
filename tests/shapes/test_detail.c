#include "shape/adjacency.h"
#include "shape/detail/simplify.h"
#include "tests/shapes/helpers.h"

Test(detail, errors_bound_how_far_levels_sink_into_a_sphere) {
    lam_shape *sphere = NULL;
    cr_ok(lam_shape_create_sphere(10, LAM_DESC(lam_facet_desc, .facet_angle = 5), &sphere));
    cr_ok(lami_simplify(lam_shape_mesh(sphere)));
    const lam_level *levels = NULL;
    const size_t count = lam_array_levels(lam_shape_mesh(sphere), &levels);
    cr_assert_geq(count, 5);
    const double own_sag = 10 * (1 - cos(lami_radians(5) / sqrt(2)));
    for (size_t i = 0; i < count; i++) {
        const size_t triangles = lam_array_get_data(levels[i].array)->primitive_count;
        cr_assert_leq((double)triangles,
                      (double)lam_shape_triangle_count(sphere) * pow(0.625, (double)i + 1));
        double sag = 0;
        for (size_t k = 0; k < 3 * triangles; k += 3) {
            const lam_vec3 sum = lami_add(
                lami_add(array_corner(levels[i].array, k), array_corner(levels[i].array, k + 1)),
                array_corner(levels[i].array, k + 2));
            sag = lami_max(sag, 10 - lami_length(sum) / 3);
        }
        cr_assert(levels[i].error >= sag - own_sag && levels[i].error < 2 * sag);
    }
    lam_shape_unref(sphere);
}

Test(detail, a_part_with_split_normals_is_simplified_and_keeps_its_faces) {
    lam_shape *shape = make_bored_cube();
    cr_ok(lami_simplify(lam_shape_mesh(shape)));
    const lam_level *levels = NULL;
    cr_assert_geq(lam_array_levels(lam_shape_mesh(shape), &levels), 2);
    cr_assert_lt(levels[0].error, 0.3);
    const lam_array_data *level = lam_array_get_data(levels[0].array);
    cr_assert_leq(8 * (size_t)level->primitive_count, 5 * lam_shape_triangle_count(shape));
    for (size_t i = 0; i < 3 * (size_t)level->primitive_count; i++) {
        const lam_face *face = &topology_of(shape)->faces[level->elements[i / 3]];
        const lam_vec3 offset = lami_sub(array_corner(levels[0].array, i), face->origin);
        if (face->surface == LAM_SURFACE_PLANE)
            cr_near(lami_dot(offset, face->direction), 0, 1e-5);
    }
    lam_shape_unref(shape);
}

Test(detail, a_mesh_simplified_in_patches_stays_closed_and_within_its_error) {
    lam_shape *torus = NULL;
    cr_ok(lam_shape_create_torus(10, 4, LAM_DESC(lam_facet_desc, .facet_angle = 1.35), &torus));
    cr_assert_gt(lam_shape_triangle_count(torus), 4 * 32768);
    cr_ok(lami_simplify(lam_shape_mesh(torus)));
    const lam_level *level = NULL;
    cr_assert_geq(lam_array_levels(lam_shape_mesh(torus), &level), 6);
    const lam_array_data *mesh = lam_array_get_data(level->array);
    cr_assert_leq(4 * (size_t)mesh->primitive_count, lam_shape_triangle_count(torus));
    lami_adjacency adjacency;
    cr_ok(lami_adjacency_init(&adjacency, mesh, NULL));
    size_t rims = 0;
    double farthest = 0;
    for (uint32_t side = 0; side < 3 * mesh->primitive_count; side++) {
        rims += adjacency.twins[side] == LAM_NONE;
        const lam_vec3 p = lami_lerp(array_corner(level->array, side),
                                     array_corner(level->array, lami_next_side(side)), 0.5);
        farthest = lami_max(farthest, fabs(hypot(hypot(p.x, p.y) - 10, p.z) - 4));
    }
    cr_assert_eq(rims, 0);
    const double own_sag = 18 * (1 - cos(lami_radians(1.35) / 2));
    cr_assert(level->error >= farthest - own_sag && level->error < 3 * farthest, "%g against %g",
              level->error, farthest);
    lami_adjacency_finish(&adjacency);
    lam_shape_unref(torus);
}
