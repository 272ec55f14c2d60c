#include "tests/context/stage.h"

#define PERSIST(...) LAM_DESC(lam_persistence, __VA_ARGS__)

static void check_box(test_stage *stage, lam_rect expected) {
    const lam_rect box = stage_ink_box(stage);
    cr_near(box.x, expected.x, 1);
    cr_near(box.y, expected.y, 1);
    cr_near(box.width, expected.width, 1);
    cr_near(box.height, expected.height, 1);
}

/* Shows a black square in the XY plane, from 0 to 20. */
static void show_square(test_stage *stage, const lam_persistence *persistence) {
    lam_text_desc text =
        *LAM_DESC(lam_text_desc, .text = "", .right = {1, 0, 0}, .up = {0, 1, 0}, .size = 1e-3,
                  .padding = 10, .valign = LAM_ALIGN_BOTTOM, .backing = {0, 0, 0, 1});
    lam_object *label = NULL;
    cr_ok(lam_label_create(&text, &label));
    cr_ok(lam_label_set_persistence(label, persistence));
    stage_show(stage, label);
}

static void zoom(test_stage *stage, double factor) {
    cr_ok(lam_camera_zoom(stage->f.camera, lami_vec3(0, 0, 0), factor));
}

/* Turns the camera so that the world's X points up the screen. */
static void roll(test_stage *stage) {
    cr_ok(lam_camera_look_at(stage->f.camera, lami_vec3(0, 0, 500), lami_vec3(0, 0, 0),
                             lami_vec3(1, 0, 0)));
}

STAGE_TEST(persistence, label_keeps_its_pixels_across_zoom_and_scales_with_the_ratio) {
    lam_object *label = NULL;
    cr_ok(lam_label_create(LAM_DESC(lam_text_desc, .text = "Bearing", .padding = 2,
                                    .color = {1, 1, 1, 1}, .backing = {0, 0, 0, 1}),
                           &label));
    stage_show(stage, label);
    const lam_rect box = stage_ink_box(stage);
    lam_image *first = lam_image_ref(stage->f.image);
    cr_assert_gt(box.width, 40);
    zoom(stage, 37);
    cr_assert(test_images_equal(fixture_draw(&stage->f), first));
    lam_image_unref(first);
    for (int halves = 3; halves <= 4; halves++) {
        cr_ok(lam_view_set_pixel_ratio(stage->f.view, halves / 2.0));
        cr_near(stage_ink_box(stage).width, box.width * halves / 2.0, 1.5);
        cr_near(stage_ink_box(stage).height, box.height * halves / 2.0, 1.5);
    }
}

STAGE_TEST(persistence, none_scales_and_turns) {
    show_square(stage, NULL);
    zoom(stage, 2);
    roll(stage);
    check_box(stage, (lam_rect){110, 60, 40, 40});
}

STAGE_TEST(persistence, zoom_keeps_the_size_but_turns) {
    show_square(stage, PERSIST(.mode = LAM_PERSIST_ZOOM, .anchor = {10, 0, 0}));
    zoom(stage, 2);
    check_box(stage, (lam_rect){170, 80, 20, 20});
    roll(stage);
    check_box(stage, (lam_rect){130, 60, 20, 20});
}

STAGE_TEST(persistence, rotate_faces_the_screen_but_scales) {
    show_square(stage, PERSIST(.mode = LAM_PERSIST_ROTATE));
    cr_ok(lam_camera_set_standard_view(stage->f.camera, LAM_VIEW_RIGHT));
    zoom(stage, 2);
    check_box(stage, (lam_rect){150, 60, 40, 40});
}

STAGE_TEST(persistence, zoom_and_rotate_follows_only_its_anchor) {
    show_square(stage, PERSIST(.mode = LAM_PERSIST_ZOOM_ROTATE, .anchor = {10, 0, 0}));
    roll(stage);
    zoom(stage, 3);
    check_box(stage, (lam_rect){150, 50, 20, 20});
}

STAGE_TEST(persistence, trihedron_stays_in_its_corner_but_turns) {
    show_square(stage, PERSIST(.mode = LAM_PERSIST_TRIHEDRON, .offset = {40, 40}));
    cr_ok(lam_camera_set_projection(stage->f.camera, LAM_PERSPECTIVE));
    zoom(stage, 5);
    check_box(stage, (lam_rect){40, 140, 20, 20});
    roll(stage);
    check_box(stage, (lam_rect){20, 140, 20, 20});
}

STAGE_TEST(persistence, overlay_ignores_the_camera_and_scales_with_the_ratio) {
    show_square(
        stage, PERSIST(.mode = LAM_PERSIST_2D, .corner = LAM_CORNER_TOP_RIGHT, .offset = {30, 25}));
    cr_ok(lam_camera_set_standard_view(stage->f.camera, LAM_VIEW_ISO));
    zoom(stage, 9);
    check_box(stage, (lam_rect){270, 5, 20, 20});
    cr_ok(lam_view_set_pixel_ratio(stage->f.view, 2));
    check_box(stage, (lam_rect){240, 10, 40, 40});
}

STAGE_TEST(persistence, backing_never_shows_through_text_in_a_plane) {
    lam_object *label = NULL;
    cr_ok(lam_label_create(LAM_DESC(lam_text_desc, .text = "█", .right = {1, 0, 0}, .up = {0, 1, 0},
                                    .size = 100, .color = {1, 0, 0, 1}, .backing = {0, 0, 1, 1},
                                    .padding = 10, .align = LAM_ALIGN_CENTER,
                                    .valign = LAM_ALIGN_MIDDLE),
                           &label));
    stage_show(stage, label);
    cr_ok(lam_camera_set_standard_view(stage->f.camera, LAM_VIEW_ISO));
    zoom(stage, 30);
    cr_assert_eq(test_count_pixels(fixture_draw(&stage->f), 0xFF0000FF, 1),
                 STAGE_WIDTH * STAGE_HEIGHT);
}
