/* Occurrences that follow their leaders. */
#include "ais/context/context.h"
#include "tests/context/viewer.h"

static lam_object *new_group(void) {
    lam_object *group = NULL;
    cr_ok(lam_object_create_group(&group));
    return group;
}

static lam_shape *new_cube(double half) {
    lam_shape *shape = NULL;
    cr_ok(lam_shape_create_box((lam_vec3){-half, -half, -half}, (lam_vec3){half, half, half},
                               &shape));
    return shape;
}

static lam_object *new_bolt(void) {
    lam_shape *shape = new_cube(5);
    lam_object *bolt = NULL;
    cr_ok(lam_object_create_shape(shape, &bolt));
    lam_shape_unref(shape);
    cr_ok(lam_object_set_shading(bolt, LAM_SHADING_UNLIT));
    cr_ok(lam_object_set_color(bolt, lam_rgb(0x000000)));
    return bolt;
}

static lam_object *new_live(lam_object *leader) {
    lam_object *instance = NULL;
    cr_ok(lam_object_create_live_instance(leader, &instance));
    return instance;
}

static lam_object *put(lam_object *object, double x, double y) {
    cr_ok(lam_object_set_transform(object, lam_transform_translation((lam_vec3){x, y, 0})));
    return object;
}

/* Leaves the only reference with the parent. */
static lam_object *adopt(lam_object *parent, lam_object *child) {
    cr_ok(lam_object_add_child(parent, child));
    lam_object_unref(child);
    return child;
}

static lam_object *object_at(test_viewer *viewer, int x, int y) {
    return viewer_pick(viewer, VIEWER_WIDTH / 2 + x, VIEWER_HEIGHT / 2 - y);
}

static uint32_t color_at(test_viewer *viewer, int x, int y) {
    viewer_ink_box(viewer);
    return test_pixel(viewer->f.image, VIEWER_WIDTH / 2 + x, VIEWER_HEIGHT / 2 - y) >> 8;
}

static lam_owner top_face_at(test_viewer *viewer, int x, int y) {
    lam_hit hit = LAM_INIT(lam_hit);
    cr_ok(lam_context_pick(viewer->context, viewer->f.view, VIEWER_WIDTH / 2 + x,
                           VIEWER_HEIGHT / 2 - y,
                           LAM_DESC(lam_pick_desc, .modes = LAM_SELECT_FACES), &hit));
    return hit.owner;
}

/* A unit that is not shown, twice in a row at x = -50 and 50, and that row again at y = 60. */
static lam_object *show_rows(test_viewer *viewer) {
    lam_object *unit = new_group();
    lam_object *row = new_group();
    adopt(row, put(new_live(unit), -50, 0));
    adopt(row, put(new_live(unit), 50, 0));
    viewer_show(viewer, put(new_live(row), 0, 60));
    viewer_show(viewer, row);
    lam_object_unref(unit);
    return unit;
}

static int count_at(test_viewer *viewer, int x, int y, uint32_t color) {
    int count = 0;
    for (int i = 0; i < 4; i++)
        count += color_at(viewer, x - 50 + i % 2 * 100, y + i / 2 * 60) == color;
    return count;
}

VIEWER_TEST(live_instances, a_bolt_comes_moves_and_goes_in_nested_occurrences) {
    lam_object *unit = show_rows(viewer);
    lam_object *bolt = adopt(unit, new_bolt());
    cr_assert_eq(count_at(viewer, 0, 0, 0x000000), 4);
    lam_object *picked = object_at(viewer, 50, 60);
    cr_assert_eq(lam_object_leader(picked), object_at(viewer, 50, 0));
    cr_assert_eq(lam_object_leader(lam_object_leader(picked)), bolt);
    lam_selection *selection = lam_context_selection(viewer->context);
    const lam_owner face = top_face_at(viewer, 50, 60);
    cr_ok(lam_selection_apply(selection, LAM_SCHEME_ADD, &face, 1));

    put(bolt, 20, 0);
    cr_assert_eq(count_at(viewer, 0, 0, 0xFFFFFF), 4);
    lam_object *bracket = adopt(unit, put(new_group(), 0, -20));
    cr_ok(lam_object_add_child(bracket, bolt));
    cr_assert_eq(count_at(viewer, 20, -20, 0x000000), 3, "the fourth is selected");
    cr_assert(lam_owner_equal(top_face_at(viewer, 70, 40), face));
    cr_assert(lam_selection_contains(selection, face));

    cr_ok(lam_object_detach(bolt));
    cr_assert_eq(count_at(viewer, 20, -20, 0xFFFFFF), 4);
    cr_assert_eq(lam_selection_count(selection), 0);
}

