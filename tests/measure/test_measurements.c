#include "tests/drivers/fixture.h"
#include "tests/measure/parts.h"

/* Seen from the top, a unit to a pixel, with the origin at pixel (200, 200). */
static struct {
    lam_context *context;
    fixture f;
    lam_caliper *caliper;
    lam_object *tube, *block;
} desk;

static void open_desk(void) {
    parts_open();
    desk.tube = add_tube(30, 50, 20, 15, lami_vec3(-100, 0, 0));
    desk.block = add_box(lami_vec3(40, -40, 0), lami_vec3(120, 40, 30));
    cr_ok(lam_context_create(NULL, &desk.context));
    cr_ok(lam_context_display(desk.context, assembly));
    desk.f = fixture_open_on(lam_context_scene(desk.context), FIXTURE_SOFTWARE, 400, 400);
    cr_ok(lam_caliper_create(desk.context, LAM_DESC(lam_caliper_desc, .format = {0.001}),
                             &desk.caliper));
}

static void close_desk(void) {
    lam_caliper_destroy(desk.caliper);
    lam_context_destroy(desk.context);
    fixture_close(&desk.f);
    parts_close();
}

TestSuite(measurements, .init = open_desk, .fini = close_desk);

static lam_feature pick(int x, int y, lam_feature_choice choice) {
    lam_feature feature;
    cr_ok(lam_context_pick_feature(desk.context, desk.f.view, 200 + x, 200 - y, choice, &feature));
    return feature;
}

static lam_object *click(int x, int y) {
    lam_object *finished;
    cr_ok(lam_caliper_click(desk.caliper, desk.f.view, 200 + x, 200 - y, &finished));
    return finished;
}

static lam_measures measures_of(lam_object *measurement) {
    lam_measures measures = {sizeof measures};
    cr_ok(lam_measurement_get_measures(measurement, &measures));
    return measures;
}

/* From the tube's centre to the block's left edge. */
static lam_object *measure_across(void) {
    cr_assert_null(click(-100, 1));
    return click(41, 10);
}

/* The pixels at which picks find a measurement's text or lines, after a redraw. */
static lam_box box_of(lam_object *measurement, uint64_t part) {
    fixture_draw(&desk.f);
    lam_box box = lami_box_empty();
    const lam_pick_desc *desc = LAM_DESC(
        lam_pick_desc, .objects = &measurement, .object_count = 1, .modes = LAM_SELECT_PARTS,
        .tolerance = part == LAM_ANNOTATION_LINES ? 2 : 0, .has_tolerance = true);
    for (int y = 0; y < 400; y += 3) {
        for (int x = 0; x < 400; x += 3) {
            lam_hit hit = {sizeof hit};
            cr_ok(lam_context_pick(desk.context, desk.f.view, x, y, desc, &hit));
            if (hit.object && hit.owner.id == part)
                lami_box_add_point(&box, lami_vec3(x, y, 0));
        }
    }
    return box;
}

static lam_box text_box(lam_object *measurement) {
    return box_of(measurement, LAM_ANNOTATION_TEXT);
}

static size_t ink(void) {
    return test_count_pixels(fixture_draw(&desk.f), 0xC2186BFF, 40);
}

