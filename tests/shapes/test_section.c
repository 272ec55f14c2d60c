#include "shape/sections/paths.h"
#include "tests/shapes/helpers.h"

#include <lamina/section.h>

/* Triangles that face inward count against it. */
static double covered_area(const lam_section *section) {
    double covered = 0;
    for (size_t i = 0; i < 3 * section->triangle_count; i += 3) {
        const lam_vec3 a = section->points[section->indices[i]];
        const lam_vec3 facet = lami_cross(lami_sub(section->points[section->indices[i + 1]], a),
                                          lami_sub(section->points[section->indices[i + 2]], a));
        covered += lami_dot(facet, section->normal) / 2;
    }
    return covered;
}

/* Checks that the triangles face outward and fill the loops, and returns the area. */
static double cut_area(lam_shape *shape, const lam_transform *transform, lam_plane plane,
                       size_t *loop_count) {
    lam_section *section = NULL;
    cr_ok(lam_section_create(shape, transform, plane, &section));
    const double area = section->area;
    cr_near(covered_area(section), area, 1e-5 * (1 + area));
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
    cr_assert_eq(section->uncapped_loop_count, 1);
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

Test(section, bridges_a_slit) {
    /* A tetrahedron, of which one face bends its side from 0 to 3 at point 4. */
    const float points[] = {0, 0, 0, 4, 0, 0, 0, 4, 0, 0, 0, 4, 0.004F, 0, 2};
    const uint32_t indices[] = {0, 1, 4, 1, 3, 4, 1, 2, 3, 2, 0, 3, 0, 2, 1};
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = 5, .positions = points,
                                    .index_count = 15, .indices = indices),
                           &shape));
    cr_near(cut_area(shape, NULL, (lam_plane){0, 0, 1, -1}, NULL), 4.5, 0.01);
    lam_shape_unref(shape);
}

/* Triangles to spoil, three points each. */
typedef struct soup {
    LAMI_VECTOR(lam_vec3) points;
    LAMI_VECTOR(lam_face) faces;
} soup;

static void add_triangle(soup *to, const lam_shape *from, size_t triangle, bool is_flipped) {
    for (size_t k = 0; k < 3; k++)
        cr_ok(LAMI_PUSH(to->points, array_corner(lam_shape_mesh(from),
                                                 3 * triangle + (is_flipped ? 2 - k : k))));
}

/* Adds a face, and moves it by `shift`. */
static void add_face(soup *to, lam_shape *from, uint32_t index, bool is_flipped, lam_vec3 shift) {
    const lam_face *face = &topology_of(from)->faces[index];
    const size_t first = to->points.count;
    cr_ok(LAMI_PUSH(to->faces, (lam_face){0, (uint32_t)first / 3, face->triangle_count}));
    for (uint32_t i = 0; i < face->triangle_count; i++)
        add_triangle(to, from, face->first_triangle + i, is_flipped);
    for (size_t i = first; i < to->points.count; i++)
        to->points.data[i] = lami_add(to->points.data[i], shift);
}

/* Takes the shape over. Adds the faces that are not flat and facing `without`. */
static void add_faces(soup *to, lam_shape *from, lam_vec3 without, bool is_flipped) {
    for (uint32_t i = 0; i < topology_of(from)->face_count; i++) {
        const lam_face *face = &topology_of(from)->faces[i];
        if (face->surface != LAM_SURFACE_PLANE || lami_dot(face->direction, without) < 0.99)
            add_face(to, from, i, is_flipped, lami_vec3(0, 0, 0));
    }
    lam_shape_unref(from);
}

/* Empties the soup. */
static lam_shape *make_shape(soup *from, bool with_faces) {
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = from->points.count,
                                    .double_positions = (double *)from->points.data,
                                    .face_count = with_faces ? from->faces.count : 0,
                                    .faces = from->faces.data),
                           &shape));
    LAMI_FREE_VECTOR(from->points);
    LAMI_FREE_VECTOR(from->faces);
    return shape;
}

/* Takes the shape over. */
static void check_cut(lam_shape *shape, lam_plane plane, double area, double tolerance,
                      size_t uncapped) {
    cr_near(cut_area(shape, NULL, plane, NULL), area, tolerance);
    lam_section *section = NULL;
    cr_ok(lam_section_create(shape, NULL, plane, &section));
    cr_assert_eq(section->uncapped_loop_count, uncapped);
    lam_section_destroy(section);
    lam_shape_unref(shape);
}

