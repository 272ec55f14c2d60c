/* The back faces of a solid are skipped, but not once anything lets the camera see into it. */
#include "tests/context/viewer.h"

/* There are enough boxes for the OpenGL driver to keep its list of them. The first is around the
 * origin. */
static lam_object *show_boxes(test_viewer *viewer) {
    cr_ok(lam_context_set_display_mode(viewer->context, NULL, LAM_DISPLAY_SHADED));
    lam_object *first =
        viewer_show_box(viewer, (lam_vec3){-40, -40, -40}, (lam_vec3){40, 40, 40}, RED);
    for (int i = 0; i < 300; i++)
        viewer_show_box(viewer, (lam_vec3){100, i, -30}, (lam_vec3){101, i + 1, -29}, BLUE);
    fixture_draw(&viewer->f);
    return first;
}

static void expect_red_in_the_middle(test_viewer *viewer) {
    const lam_image *image = fixture_draw(&viewer->f);
    cr_assert_eq(test_pixel(image, VIEWER_WIDTH / 2, VIEWER_HEIGHT / 2), RED);
}

VIEWER_TEST(solids, show_their_inside_to_a_camera_that_enters_them) {
    show_boxes(viewer);
    cr_ok(lam_camera_set_projection(viewer->f.camera, LAM_PERSPECTIVE));
    for (int z = 60; z > -40; z -= 10) {
        fixture_look(&viewer->f, (lam_vec3){0, 0, z + 0.01}, (lam_vec3){0, 0, -100});
        expect_red_in_the_middle(viewer);
    }
}

VIEWER_TEST(solids, show_their_inside_where_the_near_plane_cuts_them) {
    show_boxes(viewer);
    cr_ok(lam_camera_set_z_range(viewer->f.camera, 1000, 2000));
    expect_red_in_the_middle(viewer);
    cr_ok(lam_camera_set_projection(viewer->f.camera, LAM_PERSPECTIVE));
    fixture_look(&viewer->f, (lam_vec3){0, 0, 1000}, (lam_vec3){0});
    expect_red_in_the_middle(viewer);
}

VIEWER_TEST(solids, show_their_inside_where_a_clip_plane_cuts_them) {
    show_boxes(viewer);
    cr_ok(lam_view_set_clip_planes(viewer->f.view, &(lam_clip_plane){.plane = {0, 0, -1, 0}}, 1));
    expect_red_in_the_middle(viewer);
}

VIEWER_TEST(solids, show_their_inside_through_a_hidden_face) {
    lam_object *box = show_boxes(viewer);
    const lam_topology *topology;
    cr_ok(lam_shape_get_topology(lam_object_shape(box), &topology));
    for (uint32_t i = 0; i < topology->face_count; i++) {
        cr_ok(lam_object_set_element_hidden(box, LAM_OWNER_FACE, topology->faces[i].id, true));
        expect_red_in_the_middle(viewer);
        cr_ok(lam_object_set_element_hidden(box, LAM_OWNER_FACE, topology->faces[i].id, false));
    }
}

VIEWER_TEST(solids, show_their_near_side_when_mirrored) {
    lam_object *box = show_boxes(viewer);
    viewer_show_box(viewer, (lam_vec3){-9, -9, -9}, (lam_vec3){9, 9, 9}, GREEN);
    cr_ok(lam_object_set_transform(box, lam_transform_scaling((lam_vec3){-1, 1, 1})));
    expect_red_in_the_middle(viewer);
}
