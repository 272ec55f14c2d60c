/* Refined shapes, against their exact geometry. */
#include "shape/refine/refine.h"
#include "tests/shapes/helpers.h"

#include <lamina/shape.h>

#include <stdlib.h>

/* A wavy sheet over the unit square, of which the shape has only two triangles. */
static bool wave(void *user, double u, double v, lam_vec3 out[3]) {
    (void)user;
    out[0] = lami_vec3(u, v, 0.1 * sin(3 * u) * cos(2 * v));
    out[1] = lami_vec3(1, 0, 0.3 * cos(3 * u) * cos(2 * v));
    out[2] = lami_vec3(0, 1, -0.2 * sin(3 * u) * sin(2 * v));
    return true;
}

static lam_shape *make_wave(void) {
    lam_vec3 corners[4][3];
    lam_vec3 positions[4];
    for (int i = 0; i < 4; i++) {
        wave(NULL, i % 2, i >= 2, corners[i]);
        positions[i] = corners[i][0];
    }
    lam_shape *shape;
    cr_ok(lam_shape_create(
        LAM_DESC(lam_shape_desc, .vertex_count = 4, .double_positions = &positions->x,
                 .index_count = 6, .indices = (const uint32_t[]){0, 1, 3, 0, 3, 2}, .face_count = 1,
                 .faces = &(lam_face){.triangle_count = 2},
                 .surfaces = &(lam_surface){LAM_SURFACE_KERNEL, .u_first = -1, .u_last = 2,
                                            .v_first = -1, .v_last = 2, .evaluate = wave}),
        &shape));
    return shape;
}

enum { SOLID_COUNT = 6 };

static lam_shape *make_sample(size_t which) {
    const lam_facet_desc *coarse = LAM_DESC(lam_facet_desc, .facet_angle = 30);
    const lam_profile_point vase[] = {{1, 0}, {4, 0, 70}, {5, 3}, {3, 5, -60}, {3, 8}, {2, 8}};
    /* The bore all but touches the sides, so its true rim reaches across thin triangles. */
    const lam_profile_point plate[] = {{-5.1, -5.1}, {9, -5.1}, {9, 5.1}, {-5.1, 5.1}};
    const lam_profile_point bore[] = {{4.8, 1.4, 180}, {-4.8, -1.4, 180}};
    lam_shape *shape = NULL;
    if (which == 0)
        cr_ok(lam_shape_create_extrusion((lam_profile[]){{plate, 4}, {bore, 2}}, 2, 3, coarse,
                                         &shape));
    if (which == 1)
        cr_ok(lam_shape_create_revolution(&(lam_profile){vase, 6}, 1, 250, coarse, &shape));
    if (which == 2)
        cr_ok(lam_shape_create_sphere(3, coarse, &shape));
    if (which == 3)
        cr_ok(lam_shape_create_cone(3, 0, 4, coarse, &shape));
    if (which == 4)
        cr_ok(lam_shape_create_torus(4, 1.5, coarse, &shape));
    if (which == 5)
        shape = make_cylinder(2, 30);
    return shape ? shape : make_wave();
}

static bool is_seen(const lami_outlook *outlook, lam_vec3 point) {
    for (uint32_t i = 0; i < outlook->side_count; i++)
        if (lami_plane_value(outlook->sides[i], point) < 0)
            return false;
    return true;
}