static lam_plane random_plane(test_random *random, lam_vec3 through) {
    return lami_plane_through(through, test_random_point(random, -1, 1));
}

Test(section, through_a_missing_doubled_or_flipped_triangle_is_that_of_the_sound_mesh) {
    enum { MISSING, FLIPPED, DOUBLED, DOUBLED_AND_FLIPPED, FAULT_COUNT };
    lam_shape *sound = make_bored_cube();
    const size_t count = lam_shape_triangle_count(sound);
    test_random random = {7};
    for (size_t round = 0; round < FAULT_COUNT * count; round++) {
        const size_t bad = round / FAULT_COUNT;
        const size_t fault = round % FAULT_COUNT;
        soup spoilt = {0};
        if (fault != MISSING)
            add_triangle(&spoilt, sound, bad, fault != DOUBLED);
        for (size_t i = 0; i < count; i++)
            if (i != bad || fault >= DOUBLED)
                add_triangle(&spoilt, sound, i, false);
        lam_vec3 middle = {0};
        for (size_t k = 0; k < 3; k++)
            middle = lami_along(middle, array_corner(lam_shape_mesh(sound), 3 * bad + k), 1.0 / 3);
        const lam_plane plane = random_plane(&random, middle);
        check_cut(make_shape(&spoilt, false), plane, cut_area(sound, NULL, plane, NULL), 1e-2, 0);
    }
    lam_shape_unref(sound);
}

Test(section, caps_loose_faces_that_lie_a_little_apart_and_either_way_round) {
    lam_shape *sound = make_bored_cube();
    test_random random = {8};
    for (int round = 0; round < 60; round++) {
        soup loose = {0};
        for (uint32_t i = 0; i < topology_of(sound)->face_count; i++)
            add_face(&loose, sound, i, test_random_below(&random, 2),
                     test_random_point(&random, 0, round % 2 ? 0.02 : 0));
        const lam_plane plane =
            round % 3 ? random_plane(&random, lami_vec3(1, 2, 9)) : (lam_plane){0, 0, 1, -9};
        check_cut(make_shape(&loose, true), plane, cut_area(sound, NULL, plane, NULL), 2, 0);
    }
    lam_shape_unref(sound);
}

Test(section, caps_loose_faces_that_divide_their_common_edge_differently) {
    soup loose = {0};
    for (int coarse = 0; coarse < 2; coarse++) {
        lam_shape *rod = NULL;
        cr_ok(lam_shape_create_cylinder(
            5, 8, LAM_DESC(lam_facet_desc, .facet_angle = coarse ? 20 : 7), &rod));
        for (uint32_t i = 0; i < topology_of(rod)->face_count; i++)
            if ((topology_of(rod)->faces[i].surface == LAM_SURFACE_PLANE) == coarse)
                add_face(&loose, rod, i, coarse, lami_vec3(0, 0, 0));
        lam_shape_unref(rod);
    }
    lam_shape *shape = make_shape(&loose, true);
    check_cut(lam_shape_ref(shape), (lam_plane){0, 0, 1, -3}, 25 * LAMI_PI, 0.3, 0);
    check_cut(shape, (lam_plane){0.3, 1, 0, 0}, 80, 0.7, 0);
}

Test(section, caps_the_loose_faces_of_a_rod_that_fits_a_bore) {
    lam_shape *parts[2] = {make_bored_cube()};
    cr_ok(lam_shape_create_cylinder(5, 30, LAM_DESC(lam_facet_desc, .facet_angle = 11), &parts[1]));
    test_random random = {9};
    for (int round = 0; round < 200; round++) {
        const lam_plane plane =
            round % 4 ? random_plane(&random, lami_vec3(1, 2, 3)) : (lam_plane){0, 0, 1, -9};
        soup loose = {0};
        double area = 0;
        for (size_t p = 0; p < 2; p++) {
            area += cut_area(parts[p], NULL, plane, NULL);
            for (uint32_t i = 0; i < topology_of(parts[p])->face_count; i++)
                add_face(&loose, parts[p], i, round % 2 && test_random_below(&random, 2),
                         test_random_point(&random, 0, 0.01));
        }
        lam_shape *both = make_shape(&loose, true);
        lam_section *section = NULL;
        cr_ok(lam_section_create(both, NULL, plane, &section));
        cr_near(covered_area(section), area, 0.02 * area);
        lam_section_destroy(section);
        lam_shape_unref(both);
    }
    lam_shape_unref(parts[0]);
    lam_shape_unref(parts[1]);
}

