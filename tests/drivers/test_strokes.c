/* Lines and sprites. */
#include "tests/drivers/fixture.h"

#include "base/linear.h"

#define LINE(rgba, ...) LAM_DESC(lam_aspect, .color = fixture_color(rgba), __VA_ARGS__)

static int column_height(const lam_image *image, int x, uint32_t color) {
    int count = 0;
    for (int y = 0; y < lam_image_height(image); y++)
        count += test_pixel(image, x, y) == color;
    return count;
}

TestEachDriver(lines, of_width_12_are_12_pixels_wide_with_round_joins) {
    fixture f = fixture_open(driver, 96, 96);
    const lam_vec3 path[] = {{-30, -20, 0}, {20, -20, 0}, {20, 30, 0}};
    fixture_polyline(&f, path, 3, LINE(RED, .width = 12));
    fixture_draw(&f);
    cr_assert_eq(column_height(f.image, 40, RED), 12);
    cr_assert_eq(column_height(f.image, 40, WHITE), 96 - 12);
    cr_shows(&f, 23.5, -23.5, 0, RED, 0);
    cr_shows(&f, 25.5, -25.5, 0, WHITE, 0);
    const double covered = 96 * 96 - (double)test_count_pixels(f.image, WHITE, 67);
    cr_near(covered, 100 * 12 - 36 + 1.25 * 36 * acos(-1), 6);
    fixture_close(&f);
}

TestEachDriver(lines, are_smoothed_unless_jagged) {
    fixture f = fixture_open(driver, 32, 32);
    fixture_polyline(&f, (lam_vec3[]){{-10, 5.25, 0}, {10, 5.25, 0}}, 2, LINE(BLACK, .width = 1));
    fixture_polyline(&f, (lam_vec3[]){{-10, -5.25, 0}, {10, -5.25, 0}}, 2,
                     LINE(BLACK, .jagged = true));
    fixture_draw(&f);
    cr_shows(&f, 0, 5.5, 0, fixture_encode(0.25, 0.25, 0.25), 2);
    cr_shows(&f, 0, 4.5, 0, fixture_encode(0.75, 0.75, 0.75), 2);
    cr_shows(&f, 0, -5.5, 0, BLACK, 0);
    cr_shows(&f, 0, -4.5, 0, WHITE, 0);
    fixture_close(&f);
}

TestEachDriver(lines, carry_their_dashes_round_a_corner) {
    fixture f = fixture_open(driver, 96, 96);
    const lam_vec3 path[] = {{-40, -20.5, 0}, {0, -20.5, 0}, {0, 43.5, 0}};
    fixture_polyline(&f, path, 3, LINE(BLACK, .width = 3, .dashes = 0x00FF, .dash_scale = 2));
    fixture_draw(&f);
    for (int along = 2; along < 100; along += 4) {
        const uint32_t expected = along % 32 < 16 ? BLACK : WHITE;
        if (along < 38)
            cr_shows(&f, along - 39.5, -20.5, 0, expected, 0);
        else if (along > 42)
            cr_shows(&f, 0.5, along - 60.0, 0, expected, 0);
    }
    fixture_close(&f);
}

TestEachDriver(lines, keep_dashes_of_a_model_length_in_place_at_any_zoom) {
    fixture f = fixture_open(driver, 128, 128);
    const lam_vec3 path[] = {{-20, -10, 0}, {0, -10, 0}, {0, 22, 9}};
    lam_structure *line =
        fixture_polyline(&f, path, 3, LINE(BLACK, .width = 4, .dashes = 0x00FF, .dash_step = 1));
    cr_ok(lam_structure_set_transform(line, lam_transform_scaling(lami_vec3(2, 2, 2))));
    for (int height = 100; height < 300; height += 70) {
        cr_ok(lam_camera_set_height(f.camera, height));
        fixture_draw(&f);
        for (int along = 4; along < 50; along += 8) {
            const lam_vec3 at = along < 20
                                    ? lami_vec3(along - 20, -10, 0)
                                    : lami_lerp(path[1], path[2], (along - 20) / hypot(32, 9));
            cr_shows(&f, 2 * at.x, 2 * at.y, 2 * at.z, along % 16 < 8 ? BLACK : WHITE, 0);
        }
    }
    cr_fails(lam_structure_set_aspect(line, 0, LINE(BLACK, .dash_step = -1)), LAM_ERROR_ARGUMENT);
    fixture_close(&f);
}

TestEachDriver(lines, that_pass_behind_the_eye_show_their_part_in_front) {
    fixture f = fixture_open(driver, 64, 64);
    cr_ok(lam_camera_set_projection(f.camera, LAM_PERSPECTIVE));
    fixture_look(&f, lami_vec3(0, 0, 50), lami_vec3(0, 0, 0));
    fixture_polyline(&f, (lam_vec3[]){{0, -5, -50}, {0, -5, 500}}, 2, LINE(RED, .width = 4));
    fixture_draw(&f);
    cr_shows(&f, 0, -5, -45, RED, 0);
    cr_assert_eq(test_pixel(f.image, 32, 63), RED);
    cr_assert_eq(test_pixel(f.image, 32, 25), WHITE);
    fixture_close(&f);
}