VIEWER_TEST(live_instances, face_colours_and_shapes_follow_unless_the_occurrence_has_its_own) {
    lam_object *bolt = adopt(show_rows(viewer), new_bolt());
    const uint64_t top = top_face_at(viewer, 50, 0).id;
    cr_ok(lam_object_set_element_color(bolt, LAM_OWNER_FACE, top, lam_rgb(0xFF0000)));
    cr_assert_eq(count_at(viewer, 0, 0, 0xFF0000), 4);
    lam_object *right = object_at(viewer, 50, 0);
    cr_ok(lam_object_set_element_color(right, LAM_OWNER_FACE, top, lam_rgb(0x0000FF)));
    cr_ok(lam_object_set_element_color(bolt, LAM_OWNER_FACE, top, lam_rgb(0x00FF00)));
    cr_assert(count_at(viewer, 0, 0, 0x00FF00) == 2 && color_at(viewer, 50, 60) == 0x0000FF);

    lam_shape *larger = new_cube(15);
    cr_ok(lam_object_set_shape(bolt, larger, NULL, NULL));
    lam_shape_unref(larger);
    cr_assert_eq(count_at(viewer, 10, 10, 0x00FF00), 2);
    cr_ok(lam_object_reset_elements(right));
    viewer_show(viewer, put(new_live(bolt), 0, -60));
    cr_assert(count_at(viewer, 0, 0, 0x00FF00) == 4 && color_at(viewer, 0, -60) == 0x00FF00);

    cr_ok(lam_object_reset_elements(bolt));
    cr_ok(lam_object_set_color(lam_object_parent(right), lam_rgb(0xFF00FF)));
    cr_assert(count_at(viewer, 0, 0, 0x000000) == 2 && color_at(viewer, 50, 60) == 0xFF00FF);
    put(right, 0, 1);
    put(bolt, -30, 0);
    cr_assert(object_at(viewer, -80, 60) && object_at(viewer, 50, 60) &&
              !object_at(viewer, 20, 60));
}

Test(live_instances, none_can_be_placed_below_its_leader) {
    lam_object *a = new_group();
    lam_object *b = new_group();
    adopt(a, new_live(b));
    lam_object *again = new_live(a);
    cr_fails(lam_object_add_child(a, again), LAM_ERROR_STATE);
    cr_fails(lam_object_add_child(b, again), LAM_ERROR_STATE);
    cr_fails(lam_object_add_child(b, a), LAM_ERROR_STATE);
    cr_assert(lam_object_child_count(b) == 0 && lam_object_child_count(again) == 1);
    lam_object_unref(again);
    lam_object_unref(a);
    lam_object_unref(b);
}

Test(live_instances, a_part_that_starts_erased_stays_so_when_it_joins_what_is_displayed) {
    lam_context *context = NULL;
    cr_ok(lam_context_create(NULL, &context));
    lam_object *unit = new_group();
    lam_object *instance = new_live(unit);
    cr_ok(lam_context_display(context, instance));
    lam_object *bolt = new_bolt();
    cr_ok(lam_object_start_erased(bolt));
    adopt(unit, bolt);
    cr_assert_eq(lam_context_status(context, lam_object_first_child(instance)), LAM_OBJECT_ERASED);
    lam_object_unref(instance);
    lam_object_unref(unit);
    lam_context_destroy(context);
}

/* Random edits of units that hold occurrences of each other, some of which lack the memory. */
enum { UNITS = 4 };