Test(section, caps_a_solid_across_a_face_that_has_no_triangles) {
    soup box = {0};
    add_faces(&box, make_box(lami_vec3(0, 0, 0), lami_vec3(9, 8, 1)), lami_vec3(0, 0, 1), false);
    cr_ok(LAMI_PUSH(box.faces, (lam_face){.first_triangle = 10}));
    lam_shape *shape = make_shape(&box, true);
    lam_section *section = NULL;
    cr_ok(lam_section_create(shape, NULL, (lam_plane){1, 0, 0, -4}, &section));
    cr_near(section->area, 8, 1e-6);
    cr_near(section->bridged_length, 8, 1e-6);
    lam_section_destroy(section);
    check_cut(shape, (lam_plane){0, 0, 1, -0.5}, 72, 1e-6, 0);
}

Test(section, leaves_a_bore_open_whichever_face_of_a_sewn_solid_is_flipped) {
    lam_shape *sound = make_bored_cube();
    const lam_topology *t = topology_of(sound);
    const lam_plane plane = {0, 0, 1, -10};
    for (uint32_t flipped = 0; flipped < t->face_count; flipped++) {
        soup all = {0};
        for (uint32_t i = 0; i < t->face_count; i++)
            add_face(&all, sound, i,
                     i == flipped || (t->faces[i].surface != LAM_SURFACE_PLANE &&
                                      t->faces[flipped].surface != LAM_SURFACE_PLANE),
                     lami_vec3(0, 0, 0));
        lam_shape *shape = NULL;
        cr_ok(lam_shape_create(
            LAM_DESC(lam_shape_desc, .vertex_count = all.points.count,
                     .double_positions = (double *)all.points.data, .face_count = t->face_count,
                     .faces = t->faces, .edge_count = t->edge_count, .edges = t->edges,
                     .edge_point_count = t->edge_point_count, .edge_points = t->edge_points),
            &shape));
        check_cut(shape, plane, cut_area(sound, NULL, plane, NULL), 1e-3, 0);
        LAMI_FREE_VECTOR(all.points);
        LAMI_FREE_VECTOR(all.faces);
    }
    lam_shape_unref(sound);
}

Test(section, of_a_tube_or_a_tray_is_an_outline_though_it_closes) {
    soup open = {0};
    add_faces(&open, make_box(lami_vec3(0, 0, 0), lami_vec3(9, 8, 1)), lami_vec3(0, 0, 1), false);
    check_cut(make_shape(&open, false), (lam_plane){0, 0, 1, -0.5}, 0, 0, 1);
    lam_shape *rod = make_cylinder(5, 10);
    for (uint32_t i = 0; i < topology_of(rod)->face_count; i++)
        if (topology_of(rod)->faces[i].surface != LAM_SURFACE_PLANE)
            add_face(&open, rod, i, false, lami_vec3(0, 0, 0));
    check_cut(make_shape(&open, true), (lam_plane){0, 0, 1, -3}, 0, 0, 1);
    lam_shape_unref(rod);
}

enum { HOSE_SIDES = 12 };

/* A point of a hose of radius 1 that rises 200 along z, and winds about that axis `turns` times. */
static lam_vec3 hose_point(double turns, double along, int side) {
    const double angle = 2 * LAMI_PI * (side % HOSE_SIDES) / HOSE_SIDES;
    const lam_vec3 out = {cos(2 * LAMI_PI * turns * along), sin(2 * LAMI_PI * turns * along), 0};
    const lam_vec3 ahead =
        lami_along(lami_vec3(0, 0, 200), lami_vec3(-out.y, out.x, 0), 2 * LAMI_PI * turns * 30);
    const lam_vec3 center = lami_along(lami_vec3(0, 0, 200 * along), out, 30);
    return lami_along(lami_along(center, out, cos(angle)), lami_cross(lami_normalize(ahead), out),
                      sin(angle));
}

static void add_quad(soup *to, lam_vec3 a, lam_vec3 b, lam_vec3 c, lam_vec3 d) {
    const lam_vec3 corners[] = {a, b, c, a, c, d};
    for (size_t i = 0; i < LAMI_COUNT(corners); i++)
        cr_ok(LAMI_PUSH(to->points, corners[i]));
}

