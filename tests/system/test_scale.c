/* What only shows at length: very deep trees, and memory over many cycles or many parts. */
#include "tests/system/world.h"

enum { DEPTH = 100000, CYCLES = 10000, WARM_CYCLES = 1000 };

/* Bytes that malloc may add by rounding. It is less than one for each cycle. */
enum { SLACK = 2048 };

static lam_context *context;
static lam_view *view;

static void open_view(void) {
    world_start();
    cr_ok(lam_software_driver_create(NULL, &world.drivers[0]));
    cr_ok(lam_target_create(world.drivers[0], LAM_DESC(lam_target_desc, .width = 16, .height = 16),
                            &world.targets[0]));
    cr_ok(lam_context_create(NULL, &world.contexts[0]));
    cr_ok(lam_view_create(lam_context_scene(world.contexts[0]), world.targets[0], &world.views[0]));
    context = world.contexts[0];
    view = world.views[0];
    cr_ok(lam_camera_set_height(lam_view_camera(view), 4));
    cr_ok(lam_shape_create_box((lam_vec3){-1, -1, -1}, (lam_vec3){1, 1, 1}, &world.shapes[0]));
}

static void close_view(void) {
    cr_ok(world_check());
    world_close(&(test_random){0});
    cr_assert_eq(test_live_blocks(), 0);
}

/* Each level is one unit along X from its parent. */
static lam_object *make_chain(lam_object *leaf) {
    lam_object *top = lam_object_ref(leaf);
    for (int level = 1; level < DEPTH; level++) {
        lam_object *parent;
        cr_ok(lam_object_create_group(&parent));
        cr_ok(lam_object_set_transform(top, lam_transform_translation((lam_vec3){1, 0, 0})));
        cr_ok(lam_object_add_child(parent, top));
        lam_object_unref(top);
        top = parent;
    }
    return top;
}

static lam_object *object_in_the_middle(void) {
    lam_hit hit = LAM_INIT(lam_hit);
    cr_ok(lam_view_fit(view, 0));
    cr_ok(lam_view_redraw(view));
    cr_ok(lam_context_pick(context, view, 8, 8, NULL, &hit));
    return hit.object;
}

Test(scale, a_tree_100000_deep_is_shown_picked_edited_and_freed, .timeout = 300) {
    open_view();
    cr_ok(lam_object_create_shape(world.shapes[0], &world.objects[0]));
    lam_object *leaf = world.objects[0];
    lam_object *root = world.objects[1] = make_chain(leaf);
    cr_fails(lam_object_add_child(leaf, root), LAM_ERROR_STATE);
    cr_ok(lam_context_display(context, root));
    cr_near(lam_object_box(root).max.x, DEPTH, 1e-6);
    cr_assert_eq(object_in_the_middle(), leaf);

    lam_object_set_picked_whole(root, true);
    cr_ok(lam_context_hover_at(context, view, 8, 8, NULL));
    cr_ok(lam_context_select_at(context, view, 8, 8, NULL, LAM_SCHEME_ADD));
    cr_assert(lam_selection_contains(lam_context_selection(context), lam_object_owner(root)));
    cr_ok(lam_selection_isolate(lam_context_selection(context)));
    cr_ok(lam_object_set_color(root, lam_rgb(0xFF0000)));
    cr_near(lam_object_color(leaf).g, 0, 0);
    cr_ok(lam_object_set_transform(root, lam_transform_translation((lam_vec3){-DEPTH, 0, 0})));
    cr_ok(lam_object_set_explosion(root, 1));
    cr_assert_eq(object_in_the_middle(), root);

    cr_ok(lam_object_create_instance(root, &world.objects[2]));
    cr_ok(lam_context_display(context, world.objects[2]));
    cr_assert_eq(lam_context_object_count(context), 2 * DEPTH);
    cr_ok(lam_context_remove(context, root));
    cr_assert_eq(object_in_the_middle(), world.objects[2]);
    close_view();
}

