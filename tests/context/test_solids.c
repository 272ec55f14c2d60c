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

VIEWER_TEST(solids, show_their_inside_once_they_are_moved_into_a_clip_plane) {
    lam_object *box = show_boxes(viewer);
    cr_ok(lam_view_set_clip_planes(viewer->f.view, &(lam_clip_plane){.plane = {0, 0, -1, 50}}, 1));
    expect_red_in_the_middle(viewer);
    cr_ok(lam_object_set_transform(box, lam_transform_translation((lam_vec3){0, 0, 50})));
    expect_red_in_the_middle(viewer);
}

VIEWER_TEST(solids, show_their_inside_through_a_translucent_face) {
    lam_object *box = show_boxes(viewer);
    const lam_topology *t;
    cr_ok(lam_shape_get_topology(lam_object_shape(box), &t));
    const lam_array_data *mesh = lam_array_get_data(t->triangles);
    lam_face faces[6];
    uint32_t indices[36];
    for (size_t i = 0; i < LAMI_COUNT(faces); i++) {
        faces[i] = t->faces[i];
        faces[i].color = (lam_color){1, 0, 0, faces[i].direction.z > 0.5 ? 0.3F : 1};
    }
    for (size_t i = 0; i < LAMI_COUNT(indices); i++)
        indices[i] = lam_array_index(mesh, i);
    lam_shape *shape;
    cr_ok(lam_shape_create(LAM_DESC(lam_shape_desc, .vertex_count = mesh->vertex_count,
                                    .positions = mesh->positions, .index_count = 36,
                                    .indices = indices, .solid_count = 1, .solids = t->solids,
                                    .face_count = 6, .faces = faces),
                           &shape));
    cr_ok(lam_context_remove(viewer->context, box));
    cr_ok(lam_context_display_shape(viewer->context, shape, &box));
    cr_ok(lam_object_set_shading(box, LAM_SHADING_UNLIT));
    lam_shape_unref(shape);
    expect_red_in_the_middle(viewer);
}

/* A clip plane of its own, even one that cuts nothing, has a solid drawn with its back faces. */
VIEWER_TEST(solids, look_as_they_do_with_their_back_faces) {
    lam_shape *shape;
    lam_object *torus;
    cr_ok(lam_context_set_display_mode(viewer->context, NULL, LAM_DISPLAY_SHADED));
    cr_ok(lam_shape_create_torus(60, 25, NULL, &shape));
    cr_ok(lam_context_display_shape(viewer->context, shape, &torus));
    lam_shape_unref(shape);
    fixture_look(&viewer->f, (lam_vec3){500, -400, 300}, (lam_vec3){0});
    for (int mirror = -1; mirror <= 1; mirror += 2) {
        cr_ok(lam_object_set_transform(torus, lam_transform_scaling((lam_vec3){mirror, 1, 1})));
        cr_ok(lam_object_set_clip_planes(torus, NULL, 0));
        lam_image *skipped = lam_image_ref(fixture_draw(&viewer->f));
        cr_ok(lam_object_set_clip_planes(torus, &(lam_clip_plane){.plane = {0, 0, 1, 999}}, 1));
        cr_assert_geq(test_image_agreement(skipped, fixture_draw(&viewer->f), WHITE, 2), 0.999);
        lam_image_unref(skipped);
    }
}

VIEWER_TEST(solids, show_their_near_side_when_mirrored) {
    lam_object *box = show_boxes(viewer);
    viewer_show_box(viewer, (lam_vec3){-9, -9, -9}, (lam_vec3){9, 9, 9}, GREEN);
    cr_ok(lam_object_set_transform(box, lam_transform_scaling((lam_vec3){-1, 1, 1})));
    expect_red_in_the_middle(viewer);
}
