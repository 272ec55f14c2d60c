#include "tests/context/viewer.h"

#define PERSIST(...) LAM_DESC(lam_persistence, __VA_ARGS__)

static void check_box(test_viewer *viewer, lam_rect expected) {
    const lam_rect box = viewer_ink_box(viewer);
    cr_near(box.x, expected.x, 1);
    cr_near(box.y, expected.y, 1);
    cr_near(box.width, expected.width, 1);
    cr_near(box.height, expected.height, 1);
}

/* Shows a black square in the XY plane, from 0 to 20. */
static void show_square(test_viewer *viewer, const lam_persistence *persistence) {
    lam_text_desc text =
        *LAM_DESC(lam_text_desc, .text = "", .right = {1, 0, 0}, .up = {0, 1, 0}, .size = 1e-3,
                  .padding = 10, .valign = LAM_ALIGN_BOTTOM, .backing = {0, 0, 0, 1});
    lam_object *label = NULL;
    cr_ok(lam_label_create(&text, &label));
    cr_ok(lam_label_set_persistence(label, persistence));
    viewer_show(viewer, label);
}

static void zoom(test_viewer *viewer, double factor) {
    cr_ok(lam_camera_zoom(viewer->f.camera, lami_vec3(0, 0, 0), factor));
}

/* Turns the camera so that the world's X points up the screen. */
static void roll(test_viewer *viewer) {
    cr_ok(lam_camera_look_at(viewer->f.camera, lami_vec3(0, 0, 500), lami_vec3(0, 0, 0),
                             lami_vec3(1, 0, 0)));
}

VIEWER_TEST(persistence, label_keeps_its_pixels_across_zoom_and_scales_with_the_ratio) {
    lam_object *label = NULL;
    cr_ok(lam_label_create(LAM_DESC(lam_text_desc, .text = "Bearing", .padding = 2,
                                    .color = {1, 1, 1, 1}, .backing = {0, 0, 0, 1}),
                           &label));
    viewer_show(viewer, label);
    const lam_rect box = viewer_ink_box(viewer);
    lam_image *first = lam_image_ref(viewer->f.image);
    cr_assert_gt(box.width, 40);
    zoom(viewer, 37);
    cr_assert(test_images_equal(fixture_draw(&viewer->f), first));
    lam_image_unref(first);
    for (int halves = 3; halves <= 4; halves++) {
        cr_ok(lam_view_set_pixel_ratio(viewer->f.view, halves / 2.0));
        cr_near(viewer_ink_box(viewer).width, box.width * halves / 2.0, 1.5);
        cr_near(viewer_ink_box(viewer).height, box.height * halves / 2.0, 1.5);
    }
}

VIEWER_TEST(persistence, none_scales_and_turns) {
    show_square(viewer, NULL);
    zoom(viewer, 2);
    roll(viewer);
    check_box(viewer, (lam_rect){110, 60, 40, 40});
}

VIEWER_TEST(persistence, zoom_keeps_the_size_but_turns) {
    show_square(viewer, PERSIST(.mode = LAM_PERSIST_ZOOM, .anchor = {10, 0, 0}));
    zoom(viewer, 2);
    check_box(viewer, (lam_rect){170, 80, 20, 20});
    roll(viewer);
    check_box(viewer, (lam_rect){130, 60, 20, 20});
}

VIEWER_TEST(persistence, rotate_faces_the_screen_but_scales) {
    show_square(viewer, PERSIST(.mode = LAM_PERSIST_ROTATE));
    cr_ok(lam_camera_set_standard_view(viewer->f.camera, LAM_VIEW_RIGHT));
    zoom(viewer, 2);
    check_box(viewer, (lam_rect){150, 60, 40, 40});
}

VIEWER_TEST(persistence, zoom_and_rotate_follows_only_its_anchor) {
    show_square(viewer, PERSIST(.mode = LAM_PERSIST_ZOOM_ROTATE, .anchor = {10, 0, 0}));
    roll(viewer);
    zoom(viewer, 3);
    check_box(viewer, (lam_rect){150, 50, 20, 20});
}

VIEWER_TEST(persistence, trihedron_stays_in_its_corner_but_turns) {
    show_square(viewer, PERSIST(.mode = LAM_PERSIST_TRIHEDRON, .offset = {40, 40}));
    cr_ok(lam_camera_set_projection(viewer->f.camera, LAM_PERSPECTIVE));
    zoom(viewer, 5);
    check_box(viewer, (lam_rect){40, 140, 20, 20});
    roll(viewer);
    check_box(viewer, (lam_rect){20, 140, 20, 20});
}

VIEWER_TEST(persistence, overlay_ignores_the_camera_and_scales_with_the_ratio) {
    show_square(viewer, PERSIST(.mode = LAM_PERSIST_2D, .corner = LAM_CORNER_TOP_RIGHT,
                                .offset = {30, 25}));
    cr_ok(lam_camera_set_standard_view(viewer->f.camera, LAM_VIEW_ISO));
    zoom(viewer, 9);
    check_box(viewer, (lam_rect){270, 5, 20, 20});
    cr_ok(lam_view_set_pixel_ratio(viewer->f.view, 2));
    check_box(viewer, (lam_rect){240, 10, 40, 40});
}

VIEWER_TEST(persistence, backing_never_shows_through_text_in_a_plane) {
    lam_object *label = NULL;
    cr_ok(lam_label_create(LAM_DESC(lam_text_desc, .text = "█", .right = {1, 0, 0}, .up = {0, 1, 0},
                                    .size = 100, .color = {1, 0, 0, 1}, .backing = {0, 0, 1, 1},
                                    .padding = 10, .align = LAM_ALIGN_CENTER,
                                    .valign = LAM_ALIGN_MIDDLE),
                           &label));
    viewer_show(viewer, label);
    cr_ok(lam_camera_set_standard_view(viewer->f.camera, LAM_VIEW_ISO));
    zoom(viewer, 30);
    cr_assert_eq(test_count_pixels(fixture_draw(&viewer->f), 0xFF0000FF, 1),
                 VIEWER_WIDTH * VIEWER_HEIGHT);
}
