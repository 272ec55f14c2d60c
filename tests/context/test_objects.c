#include "ais/context/context.h"
#include "prsmgr/presentation.h"
#include "tests/support/support.h"

#include <lamina/lamina.h>

static lam_context *new_context(void) {
    lam_context *context = NULL;
    cr_ok(lam_context_create(NULL, &context));
    return context;
}

static void finish(lam_context *context) {
    cr_ok(lami_context_check(context));
    lam_context_destroy(context);
}

static lam_object *new_group(void) {
    lam_object *group = NULL;
    cr_ok(lam_object_create_group(&group));
    return group;
}

/* The parent holds the only reference. */
static lam_object *add_cube(lam_object *parent, double x) {
    lam_shape *shape = NULL;
    lam_object *cube = NULL;
    cr_ok(lam_shape_create_box((lam_vec3){-1, -1, -1}, (lam_vec3){1, 1, 1}, &shape));
    cr_ok(lam_object_create_shape(shape, &cube));
    cr_ok(lam_object_set_transform(cube, lam_transform_translation((lam_vec3){x, 0, 0})));
    cr_ok(lam_object_add_child(parent, cube));
    lam_shape_unref(shape);
    lam_object_unref(cube);
    return cube;
}

static lam_structure *structure_of(const lam_object *object) {
    const lami_presentation *cursor = NULL;
    return lami_object_next_structure(object, NULL, &cursor);
}

static int computes;
static bool compute_fails;

static lam_status compute_line(lam_object *self, int mode, lam_builder *out) {
    (void)self, (void)mode;
    computes++;
    lam_builder_add_polyline(out, (lam_vec3[]){{0, 0, 0}, {1, 0, 0}}, compute_fails ? 1 : 2, NULL);
    return LAM_OK;
}

static const lam_object_class line_class = {
    .struct_size = sizeof(lam_object_class), .name = "line", .compute = compute_line, .modes = 3};

Test(objects, each_mode_is_computed_once_and_a_failing_compute_changes_nothing) {
    lam_context *context = new_context();
    lam_object *line = NULL;
    cr_ok(lam_object_create(&line_class, &line));
    cr_ok(lam_context_display(context, line));
    const lam_structure *first = structure_of(line);
    compute_fails = true;
    cr_fails(lam_object_set_display_mode(line, 1), LAM_ERROR_ARGUMENT);
    cr_assert(lam_object_display_mode(line) == 0 && structure_of(line) == first);
    compute_fails = false;
    cr_ok(lam_object_set_display_mode(line, 1));
    cr_ok(lam_object_set_display_mode(line, 0));
    cr_ok(lam_object_set_color(line, lam_rgb(0xFF0000)));
    cr_assert_eq(computes, 3);
    lam_aspect aspect = LAM_INIT(lam_aspect);
    cr_ok(lam_structure_get_aspect(structure_of(line), 0, &aspect));
    cr_assert(aspect.color.r == 1 && aspect.color.g == 0);
    finish(context);
    cr_assert_null(lam_object_context(line));
    lam_object_unref(line);
}

Test(objects, a_child_inherits_and_stays_erased_when_its_parent_is_displayed_again) {
    lam_context *context = new_context();
    lam_object *group = new_group();
    lam_object *left = add_cube(group, -5);
    lam_object *right = add_cube(group, 5);
    cr_ok(lam_object_set_id(right, 7));
    cr_ok(lam_context_display(context, group));
    cr_ok(lam_object_set_line_width(lam_context_defaults(context), 2));
    cr_ok(lam_object_set_line_width(group, 3));
    cr_near(lam_object_line_width(left), 3, 0);
    cr_ok(lam_object_unset(group, LAM_ATTRIBUTE_LINE_WIDTH));
    cr_near(lam_object_line_width(left), 2, 0);
    cr_ok(lam_context_erase(context, left));
    cr_ok(lam_context_erase(context, group));
    cr_ok(lam_context_display(context, group));
    cr_assert(lam_context_status(context, left) == LAM_OBJECT_ERASED && structure_of(right));
    cr_fails(lam_object_add_child(left, group), LAM_ERROR_STATE);
    cr_ok(lam_object_set_explosion(group, 1));
    cr_near(lam_structure_box(structure_of(right)).max.x, 11, 1e-5);
    cr_assert_eq(lam_context_find(context, 7), right);
    cr_ok(lam_context_remove(context, right));
    cr_assert(!lam_context_find(context, 7) && lam_context_object_count(context) == 2);
    lam_object_unref(group);
    finish(context);
}

