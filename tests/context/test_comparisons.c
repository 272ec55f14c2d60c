#include "tests/support/support.h"

#include <lamina/lamina.h>
#include <math.h>

static lam_object *group(void) {
    lam_object *object;
    cr_ok(lam_object_create_group(&object));
    return object;
}

/* Takes over the shape. */
static lam_object *add_part(lam_object *parent, const char *name, lam_shape *shape, lam_vec3 at) {
    lam_object *part;
    cr_ok(lam_object_create_shape(shape, &part));
    cr_ok(lam_object_set_name(part, name));
    cr_ok(lam_object_set_transform(part, lam_transform_translation(at)));
    cr_ok(lam_object_add_child(parent, part));
    lam_object_unref(part);
    lam_shape_unref(shape);
    return part;
}

static lam_shape *box(lam_vec3 min, lam_vec3 max) {
    lam_shape *shape;
    cr_ok(lam_shape_create_box(min, max, &shape));
    return shape;
}

static lam_shape *cube(void) {
    return box((lam_vec3){0}, (lam_vec3){1, 1, 1});
}

static lam_shape *ball(double radius, double facet_angle) {
    lam_shape *shape;
    cr_ok(lam_shape_create_sphere(radius, LAM_DESC(lam_facet_desc, .facet_angle = facet_angle),
                                  &shape));
    return shape;
}

/* 100 by 40 by 5, with a hole at x = 20 and perhaps another. */
static lam_shape *plate(double second_hole, double facet_angle) {
    const lam_profile_point rim[] = {{0, 0}, {100, 0}, {100, 40}, {0, 40}};
    const lam_profile_point holes[][2] = {{{17, 20, 180}, {23, 20, 180}},
                                          {{second_hole - 3, 20, 180}, {second_hole + 3, 20, 180}}};
    const lam_profile loops[] = {{rim, 4}, {holes[0], 2}, {holes[1], 2}};
    lam_shape *shape;
    cr_ok(lam_shape_create_extrusion(loops, second_hole > 0 ? 3 : 2, 5,
                                     LAM_DESC(lam_facet_desc, .facet_angle = facet_angle), &shape));
    return shape;
}

/* The triangles of a shape alone, with a transform put into their coordinates. Takes it over. */
static lam_shape *bare_mesh(lam_shape *shape, lam_transform transform) {
    const lam_array_data *data = lam_array_get_data(lam_shape_mesh(shape));
    const size_t count = (size_t)3 * data->primitive_count;
    lam_vec3 *points = lam_alloc(count, sizeof *points);
    cr_assert(points);
    for (size_t i = 0; i < count; i++) {
        const float *p = data->positions + (size_t)3 * lam_array_index(data, i);
        points[i] = lam_transform_point(transform,
                                        lam_vec3_add(data->origin, (lam_vec3){p[0], p[1], p[2]}));
    }
    lam_shape *mesh;
    cr_ok(lam_shape_create(
        LAM_DESC(lam_shape_desc, .vertex_count = count, .double_positions = &points->x), &mesh));
    lam_free(points);
    lam_shape_unref(shape);
    return mesh;
}

/* Takes over the trees. */
static lam_comparison *compare(lam_object *before, lam_object *after, double tolerance) {
    lam_comparison *c;
    cr_ok(lam_comparison_create(before, after,
                                LAM_DESC(lam_comparison_desc, .tolerance = tolerance), &c));
    lam_object_unref(before);
    lam_object_unref(after);
    return c;
}

static lam_comparison *compare_shapes(lam_shape *before, lam_shape *after, double tolerance) {
    lam_object *trees[] = {group(), group()};
    add_part(trees[0], "old", before, (lam_vec3){0});
    add_part(trees[1], "new", after, (lam_vec3){0});
    return compare(trees[0], trees[1], tolerance);
}

static size_t count_changes(lam_shape *before, lam_shape *after, double tolerance) {
    lam_comparison *c = compare_shapes(before, after, tolerance);
    const size_t count = lam_comparison_count(c);
    lam_comparison_destroy(c);
    return count;
}

static const lam_topology *topology_of(const lam_object *part) {
    const lam_topology *topology;
    cr_ok(lam_shape_get_topology(lam_object_shape(part), &topology));
    return topology;
}

/* The two broad faces are trimmed, the wall of a hole at `x` is different, and the rest is the
 * same. */
static void expect_hole_changed(const lam_object *part, const uint8_t *faces, double x) {
    const lam_topology *topology = topology_of(part);
    for (uint32_t i = 0; i < topology->face_count; i++) {
        const lam_face *face = &topology->faces[i];
        const bool is_wall =
            face->surface == LAM_SURFACE_CYLINDER && fabs(face->origin.x - x) < 1e-9;
        const bool is_broad = face->surface == LAM_SURFACE_PLANE && fabs(face->direction.z) > 0.5;
        cr_expect_eq(faces[i],
                     is_wall    ? LAM_FACE_DIFFERENT
                     : is_broad ? LAM_FACE_TRIMMED
                                : LAM_FACE_SAME,
                     "face %u", i);
    }
}

