/* What objects take from their place in a tree, and how trees that refer to themselves end. */
#include "tests/context/viewer.h"

static lam_object *new_group(void) {
    lam_object *group = NULL;
    cr_ok(lam_object_create_group(&group));
    return group;
}

/* Leaves the only reference with the parent. */
static lam_object *adopt(lam_object *parent, lam_object *child) {
    cr_ok(lam_object_add_child(parent, child));
    lam_object_unref(child);
    return child;
}

static lam_object *new_cube(double x) {
    lam_shape *shape = NULL;
    lam_object *cube = NULL;
    cr_ok(lam_shape_create_box((lam_vec3){x - 10, -10, -10}, (lam_vec3){x + 10, 10, 10}, &shape));
    cr_ok(lam_object_create_shape(shape, &cube));
    lam_shape_unref(shape);
    return cube;
}

static lam_object *new_instance(lam_object *original) {
    lam_object *instance = NULL;
    cr_ok(lam_object_create_instance(original, &instance));
    return instance;
}

static lam_vec3 place_of(const lam_object *object) {
    return lam_transform_point(lam_object_world_transform(object), (lam_vec3){0, 0, 0});
}

static bool middle_shows(test_viewer *viewer) {
    const bool shows = viewer_ink_box(viewer).width > 0;
    cr_assert_eq(viewer_pick(viewer, VIEWER_WIDTH / 2, VIEWER_HEIGHT / 2) != NULL, shows);
    return shows;
}

VIEWER_TEST(trees, a_child_is_hidden_in_a_view_for_as_long_as_it_is_in_a_hidden_group) {
    lam_object *group = new_group();
    viewer_show(viewer, group);
    cr_ok(lam_object_set_hidden_in(group, viewer->f.view, true));
    lam_object *branch = new_group();
    lam_object *cube = adopt(branch, new_cube(0));
    adopt(group, branch);
    cr_assert(!middle_shows(viewer) && lam_object_is_hidden_in(cube, viewer->f.view));
    cr_ok(lam_object_detach(branch));
    cr_assert(middle_shows(viewer));
    cr_ok(lam_object_add_child(group, branch));
    cr_assert_not(middle_shows(viewer));
    cr_ok(lam_object_set_hidden_in(cube, viewer->f.view, true));
    cr_ok(lam_object_detach(branch));
    cr_assert_not(middle_shows(viewer), "it was hidden for its own sake too");
    cr_ok(lam_object_set_hidden_in(lam_context_defaults(viewer->context), viewer->f.view, true));
    viewer_show(viewer, new_cube(0));
    cr_assert_not(middle_shows(viewer));
}

static void move_to(lam_object *object, double x) {
    cr_ok(lam_object_set_transform(object, lam_transform_translation((lam_vec3){x, 0, 0})));
}

VIEWER_TEST(trees, an_object_keeps_its_own_transform_as_it_gains_and_loses_a_parent) {
    for (int i = 0; i < 8; i++) {
        const bool is_shown = i & 1;
        const double before = i & 2 ? 5 : 0;
        const double after = i & 4 ? 7 : before;
        lam_object *parent = new_group();
        lam_object *child = new_group();
        move_to(parent, 100);
        move_to(child, before);
        cr_ok(lam_context_display(viewer->context, child));
        cr_ok(lam_context_remove(viewer->context, child));
        if (is_shown)
            cr_ok(lam_context_display(viewer->context, child));
        cr_ok(lam_object_add_child(parent, child));
        cr_near(place_of(child).x, 100 + before, 0);
        move_to(child, after);
        move_to(parent, 200);
        cr_near(place_of(child).x, 200 + after, 0);
        cr_near(lam_object_transform(child).m[0][3], after, 0);
        cr_ok(lam_object_detach(child));
        cr_near(place_of(child).x, after, 0);
        lam_object_unref(child);
        lam_object_unref(parent);
    }
}

Test(trees, an_explosion_moves_parts_and_leaves_annotations_on_their_parents) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *top = new_group();
    lam_object *part = adopt(top, new_cube(-30));
    lam_object *other = adopt(top, new_cube(30));
    lam_object *dimension = NULL;
    lam_object *line = NULL;
    cr_ok(lam_dimension_create(
        LAM_DESC(lam_dimension_desc, .to = {10, 0, 0}, .offset = {0, -60, 0}), &dimension));
    cr_ok(lam_line_create(LAM_DESC(lam_line_desc, .from = {0, 70, 0}, .to = {90, 70, 0}), &line));
    adopt(part, dimension);
    adopt(top, line);
    viewer_show(&viewer, top);
    fixture_draw(&viewer.f);
    cr_ok(lam_object_set_explosion(top, 1));
    cr_near_vec3(place_of(part), lami_vec3(-30, 0, 0), 1e-9);
    cr_near_vec3(place_of(dimension), place_of(part), 1e-9);
    cr_near_vec3(place_of(line), lami_vec3(0, 0, 0), 1e-9);
    cr_near_vec3(place_of(other), lami_vec3(30, 0, 0), 1e-9);
    cr_ok(lam_object_detach(other));
    cr_near_vec3(place_of(other), lami_vec3(0, 0, 0), 1e-9);
    viewer_close(&viewer);
}