Test(objects, one_occurrence_is_coloured_alone_and_all_follow_the_original) {
    lam_context *context = new_context();
    lam_object *group = new_group();
    lam_object *cube = add_cube(group, 5);
    lam_object *copies[2];
    for (int i = 0; i < 2; i++) {
        cr_ok(lam_object_create_instance(group, &copies[i]));
        cr_ok(lam_context_display(context, copies[i]));
        lam_object_unref(copies[i]);
    }
    cr_ok(lam_object_set_color(copies[0], lam_rgb(0xFF0000)));
    cr_ok(lam_object_set_color(cube, lam_rgb(0x0000FF)));
    cr_ok(lam_context_update(context));
    for (int i = 0; i < 2; i++) {
        lam_aspect aspect = LAM_INIT(lam_aspect);
        cr_ok(
            lam_structure_get_aspect(structure_of(lam_object_first_child(copies[i])), 0, &aspect));
        cr_near((double)aspect.color.b, i, 0);
    }
    lam_object_unref(group);
    finish(context);
}

static void count_styled(const lam_vanished_event *event, void *user) {
    *(int *)user += event->was_styled;
}

Test(objects, a_new_shape_keeps_styles_by_id_and_reports_those_that_vanished) {
    lam_context *context = new_context();
    lam_object *part = add_cube(lam_context_defaults(context), 0);
    lam_shape *cylinder = NULL;
    cr_ok(lam_shape_create_cylinder(1, 2, NULL, &cylinder));
    cr_ok(lam_object_set_element_hidden(part, LAM_OWNER_FACE, 1, true));
    cr_ok(lam_object_set_element_hidden(part, LAM_OWNER_FACE, 5, true));
    int lost = 0;
    cr_ok(lam_object_set_shape(part, cylinder, count_styled, &lost));
    cr_assert(lost == 1 && lam_object_is_element_hidden(part, LAM_OWNER_FACE, 1));
    lam_shape_unref(cylinder);
    finish(context);
}

Test(objects, a_hierarchy_may_be_100000_deep) {
    lam_context *context = new_context();
    lam_object *root = new_group();
    lam_object *last = root;
    for (int i = 0; i < 100000; i++) {
        lam_object *child = new_group();
        cr_ok(lam_object_set_transform(child, lam_transform_translation((lam_vec3){1, 0, 0})));
        cr_ok(lam_object_add_child(last, child));
        lam_object_unref(child);
        last = child;
    }
    lam_object *cube = add_cube(last, 0);
    cr_ok(lam_context_display(context, root));
    cr_near(lam_structure_transform(structure_of(cube)).m[0][3], 100000, 0);
    lam_object_unref(root);
    finish(context);
}

Test(objects, displaying_without_memory_changes_nothing_and_leaks_nothing) {
    test_watch_allocations();
    for (size_t nth = 1, failed = 1; failed; nth++) {
        const size_t live = test_live_blocks();
        lam_context *context = new_context();
        lam_object *group = new_group();
        const lam_object *cube = add_cube(group, 0);
        test_fail_allocation(nth);
        const lam_status status = lam_context_display(context, group);
        failed = test_allocation_failed();
        test_fail_allocation(0);
        cr_assert_eq(lam_context_status(context, cube),
                     status == LAM_OK ? LAM_OBJECT_DISPLAYED : LAM_OBJECT_ABSENT);
        lam_object_unref(group);
        finish(context);
        cr_assert_eq(test_live_blocks(), live);
    }
}
