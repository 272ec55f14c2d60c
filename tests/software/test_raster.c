/* Which samples triangles cover, and at what depth, held against geometry. */
#include "tests/software/rig.h"

#include "base/base.h"
#include "base/linear.h"

#include <stdlib.h>

/* Half-transparent black over white, once. */
#define VEILED 0xBBBBBBFFU
#define VEIL LAM_DESC(lam_aspect, .color = {0, 0, 0, 0.5F}, .shading = LAM_SHADING_UNLIT)

enum { WIDTH = 300, HEIGHT = 200, PIXELS = WIDTH * HEIGHT };

/* A grid of triangles, wound both ways, whose inner corners stray to multiples of `grain`. Its
 * cells are `stretch` times as tall as they are wide. */
static lam_array *make_mosaic(int cells, double reach, double grain, double stretch,
                              test_random *random) {
    const uint32_t side = (uint32_t)cells + 1;
    float(*points)[3] = calloc((size_t)side * side, sizeof *points);
    uint32_t *indices = calloc((size_t)6 * side * side, sizeof *indices);
    cr_assert(points && indices);
    size_t count = 0;
    for (uint32_t i = 0; i < side * side; i++) {
        const uint32_t cell[] = {i % side, i / side};
        for (int axis = 0; axis < 2; axis++) {
            const double place = (cell[axis] + test_random_between(random, -0.15, 0.15)) / cells;
            const double offset = (2 * place - 1) * reach * (axis ? stretch : 1);
            points[i][axis] = (float)(round(offset / grain) * grain + 150);
        }
        const uint32_t quad[] = {i, i + 1, i + side, i + 1, i + side, i + side + 1};
        for (int k = 0; k < 6 && cell[0] + 1 < side && cell[1] + 1 < side; k++)
            indices[count++] = quad[k];
    }
    lam_array *array;
    cr_ok(
        lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = (size_t)side * side,
                                  .positions = points[0], .index_count = count, .indices = indices),
                         &array));
    free(points);
    free(indices);
    return array;
}

Test(raster, covers_each_sample_of_a_mosaic_exactly_once) {
    /* Tiny, small, mixed and large triangles, some far past the guard band, and the tallest that
     * count as small. With a grain of a half, many corners and edges lie exactly on samples. */
    const struct {
        int cells;
        double reach, grain, stretch;
    } mosaics[] = {{130, 170, 0.5, 1},  {130, 170, 0.001, 1}, {40, 180, 0.5, 1},
                   {17, 200, 0.5, 1},   {5, 250, 0.5, 1},     {5, 250, 0.001, 1},
                   {2, 1e3, 50.5, 1},   {1, 1e6, 0.5, 1},     {20, 180, 0.5, 8},
                   {20, 180, 0.001, 8}, {130, 170, 0.001, 56}};
    test_random random = {3};
    for (int lanes = 4; lanes <= 16; lanes *= 2) {
        rig s = rig_open(WIDTH, HEIGHT, lanes);
        for (size_t i = 0; i < LAMI_COUNT(mosaics); i++) {
            lam_structure *mosaic =
                rig_show(&s,
                         make_mosaic(mosaics[i].cells, mosaics[i].reach, mosaics[i].grain,
                                     mosaics[i].stretch, &random),
                         VEIL);
            cr_assert_eq(test_count_pixels(rig_draw(&s), VEILED, 1), PIXELS, "mosaic %zu", i);
            cr_ok(lam_structure_set_aspect(mosaic, 0, UNLIT(0xFF0000)));
            cr_assert_eq(test_count_pixels(rig_draw(&s), RED, 0), PIXELS, "mosaic %zu", i);
            lam_structure_erase(mosaic);
        }
        rig_close(&s);
    }
}

Test(raster, gives_samples_on_an_edge_to_the_left_and_top_ones) {
    for (int size = 4; size < 200; size *= 6) {
        rig s = rig_open(WIDTH, HEIGHT, 0);
        const float top = HEIGHT - 20.5F;
        rig_show(&s, make_rectangle(10.5F, top - (float)size, 10.5F + (float)size, top, 0),
                 UNLIT(0xFF0000));
        const lam_image *image = rig_draw(&s);
        cr_assert_eq(test_count_pixels(image, RED, 0), (size_t)size * size);
        cr_assert_eq(test_pixel(image, 10, 20), RED);
        cr_assert_eq(test_pixel(image, 9 + size, 19 + size), RED);
        rig_close(&s);
    }
}

