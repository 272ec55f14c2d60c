/* Exact curves and surfaces, against their formulas and against brute force. */
#include "tests/shapes/helpers.h"

#include <lamina/shape.h>

#define W 0.70710678118654752440

/* Half a cylinder of radius 2 and height 3 about Z, as two rational quarters. */
static const double half_cylinder_numbers[] = {
    0, 0, 0, 1, 1, 2, 2, 2, 0, 0, 1,  1, 2, 0, 0,  1, 2, 0, 3,  1, 2, 2, 0,  W, 2, 2,
    3, W, 0, 2, 0, 1, 0, 2, 3, 1, -2, 2, 0, W, -2, 2, 3, W, -2, 0, 0, 1, -2, 0, 3, 1};
static const lam_surface half_cylinder = {.kind = LAM_SURFACE_SPLINE,
                                          .u_last = 2,
                                          .v_last = 1,
                                          .spline = {2, 5, 1, 2, half_cylinder_numbers}};

static bool saddle(void *user, double u, double v, lam_vec3 out[3]) {
    out[0] = lami_vec3(u, v, u * v);
    out[1] = lami_vec3(1, 0, v);
    out[2] = lami_vec3(0, 1, u);
    return user == NULL;
}

static bool helix(void *user, double t, double unused, lam_vec3 out[3]) {
    (void)user;
    (void)unused;
    out[0] = lami_vec3(cos(t), sin(t), t / 4);
    out[1] = lami_vec3(-sin(t), cos(t), 0.25);
    return true;
}

static lam_surface_point surface_at(const lam_surface *surface, double u, double v) {
    lam_surface_point at;
    cr_ok(lam_surface_evaluate(surface, u, v, &at));
    return at;
}

static lam_curve_point curve_at(const lam_curve *curve, double t) {
    lam_curve_point at;
    cr_ok(lam_curve_evaluate(curve, t, &at));
    return at;
}

Test(exact, a_rational_spline_is_a_true_cylinder) {
    for (int i = 0; i <= 20; i++) {
        const lam_surface_point at = surface_at(&half_cylinder, i / 10.0, 0.25);
        cr_near(hypot(at.point.x, at.point.y), 2, 1e-14);
        cr_near(at.point.z, 0.75, 1e-14);
        cr_near_vec3(at.normal, lami_vec3(at.point.x / 2, at.point.y / 2, 0), 1e-14);
    }
}

Test(exact, derivatives_and_projections_agree_with_the_points_of_every_surface) {
    const lam_vec3 origin = {1, 2, 3};
    const lam_vec3 axis = {1, 2, 2};
    const lam_surface surfaces[] = {
        {LAM_SURFACE_PLANE, 0, origin, axis},
        {LAM_SURFACE_CYLINDER, 1, origin, axis, .radius = 2},
        {LAM_SURFACE_CONE, 0, origin, axis, .radius = 2, .slope = -0.7},
        {LAM_SURFACE_SPHERE, 0, origin, axis, {1, 0, 0}, 2},
        {LAM_SURFACE_TORUS, 0, origin, axis, .radius = 3, .minor_radius = 1},
        half_cylinder,
        {LAM_SURFACE_KERNEL, .u_last = 2, .v_last = 1, .evaluate = saddle}};
    test_random random = {1};
    for (size_t i = 0; i < 20 * LAMI_COUNT(surfaces); i++) {
        const lam_surface *surface = &surfaces[i % LAMI_COUNT(surfaces)];
        const double u = test_random_between(&random, 0.1, 1.9);
        const double v = test_random_between(&random, 0.1, 0.9);
        const lam_surface_point at = surface_at(surface, u, v);
        cr_near_vec3(surface_at(surface, u + 1e-6, v).point, lami_along(at.point, at.du, 1e-6),
                     1e-10);
        cr_near_vec3(surface_at(surface, u, v + 1e-6).point, lami_along(at.point, at.dv, 1e-6),
                     1e-10);
        cr_near(lami_dot(at.normal, lami_normalize(lami_cross(at.du, at.dv))),
                surface->reversed ? -1 : 1, 1e-12);
        const lam_vec3 off = lami_along(at.point, at.normal, test_random_between(&random, -.3, .3));
        const lam_surface_point start = {.u = u + 0.05, .v = v - 0.05};
        lam_surface_point found;
        cr_ok(lam_surface_project(surface, off, i % 2 ? &start : NULL, &found));
        cr_near_vec3(found.point, at.point, 1e-7);
    }
}