static void check_mirrors(const lam_object *follower) {
    const lam_object *leader = lam_object_leader(follower);
    cr_assert_eq(lam_object_child_count(follower), lam_object_child_count(leader));
    const lam_object *led = lam_object_first_child(leader);
    for (const lam_object *o = lam_object_first_child(follower); o;
         o = lam_object_next_sibling(o)) {
        cr_assert_eq(lam_object_leader(o), led);
        cr_assert(lam_object_transform(o).m[0][3] == lam_object_transform(led).m[0][3]);
        cr_assert(lam_object_element_color(o, LAM_OWNER_FACE, 1).r ==
                  lam_object_element_color(led, LAM_OWNER_FACE, 1).r);
        check_mirrors(o);
        led = lam_object_next_sibling(led);
    }
}

/* One of the objects that belong to a unit itself. With `is_parent`, not an occurrence either. */
static lam_object *choose(test_random *random, lam_object *const *units, bool is_parent) {
    lam_object *unit = units[test_random_below(random, UNITS)];
    lam_object *chosen = unit;
    uint32_t count = is_parent;
    for (lam_object *o = lam_object_first_child(unit); o; o = lam_object_next(o, unit))
        if (!lam_object_leader(is_parent ? o : lam_object_parent(o)) &&
            test_random_below(random, ++count) == 0)
            chosen = o;
    return is_parent || chosen != unit ? chosen : NULL;
}

static void edit_at_random(test_random *random, lam_object *const *units) {
    const uint32_t move = test_random_below(random, 10) % 7; /* More come than go. */
    lam_object *parent = choose(random, units, true);
    lam_object *child = move == 0   ? new_bolt()
                        : move == 1 ? new_live(units[test_random_below(random, UNITS)])
                                    : lam_object_ref(choose(random, units, false));
    if (!child)
        return;
    const float value = (float)test_random_between(random, 0.1, 1);
    const lam_object *old_parent = lam_object_parent(child);
    test_fail_allocation(test_random_below(random, 2) * test_random_below(random, 30));
    lam_status status = LAM_OK;
    if (move <= 3)
        status = lam_object_add_child(parent, child);
    else if (move == 4)
        status =
            lam_object_set_transform(child, lam_transform_translation((lam_vec3){value, 0, 0}));
    else if (move == 5 && lam_object_shape(child))
        status =
            lam_object_set_element_color(child, LAM_OWNER_FACE, 1, (lam_color){value, 0, 0, 1});
    else if (lam_object_context(child))
        status = lam_context_remove(lam_object_context(child), child);
    else
        status = lam_object_detach(child);
    test_fail_allocation(0);
    cr_assert(status == LAM_OK || lam_object_parent(child) == old_parent);
    lam_object_unref(child);
}

Test(live_instances, random_edits_keep_every_occurrence_like_its_leader_and_leak_nothing) {
    test_watch_allocations();
    size_t largest = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        test_random random = {seed};
        lam_context *contexts[2];
        lam_object *units[UNITS];
        lam_object *shown[UNITS];
        for (int i = 0; i < UNITS; i++) {
            if (i < 2)
                cr_ok(lam_context_create(NULL, &contexts[i]));
            shown[i] = new_live(units[i] = new_group());
            cr_ok(lam_context_display(contexts[i % 2], shown[i]));
            if (seed % 2)
                cr_ok(lam_context_display(contexts[0], units[i]));
        }
        for (int step = 0; step < 200; step++) {
            edit_at_random(&random, units);
            for (int i = 0; i < UNITS; i++) {
                check_mirrors(shown[i]);
                for (const lam_object *o = units[i]; o; o = lam_object_next(o, units[i]))
                    if (lam_object_leader(o))
                        check_mirrors(o);
            }
            cr_ok(lami_context_check(contexts[step % 2]));
            largest = LAMI_MAX(largest, lam_context_object_count(contexts[1]));
        }
        for (int i = 0; i < UNITS; i++) {
            lam_object_unref(units[i]);
            lam_object_unref(shown[i]);
        }
        lam_context_destroy(contexts[0]);
        lam_context_destroy(contexts[1]);
        cr_assert_eq(test_live_blocks(), 0);
    }
    cr_assert(largest > 30, "the trees grew only to %zu objects", largest);
}
