/* Labels that give way. Each has a backing of its own colour, so a picture tells which show. */
#include "base/base.h"
#include "base/linear.h"
#include "graphic3d/view/crowd.h"
#include "tests/drivers/fixture.h"

#include <lamina/lamina.h>

#include <stdlib.h>

enum { MOST_LABELS = 300, WIDTH = 320, HEIGHT = 240 };

static lam_context *context;
static fixture f;
static lam_object *labels[MOST_LABELS];
static lam_vec3 anchors[MOST_LABELS];
static int priorities[MOST_LABELS];
static size_t count;

static void open_on(fixture_driver driver) {
    cr_ok(lam_context_create(NULL, &context));
    f = fixture_open_on(lam_context_scene(context), driver, WIDTH, HEIGHT);
}

static void close_all(void) {
    fixture_close(&f);
    lam_context_destroy(context);
}

TestSuite(crowding, .fini = close_all);

static uint32_t color_of(size_t label) {
    return (uint32_t)(label % 20 * 12) << 16U | (uint32_t)(label / 20 * 12) << 8U | 0x40U;
}

/* Four spaces of 10 pixels, padded: 16.7 by 15.6. */
static void add_label(double x, double y, int priority, bool gives_way) {
    anchors[count] = lami_vec3(x, y, 0);
    priorities[count] = priority;
    cr_ok(lam_label_create(LAM_DESC(lam_text_desc, .text = "    ", .size = 10, .padding = 2,
                                    .position = anchors[count], .backing = lam_rgb(color_of(count)),
                                    .align = LAM_ALIGN_CENTER, .valign = LAM_ALIGN_MIDDLE,
                                    .gives_way = gives_way, .priority = priority),
                           &labels[count]));
    cr_ok(lam_context_display(context, labels[count]));
    lam_object_unref(labels[count++]);
}

static bool shows(size_t label) {
    const lam_vec3 at = anchors[label];
    return test_color_distance(fixture_pixel_at(&f, at.x, at.y, 0), color_of(label) << 8U | 255) <
           3;
}

static lam_object *pick(lam_vec3 point) {
    const lam_vec3 at = lam_camera_project(f.camera, point);
    lam_hit hit = LAM_INIT(lam_hit);
    cr_ok(lam_context_pick(context, f.view, (int)at.x, (int)at.y, NULL, &hit));
    return hit.object;
}

static double pixels_apart(size_t a, size_t b) {
    const lam_vec3 way = lami_sub(lam_camera_project(f.camera, anchors[a]),
                                  lam_camera_project(f.camera, anchors[b]));
    return fmax(fabs(way.x) - 16.72, fabs(way.y) - 15.64);
}

TestEachDriver(crowding, leaves_no_overlap_and_hides_none_without_cause) {
    open_on(driver);
    test_random random = {7};
    while (count < MOST_LABELS)
        add_label(test_random_between(&random, -100, 100), test_random_between(&random, -80, 80),
                  (int)test_random_below(&random, 3), true);
    for (int height = 300; height >= 180; height -= 30) {
        cr_ok(lam_camera_set_height(f.camera, height));
        fixture_draw(&f);
        size_t shown = 0;
        for (size_t a = 0; a < count; a++) {
            bool has_cause = false;
            for (size_t b = 0; b < count; b++) {
                if (b == a || pixels_apart(a, b) > 3.02 || !shows(b))
                    continue;
                cr_assert(!shows(a) || pixels_apart(a, b) > -0.02);
                has_cause |= priorities[b] >= priorities[a];
            }
            cr_assert(shows(a) || has_cause, "label %zu is hidden at a height of %d", a, height);
            shown += shows(a);
        }
        cr_assert(shown > 30 && shown < 200);
    }
}

Test(crowding, hidden_labels_are_not_picked_and_return_when_there_is_room) {
    open_on(FIXTURE_SOFTWARE);
    add_label(0, 0, -1, true);
    add_label(15, 0, 5, true);
    add_label(27, 0, 9, false);
    cr_assert_null(pick(lami_vec3(-4, 0, 0)));
    fixture_draw(&f);
    cr_assert(!shows(0) && shows(1) && shows(2));
    cr_assert_null(pick(lami_vec3(-4, 0, 0)));
    cr_ok(lam_view_set_clip_planes(f.view, &(lam_clip_plane){{-1, 0, 0, 10}}, 1));
    cr_assert_eq(pick(lami_vec3(-4, 0, 0)), labels[0]);
    cr_ok(lam_view_set_clip_planes(f.view, NULL, 0));
    cr_assert_null(pick(lami_vec3(-4, 0, 0)));
    cr_ok(lam_context_erase(context, labels[1]));
    fixture_draw(&f);
    cr_assert(shows(0));
}