static void check_triangles(lam_shape *fine, const lami_outlook *outlook) {
    const lam_array *mesh = lam_shape_mesh(fine);
    const lam_array_data *data = lam_array_get_data(mesh);
    for (size_t i = 0; i < data->primitive_count; i++) {
        const lam_vec3 p[] = {array_corner(mesh, 3 * i), array_corner(mesh, 3 * i + 1),
                              array_corner(mesh, 3 * i + 2)};
        const lam_vec3 samples[] = {lami_lerp(p[0], p[1], 0.5), lami_lerp(p[1], p[2], 0.5),
                                    lami_lerp(p[2], p[0], 0.5),
                                    lami_lerp(p[0], lami_lerp(p[1], p[2], 0.5), 2.0 / 3)};
        const lam_surface *surface = lam_shape_get_surface(fine, data->elements[i]);
        lam_surface_point on = {.u = p[0].x, .v = p[0].y};
        for (size_t k = 0; k < LAMI_COUNT(samples); k++) {
            cr_ok(lam_surface_project(surface, samples[k], &on, &on));
            if (is_seen(outlook, samples[k]))
                cr_near_vec3(samples[k], on.point, 1.1 * outlook->tolerance);
        }
        const lam_vec3 facet = lami_cross(lami_sub(p[1], p[0]), lami_sub(p[2], p[0]));
        if (lami_dot(facet, on.normal) < -1e-6 * lami_distance(p[0], p[1]))
            cr_assert(false, "triangle %zu of face %u is turned over", i, data->elements[i]);
    }
}

static void check_edges(lam_shape *fine, const lami_outlook *outlook) {
    const lam_topology *topology = topology_of(fine);
    for (uint32_t i = 0; i < topology->edge_count; i++) {
        const lam_vec3 *points = topology->edge_points + topology->edges[i].first_point;
        for (uint32_t k = 1; k < topology->edges[i].point_count; k++) {
            const lam_vec3 middle = lami_lerp(points[k - 1], points[k], 0.5);
            lam_curve_point on;
            cr_ok(lam_curve_project(lam_shape_get_curve(fine, i), middle, NULL, &on));
            if (is_seen(outlook, middle))
                cr_near_vec3(middle, on.point, outlook->tolerance);
        }
    }
}

static lam_shape *refine_and_check(lam_shape *shape, const lami_outlook *outlook) {
    lam_shape *fine = NULL;
    bool is_limited = true;
    cr_ok(lami_shape_refine(shape, &(lami_refinement){outlook, 1, 1000000}, &fine, &is_limited));
    cr_assert_not(is_limited);
    fine = fine ? fine : lam_shape_ref(shape); /* All that is seen may be flat. */
    check_triangles(fine, outlook);
    check_edges(fine, outlook);
    cr_assert_eq(closure_of(fine), closure_of(shape));
    return fine;
}

Test(refine, a_whole_shape_comes_within_the_tolerance_and_stays_watertight) {
    for (size_t i = 0; i <= SOLID_COUNT; i++) {
        lam_shape *shape = make_sample(i);
        lam_shape_unref(refine_and_check(shape, &(lami_outlook){.tolerance = 0.003}));
        lam_shape_unref(shape);
    }
}

Test(refine, a_point_is_found_on_the_triangles_as_given) {
    for (size_t which = 0; which < SOLID_COUNT; which++) {
        lam_shape *shape = make_sample(which);
        lam_shape *fine = refine_and_check(shape, &(lami_outlook){.tolerance = 0.003});
        for (uint32_t i = 0; i < lam_shape_triangle_count(fine); i += 7) {
            double weights[] = {0.25, 0.25, 0.5};
            uint32_t triangle = i;
            lam_vec3 drawn = {0};
            lam_vec3 given = {0};
            for (size_t k = 0; k < 3; k++)
                drawn = lami_along(drawn, array_corner(fine->mesh, 3 * (size_t)i + k), weights[k]);
            lami_shape_locate_as_given(fine, &triangle, weights);
            double sum = 0;
            for (size_t k = 0; k < 3; k++) {
                const lam_vec3 corner = array_corner(shape->mesh, 3 * (size_t)triangle + k);
                given = lami_along(given, corner, lami_max(weights[k], 0));
                sum += lami_max(weights[k], 0);
            }
            cr_near(weights[0] + weights[1] + weights[2], 1, 1e-9);
            cr_near_vec3(lami_scale(given, 1 / sum), drawn, 3 * shape->exact->error);
        }
        lam_shape_unref(fine);
        lam_shape_unref(shape);
    }
}

Test(refine, a_cylinder_stays_a_row_of_strips) {
    lam_shape *shape = make_cylinder(2, 30);
    lam_shape *fine = refine_and_check(shape, &(lami_outlook){.tolerance = 2e-4});
    cr_assert_eq(lam_shape_triangle_count(fine), 4 * 48 * 8 - 4);
    lam_shape_unref(fine);
    lam_shape_unref(shape);
}

