/* What follows a change to a dynamic array. */
#include "tests/context/viewer.h"

static const float left[] = {-100, -20, 0, -60, -20, 0, -80, 20, 0};
static const float right[] = {60, -20, 0, 100, -20, 0, 80, 20, 0};

#define THREE(points, ...)                                                                         \
    LAM_DESC(lam_array_desc, .vertex_count = 3, .positions = points, __VA_ARGS__)

static lam_array *dynamic_array(lam_primitive primitive) {
    lam_array *array = NULL;
    cr_ok(lam_array_create(THREE(left, .primitive = primitive, .dynamic = true), &array));
    return array;
}

static void count_call(const lam_stale_event *event, void *count) {
    (void)event;
    ++*(int *)count;
}

Test(dynamic_arrays, a_change_calls_back_once_in_each_scene_that_displays_the_array) {
    lam_array *array = dynamic_array(LAM_TRIANGLES);
    fixture scenes[3];
    int calls[3] = {0};
    for (int i = 0; i < 3; i++) {
        scenes[i] = fixture_open(FIXTURE_SOFTWARE, 32, 32);
        lam_structure *structure =
            lam_structure_ref(fixture_show(&scenes[i], lam_array_ref(array), NULL));
        if (i == 2)
            lam_structure_erase(structure);
        fixture_draw(&scenes[i]);
        lam_view_set_stale_callback(scenes[i].view, count_call, &calls[i]);
        if (i == 2) {
            cr_ok(lam_array_update(array, 0, THREE(right, .dynamic = true)));
            cr_ok(lam_array_update(array, 0, THREE(left, .dynamic = true)));
        }
        lam_structure_unref(structure);
    }
    cr_assert(calls[0] == 1 && calls[1] == 1 && calls[2] == 0);
    fixture_close(&scenes[0]);
    fixture_draw(&scenes[1]);
    cr_ok(lam_array_replace(array, THREE(right, .dynamic = true)));
    cr_assert(calls[0] == 1 && calls[1] == 2 && calls[2] == 0);
    fixture_close(&scenes[1]);
    fixture_close(&scenes[2]);
    cr_ok(lam_array_update(array, 0, THREE(left, .dynamic = true)));
    lam_array_unref(array);
}

VIEWER_TEST(dynamic_arrays, a_scalar_mesh_follows_its_mesh) {
    lam_array *mesh = dynamic_array(LAM_TRIANGLES);
    lam_scalar_mesh_desc desc = {sizeof desc, mesh, (const float[]){0, 1, 2, 0, 1, 2}, 3, NULL};
    lam_object *object = NULL;
    cr_ok(lam_scalar_mesh_create(&desc, &object));
    viewer_show(viewer, object);
    cr_near(viewer_ink_box(viewer).x, 50, 1);
    cr_assert_eq(viewer_pick(viewer, 70, 100), object);
    int calls = 0;
    lam_view_set_stale_callback(viewer->f.view, count_call, &calls);
    cr_ok(lam_array_update(mesh, 0, THREE(right, .dynamic = true)));
    cr_assert_eq(calls, 1);
    cr_assert_eq(viewer_pick(viewer, 230, 100), object);
    cr_near(viewer_ink_box(viewer).x, 210, 1);

    float both[18];
    memcpy(both, left, sizeof left);
    memcpy(both + 9, right, sizeof right);
    cr_ok(lam_array_replace(mesh, LAM_DESC(lam_array_desc, .vertex_count = 6, .positions = both)));
    cr_fails(lam_context_update(viewer->context), LAM_ERROR_ARGUMENT);
    desc.value_count = 6;
    cr_ok(lam_scalar_mesh_set(object, &desc));
    cr_near(viewer_ink_box(viewer).width, 200, 2);
    cr_ok(lam_array_update(mesh, 0, THREE(right, .dynamic = true)));
    cr_near(viewer_ink_box(viewer).width, 40, 2);
    cr_ok(lam_context_remove(viewer->context, object));
    cr_ok(lam_array_update(mesh, 0, THREE(left, .dynamic = true)));
    lam_view_set_stale_callback(viewer->f.view, NULL, NULL);
    lam_array_unref(mesh);
}

Test(dynamic_arrays, a_point_cloud_is_picked_where_its_points_have_gone) {
    test_viewer viewer = viewer_open(FIXTURE_SOFTWARE);
    lam_array *points = dynamic_array(LAM_POINTS);
    lam_object *cloud = NULL;
    cr_ok(lam_point_cloud_create(LAM_DESC(lam_point_cloud_desc, .points = points), &cloud));
    viewer_show(&viewer, cloud);
    cr_assert_eq(viewer_pick(&viewer, 70, 80), cloud);
    cr_ok(lam_array_update(points, 0, THREE(right, .dynamic = true)));
    cr_assert_null(viewer_pick(&viewer, 70, 80));
    cr_assert_eq(viewer_pick(&viewer, 230, 80), cloud);
    lam_array_unref(points);
    viewer_close(&viewer);
}