Test(crowding, does_not_flicker_while_the_camera_trembles_or_pans) {
    open_on(FIXTURE_SOFTWARE);
    add_label(0, 0, 0, true);
    add_label(16.72, 0, 1, true); /* The two just touch at a height of 240. */
    for (int i = 0; i < 40; i++)
        add_label(12 * i - 400, 50, 0, true);
    int changes = 0;
    bool before[MOST_LABELS] = {0};
    bool was_in_sight[MOST_LABELS] = {0};
    for (int frame = 0; frame < 30; frame++) {
        cr_ok(lam_camera_set_height(f.camera, frame % 2 ? 250 : 230));
        fixture_look(&f, lami_vec3(-4 * frame, 0, 1000), lami_vec3(-4 * frame, 0, 0));
        fixture_draw(&f);
        for (size_t i = 0; i < count; i++) {
            const bool is_in_sight = fabs(anchors[i].x + 4 * frame) < 150;
            changes += is_in_sight && was_in_sight[i] && shows(i) != before[i];
            before[i] = is_in_sight && shows(i);
            was_in_sight[i] = is_in_sight;
        }
    }
    cr_assert_eq(changes, 0);
}

Test(crowding, an_image_of_another_size_leaves_the_screen_as_it_was) {
    open_on(FIXTURE_SOFTWARE);
    add_label(0, 0, 0, true);
    add_label(30, 0, 1, true);
    fixture_draw(&f);
    lam_image *image = NULL;
    cr_ok(lam_view_render(f.view, LAM_DESC(lam_render_desc, .width = 80, .height = 60), &image));
    cr_assert_eq(test_count_pixels(image, color_of(0) << 8U | 255, 2), 0);
    cr_assert_gt(test_count_pixels(image, color_of(1) << 8U | 255, 2), 200);
    cr_assert_eq(pick(anchors[0]), labels[0]);
    lam_image_unref(image);
}

TestEachDriver(crowding, a_label_behind_a_part_takes_no_room) {
    open_on(driver);
    add_label(0, 0, 9, true);
    add_label(14, 0, 0, true);
    lam_structure *wall = fixture_rectangle(&f, -30, -30, 9, 30, 20, UNLIT(GREEN));
    for (int projection = 0; projection < 2; projection++) {
        cr_ok(lam_camera_set_projection(f.camera, projection ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC));
        fixture_draw(&f);
        cr_assert(!shows(0) && shows(1));
        cr_assert_eq(pick(anchors[1]), labels[1]);
    }
    cr_ok(lam_view_set_clip_planes(f.view, &(lam_clip_plane){{0, 0, -1, 10}}, 1));
    fixture_draw(&f);
    cr_assert(shows(0) && !shows(1), "a wall that is cut away hides nothing");
    cr_ok(lam_view_set_clip_planes(f.view, NULL, 0));
    cr_ok(lam_structure_set_transform(wall, lam_transform_translation(lami_vec3(0, 0, -20))));
    fixture_draw(&f);
    cr_assert(shows(0) && !shows(1), "nor does the face that a label lies on");
}

/* The work of settling a square of labels, 5 apart, in a view of this height. */
static uint64_t work_of_settling(int side, double height) {
    lam_object *group = NULL;
    cr_ok(lam_object_create_group(&group));
    for (int i = 0; i < side * side; i++) {
        lam_object *label = NULL;
        const div_t cell = div(i, side);
        const lam_vec3 at = {5 * cell.rem - 2.5 * side, 5 * cell.quot - 2.5 * side, 0};
        cr_ok(lam_label_create(
            LAM_DESC(lam_text_desc, .text = "A1", .position = at, .gives_way = true), &label));
        cr_ok(lam_object_add_child(group, label));
        lam_object_unref(label);
    }
    cr_ok(lam_context_display(context, group));
    cr_ok(lam_camera_set_height(f.camera, height));
    const uint64_t before = lami_view_crowd_work(f.view);
    fixture_draw(&f);
    const uint64_t after = lami_view_crowd_work(f.view);
    cr_ok(lam_context_hover_at(context, f.view, WIDTH / 2, HEIGHT / 2, NULL));
    fixture_draw(&f);
    cr_assert_eq(lami_view_crowd_work(f.view), after, "a hover settles nothing");
    cr_ok(lam_context_remove(context, group));
    lam_object_unref(group);
    return after - before;
}

Test(crowding, costs_by_the_labels_in_sight) {
    open_on(FIXTURE_SOFTWARE);
    const uint64_t close_up = work_of_settling(20, 40);
    cr_assert_gt(close_up, 0);
    cr_assert_leq(work_of_settling(64, 40), 2 * close_up);
    cr_assert_leq(work_of_settling(64, 320), 15 * work_of_settling(20, 100));
}