Test(comparisons, a_moved_or_lost_hole_marks_its_wall_and_the_faces_around_it) {
    const double places[] = {62, 60.01, 0};
    for (int i = 0; i < 3; i++) {
        lam_comparison *c = compare_shapes(plate(60, 5), plate(places[i], 12), 0);
        cr_assert_eq(lam_comparison_count(c), 1);
        const lam_change *change = lam_comparison_change(c, 0);
        cr_assert_str_eq(lam_change_name(change->kind), "changed");
        expect_hole_changed(change->before, change->faces_before, 60);
        expect_hole_changed(change->after, change->faces_after, places[i]);
        cr_assert_null(lam_comparison_change(c, 1));
        lam_comparison_destroy(c);
    }
}

Test(comparisons, neither_the_meshing_nor_what_is_within_tolerance_counts) {
    cr_expect_eq(count_changes(plate(60, 3), plate(60, 40), 0), 0);
    cr_expect_eq(count_changes(plate(60, 5), plate(60.01, 5), 0.02), 0);
    cr_expect_eq(count_changes(ball(5, 5), ball(5, 20), 0), 0);
    cr_expect_eq(count_changes(ball(5, 5), ball(5.01, 5), 0), 1);
}

Test(comparisons, bare_meshes_go_by_their_triangles) {
    const lam_transform same = lam_transform_identity();
    cr_expect_eq(count_changes(bare_mesh(plate(60, 9), same), bare_mesh(plate(60, 9), same), 0), 0);
    cr_expect_eq(count_changes(plate(60, 9), bare_mesh(plate(60, 9), same), 0.02), 0);
    cr_expect_eq(count_changes(bare_mesh(plate(60, 9), same), bare_mesh(plate(61, 9), same), 0), 1);
    cr_expect_eq(count_changes(bare_mesh(ball(5, 9), same), bare_mesh(ball(5.01, 9), same), 0), 1);
}

Test(comparisons, a_motion_in_the_coordinates_is_found) {
    const lam_transform motion =
        lam_transform_multiply(lam_transform_translation((lam_vec3){7, -3, 20}),
                               lam_transform_rotation((lam_vec3){1, 2, 3}, 0.7));
    lam_comparison *c = compare_shapes(bare_mesh(plate(60, 9), lam_transform_identity()),
                                       bare_mesh(plate(60, 9), motion), 0);
    const lam_change *change = lam_comparison_change(c, 0);
    cr_assert(change && change->kind == LAM_CHANGE_MOVED);
    const lam_vec3 point = {50, 10, 5};
    cr_near_vec3(lam_transform_point(change->motion, point), lam_transform_point(motion, point),
                 1e-3);
    lam_comparison_destroy(c);
}

Test(comparisons, a_scaled_or_mirrored_part_has_changed) {
    const lam_vec3 factors[] = {{2, 2, 2}, {-1, 1, 1}};
    for (int i = 0; i < 2; i++) {
        lam_object *trees[] = {group(), group()};
        add_part(trees[0], "a", plate(60, 9), (lam_vec3){0});
        cr_ok(lam_object_set_transform(add_part(trees[1], "a", plate(60, 9), (lam_vec3){0}),
                                       lam_transform_scaling(factors[i])));
        lam_comparison *c = compare(trees[0], trees[1], 0);
        cr_assert_eq(lam_comparison_count(c), 1);
        cr_expect_eq(lam_comparison_change(c, 0)->kind, LAM_CHANGE_CHANGED);
        lam_comparison_destroy(c);
    }
}

Test(comparisons, a_part_that_is_scaled_flat_has_changed_unless_it_was_so_before) {
    const lam_vec3 factors[] = {{1, 1, 0}, {0, 0, 0}};
    for (int i = 0; i < 6; i++) {
        const int flat_sides = 1 + i / 2; /* A bit for each revision. */
        lam_object *trees[] = {group(), group()};
        for (int side = 0; side < 2; side++) {
            lam_object *part = add_part(trees[side], "a", plate(60, 9), (lam_vec3){0});
            if (flat_sides >> side & 1)
                cr_ok(lam_object_set_transform(part, lam_transform_scaling(factors[i % 2])));
        }
        lam_comparison *c = compare(trees[0], trees[1], 0);
        cr_assert_eq(lam_comparison_count(c), flat_sides == 3 ? 0 : 1, "case %d", i);
        if (flat_sides != 3)
            cr_expect_eq(lam_comparison_change(c, 0)->kind, LAM_CHANGE_CHANGED, "case %d", i);
        lam_object *former;
        cr_ok(lam_comparison_mark(c, &former));
        lam_object_unref(former);
        lam_comparison_destroy(c);
    }
}

