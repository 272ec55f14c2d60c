/* What differs from view to view. */
#include "tests/context/viewer.h"

static fixture open_second_view(const test_viewer *viewer) {
    return fixture_open_on(viewer->f.scene, FIXTURE_SOFTWARE, VIEWER_WIDTH, VIEWER_HEIGHT);
}

static int computed;

/* A bar from the origin, as long as a quarter of the view is high. */
static lam_status compute_bar(lam_object *self, int mode, lam_view *view, lam_builder *out) {
    (void)self, (void)mode;
    computed++;
    const lam_vec3 ends[] = {{0, 0, 0}, {lam_camera_height(lam_view_camera(view)) / 4, 0, 0}};
    lam_builder_add_polyline(out, ends, 2,
                             LAM_DESC(lam_aspect, .color = fixture_color(RED), .width = 4));
    return LAM_OK;
}

static const lam_object_class bar_class = {
    .struct_size = sizeof(lam_object_class), .name = "bar", .compute_view = compute_bar};

VIEWER_TEST(views, each_keep_their_own_computed_structure_until_their_camera_settles) {
    lam_object *bar = NULL;
    cr_ok(lam_object_create(&bar_class, &bar));
    viewer_show(viewer, bar);
    fixture other = open_second_view(viewer);
    cr_ok(lam_camera_set_height(other.camera, 800));
    for (int i = 0; i < 2; i++) {
        cr_near(viewer_ink_box(viewer).height, 4, 0);
        fixture_draw(&other);
    }
    cr_assert_eq(computed, 2);
    cr_shows(&other, 190, 0, 0, RED, 1);
    cr_shows(&viewer->f, 45, 0, 0, RED, 1);
    cr_shows(&viewer->f, 60, 0, 0, WHITE, 1);

    lam_view_set_moving(viewer->f.view, true);
    cr_ok(lam_camera_set_height(viewer->f.camera, 400));
    fixture_draw(&viewer->f);
    cr_shows(&viewer->f, 90, 0, 0, WHITE, 1);
    lam_view_set_moving(viewer->f.view, false);
    fixture_draw(&viewer->f);
    cr_shows(&viewer->f, 90, 0, 0, RED, 1);
    cr_assert_eq(computed, 3);
    fixture_close(&other);
}

VIEWER_TEST(views, hide_an_object_and_its_cut_apart) {
    lam_object *box = viewer_show_box(viewer, lami_vec3(-40, -40, -9), lami_vec3(40, 40, 9), RED);
    cr_ok(lam_object_set_clip_planes(box, &(lam_clip_plane){.plane = {0, 0, -1, 0}}, 1));
    fixture other = open_second_view(viewer);
    cr_assert_gt(viewer_ink_box(viewer).width, 79);
    cr_ok(lam_object_set_hidden_in(box, viewer->f.view, true));
    cr_assert_eq(viewer_ink_box(viewer).width, 0);
    cr_assert_null(viewer_pick(viewer, 150, 100));
    cr_assert_gt(test_count_pixels(fixture_draw(&other), RED, 1), 4000);
    cr_ok(lam_object_set_hidden_in(box, viewer->f.view, false));
    cr_assert_gt(viewer_ink_box(viewer).width, 79);
    fixture_close(&other);
}

VIEWER_TEST(views, differ_in_mode_unless_an_object_has_its_own) {
    viewer_show_box(viewer, lami_vec3(-60, -40, -9), lami_vec3(-9, 40, 9), RED);
    lam_object *own = viewer_show_box(viewer, lami_vec3(9, -40, -9), lami_vec3(60, 40, 9), BLUE);
    cr_ok(lam_object_set_display_mode(own, LAM_DISPLAY_SHADED));
    cr_ok(lam_context_set_display_mode(viewer->context, viewer->f.view, LAM_DISPLAY_WIREFRAME));
    fixture other = open_second_view(viewer);
    fixture_draw(&viewer->f);
    fixture_draw(&other);
    cr_shows(&viewer->f, -30, 0, 0, WHITE, 1);
    cr_shows(&viewer->f, 30, 0, 0, BLUE, 1);
    cr_shows(&other, -30, 0, 0, RED, 1);
    fixture_close(&other);
}

VIEWER_TEST(views, simplify_a_small_mesh_once_it_has_enough_instances) {
    lam_shape *ball = NULL;
    cr_ok(lam_shape_create_sphere(1, LAM_DESC(lam_facet_desc, .facet_angle = 30), &ball));
    const size_t triangles = lam_shape_triangle_count(ball);
    cr_ok(lam_view_set_options(viewer->f.view, LAM_DESC(lam_view_options, .detail_error = 1)));
    for (size_t count = 1; count <= 4; count++) {
        cr_ok(lam_object_set_transform(
            viewer_show_shape(viewer, lam_shape_ref(ball), RED),
            lam_transform_translation(lami_vec3(9 * (double)count, 0, 0))));
        fixture_draw(&viewer->f);
        lam_frame_stats stats = LAM_INIT(lam_frame_stats);
        cr_ok(lam_view_get_stats(viewer->f.view, &stats));
        cr_assert_eq(stats.triangles < count * triangles, count * triangles >= 256, "%zu", count);
    }
    cr_assert(triangles < 256 && 4 * triangles >= 256);
    lam_shape_unref(ball);
}