Test(measurements, a_click_takes_a_point_an_edge_a_face_a_part_or_an_outline) {
    cr_assert_eq(pick(0, 150, LAM_CHOOSE_FEATURES).kind, LAM_FEATURE_NONE);
    cr_assert_eq(pick(119, 39, LAM_CHOOSE_FEATURES).kind, LAM_FEATURE_VERTEX);
    cr_exact(measure_one(pick(-101, 2, LAM_CHOOSE_FEATURES)), X, -100);
    cr_exact(measure_one(pick(80, 41, LAM_CHOOSE_FEATURES)), LENGTH, 80);
    cr_exact(measure_one(pick(-50, 0, LAM_CHOOSE_FEATURES)), DIAMETER, 100); /* At its seam. */
    cr_exact(measure_one(pick(80, 0, LAM_CHOOSE_FEATURES)), AREA, 6400);
    cr_exact(measure_one(pick(80, 0, LAM_CHOOSE_PARTS)), VOLUME, 192000);
    cr_exact(measure_one(pick(80, 0, LAM_CHOOSE_POINTS)), Z, 30);
    const lam_clip_plane plane = {{0, 0, -1, 10}};
    cr_ok(lam_context_set_section(desk.context, desk.f.view, &plane, 1));
    const lam_feature outline = pick(-100, 30, LAM_CHOOSE_FEATURES);
    cr_assert_eq(outline.kind, LAM_FEATURE_OUTLINE);
    cr_exact(measure_one(outline), DIAMETER, 60);
    cr_exact(measure_one(outline), Z, 10);
    cr_assert_eq(pick(80, 0, LAM_CHOOSE_FEATURES).kind, LAM_FEATURE_PART);
}

Test(measurements, two_clicks_measure_between_features_or_keep_the_size_of_one) {
    cr_assert_null(click(0, 150));
    cr_assert_null(lam_caliper_pending(desk.caliper));
    cr_assert_null(click(-100, 30));
    cr_exact(measures_of(lam_caliper_pending(desk.caliper)), DEFAULT, 60);
    cr_assert_eq(lam_context_measurement_count(desk.context), 0);
    lam_object *wall = click(-100, -50);
    cr_exact(measures_of(wall), DEFAULT, 20);
    cr_assert_null(click(-100, 30));
    lam_object *bore = click(-100, -30);
    cr_exact(measures_of(bore), DEFAULT, 60);
    cr_assert_null(click(80, 40));
    lam_object *edge = click(0, 150);
    cr_exact(measures_of(edge), DEFAULT, 80);
    cr_assert_null(click(80, 40));
    cr_ok(lam_caliper_cancel(desk.caliper));

    cr_ok(lam_context_remove(desk.context, bore));
    cr_assert_eq(lam_context_measurement_count(desk.context), 2);
    cr_assert_eq(lam_context_measurement(desk.context, 0), wall);
    cr_assert_eq(lam_context_measurement(desk.context, 1), edge);
    cr_assert_null(lam_context_measurement(desk.context, 2));
}

Test(measurements, a_caliper_marks_points_and_survives_the_loss_of_its_objects) {
    const size_t count = lam_context_object_count(desk.context);
    cr_ok(lam_caliper_hover(desk.caliper, desk.f.view, 101, 200));
    fixture_draw(&desk.f);
    cr_shows(&desk.f, -100, 0, 20, 0xE8590CFF, 2);
    cr_ok(lam_caliper_hover(desk.caliper, NULL, 0, 0));
    cr_assert_eq(lam_context_object_count(desk.context), count);
    lam_caliper_desc desc = {sizeof desc};
    cr_ok(lam_caliper_get(desk.caliper, &desc));
    desc.choice = LAM_CHOOSE_PARTS;
    cr_ok(lam_caliper_set(desk.caliper, &desc));
    cr_assert_null(click(80, 0));
    cr_exact(measures_of(click(-60, 0)), DEFAULT, 90);
    cr_assert_null(click(80, 0));
    cr_ok(lam_context_remove_all(desk.context));
    cr_assert_null(lam_caliper_pending(desk.caliper));
    cr_assert_null(click(80, 0));
}

Test(measurements, it_hides_with_either_part) {
    measure_across();
    cr_assert_gt(ink(), 50);
    cr_ok(lam_context_erase(desk.context, desk.block));
    cr_assert_eq(ink(), 0);
    cr_ok(lam_context_display(desk.context, desk.block));
    cr_assert_gt(ink(), 50);
    cr_ok(lam_object_set_hidden_in(desk.tube, desk.f.view, true));
    cr_assert_eq(ink(), 0);
    cr_ok(lam_object_set_hidden_in(desk.tube, desk.f.view, false));
    cr_assert_gt(ink(), 50);
    const lam_owner all = lam_object_owner(assembly);
    cr_ok(lam_selection_apply(lam_context_selection(desk.context), LAM_SCHEME_ADD, &all, 1));
    cr_ok(lam_selection_isolate(lam_context_selection(desk.context)));
    cr_assert_gt(ink(), 50);
    cr_ok(lam_context_remove(desk.context, desk.tube));
    cr_assert_eq(ink(), 0);
}

