/* Hidden-line mode follows an edit by drawing again only what it can change. */
#include "ais/context/context.h"
#include "tests/context/viewer.h"

static void set_dashes(lam_object *part, bool dashes) {
    cr_ok(lam_object_set_edge_style(part, LAM_DESC(lam_edge_style, .dash_hidden = dashes)));
}

static lam_object *show_cube(test_viewer *viewer, lam_vec3 place) {
    lam_object *part = viewer_show_box(viewer, lami_vec3(-9, -9, -9), lami_vec3(9, 9, 9), RED);
    cr_ok(lam_object_set_transform(part, lam_transform_translation(place)));
    return part;
}

static uint64_t steps_to_redraw(test_viewer *viewer) {
    const uint64_t before = lami_hidden_lines_work(viewer->context);
    cr_ok(lam_view_redraw(viewer->f.view));
    cr_assert(lam_context_has_exact_lines(viewer->context, viewer->f.view));
    return lami_hidden_lines_work(viewer->context) - before;
}

Test(line_edits, cost_the_same_among_ten_times_as_many_parts_and_nothing_for_a_colour) {
    uint64_t steps[2];
    for (int size = 0; size < 2; size++) {
        test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
        cr_ok(lam_camera_set_height(lam_view_camera(viewer.f.view), 2000));
        cr_ok(lam_context_set_display_mode(viewer.context, NULL, LAM_DISPLAY_HIDDEN_LINE));
        lam_object *part = show_cube(&viewer, lami_vec3(5, 5, 30));
        for (int row = 0; row < (size ? 30 : 3); row++)
            for (int column = 0; column < 20; column++)
                show_cube(&viewer, lami_vec3(25.0 * column, 25.0 * row, 0));
        cr_assert_gt(steps_to_redraw(&viewer), 500);
        cr_ok(lam_object_set_color(part, lam_rgb(0x00FF00)));
        cr_assert_eq(steps_to_redraw(&viewer), 0);
        cr_ok(lam_object_set_transform(part, lam_transform_translation(lami_vec3(9, 6, 30))));
        steps[size] = steps_to_redraw(&viewer);
        viewer_close(&viewer);
    }
    cr_assert(steps[0] > 0 && steps[1] == steps[0]);
}

static void edit_at_random(test_viewer *viewer, lam_object *part, test_random *random) {
    const lam_transform place =
        lam_transform_multiply(lam_transform_translation(test_random_point(random, -30, 30)),
                               lam_transform_rotation(test_random_point(random, -1, 1), 1));
    const int modes[] = {LAM_DISPLAY_HIDDEN_LINE, LAM_DISPLAY_HIDDEN_LINE, LAM_DISPLAY_SHADED};
    const lam_clip_plane plane = {{0, 0, -1, lam_object_transform(part).m[2][3]}};
    switch (test_random_below(random, 9)) {
    case 0:
        cr_ok(lam_context_erase(viewer->context, part));
        break;
    case 1:
    case 2:
        cr_ok(lam_context_display(viewer->context, part));
        break;
    case 3:
        cr_ok(lam_object_set_display_mode(part, modes[test_random_below(random, 3)]));
        break;
    case 4:
        set_dashes(part, test_random_below(random, 3) == 0);
        break;
    case 5:
        cr_ok(lam_object_set_clip_planes(part, &plane, test_random_below(random, 2)));
        break;
    case 6:
        cr_ok(lam_object_set_line_width(part, (float)(1 + test_random_below(random, 2))));
        break;
    default:
        cr_ok(lam_object_set_transform(part, place));
    }
}

static lam_image *photograph(test_viewer *viewer) {
    lam_image *image = NULL;
    steps_to_redraw(viewer);
    cr_ok(lam_target_read(viewer->f.target, &image));
    return image;
}

Test(line_edits, give_the_picture_that_drawing_all_parts_again_gives) {
    test_random random = {4};
    for (int round = 0; round < 4; round++) {
        test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
        lam_camera *camera = lam_view_camera(viewer.f.view);
        cr_ok(lam_camera_set_projection(camera, round % 2 ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC));
        cr_ok(lam_context_set_display_mode(viewer.context, NULL, LAM_DISPLAY_HIDDEN_LINE));
        lam_object *parts[12];
        for (size_t i = 0; i < LAMI_COUNT(parts); i++)
            parts[i] = show_cube(&viewer, test_random_point(&random, -30, 30));
        steps_to_redraw(&viewer);
        for (int step = 0; step < 25; step++) {
            for (uint32_t edits = 1 + test_random_below(&random, 2); edits > 0; edits--)
                edit_at_random(&viewer, parts[test_random_below(&random, 12)], &random);
            lam_image *followed = photograph(&viewer);
            cr_ok(lam_camera_look_at(camera, lam_camera_eye(camera), lam_camera_target(camera),
                                     lam_camera_up(camera)));
            cr_assert_gt(steps_to_redraw(&viewer), 0, "the camera's revision has not changed");
            lam_image *fresh = photograph(&viewer);
            cr_assert_geq(test_image_agreement(followed, fresh, 0xFFFFFFFF, 24), 0.998,
                          "round %d, step %d", round, step);
            lam_image_unref(followed);
            lam_image_unref(fresh);
        }
        viewer_close(&viewer);
    }
}