/* A square tube of sight in a random direction, about a point of the exact geometry. */
static lami_outlook look_closely(lam_shape *shape, test_random *random, double width) {
    const lam_array_data *mesh = lam_array_get_data(lam_shape_mesh(shape));
    const size_t triangle = test_random_below(random, mesh->primitive_count);
    const lam_vec3 near = lami_lerp(array_corner(shape->mesh, 3 * triangle),
                                    array_corner(shape->mesh, 3 * triangle + 1), 0.4);
    lam_surface_point on;
    cr_ok(lam_surface_project(lam_shape_get_surface(shape, mesh->elements[triangle]), near, NULL,
                              &on));
    const lam_vec3 ahead = lami_normalize(test_random_point(random, -1, 1));
    lami_outlook outlook = {
        .tolerance = width / 2000, .depth = lami_plane_through(on.point, ahead), .side_count = 4};
    lam_vec3 inward = lami_perpendicular(ahead);
    for (size_t i = 0; i < 4; i++, inward = lami_cross(ahead, inward))
        outlook.sides[i] = lami_plane_through(lami_along(on.point, inward, -width / 2), inward);
    return outlook;
}

Test(refine, a_close_up_takes_few_triangles_however_close) {
    test_random random = {7};
    for (size_t i = 0; i < (getenv("LAMINA_TEST_FULL") ? 700 : 42); i++) {
        lam_shape *shape = make_sample(i % (SOLID_COUNT + 1));
        const lami_outlook outlook = look_closely(shape, &random, pow(10, -(double)(i % 3)));
        lam_shape *fine = refine_and_check(shape, &outlook);
        cr_assert_lt(lam_shape_triangle_count(fine), 20000, "case %zu", i);
        lam_shape_unref(fine);
        lam_shape_unref(shape);
    }
}

/* Its length alone makes a side stray here, and flips must not join what was split for that. */
Test(refine, a_close_up_along_a_long_cylinder_comes_to_an_end) {
    test_random random = {11};
    lam_shape *shape = make_cylinder(2, 30);
    for (int i = 0; i < 6; i++) {
        const lami_outlook outlook = look_closely(shape, &random, 0.01);
        lam_shape *fine = refine_and_check(shape, &outlook);
        cr_assert_lt(lam_shape_triangle_count(fine), 40000);
        lam_shape_unref(fine);
    }
    lam_shape_unref(shape);
}

Test(refine, it_stops_at_its_limit_and_says_so) {
    lam_shape *shape = make_sample(4);
    lam_shape *fine = NULL;
    bool is_limited = false;
    cr_ok(lami_shape_refine(shape, &(lami_refinement){&(lami_outlook){.tolerance = 1e-6}, 1, 500},
                            &fine, &is_limited));
    cr_assert(is_limited && closure_of(fine) == LAM_CLOSED);
    cr_assert_eq(lam_shape_triangle_count(fine), lam_shape_triangle_count(shape) + 500);
    lam_shape_unref(fine);
    lam_shape_unref(shape);
}

Test(refine, each_allocation_may_fail) {
    test_watch_allocations();
    lam_shape *shape = make_sample(0);
    cr_assert_gt(primitives_in(shape, LAM_SHAPE_SHARP_EDGES), 0);
    const size_t blocks = test_live_blocks();
    for (size_t count = 1;; count++) {
        lam_shape *fine = NULL;
        bool is_limited = false;
        test_fail_allocation(count);
        const lam_status status =
            lami_shape_refine(shape, &(lami_refinement){&(lami_outlook){.tolerance = 0.05}, 1, 500},
                              &fine, &is_limited);
        cr_assert_eq(status, test_allocation_failed() ? LAM_ERROR_MEMORY : LAM_OK);
        lam_shape_unref(fine);
        cr_assert_eq(test_live_blocks(), blocks);
        if (status == LAM_OK)
            break;
    }
    test_fail_allocation(0);
    lam_shape_unref(shape);
}
