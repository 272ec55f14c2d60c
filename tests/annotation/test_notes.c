#include "tests/context/viewer.h"

#define NOTE(...) LAM_DESC(lam_note_desc, __VA_ARGS__)
#define YELLOW 0xFFFF00FFU

static lam_object *show(test_viewer *viewer, const lam_note_desc *desc) {
    lam_object *note = NULL;
    cr_ok(lam_note_create(desc, &note));
    viewer_show(viewer, note);
    return note;
}

Test(note, reads_back_and_keeps_its_description_when_another_is_refused) {
    char many[200] = {0};
    memset(many, '|', 64);
    lam_object *note = NULL;
    cr_ok(lam_note_create(NOTE(.text = "A", .kind = LAM_NOTE_DATUM, .offset = {1, 2, 3}), &note));
    cr_fails(lam_note_set(note, NOTE(.text = "")), LAM_ERROR_ARGUMENT);
    cr_fails(lam_note_set(note, NOTE(.text = "\xB5")), LAM_ERROR_ARGUMENT);
    cr_fails(lam_note_set(note, NOTE(.text = "A", .anchor = {NAN, 0, 0})), LAM_ERROR_ARGUMENT);
    cr_fails(lam_note_set(note, NOTE(.text = "A", .kind = 9)), LAM_ERROR_ARGUMENT);
    cr_fails(lam_note_set(note, NOTE(.text = many, .kind = LAM_NOTE_FRAME)), LAM_ERROR_LIMIT);
    lam_note_desc desc = LAM_INIT(lam_note_desc);
    cr_ok(lam_note_get(note, &desc));
    cr_assert(strcmp(desc.text, "A") == 0 && desc.kind == LAM_NOTE_DATUM && desc.offset.z == 3);
    lam_object_unref(note);
}

Test(note, takes_each_standard_layer_and_no_other_below_zero) {
    lam_object *note = NULL;
    cr_ok(lam_note_create(NOTE(.text = "A"), &note));
    const lam_layer layers[] = {LAM_LAYER_UNDERLAY, LAM_LAYER_DEFAULT, LAM_LAYER_ANNOTATION,
                                LAM_LAYER_TOP,      LAM_LAYER_TOPMOST, LAM_LAYER_OVERLAY};
    for (size_t i = 0; i < LAMI_COUNT(layers); i++) {
        cr_ok(lam_object_set_layer(note, layers[i]));
        cr_assert_eq(lam_object_layer(note), layers[i]);
    }
    cr_fails(lam_object_set_layer(note, -1), LAM_ERROR_ARGUMENT);
    cr_fails(lam_object_set_layer(note, -7), LAM_ERROR_ARGUMENT);
    lam_object_unref(note);
}

VIEWER_TEST(note, stands_past_its_leader_on_either_side_and_is_picked) {
    for (int i = 0; i < 8; i++) {
        const int side = i % 2 ? -1 : 1;
        lam_object *note = show(viewer, NOTE(.text = "7", .kind = i / 2,
                                             .offset = {side * 60, 0, 0}, .backing = {1, 1, 0, 1}));
        const lam_rect ink = viewer_ink_box(viewer);
        cr_near(side > 0 ? ink.x : ink.x + ink.width, 150, 2);
        cr_assert(ink.width > 75 && ink.width < 95 && ink.height > 15 && ink.height < 30);
        cr_assert_gt(test_count_pixels(viewer->f.image, YELLOW, 2), 120);
        cr_assert_eq(viewer_pick(viewer, 150 + side * 74, 95), note);
        cr_assert_eq(viewer_pick(viewer, 150 + side * 30, 100), note);
        cr_assert_null(viewer_pick(viewer, 150 + side * 30, 90));
        cr_ok(lam_context_remove(viewer->context, note));
    }
}

/* The sharp upright lines that a row of pixels crosses. */
static int count_walls(const test_viewer *viewer, int y) {
    int count = 0;
    for (int x = 0; x < VIEWER_WIDTH; x++)
        count += viewer_ink(viewer, (lam_rect){x, y - 1, 1, 2}) > 1.9;
    return count;
}

VIEWER_TEST(note, as_a_frame_has_a_cell_between_each_two_bars) {
    show(viewer, NOTE(.kind = LAM_NOTE_FRAME, .anchor = {0.3, 0.4, 0},
                      .text = LAM_SYMBOL_POSITION "|0.1|A|B\n" LAM_SYMBOL_FLATNESS "|0.02\n"));
    const lam_rect ink = viewer_ink_box(viewer);
    cr_assert_eq(count_walls(viewer, ink.y + 2), 5);
    cr_assert_eq(count_walls(viewer, ink.y + ink.height - 2), 3);
    cr_ok(lam_camera_zoom(viewer->f.camera, lami_vec3(0, 0, 0), 0.01));
    cr_assert_eq(viewer_ink_box(viewer).width, ink.width);
}