Test(exact, no_point_of_a_curve_is_nearer_than_its_projection) {
    const double numbers[] = {0, 0, 0, 1, 3, 3, 3, 0, 0, 0, 1, 1, 3, 0, 2, 2, -3, 1, 1, 3, 0, 0, 1};
    const lam_curve curves[] = {
        {LAM_CURVE_LINE, 0, -1, 2, {1, 0, 0}, {1, 1, 0}},
        {LAM_CURVE_CIRCLE, 0, 5, 9, .axis = {0, 1, 1}, .radius = 2},
        {LAM_CURVE_ELLIPSE, 0, 0, 2 * LAMI_PI, .axis = {0, 0, 1}, .radius = 3, .minor_radius = 1},
        {LAM_CURVE_SPLINE, 0, 0, 3, .spline = {2, 4, 0, 0, numbers}},
        {LAM_CURVE_KERNEL, 0, 0, 12, .evaluate = helix}};
    test_random random = {2};
    for (size_t i = 0; i < 40 * LAMI_COUNT(curves); i++) {
        const lam_curve *curve = &curves[i % LAMI_COUNT(curves)];
        const lam_vec3 point = test_random_point(&random, -5, 5);
        lam_curve_point found;
        cr_ok(lam_curve_project(curve, point, NULL, &found));
        cr_assert(found.t >= curve->first && found.t <= curve->last);
        cr_near_vec3(curve_at(curve, found.t).point, found.point, 1e-12);
        double least = HUGE_VAL;
        for (int step = 0; step <= 300; step++) {
            const double t = curve->first + (curve->last - curve->first) * step / 300;
            least = lami_min(least, lami_distance(curve_at(curve, t).point, point));
        }
        cr_assert(lami_distance(found.point, point) <= least + 1e-9, "case %zu", i);
    }
}

static void check_shape_lies_on_its_geometry(lam_shape *shape) {
    const lam_topology *topology = topology_of(shape);
    const lam_array_data *mesh = lam_array_get_data(topology->triangles);
    for (size_t i = 0; i < 3 * mesh->primitive_count; i += 3) {
        const lam_vec3 a = array_corner(topology->triangles, i);
        const lam_vec3 b = array_corner(topology->triangles, i + 1);
        const lam_vec3 c = array_corner(topology->triangles, i + 2);
        const lam_surface *surface = lam_shape_get_surface(shape, mesh->elements[i / 3]);
        lam_surface_point on;
        cr_ok(lam_surface_project(surface, a, NULL, &on));
        cr_near_vec3(on.point, a, 1e-5);
        cr_ok(lam_surface_project(surface, lami_lerp(a, lami_lerp(b, c, 0.5), 0.6), NULL, &on));
        cr_assert(lami_dot(on.normal, lami_cross(lami_sub(b, a), lami_sub(c, a))) > 0);
    }
    for (uint32_t i = 0; i < topology->edge_count; i++) {
        const lam_curve *curve = lam_shape_get_curve(shape, i);
        const lam_vec3 *points = topology->edge_points + topology->edges[i].first_point;
        const uint32_t last = topology->edges[i].point_count - 1;
        for (uint32_t k = 0; k <= last; k++)
            cr_near_vec3(curve_at(curve, curve->last * k / last).point, points[k], 1e-12);
    }
    cr_assert(!lam_shape_get_surface(shape, topology->face_count));
    cr_assert(!lam_shape_get_curve(shape, topology->edge_count));
}

