/* The camera, fitting, lights and environments. */
#include "tests/graphic3d/recorder.h"

#include <lamina/environment.h>

TestSuite(camera, .init = rig_open, .fini = rig_close);

static lam_camera *camera_with(lam_projection projection) {
    cr_ok(lam_camera_set_projection(lam_view_camera(rig.view), projection));
    return lam_view_camera(rig.view);
}

Test(camera, standard_views_look_from_their_side) {
    const double third = 1 / sqrt(3);
    const lam_vec3 sides[2][7] = {{{third, -third, third},
                                   {0, -1, 0},
                                   {0, 1, 0},
                                   {-1, 0, 0},
                                   {1, 0, 0},
                                   {0, 0, 1},
                                   {0, 0, -1}},
                                  {{third, third, third},
                                   {0, 0, 1},
                                   {0, 0, -1},
                                   {-1, 0, 0},
                                   {1, 0, 0},
                                   {0, 1, 0},
                                   {0, -1, 0}}};
    lam_camera *camera = camera_with(LAM_ORTHOGRAPHIC);
    for (lam_up_axis axis = LAM_UP_Z; axis <= LAM_UP_Y; axis++) {
        cr_ok(lam_camera_set_up_axis(camera, axis));
        for (lam_standard_view view = LAM_VIEW_ISO; view <= LAM_VIEW_BOTTOM; view++) {
            cr_ok(lam_camera_set_standard_view(camera, view));
            cr_near_vec3(lami_normalize(lam_camera_eye(camera)), sides[axis][view], 1e-12);
            if (view == LAM_VIEW_FRONT || view >= LAM_VIEW_TOP)
                cr_near_vec3(lam_camera_right(camera), lami_vec3(1, 0, 0), 1e-12);
        }
    }
}

Test(camera, projection_agrees_with_the_matrices_and_inverts) {
    test_random random = {5};
    for (int i = 0; i < 50; i++) {
        lam_camera *camera = camera_with(i % 2 ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC);
        cr_ok(lam_camera_look_at(camera, test_random_point(&random, 50, 99), (lam_vec3){0},
                                 (lam_vec3){0}));
        cr_ok(lam_view_set_viewport(rig.view, (lam_rect){0, 0, 200 + i, 100}));
        const lam_vec3 point = test_random_point(&random, -9, 9);
        const lam_vec3 pixel = lam_camera_project(camera, point);
        cr_near_vec3(lam_camera_unproject(camera, pixel), point, 1e-9);
        const lam_matrix m = lam_camera_get_matrix(camera, LAM_MATRIX_COMBINED);
        double clip[4];
        for (int row = 0; row < 4; row++)
            clip[row] =
                m.m[row][0] * point.x + m.m[row][1] * point.y + m.m[row][2] * point.z + m.m[row][3];
        cr_near((clip[0] / clip[3] + 1) / 2 * (200 + i), pixel.x, 1e-9);
        cr_near((1 - clip[1] / clip[3]) / 2 * 100, pixel.y, 1e-9);
    }
}

Test(camera, the_field_of_view_and_the_height_span_the_image) {
    lam_camera *camera = camera_with(LAM_PERSPECTIVE);
    cr_ok(lam_camera_set_fov(camera, 90));
    cr_ok(lam_camera_look_at(camera, lami_vec3(0, -10, 0), (lam_vec3){0}, (lam_vec3){0}));
    cr_near_vec3(lam_camera_project(camera, lami_vec3(0, 0, 10)), lami_vec3(200, 0, 10), 1e-9);
    cr_near(lam_camera_height(camera_with(LAM_ORTHOGRAPHIC)), 20, 1e-9);
    cr_near_vec3(lam_camera_project(camera, lami_vec3(0, 77, 10)), lami_vec3(200, 0, 87), 1e-9);
}

Test(camera, zoom_and_pan_keep_a_point_under_the_pointer) {
    for (lam_projection projection = LAM_ORTHOGRAPHIC; projection <= LAM_PERSPECTIVE;
         projection++) {
        lam_camera *camera = camera_with(projection);
        const lam_vec3 point = {30, 20, -10};
        const lam_vec3 before = lam_camera_project(camera, point);
        const double pixel = lam_camera_pixel_size(camera, point);
        cr_ok(lam_camera_zoom(camera, point, 2));
        cr_ok(lam_camera_pan(camera, point, 7, 9));
        cr_near(lam_camera_project(camera, point).x, before.x + 7, 1e-9);
        cr_near(lam_camera_project(camera, point).y, before.y + 9, 1e-9);
        cr_near(lam_camera_pixel_size(camera, point), pixel / 2, 1e-12);
    }
}

Test(camera, bad_poses_are_refused) {
    lam_camera *camera = camera_with(LAM_PERSPECTIVE);
    const uint64_t revision = lam_camera_revision(camera);
    const lam_vec3 x = {1, 0, 0};
    cr_fails(lam_camera_look_at(camera, x, x, (lam_vec3){0}), LAM_ERROR_ARGUMENT);
    cr_fails(lam_camera_look_at(camera, x, (lam_vec3){0}, x), LAM_ERROR_ARGUMENT);
    cr_fails(lam_camera_look_at(camera, lami_vec3(NAN, 0, 0), x, (lam_vec3){0}),
             LAM_ERROR_ARGUMENT);
    cr_fails(lam_camera_set_height(camera, -1), LAM_ERROR_ARGUMENT);
    cr_fails(lam_camera_set_z_range(camera, -1, 5), LAM_ERROR_ARGUMENT);
    cr_fails(lam_camera_zoom(camera, x, 0), LAM_ERROR_ARGUMENT);
    cr_assert_eq(lam_camera_revision(camera), revision);
}