/* With `holes`, a quad is missing in every so many rings. */
static lam_shape *make_hose(double turns, int rings, int closed_ends, int holes) {
    soup hose = {0};
    for (int i = 0; i < rings * HOSE_SIDES; i++) {
        const int ring = i / HOSE_SIDES;
        const double from = (double)ring / rings;
        const double to = (double)(ring + 1) / rings;
        if (holes == 0 || i % (holes * HOSE_SIDES) != 5 * HOSE_SIDES)
            add_quad(&hose, hose_point(turns, from, i), hose_point(turns, from, i + 1),
                     hose_point(turns, to, i + 1), hose_point(turns, to, i));
    }
    for (int end = 0; end < closed_ends; end++) {
        const int step = end ? 1 : HOSE_SIDES - 1;
        for (int i = 1; i < HOSE_SIDES - 1; i += 2)
            add_quad(&hose, hose_point(turns, end, 0), hose_point(turns, end, i * step),
                     hose_point(turns, end, (i + 1) * step),
                     hose_point(turns, end, (i + 2) * step));
    }
    return make_shape(&hose, false);
}

Test(section, of_a_tube_is_an_outline_however_long_or_bent_it_is) {
    const lam_plane across = {0, 0, 1, -77.7};
    check_cut(make_hose(0, 1, 0, 0), across, 0, 0, 1);
    check_cut(make_hose(0, 300, 0, 0), across, 0, 0, 1);
    check_cut(make_hose(0, 300, 0, 50), across, 0, 0, 1);
    check_cut(make_hose(5, 300, 0, 0), across, 0, 0, 1);
    check_cut(make_hose(0, 1, 0, 0), (lam_plane){0.1, 1, 0, -3.2}, 0, 0, 2);
}

Test(section, of_a_rod_is_capped_though_it_lacks_an_end_or_has_holes) {
    const lam_plane across = {0, 0, 1, -77.7};
    check_cut(make_hose(0, 300, 1, 0), across, 3, 1e-4, 0);
    check_cut(make_hose(0, 300, 2, 50), across, 3, 1e-4, 0);
    check_cut(make_hose(0, 300, 1, 290), across, 3, 1e-4, 0);
}

Test(section, does_not_fill_the_bore_of_a_part_whose_outside_is_open) {
    soup open = {0};
    add_faces(&open, make_bored_cube(), lami_vec3(1, 0, 0), false);
    check_cut(make_shape(&open, false), (lam_plane){0, 0, 1, -7}, 0, 0, 2);
}

Test(section, caps_the_solid_in_a_mesh_that_also_has_a_sheet) {
    for (int is_flipped = 0; is_flipped < 2; is_flipped++) {
        soup both = {0};
        add_faces(&both, make_box(lami_vec3(-30, -30, 1), lami_vec3(30, 30, 9)), lami_vec3(1, 0, 0),
                  is_flipped);
        add_faces(&both, make_bored_cube(), lami_vec3(0, 0, 0), false);
        check_cut(make_shape(&both, false), (lam_plane){0, 0, 1, -7}, 400 - 25 * LAMI_PI, 0.3, 1);
    }
}

Test(section, caps_a_body_that_is_inside_out_beside_one_that_is_not) {
    soup both = {0};
    add_faces(&both, make_box(lami_vec3(20, 0, 0), lami_vec3(50, 30, 9)), lami_vec3(0, 0, 0),
              false);
    add_faces(&both, make_bored_cube(), lami_vec3(0, 0, 0), true);
    check_cut(make_shape(&both, false), (lam_plane){0, 0, 1, -7}, 1300 - 25 * LAMI_PI, 0.3, 0);
}

Test(section, of_scattered_triangles_has_no_cap) {
    test_random random = {10};
    soup leaves = {0};
    for (int i = 0; i < 300; i++) {
        const lam_vec3 place = test_random_point(&random, -9, 9);
        for (int k = 0; k < 3; k++)
            cr_ok(LAMI_PUSH(leaves.points, lami_add(place, test_random_point(&random, -2, 2))));
    }
    lam_shape *shape = make_shape(&leaves, false);
    for (int round = 0; round < 20; round++)
        cr_near(cut_area(shape, NULL, random_plane(&random, lami_vec3(0, 0, 0)), NULL), 0, 0);
    lam_shape_unref(shape);
}

