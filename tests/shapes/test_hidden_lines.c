#include "shape/hidden/drawing.h"
#include "tests/shapes/helpers.h"

#include <lamina/camera.h>
#include <lamina/drawing.h>

static lam_drawing *draw(lam_drawing_desc desc, lam_vec3 eye, lam_projection projection) {
    lam_camera *camera = NULL;
    cr_ok(lam_camera_create(&camera));
    cr_ok(lam_camera_set_projection(camera, projection));
    cr_ok(lam_camera_look_at(camera, eye, lami_vec3(0, 0, 0), lami_vec3(0, 0, 1)));
    desc.struct_size = sizeof(desc);
    desc.camera = camera;
    lam_drawing *drawing = NULL;
    cr_ok(lam_drawing_create(&desc, &drawing));
    lam_camera_destroy(camera);
    return drawing;
}

static lam_drawing *draw_pair(lam_shape *a, lam_shape *b, lam_vec3 eye, lam_projection projection) {
    const lam_placed_shape parts[] = {{a, lami_identity()}, {b, lami_identity()}};
    lam_drawing *drawing =
        draw((lam_drawing_desc){.parts = parts, .part_count = b ? 2 : 1}, eye, projection);
    lam_shape_unref(a);
    lam_shape_unref(b);
    return drawing;
}

static size_t count_lines(const lam_drawing *drawing, lam_line_source source, bool visible) {
    size_t count = 0;
    for (size_t i = 0; i < drawing->line_count; i++)
        count += drawing->lines[i].source == source && drawing->lines[i].visible == visible;
    return count;
}

static double visible_length(const lam_drawing *drawing, lam_line_source source) {
    double length = 0;
    for (size_t i = 0; i < drawing->line_count; i++) {
        const lam_drawing_line *line = &drawing->lines[i];
        const lam_vec3 *points = &drawing->points[line->first_point];
        for (uint32_t k = 1; line->visible && line->source == source && k < line->point_count; k++)
            length += lami_distance(points[k - 1], points[k]);
    }
    return length;
}

static lam_shape *make_cube(void) {
    return make_box(lami_vec3(-1, -1, -1), lami_vec3(1, 1, 1));
}

static lam_shape *make_wire(lam_vec3 from, lam_vec3 to) {
    lam_shape *shape = NULL;
    const lam_edge edge = {.point_count = 2, .edge_class = LAM_EDGE_FREE};
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .edge_count = 1, .edges = &edge,
                                    .edge_point_count = 2, .edge_points = (lam_vec3[]){from, to}),
                           &shape));
    return shape;
}

Test(hidden_lines, an_isometric_cube_has_9_visible_and_3_hidden_edges) {
    lam_shape *cube = make_cube();
    const lam_transform placements[] = {lami_identity(), lam_transform_scaling(lami_vec3(-1, 1, 1)),
                                        lam_transform_translation(lami_vec3(1e9, -1e9, 1e9))};
    for (size_t i = 0; i < 5; i++) {
        const lam_placed_shape part = {cube, placements[i % 3]};
        lam_drawing *drawing =
            draw((lam_drawing_desc){.parts = &part, .part_count = 1}, lami_vec3(5, -5, 5),
                 i < 3 ? LAM_ORTHOGRAPHIC : LAM_PERSPECTIVE);
        cr_assert_eq(count_lines(drawing, LAM_FROM_EDGE, true), 9);
        cr_assert_eq(count_lines(drawing, LAM_FROM_EDGE, false), 3);
        lam_drawing_destroy(drawing);
    }
    lam_shape_unref(cube);
}

/* The wire is the first part, so its lines come first. */
static void check_split(lam_drawing *drawing, lam_vec3 from, lam_vec3 to) {
    const lam_drawing_line *lines = drawing->lines;
    cr_assert(lines[0].visible && !lines[1].visible && lines[2].visible);
    cr_assert(lines[2].part == 0 && lines[3].part == 1);
    cr_near_vec3(drawing->points[lines[1].first_point], from, 1e-5);
    cr_near_vec3(drawing->points[lines[2].first_point], to, 1e-5);
    lam_drawing_destroy(drawing);
}