Test(note, in_a_plane_is_foreshortened_until_that_is_edge_on) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    show(&viewer, NOTE(.kind = LAM_NOTE_FRAME, .text = "A|B|C|D", .normal = {0, 0, 1}));
    const int width = viewer_ink_box(&viewer).width;
    const lam_vec3 up = {0, 1, 0};
    cr_ok(lam_camera_look_at(viewer.f.camera, lami_vec3(866, 0, 500), lami_vec3(0, 0, 0), up));
    /* Half as wide, and then enlarged to the area that it had. */
    cr_near(viewer_ink_box(&viewer).width, width / sqrt(2), 2);
    cr_ok(lam_camera_look_at(viewer.f.camera, lami_vec3(1000, 0, 0), lami_vec3(0, 0, 0), up));
    cr_near(viewer_ink_box(&viewer).width, width, 1);
    viewer_close(&viewer);
}

Test(note, below_a_part_follows_its_place_but_keeps_its_own_look) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *assembly = NULL;
    lam_object *sheet = NULL;
    cr_ok(lam_object_create_group(&assembly));
    cr_ok(lam_object_create_group(&sheet));
    lam_object *part = viewer_show_box(&viewer, lami_vec3(-90, 0, 0), lami_vec3(-70, 9, 9), RED);
    lam_object *note =
        show(&viewer, NOTE(.text = "A", .kind = LAM_NOTE_DATUM, .offset = {40, 0, 0}));
    viewer_show(&viewer, assembly);
    cr_ok(lam_object_set_line_width(assembly, 9));
    cr_ok(lam_object_set_transparency(part, 0.8));
    cr_ok(lam_object_set_layer(part, LAM_LAYER_UNDERLAY));
    cr_ok(lam_object_set_transform(part, lam_transform_translation(lami_vec3(0, 50, 0))));
    fixture_draw(&viewer.f);
    const double ink = viewer_ink(&viewer, (lam_rect){140, 80, 100, 40});

    cr_ok(lam_object_add_child(assembly, part));
    cr_ok(lam_object_add_child(part, sheet));
    lam_object_unref(sheet);
    cr_ok(lam_object_add_child(sheet, note));
    fixture_draw(&viewer.f);
    cr_near(viewer_ink(&viewer, (lam_rect){140, 30, 100, 40}), ink, 0.5);
    cr_assert_eq(lam_object_transparency(note), 0);
    cr_assert_eq(lam_object_layer(note), LAM_LAYER_DEFAULT);
    cr_near(lam_object_transparency(sheet), 0.8, 1e-6);

    /* A group below the part still styles it, and so does one with no part between. */
    cr_ok(lam_object_set_color(sheet, fixture_color(BLUE)));
    fixture_draw(&viewer.f);
    cr_shows(&viewer.f, 3, 50, 0, BLUE, 2);
    cr_ok(lam_object_add_child(assembly, note));
    cr_assert_eq(lam_object_line_width(note), 9);
    cr_ok(lam_object_add_child(part, note));

    lam_object *copy = NULL;
    cr_ok(lam_object_create_instance(part, &copy));
    for (const lam_object *o = copy; o; o = lam_object_next(o, copy))
        cr_assert_eq(lam_object_transparency(o) == 0, lam_object_original(o) == note);
    lam_object_unref(copy);
    viewer_close(&viewer);
}

VIEWER_TEST(note, is_not_highlighted_with_its_part) {
    lam_object *part = viewer_show_box(viewer, lami_vec3(-90, 0, 0), lami_vec3(-70, 9, 9), RED);
    lam_object *note =
        show(viewer, NOTE(.text = "A", .kind = LAM_NOTE_DATUM, .backing = {1, 1, 0, 1}));
    cr_ok(lam_object_add_child(part, note));
    const size_t backing = test_count_pixels(fixture_draw(&viewer->f), YELLOW, 2);
    cr_assert_gt(backing, 200);
    lam_selection *selection = lam_context_selection(viewer->context);
    cr_ok(lam_context_hover_at(viewer->context, viewer->f.view, 70, 95, NULL));
    cr_ok(lam_selection_apply_object(selection, LAM_SCHEME_ADD, part));
    cr_ok(lam_object_redisplay(note));
    cr_assert_eq(test_count_pixels(fixture_draw(&viewer->f), YELLOW, 2), backing);
    cr_assert_neq(fixture_pixel_at(&viewer->f, -80, 5, 9), RED);

    cr_ok(lam_selection_apply_object(selection, LAM_SCHEME_ADD, note));
    cr_assert_eq(test_count_pixels(fixture_draw(&viewer->f), YELLOW, 2), 0);
    cr_ok(lam_selection_apply_object(selection, LAM_SCHEME_REMOVE, note));
    cr_assert_eq(test_count_pixels(fixture_draw(&viewer->f), YELLOW, 2), backing);
}