Test(trees, a_manipulator_sits_on_a_persistent_object_or_a_datum) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *axes = NULL;
    lam_object *manipulator = NULL;
    cr_ok(lam_trihedron_create(LAM_DESC(lam_trihedron_desc, .origin = {60, 40, 5}), &axes));
    cr_ok(lam_object_set_transform(axes, lam_transform_translation((lam_vec3){1, 2, 3})));
    viewer_show(&viewer, axes);
    cr_ok(lam_manipulator_create(NULL, &manipulator));
    cr_ok(lam_manipulator_attach(manipulator, &axes, 1));
    cr_near_vec3(place_of(manipulator), lami_vec3(61, 42, 8), 1e-9);
    lam_object *plane = NULL;
    cr_ok(lam_plane_create(
        LAM_DESC(lam_plane_desc, .center = {-30, 20, 7}, .normal = {0, 0, 1}, .width = 10),
        &plane));
    viewer_show(&viewer, plane);
    cr_ok(lam_manipulator_attach(manipulator, &plane, 1));
    cr_near_vec3(place_of(manipulator), lami_vec3(-30, 20, 7), 1e-5);
    lam_object_unref(manipulator);
    viewer_close(&viewer);
}

Test(trees, an_instance_or_a_manipulator_below_what_it_refers_to_is_freed_with_it) {
    test_watch_allocations();
    lam_object *part = new_cube(0);
    lam_object *manipulator = NULL;
    cr_ok(lam_manipulator_create(NULL, &manipulator));
    cr_ok(lam_manipulator_attach(manipulator, &part, 1));
    lam_object *instance = adopt(part, new_instance(part));
    adopt(part, manipulator);
    lam_object_ref(instance);
    lam_object_unref(part);
    cr_assert(lam_object_parent(instance) == part && lam_object_child_count(part) == 2);
    lam_context *context = NULL;
    cr_ok(lam_context_create(NULL, &context));
    cr_ok(lam_context_display(context, instance));
    lam_object_unref(instance);
    cr_assert_eq(lam_context_object_count(context), 3);
    lam_context_destroy(context);
    cr_assert_eq(test_live_blocks(), 0);
}

Test(trees, random_tangles_of_instances_live_while_they_are_held_and_no_longer) {
    enum { COUNT = 8 };
    test_watch_allocations();
    for (uint64_t seed = 0; seed < 300; seed++) {
        test_random random = {seed};
        lam_object *held[COUNT];
        for (uint32_t i = 0; i < COUNT; i++) {
            held[i] = i > 1 && test_random_below(&random, 2)
                          ? new_instance(held[test_random_below(&random, i)])
                          : new_group();
            cr_ok(lam_object_set_line_width(held[i], 1 + i));
            lam_object *parent = held[test_random_below(&random, i + 1)];
            if (parent != held[i] && test_random_below(&random, 4))
                cr_ok(lam_object_add_child(parent, held[i]));
        }
        size_t children[COUNT];
        for (uint32_t i = 0; i < COUNT; i++)
            children[i] = lam_object_child_count(held[i]);
        for (uint32_t left = COUNT; left > 0; left--) {
            for (uint32_t i = 0; i < left; i++)
                cr_assert_eq(lam_object_child_count(held[i]), children[i]);
            const uint32_t dropped = test_random_below(&random, left);
            lam_object_unref(held[dropped]);
            held[dropped] = held[left - 1];
            children[dropped] = children[left - 1];
        }
        cr_assert_eq(test_live_blocks(), 0, "seed %d", (int)seed);
    }
}

Test(trees, metals_and_bare_clouds_ask_for_the_shading_that_shows_them) {
    lam_object *root = new_group();
    lam_object *cube = adopt(adopt(root, new_group()), new_cube(0));
    lam_effects effects = LAM_INIT(lam_effects);
    cr_ok(lam_object_suggest_effects(root, &effects));
    cr_assert(effects.shading != LAM_SHADING_PBR && effects.eye_dome == 0);

    lam_shape *points = NULL;
    lam_object *cloud = NULL;
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = 1,
                                    .positions = (float[]){1, 2, 3}, .point_cloud = true),
                           &points));
    cr_ok(lam_object_create_shape(points, &cloud));
    adopt(root, cloud);
    cr_ok(lam_object_set_material(cube, LAM_DESC(lam_material, .metallic = 1)));
    cr_ok(lam_object_suggest_effects(root, &effects));
    cr_assert(effects.shading == LAM_SHADING_PBR && effects.eye_dome == 1);
    cr_assert_eq(lam_object_suggest_effects(NULL, &effects), LAM_ERROR_ARGUMENT);
    lam_shape_unref(points);
    lam_object_unref(root);
}