TestEachDriver(lines, with_facet_normals_show_only_as_silhouettes) {
    fixture f = fixture_open(driver, 32, 32);
    const float positions[] = {-10, 5, 0, 10, 5, 0, -10, -5, 0, 10, -5, 0};
    const float normals[] = {0, 1, 0.2F, 0, 1, -0.2F, 0, -1, 0.2F, 0, -1, 0.4F};
    lam_array *array = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .vertex_count = 4,
                                    .positions = positions, .facet_normals = normals),
                           &array));
    fixture_show(&f, array, LINE(RED, .width = 2));
    fixture_draw(&f);
    cr_shows(&f, 0, 5.5, 0, RED, 0);
    cr_shows(&f, 0, -5.5, 0, WHITE, 0);
    fixture_close(&f);
}

TestEachDriver(lines, take_the_style_of_their_element) {
    fixture f = fixture_open(driver, 32, 32);
    fixture_polyline(&f, (lam_vec3[]){{-10, 12, 0}, {10, 12, 0}}, 2, LINE(BLACK, .width = 2));
    fixture_draw(&f);
    const float positions[] = {-10, 5, 0, 10, 5, 0, -10, 0, 0, 10, 0, 0, -10, -5, 0, 10, -5, 0};
    const uint32_t elements[] = {9, 4, 7};
    lam_array *array = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = LAM_LINES, .vertex_count = 6,
                                    .positions = positions, .elements = elements),
                           &array));
    lam_structure *lines = fixture_show(&f, array, LINE(BLUE, .width = 2));
    cr_ok(lam_structure_set_element_style(
        lines, 4, LAM_DESC(lam_element_style, .color = fixture_color(RED))));
    cr_ok(lam_structure_set_element_style(lines, 7, LAM_DESC(lam_element_style, .hidden = true)));
    fixture_draw(&f);
    cr_shows(&f, 0, 5.5, 0, BLUE, 0);
    cr_shows(&f, 0, 0.5, 0, RED, 0);
    cr_shows(&f, 0, -5.5, 0, WHITE, 0);
    fixture_close(&f);
}

/* The edges of a screw that touches the back of a 0.5 mm plate, and the outline of the plate's
 * face.
 */
static void check_plate(fixture *f, double height) {
    cr_ok(lam_camera_set_height(f->camera, height));
    fixture_draw(f);
    int red_pixels = 0;
    for (int i = 0; i < 96 * 96; i++) {
        const uint32_t pixel = test_pixel(f->image, i % 96, i / 96);
        red_pixels += (pixel >> 24) > (pixel >> 16 & 0xFF) + 4;
    }
    cr_assert_eq(red_pixels, 0, "%d pixels show through at a height of %g", red_pixels, height);
    for (int along = -29; along < 30; along++) {
        cr_shows(f, along, 30, 0, BLUE, 24);
        cr_shows(f, -30, along, 0, BLUE, 24);
    }
}

TestEachDriver(lines, stay_behind_a_thin_wall_and_unbroken_on_it) {
    fixture f = fixture_open(driver, 96, 96);
    const lam_vec3 outline[] = {
        {-30, -30, 0}, {30, -30, 0}, {30, 30, 0}, {-30, 30, 0}, {-30, -30, 0}};
    const lam_vec3 screw[] = {{-3, -3, -0.5}, {3, -3, -0.5}, {3, 3, -0.5}, {3, 3, -5}};
    fixture_show(&f, fixture_box_array(lami_vec3(-30, -30, -0.5), lami_vec3(30, 30, 0)),
                 UNLIT(0x808080FF));
    fixture_polyline(&f, outline, 5, LINE(BLUE, .width = 3));
    fixture_polyline(&f, screw, 4, LINE(RED, .width = 3));
    for (int projection = LAM_ORTHOGRAPHIC; projection <= LAM_PERSPECTIVE; projection++) {
        cr_ok(lam_camera_set_projection(f.camera, projection));
        fixture_look(&f, lami_vec3(100, 70, 120), lami_vec3(0, 0, 0));
        check_plate(&f, 110);
        check_plate(&f, 400);
    }
    fixture_close(&f);
}