static lam_status change_and_draw(test_viewer *viewer, lam_object *const objects[3]) {
    LAMI_TRY(lam_note_set(objects[0],
                          NOTE(.kind = LAM_NOTE_FRAME, .text = "1|A", .offset = {9, 50, 0})));
    LAMI_TRY(lam_constraint_set(objects[1], NULL));
    LAMI_TRY(lam_dimension_set(objects[2], LAM_DESC(lam_dimension_desc, .to = {80, 0, 0},
                                                    .tolerance = LAM_TOLERANCE_LIMITS)));
    LAMI_TRY(lam_camera_zoom(viewer->f.camera, lami_vec3(0, 0, 0), 1.0001));
    LAMI_TRY(lam_view_redraw(viewer->f.view));
    lam_hit hit = LAM_INIT(lam_hit);
    LAMI_TRY(lam_context_pick(viewer->context, viewer->f.view, 210, 100, NULL, &hit));
    cr_assert_eq(hit.object, objects[2]);
    return LAM_OK;
}

Test(note, survives_each_failed_allocation_beside_a_constraint_and_a_tolerance) {
    test_watch_allocations();
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_object *objects[3] = {show(&viewer, NOTE(.text = "A"))};
    cr_ok(lam_constraint_create(NULL, &objects[1]));
    cr_ok(lam_dimension_create(LAM_DESC(lam_dimension_desc, .to = {50, 0, 0}), &objects[2]));
    viewer_show(&viewer, objects[1]);
    viewer_show(&viewer, objects[2]);
    bool failed = true;
    for (size_t count = 1; failed; count++) {
        cr_ok(change_and_draw(&viewer, objects));
        test_fail_allocation(count);
        const lam_status status = change_and_draw(&viewer, objects);
        failed = test_allocation_failed();
        test_fail_allocation(0);
        cr_assert(status == LAM_OK || (failed && status == LAM_ERROR_MEMORY));
    }
    viewer_close(&viewer);
    cr_assert_eq(test_live_blocks(), 0);
}

static size_t count_in(const char *text, const char *piece) {
    size_t count = 0;
    for (; (text = strstr(text, piece)); text++)
        count++;
    return count;
}

Test(note, shows_in_svg_as_text_and_paths_with_dimensions_and_constraints) {
    lam_context *context = NULL;
    lam_driver *driver = NULL;
    lam_target *target = NULL;
    lam_view *view = NULL;
    lam_object *objects[3];
    cr_ok(lam_context_create(NULL, &context));
    cr_ok(lam_svg_driver_create(NULL, &driver));
    cr_ok(
        lam_target_create(driver, LAM_DESC(lam_target_desc, .width = 400, .height = 300), &target));
    cr_ok(lam_view_create(lam_context_scene(context), target, &view));
    cr_ok(lam_note_create(NOTE(.kind = LAM_NOTE_FRAME, .text = "0.05|<B>", .offset = {9, 9, 0}),
                          &objects[0]));
    cr_ok(lam_dimension_create(LAM_DESC(lam_dimension_desc, .to = {25, 0, 0}, .offset = {0, -9, 0},
                                        .tolerance = LAM_TOLERANCE_LIMITS, .upper = 0.5,
                                        .text_in_plane = true),
                               &objects[1]));
    cr_ok(lam_constraint_create(NULL, &objects[2]));
    cr_ok(lam_object_set_color(objects[2], fixture_color(BLUE)));
    for (size_t i = 0; i < LAMI_COUNT(objects); i++) {
        cr_ok(lam_context_display(context, objects[i]));
        lam_object_unref(objects[i]);
    }
    cr_ok(lam_view_fit(view, 0.3));
    cr_ok(lam_view_redraw(view));
    const char *document = lam_svg_document(target);
    const char *pieces[] = {">0.05<", ">&#60;B&#62;<", ">25.5<", ">25.0<"};
    for (size_t i = 0; i < LAMI_COUNT(pieces); i++)
        cr_assert_eq(count_in(document, pieces[i]), 1, "%s in %s", pieces[i], document);
    cr_assert_eq(count_in(document, "stroke=\"#0000ff\""), 2, "%s", document);
    lam_view_destroy(view);
    lam_target_destroy(target);
    lam_driver_destroy(driver);
    lam_context_destroy(context);
}