Test(raster, leaves_no_gap_in_a_ball_seen_from_within) {
    rig s = rig_open(WIDTH, HEIGHT, 0);
    rig_show(&s, make_ball(9, false), VEIL);
    cr_ok(lam_camera_set_projection(s.camera, LAM_PERSPECTIVE));
    cr_ok(lam_camera_set_fov(s.camera, 150));
    cr_ok(lam_camera_set_z_range(s.camera, 1e-5, 3));
    test_random random = {4};
    for (int i = 0; i < 8; i++) {
        const lam_vec3 eye = lami_scale(lami_normalize(test_random_point(&random, -1, 1)), 0.96);
        cr_ok(lam_camera_look_at(s.camera, eye, test_random_point(&random, -1, 1),
                                 (lam_vec3){0, 0, 1}));
        cr_assert_eq(test_count_pixels(rig_draw(&s), VEILED, 1), PIXELS, "view %d", i);
    }
    rig_close(&s);
}

Test(raster, clips_a_floor_that_runs_behind_the_eye_and_interpolates_it_with_perspective) {
    rig s = rig_open(WIDTH, HEIGHT, 0);
    const float corners[] = {-900, -10, 0, 900, -10, 0, 0, 90, 0};
    const uint8_t colors[] = {0, 0, 0, 255, 0, 0, 0, 255, 255, 0, 0, 255};
    lam_array *floor;
    cr_ok(lam_array_create(
        LAM_DESC(lam_array_desc, .vertex_count = 3, .positions = corners, .colors = colors),
        &floor));
    rig_show(&s, floor, UNLIT(0xFFFFFF));
    cr_ok(lam_camera_set_projection(s.camera, LAM_PERSPECTIVE));
    cr_ok(lam_camera_look_at(s.camera, (lam_vec3){0, 0, 2}, (lam_vec3){0, 9, 2},
                             (lam_vec3){0, 0, 1}));
    cr_ok(lam_camera_set_z_range(s.camera, 0.01, 200));
    const lam_image *image = rig_draw(&s);
    static float distances[PIXELS];
    cr_ok(lam_view_read_depth(s.view, distances, PIXELS));

    for (int y = HEIGHT / 2 + 15; y < HEIGHT; y += 3)
        for (int x = 0; x < WIDTH; x += 13) {
            const lam_ray ray = lam_camera_ray(s.camera, x + 0.5, y + 0.5);
            const lam_vec3 hit =
                lami_along(ray.origin, ray.direction, -ray.origin.z / ray.direction.z);
            cr_near(distances[y * WIDTH + x], hit.y, 1e-3 * hit.y);
            cr_near(test_pixel(image, x, y) >> 24U,
                    255 * lam_linear_to_srgb((float)(hit.y + 10) / 100), 1);
        }
    cr_assert(isinf(distances[0]));
    rig_close(&s);
}

Test(raster, settles_equal_depths_by_priority_then_display_then_group) {
    for (int size = 8; size < 300; size *= 20) {
        rig s = rig_open(WIDTH, HEIGHT, 0);
        lam_array *square = make_rectangle(5, 5, 5 + (float)size, 5 + (float)size, 0);
        const size_t area = (size_t)size * size;
        lam_structure *red = rig_show(&s, lam_array_ref(square), UNLIT(0xFF0000));
        for (int i = 0; i < 20; i++)
            rig_show(&s, lam_array_ref(square), UNLIT(0x111111));
        lam_structure *green = rig_show(&s, lam_array_ref(square), UNLIT(0x00FF00));
        cr_assert_eq(test_count_pixels(rig_draw(&s), GREEN, 0), area);
        cr_ok(lam_structure_add_group(green, square, UNLIT(0x0000FF)));
        cr_assert_eq(test_count_pixels(rig_draw(&s), BLUE, 0), area);
        cr_ok(lam_structure_set_priority(red, LAM_PRIORITY_NORMAL + 1));
        cr_assert_eq(test_count_pixels(rig_draw(&s), RED, 0), area);
        lam_array_unref(square);
        rig_close(&s);
    }
}

Test(raster, shows_the_last_of_equal_triangles_whatever_their_clusters) {
    enum { COUNT = 700 };
    static float corners[COUNT][9];
    static uint8_t colors[COUNT][12];
    for (int i = 0; i < COUNT; i++) {
        const float reach = 20 + (float)(i * 37 % 200);
        memcpy(corners[i], (const float[]){0, 0, 0, reach, 0, 0, 0, 240 - reach, 0},
               sizeof corners[i]);
        for (int k = 0; k < 12; k++)
            colors[i][k] = k % 4 == 3 || k % 4 == (i == COUNT - 1) ? 255 : 0;
    }
    lam_array *array;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = 3 * COUNT,
                                    .positions = corners[0], .colors = colors[0]),
                           &array));
    rig s = rig_open(WIDTH, HEIGHT, 0);
    rig_show(&s, array, UNLIT(0xFFFFFF));
    cr_assert_eq(test_pixel(rig_draw(&s), 5, HEIGHT - 5), GREEN);
    rig_close(&s);
}