/* Nothing is the same as in an earlier cycle, so a cache that never forgets shows too. */
static void cycle(uint32_t number) {
    lam_shape *shape;
    lam_object *part;
    cr_ok(
        lam_shape_create_box((lam_vec3){-1, -1, -1}, (lam_vec3){1, 1, 1 + number * 1e-5}, &shape));
    cr_ok(lam_context_display_shape(context, shape, &part));
    lam_shape_unref(shape);
    cr_ok(lam_object_set_color(part, lam_rgb(number)));
    cr_ok(lam_object_set_id(part, 1 + number));
    if (number % 4 == 0) {
        cr_ok(lam_context_hover_at(context, view, 8, 8, NULL));
        cr_ok(lam_context_select_at(context, view, 8, 8, NULL, LAM_SCHEME_ADD));
        cr_ok(lam_view_redraw(view));
    }
    cr_ok(lam_context_remove(context, part));
}

Test(scale, memory_is_flat_over_10000_cycles_of_display_and_removal) {
    open_view();
    cr_ok(lam_context_set_section(context, view, &(lam_clip_plane){{0, 1, 0, 0.5}}, 1));
    lam_context_set_selection_modes(context, LAM_SELECT_FACES | LAM_SELECT_EDGES);
    size_t warm = 0;
    for (uint32_t number = 0; number < CYCLES; number++) {
        cycle(number);
        if (number < WARM_CYCLES)
            warm = LAMI_MAX(warm, test_live_bytes());
        else if (test_live_bytes() > warm + SLACK)
            cr_assert_fail("cycle %u holds %zu bytes, up from %zu", number, test_live_bytes(),
                           warm);
    }
    close_view();
}

/* With the word that malloc keeps before each block. */
static size_t held_bytes(void) {
    return test_live_bytes() + test_live_blocks() * sizeof(size_t);
}

/* What it takes to show and pick a row of parts, most of which are out of view. */
static size_t bytes_for_parts(int count) {
    lam_shape *shape;
    lam_context *parts;
    lam_view *close_up;
    lam_hit hit = LAM_INIT(lam_hit);
    const size_t before = held_bytes();
    cr_ok(lam_shape_create_box((lam_vec3){-1, -1, -1}, (lam_vec3){1, 1, 1}, &shape));
    cr_ok(
        lam_context_create(LAM_DESC(lam_context_desc, .display_mode = LAM_DISPLAY_SHADED), &parts));
    cr_ok(lam_view_create(lam_context_scene(parts), world.targets[0], &close_up));
    for (int i = 0; i < count; i++) {
        lam_object *part;
        cr_ok(lam_context_display_shape(parts, shape, &part));
        cr_ok(lam_object_set_color(part, lam_rgb(1 + i % 32)));
        cr_ok(lam_object_set_transform(part, lam_transform_translation((lam_vec3){3 * i, 0, 0})));
    }
    cr_ok(lam_camera_set_height(lam_view_camera(close_up), 4));
    cr_ok(lam_view_redraw(close_up));
    cr_ok(lam_context_pick(parts, close_up, 8, 8, NULL, &hit));
    cr_assert_not_null(hit.object);
    const size_t bytes = held_bytes() - before;
    lam_view_destroy(close_up);
    lam_context_destroy(parts);
    lam_shape_unref(shape);
    return bytes;
}

/* A power of two fills the arrays that double. Their spare room is never touched, and so takes no
 * memory. */
Test(scale, a_part_that_is_drawn_and_picked_takes_at_most_a_kilobyte) {
    enum { PARTS = 1 << 15 };
    open_view();
    const size_t fixed = bytes_for_parts(1);
    const size_t each = (bytes_for_parts(PARTS) - fixed) / (PARTS - 1);
    cr_assert_leq(each, 1024, "a part takes %zu bytes", each);
    close_view();
}