Test(measurements, it_follows_a_move_and_keeps_its_value_in_an_explosion) {
    lam_object *measurement = measure_across();
    cr_exact(measures_of(measurement), DEFAULT, hypot(140, 10));
    const lam_box before = text_box(measurement);
    cr_ok(
        lam_object_set_transform(desk.block, lam_transform_translation(lami_vec3(100, -40, -10))));
    const lam_box moved = text_box(measurement);
    cr_near(lami_box_center(&moved).x, lami_box_center(&before).x + 30, 5);
    cr_exact(measures_of(measurement), DEFAULT, 200);
    cr_ok(lam_object_set_explosion(assembly, 0.4));
    cr_near(box_of(measurement, LAM_ANNOTATION_LINES).min.x,
            200 + lam_object_world_transform(desk.tube).m[0][3], 4);
    cr_assert_lt(lam_object_world_transform(desk.tube).m[0][3], -120);
    cr_exact(measures_of(measurement), DEFAULT, 200);
}

Test(measurements, it_follows_its_feature_into_a_new_shape_or_shows_nothing) {
    cr_assert_null(click(80, 40));
    lam_object *measurement = click(0, 150);
    lam_shape *shapes[2];
    cr_ok(lam_shape_create_box((lam_vec3){0}, lami_vec3(55, 80, 30), &shapes[0]));
    cr_ok(lam_shape_create_sphere(9, NULL, &shapes[1]));
    cr_ok(lam_object_set_shape(desk.block, shapes[0], NULL, NULL));
    cr_exact(measures_of(measurement), DEFAULT, 55);
    cr_ok(lam_object_set_shape(desk.block, shapes[1], NULL, NULL));
    cr_assert_eq(ink(), 0);
    cr_fails(lam_measurement_get_measures(measurement, &(lam_measures){sizeof(lam_measures)}),
             LAM_ERROR_STATE);
    lam_shape_unref(shapes[0]);
    lam_shape_unref(shapes[1]);
}

Test(measurements, their_texts_do_not_cover_each_other) {
    lam_object *all[6];
    lam_box boxes[6];
    for (size_t i = 0; i < 6; i++) {
        if (i >= 3)
            cr_assert_null(click(-70, 0));
        all[i] = i < 3 ? measure_across() : click(0, 150);
    }
    for (size_t i = 0; i < 6; i++) {
        boxes[i] = text_box(all[i]);
        cr_assert_gt(boxes[i].max.x - boxes[i].min.x, 30);
        for (size_t j = 0; j < i; j++)
            cr_assert_not(lami_boxes_overlap(&boxes[i], &boxes[j]), "%zu covers %zu", i, j);
    }
}