TestEachDriver(lines, hide_each_other_by_depth_unless_they_ignore_it) {
    fixture f = fixture_open(driver, 32, 32);
    fixture_polyline(&f, (lam_vec3[]){{-12, 0, 5}, {12, 0, 5}}, 2, LINE(RED, .width = 4));
    fixture_polyline(&f, (lam_vec3[]){{0, -12, 0}, {0, 12, 0}}, 2, LINE(BLUE, .width = 2));
    fixture_rectangle(&f, 4, 4, 16, 16, 9, UNLIT(BLACK));
    fixture_polyline(&f, (lam_vec3[]){{6, 8, 0}, {12, 8, 0}}, 2,
                     LINE(GREEN, .width = 2, .depth = LAM_DEPTH_IGNORED));
    fixture_draw(&f);
    cr_shows(&f, 0.5, 0.5, 0, RED, 0);
    cr_shows(&f, 0.5, 8, 0, BLUE, 0);
    cr_shows(&f, 9, 8.5, 0, GREEN, 0);
    fixture_close(&f);
}

TestEachDriver(lines, and_points_follow_the_pixel_ratio_as_it_changes) {
    static const double ratios[] = {1, 2, 1.5, 1};
    fixture f = fixture_open(driver, 64, 64);
    fixture_polyline(&f, (lam_vec3[]){{-20, -15, 0}, {20, -15, 0}}, 2, LINE(RED, .width = 4));
    fixture_point(&f, lami_vec3(0, 10, 0), LINE(BLUE, .width = 8));
    for (size_t i = 0; i < sizeof ratios / sizeof *ratios; i++) {
        cr_ok(lam_view_set_pixel_ratio(f.view, ratios[i]));
        fixture_draw(&f);
        cr_near(column_height(f.image, 32, RED), 4 * ratios[i], 0);
        cr_near((double)test_count_pixels(f.image, BLUE, 0), 64 * ratios[i] * ratios[i], 0);
    }
    fixture_close(&f);
}

TestEachDriver(sprites, of_their_images_size_are_exact_copies) {
    fixture f = fixture_open(driver, 32, 32);
    const uint8_t texels[] = {255, 0, 0, 255, 0, 255, 0,   255, 12, 34, 56, 255,
                              0,   0, 0, 0,   0, 0,   255, 255, 0,  0,  0,  128};
    lam_image *image = NULL;
    cr_ok(lam_image_create(LAM_DESC(lam_image_desc, .width = 3, .height = 2, .pixels = texels),
                           &image));
    fixture_point(&f, lami_vec3(0.3, 0.2, 0),
                  LAM_DESC(lam_aspect, .sprite = image, .width = 3, .sprite_height = 2,
                           .sprite_offset = {5, 4}));
    lam_image_unref(image);
    fixture_draw(&f);
    cr_assert_eq(test_pixel(f.image, 20, 11), RED);
    cr_assert_eq(test_pixel(f.image, 22, 11), 0x0C2238FF);
    cr_assert_eq(test_pixel(f.image, 21, 12), BLUE);
    cr_assert_leq(
        test_color_distance(test_pixel(f.image, 22, 12), fixture_encode(0.498, 0.498, 0.498)), 1);
    cr_assert_eq(test_count_pixels(f.image, WHITE, 0), 32 * 32 - 5);
    fixture_close(&f);
}

TestEachDriver(sprites, and_lines_all_show_however_many_an_array_has) {
    enum { WIDTH = 200, COUNT = WIDTH * 180 };
    static float positions[COUNT][2][3];
    for (int i = 0; i < 2 * COUNT; i++) {
        const int column = i / 2 % WIDTH;
        const int row = i / 2 / WIDTH;
        positions[i / 2][i % 2][0] = (float)column - 99.6F + 0.2F * (float)(i % 2);
        positions[i / 2][i % 2][1] = (float)row - 89.5F;
    }
    fixture f = fixture_open(driver, WIDTH, WIDTH);
    for (lam_primitive primitive = LAM_LINES; primitive <= LAM_POINTS; primitive++) {
        lam_array *array = NULL;
        cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .primitive = primitive,
                                        .vertex_count = (size_t)2 * COUNT,
                                        .positions = positions[0][0]),
                               &array));
        lam_structure *all = fixture_show(&f, array, LINE(RED, .width = 1, .jagged = true));
        cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), COUNT);
        lam_structure_erase(all);
    }
    fixture_close(&f);
}

TestEachDriver(sprites, show_whole_on_a_slope_and_not_behind_it) {
    fixture f = fixture_open(driver, 64, 64);
    const lam_vec3 slope[] = {{-30, -30, -45}, {30, -30, 45}, {30, 30, 45}, {-30, 30, -45}};
    fixture_show(&f, fixture_quad_array(slope), UNLIT(BLACK));
    fixture_point(&f, lami_vec3(10, 0, 15), LINE(RED, .width = 10));
    fixture_point(&f, lami_vec3(-10, 0, -16), LINE(BLUE, .width = 10));
    fixture_draw(&f);
    cr_assert_eq(test_count_pixels(f.image, RED, 0), 100);
    cr_assert_eq(test_count_pixels(f.image, BLUE, 0), 0);
    fixture_close(&f);
}