/* Of a row of bolts, listed backward in the new tree, one moves. */
static void make_revisions(lam_object *trees[2], int bolts) {
    lam_shape *bolt = cube();
    for (int side = 0; side < 2; side++) {
        trees[side] = group();
        for (int i = 0; i < bolts; i++) {
            const int place = side ? bolts - 1 - i : i;
            add_part(trees[side], "bolt", lam_shape_ref(bolt),
                     (lam_vec3){2.0 * place, side && place == 1 ? 0.5 : 0, 0});
        }
        add_part(trees[side], side ? "renamed" : "block",
                 box((lam_vec3){0, 5, 0}, (lam_vec3){3, 6, 1}), (lam_vec3){0});
        add_part(trees[side], "tower", box((lam_vec3){0}, (lam_vec3){2, 2, 4.0 + side}),
                 (lam_vec3){0, 9, 0});
        add_part(trees[side], side ? "nut" : "pin", cube(), (lam_vec3){9, 9, 3.0 * side});
    }
    lam_shape_unref(bolt);
}

Test(comparisons, parts_are_paired_by_place_and_then_by_name) {
    lam_object *trees[2];
    make_revisions(trees, 3000);
    lam_comparison *c = compare(trees[0], trees[1], 0);
    const char *names[] = {"bolt", "tower", "nut", "pin"};
    const lam_change_kind kinds[] = {LAM_CHANGE_MOVED, LAM_CHANGE_CHANGED, LAM_CHANGE_ADDED,
                                     LAM_CHANGE_REMOVED};
    cr_assert_eq(lam_comparison_count(c), 4);
    for (size_t i = 0; i < 4; i++) {
        const lam_change *change = lam_comparison_change(c, i);
        cr_expect_eq(change->kind, kinds[i]);
        cr_expect_str_eq(lam_object_name(change->after ? change->after : change->before), names[i]);
        cr_near_vec3(lam_transform_point(change->motion, (lam_vec3){0}),
                     ((lam_vec3){0, i ? 0 : 0.5, 0}), 1e-12);
    }
    lam_comparison_destroy(c);
}

Test(comparisons, marking_colours_the_changes_and_gives_what_was_there) {
    lam_object *trees[2];
    make_revisions(trees, 3);
    lam_object *after = lam_object_ref(trees[1]);
    lam_comparison *c = compare(trees[0], trees[1], 0);
    lam_object *former;
    cr_ok(lam_comparison_mark(c, &former));
    cr_expect_eq(lam_object_child_count(former), 3);
    cr_near(lam_object_box(lam_object_first_child(former)).min.y, 0, 1e-9);
    cr_expect_gt(lam_object_transparency(lam_object_first_child(after)), 0.5);
    const lam_color added = lam_object_color(lam_comparison_change(c, 2)->after);
    cr_expect(added.g > 2 * added.r);
    lam_object *tower = lam_comparison_change(c, 1)->after;
    const lam_topology *topology = topology_of(tower);
    for (uint32_t i = 0; i < topology->face_count; i++) {
        const lam_color color =
            lam_object_element_color(tower, LAM_OWNER_FACE, topology->faces[i].id);
        const double up = topology->faces[i].direction.z;
        cr_expect_eq(color.a > 0, up > -0.5);
        cr_expect_eq(color.r > 0.9 && color.b<0.1, up> 0.5);
    }
    lam_object_unref(former);

    lam_shape *other = cube();
    cr_ok(lam_object_set_shape(tower, other, NULL, NULL));
    cr_fails(lam_comparison_mark(c, &former), LAM_ERROR_STATE);
    lam_shape_unref(other);
    lam_comparison_destroy(c);
    lam_object_unref(after);
}

Test(comparisons, survive_bad_arguments_and_lack_of_memory, .init = test_watch_allocations) {
    lam_object *trees[2];
    make_revisions(trees, 40);
    lam_comparison *c = NULL;
    cr_fails(lam_comparison_create(trees[0], NULL, NULL, &c), LAM_ERROR_ARGUMENT);
    cr_fails(lam_comparison_create(trees[0], trees[1],
                                   LAM_DESC(lam_comparison_desc, .tolerance = NAN), &c),
             LAM_ERROR_ARGUMENT);
    cr_ok(lam_comparison_create(trees[0], trees[1], NULL, &c));
    lam_comparison_destroy(c);
    const size_t blocks = test_live_blocks();
    for (size_t i = 1;; i++) {
        test_fail_allocation(i);
        const lam_status status = lam_comparison_create(trees[0], trees[1], NULL, &c);
        cr_assert(status == LAM_OK ? lam_comparison_count(c) == 4 : status == LAM_ERROR_MEMORY);
        lam_comparison_destroy(c);
        cr_assert_eq(test_live_blocks(), blocks);
        if (!test_allocation_failed())
            break;
    }
    test_fail_allocation(0);
    lam_object_unref(trees[0]);
    lam_object_unref(trees[1]);
}