Test(hidden_lines, an_edge_splits_where_it_goes_behind_or_through_a_part) {
    const lam_vec3 eye = {0, -5, 0};
    const lam_vec3 left = {-4, 3, 0};
    const lam_vec3 right = {4, 3, 0};
    check_split(draw_pair(make_wire(left, right), make_cube(), eye, LAM_ORTHOGRAPHIC),
                lami_vec3(-1, 3, 0), lami_vec3(1, 3, 0));
    check_split(draw_pair(make_wire(left, right), make_cube(), eye, LAM_PERSPECTIVE),
                lami_vec3(-2, 3, 0), lami_vec3(2, 3, 0));
    check_split(draw_pair(make_wire(lami_vec3(-2, -1.5, 0), lami_vec3(2, -0.5, 0)), make_cube(),
                          eye, LAM_ORTHOGRAPHIC),
                lami_vec3(0, -1, 0), lami_vec3(1, -0.75, 0));
}

Test(hidden_lines, a_thin_wall_hides_however_far_away_another_part_is) {
    lam_placed_shape parts[] = {
        {make_cube(), lami_identity()},
        {make_box(lami_vec3(-0.98, -0.98, -0.98), lami_vec3(0.98, 0.98, 0.98)), lami_identity()},
        {make_cube(), lami_identity(), .occluder_only = true}};
    for (int power = 2; power <= 14; power += 3) {
        parts[2].transform = lam_transform_translation(lami_vec3(-pow(10, power), 0, 0));
        for (int i = 0; i < 2; i++) {
            lam_drawing *drawing = draw((lam_drawing_desc){.parts = parts, .part_count = 3},
                                        lami_vec3(5, 6, 7), i ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC);
            cr_near(visible_length(drawing, LAM_FROM_EDGE), 9 * 2, 1e-3);
            lam_drawing_destroy(drawing);
        }
    }
    for (size_t i = 0; i < LAMI_COUNT(parts); i++)
        lam_shape_unref(parts[i].shape);
}

Test(hidden_lines, a_cylinder_has_two_silhouettes_and_no_seam) {
    lam_drawing *drawing =
        draw_pair(make_cylinder(1, 3), NULL, lami_vec3(9, 1, 4), LAM_ORTHOGRAPHIC);
    cr_assert_eq(count_lines(drawing, LAM_FROM_SILHOUETTE, true), 2);
    cr_assert_eq(count_lines(drawing, LAM_FROM_SILHOUETTE, false), 0);
    cr_near(visible_length(drawing, LAM_FROM_SILHOUETTE), 6, 1e-5);
    cr_near(visible_length(drawing, LAM_FROM_EDGE), 3 * LAMI_PI, 0.01);
    lam_drawing_destroy(drawing);
}

Test(hidden_lines, a_bore_stays_unbroken_around_a_shaft_with_other_facets) {
    lam_shape *shaft = NULL;
    cr_ok(lam_shape_create_cylinder(5, 30, LAM_DESC(lam_facet_desc, .facet_angle = 11), &shaft));
    lam_drawing *drawing =
        draw_pair(make_bored_cube(), shaft, lami_vec3(-9, 1, 6), LAM_ORTHOGRAPHIC);
    size_t pieces = 0;
    for (size_t i = 0; i < drawing->line_count; i++) {
        const lam_vec3 start = drawing->points[drawing->lines[i].first_point];
        pieces +=
            drawing->lines[i].visible && drawing->lines[i].part == 0 && hypot(start.x, start.y) < 6;
    }
    cr_assert_eq(pieces, 1);
    lam_drawing_destroy(drawing);
}

Test(hidden_lines, a_corner_cut_is_outlined_and_its_caps_hide) {
    const lam_placed_shape part = {make_cube(), lami_identity()};
    const lam_clip_plane corner[] = {{{-1, 0, 0, 0}}, {{0, 1, 0, 0}, true}, {{0, 0, -1, 0}, true}};
    lam_drawing *drawing = draw(
        (lam_drawing_desc){
            .parts = &part, .part_count = 1, .clip_planes = corner, .clip_plane_count = 3},
        lami_vec3(5, -6, 7), LAM_ORTHOGRAPHIC);
    cr_near(visible_length(drawing, LAM_FROM_SECTION), 9, 1e-3);
    cr_near(visible_length(drawing, LAM_FROM_EDGE), 15, 1e-3);
    lam_drawing_destroy(drawing);
    lam_shape_unref(part.shape);
}