Test(measurements, a_dragged_text_is_in_its_description_which_makes_it_again) {
    lam_object *measurement = measure_across();
    const lam_box before = text_box(measurement);
    const lam_vec3 from = lami_box_center(&before);
    lam_controller *controller;
    cr_ok(lam_controller_create(desk.context, NULL, &controller));
    lam_controller_set_text_dragging(controller, true, NULL, NULL);
    const lam_pointer_action actions[] = {LAM_POINTER_PRESS, LAM_POINTER_MOVE, LAM_POINTER_MOVE,
                                          LAM_POINTER_RELEASE};
    for (int i = 0; i < 4; i++)
        cr_ok(lam_controller_pointer(
            controller, LAM_DESC(lam_pointer_event, .action = actions[i], .button = LAM_BUTTON_LEFT,
                                 .x = from.x + 10 * i, .y = from.y + 50 * LAMI_MIN(i, 2))));
    lam_controller_destroy(controller);
    const lam_box after = text_box(measurement);
    cr_near(lami_box_center(&after).y, from.y + 100, 4);

    lam_measurement_desc desc = {sizeof desc};
    cr_ok(lam_measurement_get(measurement, &desc));
    cr_assert(desc.has_label);
    cr_ok(lam_context_remove(desk.context, measurement));
    cr_ok(lam_measurement_create(&desc, &measurement));
    cr_ok(lam_context_display(desk.context, measurement));
    cr_near_vec3(text_box(measurement).min, after.min, 0);
    desc.format.decimals = 9;
    desc.format.has_decimals = true;
    cr_ok(lam_measurement_set(measurement, &desc));
    cr_assert_lt(text_box(measurement).min.x, after.min.x - 10);
    lam_object_unref(measurement);
}

static lam_status measure_all(lam_object *a, lam_object *b) {
    const lam_feature features[] = {
        whole(a),
        whole(b),
        {a, LAM_FEATURE_OUTLINE, .point = {5, 0, 1}, .direction = {0, 0, 1}},
        {0}};
    for (size_t i = 0; i < 3; i++) {
        lam_object *made;
        LAMI_TRY(lam_measurement_create(
            LAM_DESC(lam_measurement_desc, .first = features[i % 2], .second = features[i + 1]),
            &made));
        lam_object_unref(made);
    }
    lam_clearance *clearance;
    LAMI_TRY(
        lam_clearance_create(assembly, LAM_DESC(lam_clearance_desc, .distance = 9), &clearance));
    lam_clearance_destroy(clearance);
    return LAM_OK;
}

Test(measuring, each_allocation_may_fail) {
    test_watch_allocations();
    parts_open();
    lam_object *pin = add_pin(5, 2, 90, (lam_vec3){0});
    lam_object *box = add_box(lami_vec3(0, 0, 3), lami_vec3(1, 1, 4));
    cr_ok(measure_all(pin, box));
    const size_t blocks = test_live_blocks();
    for (size_t count = 1;; count++) {
        test_fail_allocation(count);
        const lam_status status = measure_all(pin, box);
        const bool has_failed = test_allocation_failed();
        test_fail_allocation(0);
        cr_assert(status == LAM_OK || (has_failed && status == LAM_ERROR_MEMORY));
        cr_assert_eq(test_live_blocks(), blocks);
        if (!has_failed)
            break;
    }
    parts_close();
}

/* How far the darkest pixel of a box is from the lightest, in green. */
static int contrast_in(lam_box box) {
    fixture_draw(&desk.f);
    int low = 255;
    int high = 0;
    for (int y = (int)box.min.y + 3; y < box.max.y - 3; y++) {
        for (int x = (int)box.min.x + 3; x < box.max.x - 3; x++) {
            const int green =
                (int)(fixture_pixel_at(&desk.f, x - 199.5, 199.5 - y, 0) >> 16 & 0xFF);
            low = LAMI_MIN(low, green);
            high = LAMI_MAX(high, green);
        }
    }
    return high - low;
}

Test(measurements, stay_legible_while_they_are_hovered_or_selected) {
    const lam_box text = text_box(measure_across());
    const int plain = contrast_in(text);
    const lam_vec3 at = lam_box_center(text);
    cr_ok(lam_context_hover_at(desk.context, desk.f.view, (int)at.x, (int)at.y, NULL));
    cr_assert(contrast_in(text) < plain && 3 * contrast_in(text) > plain);
    cr_ok(lam_context_select_at(desk.context, desk.f.view, (int)at.x, (int)at.y, NULL,
                                LAM_SCHEME_REPLACE));
    lam_selection_clear(lam_context_hover(desk.context));
    cr_assert(contrast_in(text) < plain && 3 * contrast_in(text) > plain);
}
