#include "tests/shapes/helpers.h"

#include <lamina/section.h>

/* Checks that the triangles face outward and fill the loops, and returns the area. */
static double cut_area(lam_shape *shape, const lam_transform *transform, lam_plane plane,
                       size_t *loop_count) {
    lam_section *section = NULL;
    cr_ok(lam_section_create(shape, transform, plane, &section));
    double covered = 0;
    for (size_t i = 0; i < 3 * section->triangle_count; i += 3) {
        const lam_vec3 a = section->points[section->indices[i]];
        const lam_vec3 facet = lami_cross(lami_sub(section->points[section->indices[i + 1]], a),
                                          lami_sub(section->points[section->indices[i + 2]], a));
        covered += lami_dot(facet, section->normal) / 2;
    }
    const double area = section->area;
    cr_near(covered, area, 1e-5 * (1 + area));
    if (loop_count)
        *loop_count = section->loop_count;
    lam_section_destroy(section);
    return area;
}

Test(section, of_a_bored_cube_has_a_hole_wherever_and_however_it_lies) {
    lam_shape *solid = make_bored_cube();
    lam_shape *shapes[] = {solid, make_soup(solid, 0, false), make_soup(solid, 0, true)};
    const lam_transform placements[] = {lami_identity(),
                                        lam_transform_scaling(lami_vec3(-2, 0.5, 1)),
                                        lam_transform_translation(lami_vec3(1e9, 1e9, 0))};
    for (size_t i = 0; i < 9; i++) {
        size_t loops = 0;
        cr_near(cut_area(shapes[i / 3], &placements[i % 3], (lam_plane){0, 0, 2, -14}, &loops),
                400 - 25 * LAMI_PI, 0.3);
        cr_assert_eq(loops, 2);
    }
    for (size_t i = 0; i < LAMI_COUNT(shapes); i++)
        lam_shape_unref(shapes[i]);
}

Test(section, on_a_flat_face_is_that_face_or_nothing_despite_rounding) {
    lam_shape *shape = make_bored_cube();
    test_random random = {3};
    for (int round = 0; round < 50; round++) {
        const lam_transform turn = lam_transform_rotation(test_random_point(&random, -1, 1), round);
        const lam_vec3 top = lam_transform_point(turn, lami_vec3(0, 0, 20));
        cr_near(cut_area(shape, &turn, lami_plane_through(top, lami_scale(top, -1)), NULL),
                400 - 25 * LAMI_PI, 0.3);
        cr_near(cut_area(shape, &turn, lami_plane_through(top, top), NULL), 0, 0);
    }
    lam_shape_unref(shape);
}

Test(section, tangent_to_a_cylinder_or_a_bore_adds_nothing) {
    lam_shape *cylinder = make_cylinder(5, 20);
    lam_shape *bored = make_bored_cube();
    for (int side = -1; side <= 1; side += 2) {
        size_t loops = 1;
        cr_near(cut_area(cylinder, NULL, (lam_plane){side, 0, 0, -5.0 * side}, &loops), 0, 0);
        cr_assert_eq(loops, 0);
        cr_near(cut_area(bored, NULL, (lam_plane){side, 0, 0, -5.0 * side}, NULL), 400, 1e-3);
    }
    lam_shape_unref(cylinder);
    lam_shape_unref(bored);
}

Test(section, of_an_open_mesh_is_one_open_line) {
    lam_shape *box = make_box(lami_vec3(0, 0, 0), lami_vec3(1, 1, 1));
    lam_shape *open = make_soup(box, 2, false);
    lam_section *section = NULL;
    cr_ok(lam_section_create(open, NULL, (lam_plane){0, 0, 1, -0.25}, &section));
    cr_assert(section->loop_count == 1 && !section->loops[0].closed);
    cr_assert_eq(section->point_count, 4);
    cr_assert_eq(section->triangle_count, 0);
    lam_section_destroy(section);
    cr_fails(lam_section_create(open, NULL, (lam_plane){0}, &section), LAM_ERROR_ARGUMENT);
    lam_shape_unref(open);
    lam_shape_unref(box);
}

Test(section, areas_of_nested_rings_add_up_to_their_volume_in_any_direction) {
    const lam_profile_point tube[] = {{8, 0, 180}, {2, 0, 180}};
    const lam_profile_point hollow[] = {{7, 0, 180}, {3, 0, 180}};
    const lam_profile_point core[] = {{4, -1}, {6, -1}, {6, 1}, {4, 1}};
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_revolution((lam_profile[]){{tube, 2}, {hollow, 2}, {core, 4}}, 3, 360,
                                      LAM_DESC(lam_facet_desc, .facet_angle = 15), &shape));
    const double volume = shape_volume(shape);
    test_random random = {4};
    for (int round = 0; round < 8; round++) {
        const lam_vec3 n = lami_normalize(test_random_point(&random, -1, 1));
        double sum = 0;
        for (int i = -64; i <= 64; i++)
            sum += cut_area(shape, NULL, (lam_plane){n.x, n.y, n.z, i / 8.0}, NULL) / 8;
        cr_near(sum, volume, 0.005 * volume);
    }
    lam_shape_unref(shape);
}

Test(section, caps_a_mesh_whose_faces_miss_each_other_by_a_hair) {
    lam_shape *box = make_box(lami_vec3(0, 0, 0), lami_vec3(2, 3, 4));
    test_random random = {6};
    lam_vec3 points[36];
    for (size_t i = 0; i < LAMI_COUNT(points); i++)
        points[i] =
            lami_add(array_corner(lam_shape_mesh(box), i), test_random_point(&random, 0, 1e-4));
    lam_shape *cracked = NULL;
    cr_ok(lam_shape_create(
        LAM_DESC(lam_shape_desc, .vertex_count = 36, .double_positions = (double *)points),
        &cracked));
    cr_near(cut_area(cracked, NULL, (lam_plane){0, 0, 1, -1}, NULL), 6, 1e-3);
    cr_assert_eq(topology_of(cracked)->edge_count, 12);
    cr_assert_eq(primitives_in(cracked, LAM_SHAPE_FREE_EDGES), 0);
    lam_shape_unref(cracked);
    lam_shape_unref(box);
}

Test(section, bridges_a_slit_but_not_a_missing_end) {
    /* A tetrahedron, of which one face bends its side from 0 to 3 at point 4. */
    const float points[] = {0, 0, 0, 4, 0, 0, 0, 4, 0, 0, 0, 4, 0.004F, 0, 2};
    const uint32_t indices[] = {0, 1, 4, 1, 3, 4, 1, 2, 3, 2, 0, 3, 0, 2, 1};
    for (size_t count = 12; count <= 15; count += 3) {
        lam_shape *shape = NULL;
        cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = 5, .positions = points,
                                        .index_count = count, .indices = indices),
                               &shape));
        cr_near(cut_area(shape, NULL, (lam_plane){0, 0, 1, -1}, NULL), count == 15 ? 4.5 : 0, 0.01);
        lam_shape_unref(shape);
    }
}