static bool ray_hits(lam_vec3 from, lam_vec3 toward, const lam_placed_shape *part) {
    const lam_array *mesh = lam_shape_mesh(part->shape);
    for (size_t i = 0; i < 3 * lam_shape_triangle_count(part->shape); i += 3) {
        lam_vec3 p[3];
        for (size_t k = 0; k < 3; k++)
            p[k] = lami_sub(lam_transform_point(part->transform, array_corner(mesh, i + k)), from);
        const lam_vec3 normal = lami_cross(lami_sub(p[1], p[0]), lami_sub(p[2], p[0]));
        const double t = lami_dot(normal, p[0]) / lami_dot(normal, toward);
        int turns = 0;
        for (size_t k = 0; k < 3; k++)
            turns += lami_dot(lami_cross(p[k], p[(k + 1) % 3]), toward) > 0;
        if (turns % 3 == 0 && t > 1e-9 && t < 1)
            return true;
    }
    return false;
}

Test(hidden_lines, agree_with_rays_cast_through_random_boxes) {
    test_random random = {5};
    lam_shape *cube = make_cube();
    size_t wrong = 0;
    size_t total = 0;
    for (int round = 0; round < 20; round++) {
        lam_placed_shape parts[6];
        for (size_t i = 0; i < LAMI_COUNT(parts); i++) {
            const lam_transform turn = lam_transform_rotation(test_random_point(&random, -1, 1), 1);
            parts[i] = (lam_placed_shape){
                cube, lam_transform_multiply(
                          lam_transform_translation(test_random_point(&random, -2, 2)), turn)};
        }
        const lam_vec3 eye = lami_scale(lami_normalize(test_random_point(&random, -1, 1)), 9);
        lam_drawing *drawing = draw((lam_drawing_desc){.parts = parts, .part_count = 6}, eye,
                                    round % 2 ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC);
        for (size_t i = 0; i < drawing->line_count; i++, total++) {
            const lam_vec3 *ends = &drawing->points[drawing->lines[i].first_point];
            const lam_vec3 p = lami_lerp(ends[0], ends[1], test_random_between(&random, 0.1, 0.9));
            bool hit = false;
            for (size_t k = 0; k < LAMI_COUNT(parts); k++)
                hit = hit ||
                      ray_hits(p, round % 2 ? lami_sub(eye, p) : lami_scale(eye, 2), &parts[k]);
            wrong += hit == drawing->lines[i].visible;
        }
        lam_drawing_destroy(drawing);
    }
    cr_assert_gt(total, 1500);
    cr_assert_eq(wrong, 0, "%zu of %zu", wrong, total);
    lam_shape_unref(cube);
}

/* Counts the segments at a random point of which a ray disagrees with the drawing. */
static size_t count_wrong(const lam_drawing *drawing, const lam_drawing_desc *desc, lam_vec3 eye,
                          bool is_perspective, test_random *random) {
    size_t wrong = 0;
    for (const lam_drawing_line *l = drawing->lines; l < drawing->lines + drawing->line_count;
         l++) {
        const lam_vec3 *ends =
            &drawing->points[l->first_point + test_random_below(random, l->point_count - 1)];
        const lam_vec3 p = lami_lerp(ends[0], ends[1], test_random_between(random, 0.1, 0.9));
        const lam_vec3 toward = is_perspective ? lami_sub(eye, p) : lami_scale(eye, 50);
        bool hit = false;
        for (size_t k = 0; k < desc->part_count && !hit; k++)
            hit = ray_hits(lami_along(p, lami_normalize(toward), 1e-4), toward, &desc->parts[k]);
        /* The near plane takes away what would hide a point that is level with the eye. */
        const bool is_level = is_perspective && lami_dot(toward, lami_normalize(eye)) < 0.01;
        wrong += !is_level && hit == l->visible;
    }
    return wrong;
}