Test(raster, pushes_a_layer_back_by_its_polygon_offset) {
    rig s = rig_open(WIDTH, HEIGHT, 0);
    lam_layer_settings settings = {.struct_size = sizeof settings, .keep_depth = true};
    lam_layer later;
    cr_ok(lam_scene_insert_layer_after(s.scene, LAM_LAYER_DEFAULT, &settings, &later));
    lam_array *ball = make_ball(12, false);
    const lam_transform place = {{{90, 0, 0, 150}, {0, 90, 0, 100}, {0, 0, 90, 0}}};
    cr_ok(lam_structure_set_transform(rig_show(&s, lam_array_ref(ball), UNLIT(0xFF0000)), place));
    lam_structure *twin = rig_show(&s, ball, UNLIT(0x00FF00));
    cr_ok(lam_structure_set_transform(twin, place));
    cr_ok(lam_structure_set_layer(twin, later));
    cr_assert_eq(test_count_pixels(rig_draw(&s), RED, 0), 0);
    settings.offset_factor = settings.offset_units = 1;
    cr_ok(lam_scene_set_layer_settings(s.scene, later, &settings));
    cr_assert_eq(test_count_pixels(rig_draw(&s), GREEN, 0), 0);
    rig_close(&s);
}

Test(raster, cuts_where_all_the_planes_of_a_chain_do_and_keeps_what_lies_on_one) {
    rig s = rig_open(WIDTH, HEIGHT, 0);
    rig_show(&s, make_rectangle(0, 0, WIDTH, HEIGHT, 0.1F), UNLIT(0xFF0000));
    const lam_clip_plane planes[] = {
        {{0, 0, -1, 0.1}}, {{-1, 0, 0, 250}}, {{1, 0, 0, -140}}, {{0, 1, 0, -30}, true}};
    cr_ok(lam_view_set_clip_planes(s.view, planes, LAMI_COUNT(planes)));
    cr_assert_eq(test_count_pixels(rig_draw(&s), RED, 0), 250 * HEIGHT - 140 * 30);
    rig_close(&s);
}

Test(raster, draws_a_wide_line_whole_on_a_slope_and_not_at_all_behind_it) {
    rig s = rig_open(WIDTH, HEIGHT, 0);
    const float slope[] = {-500, 0, 0, 800, 0, 0, 150, 900, -900};
    rig_show(&s, make_primitives(LAM_TRIANGLES, slope, 3), UNLIT(0xFF0000));
    lam_structure *line =
        rig_show(&s, make_primitives(LAM_LINES, (const float[]){-50, 70, -70, 400, 70, -70}, 2),
                 LAM_DESC(lam_aspect, .color = lam_rgb(0x0000FF), .width = 12));
    cr_assert_eq(test_count_pixels(rig_draw(&s), BLUE, 1), 12 * WIDTH);
    cr_ok(lam_structure_set_transform(line, lam_transform_translation((lam_vec3){0, 0, -0.2})));
    cr_assert_eq(test_count_pixels(rig_draw(&s), RED, 0), PIXELS);
    rig_close(&s);
}

Test(raster, draws_on_past_flattened_vast_and_minute_things) {
    const double scales[] = {0, 1e-30, 1e-9, -1e6, 1e12, 1e20, 1};
    for (int variant = 0; variant < 4; variant++) {
        rig s = rig_open(140, 60, variant / 2 * 4);
        cr_ok(
            lam_camera_set_projection(s.camera, variant % 2 ? LAM_PERSPECTIVE : LAM_ORTHOGRAPHIC));
        cr_ok(lam_camera_set_z_range(s.camera, 1, 200));
        cr_ok(lam_view_set_clip_planes(s.view, &(lam_clip_plane){{0, 0, -1, 50}}, 1));
        test_random random = {14};
        float points[12 * 3];
        for (int i = 0; i < 60; i++) {
            for (size_t k = 0; k < LAMI_COUNT(points); k++)
                points[k] = ((float)test_random_below(&random, 5) - 2) * (i % 11 < 3 ? 1e25F : 9);
            const lam_aspect *aspect = LAM_DESC(lam_aspect, .color = {0, 0, 1, i % 2 ? 1 : 0.5F},
                                                .dashes = i % 5 ? 0 : LAM_LINE_DASHED,
                                                .marker = i % 4, .width = i % 7 ? 2 : 300);
            const lam_vec3 size = {scales[test_random_below(&random, 7)],
                                   scales[test_random_below(&random, 7)],
                                   scales[test_random_below(&random, 7)]};
            lam_structure *thing = rig_show(&s, make_primitives(i % 3, points, 12), aspect);
            cr_ok(lam_structure_set_transform(thing, lam_transform_scaling(size)));
        }
        lam_structure *cover = rig_show(&s, make_rectangle(0, 0, 140, 60, 0), UNLIT(0xFF0000));
        cr_ok(lam_structure_set_layer(cover, LAM_LAYER_TOPMOST));
        cr_assert_eq(test_pixel(rig_draw(&s), 70, 30), RED);
        lam_structure_erase(cover);
        rig_draw(&s);
        cr_assert(rig_draws_the_same(&s));
        rig_close(&s);
    }
}