Test(section, of_a_mesh_that_passes_through_itself_covers_only_what_its_loop_winds_around) {
    const lam_profile_point square[] = {{0, 0}, {4, 0}, {4, 2}, {0, 2}};
    lam_shape *box = NULL;
    cr_ok(lam_shape_create_extrusion(&(lam_profile){square, 4}, 1, 1, NULL, &box));
    soup twisted = {0};
    add_faces(&twisted, box, lami_vec3(0, 0, 0), false);
    /* The far side turns round and shrinks, which leaves triangles of 4 by 1.5 and 4/3 by 0.5. */
    for (lam_vec3 *p = twisted.points.data; p < twisted.points.data + twisted.points.count; p++)
        p->x = p->y > 1 ? 2 - (p->x - 2) / 3 : p->x;
    lam_shape *shape = make_shape(&twisted, false);
    for (int i = 1; i < 8; i++) {
        const lam_transform turn = lam_transform_rotation(lami_vec3(0, 0, 1), i);
        cr_near(cut_area(shape, &turn, (lam_plane){0, 0, 1, -0.5}, NULL), 3 + 1.0 / 3, 1e-5);
    }
    lam_shape_unref(shape);
}

Test(section, is_not_spoilt_by_a_fin) {
    soup finned = {0};
    const lam_vec3 fin[] = {{-5, 0, 0}, {0, 0, 0}, {0, 0, 4}};
    for (size_t i = 0; i < LAMI_COUNT(fin); i++)
        cr_ok(LAMI_PUSH(finned.points, fin[i]));
    add_faces(&finned, make_box(lami_vec3(0, 0, 0), lami_vec3(2, 3, 4)), lami_vec3(0, 0, 0), false);
    check_cut(make_shape(&finned, false), (lam_plane){0, 0, 1, -1}, 6, 1e-6, 1);
}

Test(bare_mesh, is_smooth_and_without_edges_despite_flipped_and_doubled_triangles) {
    lam_shape *sphere = NULL;
    cr_ok(lam_shape_create_sphere(5, LAM_DESC(lam_facet_desc, .facet_angle = 12), &sphere));
    soup spoilt = {0};
    for (size_t i = 0; i < lam_shape_triangle_count(sphere); i++)
        for (int copy = 0; copy <= (i % 7 == 0); copy++)
            add_triangle(&spoilt, sphere, i, (i + (size_t)copy) % 5 == 0);
    lam_shape *shape = make_shape(&spoilt, false);
    cr_assert_eq(topology_of(shape)->edge_count, 0);
    const lam_array *mended = topology_of(shape)->triangles;
    const lam_array_data *data = lam_array_get_data(mended);
    double volume = 0;
    for (size_t i = 0; i < 3 * (size_t)data->primitive_count; i += 3) {
        const lam_vec3 a = array_corner(mended, i);
        const double cone =
            lami_dot(a, lami_cross(array_corner(mended, i + 1), array_corner(mended, i + 2))) / 6;
        float normal[3];
        lam_unpack_normal(data->normals[lam_array_index(data, i)], normal);
        if (cone > 1e-9)
            cr_near_vec3(lami_normalize(lami_vec3_from_floats(normal)), lami_scale(a, 0.2), 0.08);
        volume += cone;
    }
    cr_near(volume, shape_volume(sphere), 1e-3);
    lam_shape_unref(shape);
    lam_shape_unref(sphere);
}

/* As on the pages of a book. So many ends crowd together that the search for mates is cut short. */
Test(section, links_thousands_of_segments_that_start_on_one_side) {
    enum { PAGES = 20000 };
    static lami_segment pages[PAGES];
    for (uint32_t i = 0; i < PAGES; i++) {
        const double angle = 2 * LAMI_PI * i / PAGES;
        pages[i] = (lami_segment){{{0, 0, 0}, {cos(angle), sin(angle), 0}}, {0, i + 1}};
    }
    lami_paths all = {0};
    cr_ok(lami_link_segments(&all, pages, PAGES, 1e-7));
    cr_assert_eq(all.paths.count, PAGES);
    size_t paired = 0;
    for (uint32_t end = 0; end < 2 * PAGES; end++) {
        const uint32_t mate = all.paths.data[end / 2].mates[end % 2];
        paired += mate != end && all.paths.data[mate / 2].mates[mate % 2] == end;
    }
    cr_assert_eq(paired, (size_t)2 * PAGES);
    lami_paths_finish(&all);
}