/* A plate of `side` by `side` square holes, which is one part with long rows of small triangles. */
static lam_shape *make_grille(uint32_t side) {
    const size_t count = (size_t)side * side + 1;
    lam_profile *loops = lam_alloc(count, sizeof(*loops));
    lam_profile_point(*points)[4] = lam_alloc(count, sizeof(*points));
    cr_assert(loops && points);
    for (size_t i = 0; i < count; i++) {
        const size_t row = i / side;
        const bool is_rim = i + 1 == count;
        const double x = is_rim ? 0 : (double)(i % side) + 0.5 - side / 2.0;
        const double y = is_rim ? 0 : (double)row + 0.5 - side / 2.0;
        const double r = is_rim ? side / 2.0 : 0.3;
        memcpy(
            points[i],
            (lam_profile_point[]){{x - r, y - r}, {x + r, y - r}, {x + r, y + r}, {x - r, y + r}},
            sizeof(*points));
        loops[i] = (lam_profile){points[i], 4};
    }
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_extrusion(loops, count, 0.2, NULL, &shape));
    lam_free(loops);
    lam_free(points);
    return shape;
}

Test(hidden_lines, agree_with_rays_through_mirrored_grilles_with_the_eye_among_them) {
    test_random random = {8};
    lam_shape *grille = make_grille(4);
    size_t wrong = 0;
    size_t total = 0;
    for (int round = 0; round < 6; round++) {
        lam_placed_shape parts[5];
        for (size_t i = 0; i < LAMI_COUNT(parts); i++) {
            const lam_transform turn =
                lam_transform_multiply(lam_transform_rotation(test_random_point(&random, -1, 1), 1),
                                       lam_transform_scaling(lami_vec3(i % 2 ? -1 : 1.5, 1, 1)));
            parts[i] = (lam_placed_shape){
                grille, lam_transform_multiply(
                            lam_transform_translation(test_random_point(&random, -1, 1)), turn)};
        }
        const lam_vec3 eye = lami_scale(lami_normalize(test_random_point(&random, -1, 1)), 2.5);
        const lam_drawing_desc desc = {.parts = parts, .part_count = LAMI_COUNT(parts)};
        lam_drawing *drawing = draw(desc, eye, round % 3 ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC);
        wrong += count_wrong(drawing, &desc, eye, round % 3, &random);
        total += drawing->line_count;
        lam_drawing_destroy(drawing);
    }
    cr_assert_gt(total, 5000);
    cr_assert_leq(wrong, total / 2000, "%zu of %zu", wrong, total); /* Rays may graze. */
    lam_shape_unref(grille);
}

static double count_steps(const lam_placed_shape *parts, size_t count) {
    lam_camera *camera = NULL;
    lam_drawing *drawing = NULL;
    uint64_t work = 0;
    cr_ok(lam_camera_create(&camera));
    cr_ok(lam_camera_look_at(camera, lami_vec3(500, -600, 700), lami_vec3(0, 0, 0),
                             lami_vec3(0, 0, 1)));
    cr_ok(lami_drawing_create(
        LAM_DESC(lam_drawing_desc, .parts = parts, .part_count = count, .camera = camera), NULL,
        &work, &drawing));
    cr_assert(drawing->line_count >= 12 * count && work > drawing->line_count);
    lam_drawing_destroy(drawing);
    lam_camera_destroy(camera);
    return (double)work;
}

Test(hidden_lines, ten_times_the_holes_or_parts_take_at_most_fifteen_times_the_steps) {
    static lam_placed_shape parts[13 * 13 * 13];
    double steps[2][2];
    lam_shape *cube = make_cube();
    for (int size = 0; size < 2; size++) {
        const lam_placed_shape plate = {make_grille(size ? 38 : 12), lami_identity()};
        steps[0][size] = count_steps(&plate, 1);
        lam_shape_unref(plate.shape);
        const size_t side = size ? 13 : 6;
        for (size_t i = 0; i < side * side * side; i++) {
            const size_t cell[] = {i % side, i / side % side, i / side / side};
            parts[i] = (lam_placed_shape){
                cube, lam_transform_translation(lami_scale(
                          lami_vec3((double)cell[0], (double)cell[1], (double)cell[2]), 3))};
        }
        steps[1][size] = count_steps(parts, side * side * side);
    }
    for (size_t i = 0; i < 2; i++)
        cr_assert_leq(steps[i][1], 15 * steps[i][0], "%.1f times", steps[i][1] / steps[i][0]);
    lam_shape_unref(cube);
}