Test(exact, solids_lie_on_their_surfaces_and_curves) {
    const lam_profile_point vase[] = {{1, 0}, {4, 0, 70}, {5, 3}, {3, 5, -60}, {3, 8}, {2, 8}};
    const lam_profile_point lemon[] = {{0, -2, 100}, {0, 2}};
    lam_shape *shapes[5] = {make_bored_cube()};
    cr_ok(lam_shape_create_revolution(&(lam_profile){vase, 6}, 1, 250, NULL, &shapes[1]));
    cr_ok(lam_shape_create_revolution(&(lam_profile){lemon, 2}, 1, 360, NULL, &shapes[2]));
    cr_ok(lam_shape_create_sphere(3, NULL, &shapes[3]));
    cr_ok(lam_shape_create_cone(3, 0, 4, NULL, &shapes[4]));
    for (size_t i = 0; i < LAMI_COUNT(shapes); i++) {
        check_shape_lies_on_its_geometry(shapes[i]);
        lam_shape_unref(shapes[i]);
    }
}

/* The same shape, described by one who gives no surfaces and curves. */
static lam_shape_desc describe(lam_shape *shape, lam_vec3 *positions) {
    const lam_topology *topology = topology_of(shape);
    const size_t count = 3 * lam_shape_triangle_count(shape);
    for (size_t i = 0; i < count; i++)
        positions[i] = array_corner(topology->triangles, i);
    return *LAM_DESC(lam_shape_desc, .vertex_count = count, .double_positions = &positions->x,
                     .face_count = topology->face_count, .faces = topology->faces,
                     .edge_count = topology->edge_count, .edges = topology->edges,
                     .edge_point_count = topology->edge_point_count,
                     .edge_points = topology->edge_points);
}

Test(exact, planes_cylinders_and_circles_follow_from_the_faces_and_edges) {
    static lam_vec3 positions[2000];
    lam_shape *cube = make_bored_cube();
    const lam_shape_desc desc = describe(cube, positions);
    lam_shape *shape;
    cr_ok(lam_shape_create(&desc, &shape));
    check_shape_lies_on_its_geometry(shape);
    lam_shape_unref(shape);
    lam_shape_unref(cube);
}

static void count_release(void *count) {
    ++*(int *)count;
}

Test(exact, a_shape_copies_splines_refuses_bad_ones_and_releases_its_kernel) {
    double numbers[LAMI_COUNT(half_cylinder_numbers)];
    memcpy(numbers, half_cylinder_numbers, sizeof numbers);
    lam_surface surface = half_cylinder;
    surface.spline.numbers = numbers;
    int releases = 0;
    const lam_shape_desc *desc = LAM_DESC(
        lam_shape_desc, .vertex_count = 3, .positions = (const float[]){2, 0, 0, 0, 2, 0, 0, 2, 3},
        .face_count = 1, .faces = &(lam_face){.triangle_count = 1}, .surfaces = &surface,
        .release_kernel = count_release, .kernel = &releases);
    lam_shape *shape;
    lam_shape *refused;
    cr_ok(lam_shape_create(desc, &shape));
    numbers[3] = 5;
    cr_fails(lam_shape_create(desc, &refused), LAM_ERROR_ARGUMENT);
    cr_assert(strstr(lam_error_message(), "face 0: the knots"));
    cr_near_vec3(surface_at(lam_shape_get_surface(shape, 0), 1, 1).point, lami_vec3(0, 2, 3),
                 1e-14);
    cr_assert(releases == 0);
    lam_shape_unref(shape);
    cr_assert(releases == 1);
}

Test(exact, bad_geometry_and_a_kernel_without_an_answer_are_errors) {
    lam_surface_point on;
    lam_curve_point along;
    cr_fails(lam_surface_evaluate(&(lam_surface){0}, 0, 0, &on), LAM_ERROR_ARGUMENT);
    cr_fails(lam_surface_evaluate(&half_cylinder, (double)NAN, 0, &on), LAM_ERROR_ARGUMENT);
    cr_fails(lam_curve_evaluate(&(lam_curve){LAM_CURVE_LINE, .last = 1}, 0, &along),
             LAM_ERROR_ARGUMENT);
    cr_fails(lam_curve_evaluate(&(lam_curve){LAM_CURVE_SPLINE, .last = 1}, 0, &along),
             LAM_ERROR_ARGUMENT);
    const lam_surface silent = {LAM_SURFACE_KERNEL, .u_last = 1, .v_last = 1, .evaluate = saddle,
                                .user = &on};
    cr_fails(lam_surface_project(&silent, lami_vec3(0, 0, 0), NULL, &on), LAM_ERROR_STATE);
}
