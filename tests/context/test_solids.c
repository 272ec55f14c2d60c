/* The back faces of a solid are skipped, but not once anything lets the camera see into it. */
#include "tests/context/stage.h"

/* There are enough boxes for the OpenGL driver to keep its list of them. The first is around the
 * origin. */
static lam_object *show_boxes(test_stage *stage) {
    cr_ok(lam_context_set_display_mode(stage->context, NULL, LAM_DISPLAY_SHADED));
    lam_object *first =
        stage_show_box(stage, (lam_vec3){-40, -40, -40}, (lam_vec3){40, 40, 40}, RED);
    for (int i = 0; i < 300; i++)
        stage_show_box(stage, (lam_vec3){100, i, -30}, (lam_vec3){101, i + 1, -29}, BLUE);
    fixture_draw(&stage->f);
    return first;
}

static void expect_red_in_the_middle(test_stage *stage) {
    const lam_image *image = fixture_draw(&stage->f);
    cr_assert_eq(test_pixel(image, STAGE_WIDTH / 2, STAGE_HEIGHT / 2), RED);
}

STAGE_TEST(solids, show_their_inside_to_a_camera_that_enters_them) {
    show_boxes(stage);
    cr_ok(lam_camera_set_projection(stage->f.camera, LAM_PERSPECTIVE));
    for (int z = 60; z > -40; z -= 10) {
        fixture_look(&stage->f, (lam_vec3){0, 0, z + 0.01}, (lam_vec3){0, 0, -100});
        expect_red_in_the_middle(stage);
    }
}

STAGE_TEST(solids, show_their_inside_where_the_near_plane_cuts_them) {
    show_boxes(stage);
    cr_ok(lam_camera_set_z_range(stage->f.camera, 1000, 2000));
    expect_red_in_the_middle(stage);
    cr_ok(lam_camera_set_projection(stage->f.camera, LAM_PERSPECTIVE));
    fixture_look(&stage->f, (lam_vec3){0, 0, 1000}, (lam_vec3){0});
    expect_red_in_the_middle(stage);
}

STAGE_TEST(solids, show_their_inside_where_a_clip_plane_cuts_them) {
    show_boxes(stage);
    cr_ok(lam_view_set_clip_planes(stage->f.view, &(lam_clip_plane){.plane = {0, 0, -1, 0}}, 1));
    expect_red_in_the_middle(stage);
}

STAGE_TEST(solids, show_their_inside_through_a_hidden_face) {
    lam_object *box = show_boxes(stage);
    const lam_topology *topology;
    cr_ok(lam_shape_get_topology(lam_object_shape(box), &topology));
    for (uint32_t i = 0; i < topology->face_count; i++) {
        cr_ok(lam_object_set_element_hidden(box, LAM_OWNER_FACE, topology->faces[i].id, true));
        expect_red_in_the_middle(stage);
        cr_ok(lam_object_set_element_hidden(box, LAM_OWNER_FACE, topology->faces[i].id, false));
    }
}

STAGE_TEST(solids, show_their_near_side_when_mirrored) {
    lam_object *box = show_boxes(stage);
    stage_show_box(stage, (lam_vec3){-9, -9, -9}, (lam_vec3){9, 9, 9}, GREEN);
    cr_ok(lam_object_set_transform(box, lam_transform_scaling((lam_vec3){-1, 1, 1})));
    expect_red_in_the_middle(stage);
}