Test(camera, a_fit_touches_the_margin_with_real_vertices) {
    test_random random = {11};
    lam_transform places[40];
    for (size_t i = 0; i < 40; i++) {
        places[i] = lam_transform_multiply(
            lam_transform_translation(test_random_point(&random, 8e6, 8e6 + 5)),
            lam_transform_rotation(test_random_point(&random, 0.1, 1), (double)i));
        cr_ok(lam_structure_set_transform(rig_add_cube((lam_vec3){0}), places[i]));
    }
    lam_structure_set_flag(rig_add_cube((lam_vec3){0}), LAM_STRUCTURE_INFINITE, true);
    const lam_box unit = lam_array_box(rig.cube);
    for (lam_projection projection = LAM_ORTHOGRAPHIC; projection <= LAM_PERSPECTIVE;
         projection++) {
        lam_camera *camera = camera_with(projection);
        cr_ok(lam_view_fit(rig.view, 0.1));
        lam_box seen = lam_box_empty();
        for (unsigned i = 0; i < 8 * 40; i++)
            lami_box_add_point(
                &seen,
                lam_camera_project(
                    camera, lam_transform_point(places[i / 8], lami_box_corner(&unit, i % 8))));
        cr_near(seen.min.y, 15, 1e-4);
        cr_near(seen.max.y, 285, 1e-4);
        cr_assert(seen.min.x >= 20 && seen.max.x <= 380 && seen.min.z > 0);
    }
}

Test(camera, fitting_nothing_changes_nothing) {
    lam_camera *camera = camera_with(LAM_PERSPECTIVE);
    const uint64_t revision = lam_camera_revision(camera);
    cr_ok(lam_view_fit(rig.view, 0));
    cr_assert_eq(lam_camera_revision(camera), revision);
    const double height = lam_camera_height(camera);
    cr_ok(lam_camera_fit_box(camera, (lam_box){{7, 8, 9}, {7, 8, 9}}, 0));
    cr_near_vec3(lam_camera_target(camera), lami_vec3(7, 8, 9), 1e-9);
    cr_near(lam_camera_height(camera), height, 1e-9);
}

Test(camera, an_orthographic_z_range_reaches_behind_the_eye) {
    cr_ok(lam_structure_set_transform(rig_add_cube((lam_vec3){0}),
                                      lam_transform_scaling(lami_vec3(100, 100, 100))));
    lam_camera *camera = camera_with(LAM_ORTHOGRAPHIC);
    cr_ok(lam_camera_look_at(camera, lami_vec3(50, 50, 50), lami_vec3(50, 51, 50), (lam_vec3){0}));
    rig_draw(rig.view);
    double z_near;
    double z_far;
    cr_assert(lam_camera_get_z_range(camera, &z_near, &z_far));
    cr_assert(z_near < -50 && z_far > 50);
}

Test(camera, lights_arrive_in_eye_coordinates_and_a_headlight_stands_in) {
    lam_view_clear_lights(rig.view);
    cr_ok(lam_view_add_light(rig.view, LAM_DESC(lam_light, .off = true)));
    rig_draw(rig.view);
    cr_assert_eq(rig.light_count, 1);
    cr_near_vec3(lami_vec3_from_floats(rig.lights[0].direction), lami_vec3(0, 0, -1), 0);

    cr_ok(lam_camera_look_at(lam_view_camera(rig.view), lami_vec3(0, -10, 0), (lam_vec3){0},
                             (lam_vec3){0}));
    cr_ok(lam_view_set_light(rig.view, 0,
                             LAM_DESC(lam_light, .kind = LAM_LIGHT_POINT, .position = {1, 0, 0})));
    cr_ok(lam_view_set_light_transform(rig.view, lam_transform_translation(lami_vec3(0, 0, 3))));
    rig_draw(rig.view);
    cr_near_vec3(lami_vec3_from_floats(rig.lights[0].position), lami_vec3(1, 3, -10), 1e-6);

    cr_ok(lam_view_add_light(rig.view,
                             LAM_DESC(lam_light, .kind = LAM_LIGHT_SPOT, .has_layer = true)));
    rig_draw(rig.view);
    cr_assert(rig.light_count == 1 && rig.lights[0].kind == LAM_LIGHT_SPOT);
}

Test(environment, a_sky_of_one_over_black_ground_gives_the_known_integrals) {
    static float pixels[32][64][3];
    for (size_t i = 0; i < (size_t)16 * 64 * 3; i++)
        pixels[i / 192][i / 3 % 64][i % 3] = 1;
    lam_image *image;
    lam_environment *environment;
    cr_ok(lam_image_create(LAM_DESC(lam_image_desc, .width = 64, .height = 32, .pixels = pixels,
                                    .format = LAM_PIXEL_RGB32F),
                           &image));
    cr_ok(lam_environment_create(image, &environment));
    const lam_environment_data *data = lam_environment_get_data(environment);
    /* A matt surface gets (1 + z) / 2. */
    cr_near(data->irradiance[0][0], 0.5, 0.005);
    cr_near(data->irradiance[2][0], 0.5, 0.005);
    cr_near(data->irradiance[6][0], 0, 0.005);
    for (int i = 0; i < LAM_ENVIRONMENT_LEVELS; i++) {
        const lam_panorama *level = &data->specular[i];
        cr_near(level->pixels[0], 1, 0.02);
        cr_near(level->pixels[3 * level->width * level->height - 1], 0, 0.02);
    }
    /* A white mirror reflects all. */
    cr_near(data->brdf[0][16][0] + data->brdf[0][16][1], 1, 0.01);
    lam_environment_unref(environment);
    lam_image_unref(image);
}
