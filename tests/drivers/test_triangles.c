/* Opaque triangles: coverage, depth, colours and maps. */
#include "tests/drivers/fixture.h"

#include "base/linear.h"

TestEachDriver(triangles, a_rectangle_covers_its_pixels_in_its_exact_colour) {
    fixture f = fixture_open(driver, 64, 48);
    fixture_rectangle(&f, -20, -4, 10, 16, 0, UNLIT(0x3366C1FF));
    fixture_draw(&f);
    cr_assert_eq(test_count_pixels(f.image, 0x3366C1FF, 0), 30 * 20);
    cr_assert_eq(test_count_pixels(f.image, WHITE, 0), 64 * 48 - 30 * 20);
    cr_assert_eq(test_pixel(f.image, 12, 8), 0x3366C1FF);
    cr_assert_eq(test_pixel(f.image, 41, 27), 0x3366C1FF);
    fixture_close(&f);
}

TestEachDriver(triangles, the_nearer_wins_and_then_the_higher_priority) {
    fixture f = fixture_open(driver, 64, 48);
    lam_structure *first = fixture_rectangle(&f, -20, -10, 20, 10, 0, UNLIT(RED));
    fixture_rectangle(&f, -20, -10, 20, 10, 0, UNLIT(GREEN));
    fixture_rectangle(&f, 0, -10, 20, 10, 0.01, UNLIT(BLUE));
    fixture_rectangle(&f, -30, -20, 30, 20, -50, UNLIT(BLACK));
    cr_ok(lam_structure_set_priority(first, LAM_PRIORITY_HIGHEST));
    fixture_draw(&f);
    cr_assert_eq(test_count_pixels(f.image, RED, 0), 400);
    cr_assert_eq(test_count_pixels(f.image, BLUE, 0), 400);
    fixture_close(&f);
}

TestEachDriver(triangles, back_faces_are_culled_only_on_request) {
    fixture f = fixture_open(driver, 64, 48);
    const lam_aspect *culled = LAM_DESC(lam_aspect, .color = fixture_color(RED),
                                        .shading = LAM_SHADING_UNLIT, .cull_back_faces = true);
    fixture_rectangle(&f, -30, 0, -20, 10, 0, culled);
    fixture_rectangle(&f, 5, 0, -5, 10, 0, culled);
    fixture_rectangle(&f, 30, 0, 20, 10, 0, UNLIT(BLUE));
    fixture_draw(&f);
    cr_shows(&f, -25, 5, 0, RED, 0);
    cr_shows(&f, 0, 5, 0, WHITE, 0);
    cr_shows(&f, 25, 5, 0, BLUE, 0);
    fixture_close(&f);
}

TestEachDriver(triangles, vertex_colours_are_interpolated_as_linear_light) {
    fixture f = fixture_open(driver, 64, 48);
    const float positions[] = {-32, -24, 0, 32, -24, 0, 32, 24, 0, -32, 24, 0};
    const uint8_t colors[] = {255, 0, 0, 255, 0, 0, 255, 255, 0, 0, 255, 255, 255, 0, 0, 255};
    const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    lam_array *array = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = 4, .positions = positions,
                                    .colors = colors, .index_count = 6, .indices = indices),
                           &array));
    fixture_show(&f, array, UNLIT(WHITE));
    fixture_draw(&f);
    cr_shows(&f, -15.5, 3.5, 0, fixture_encode(47.5 / 64, 0, 16.5 / 64), 1);
    fixture_close(&f);
}

static lam_image *image_of(int width, int height, const uint8_t *pixels) {
    lam_image *image = NULL;
    cr_ok(lam_image_create(
        LAM_DESC(lam_image_desc, .width = width, .height = height, .pixels = pixels), &image));
    return image;
}

TestEachDriver(triangles, a_map_has_its_top_row_up_and_its_alpha_masks) {
    fixture f = fixture_open(driver, 64, 48);
    const uint8_t texels[] = {255, 0, 0, 255, 0, 255, 0, 200, 0, 0, 255, 255, 0, 0, 0, 100};
    lam_image *map = image_of(2, 2, texels);
    const lam_material *material =
        LAM_DESC(lam_material, .color = fixture_color(WHITE), .alpha_mode = LAM_ALPHA_MASK,
                 .nearest = true, .color_map = map);
    fixture_rectangle(&f, -20, -20, 20, 20, 0,
                      LAM_DESC(lam_aspect, .material = material, .shading = LAM_SHADING_UNLIT));
    fixture_rectangle(&f, -20, -20, 20, 20, -5, UNLIT(0x808080FF));
    lam_image_unref(map);
    fixture_draw(&f);
    cr_shows(&f, -10, 10, 0, RED, 0);
    cr_shows(&f, 10, 10, 0, GREEN, 0);
    cr_shows(&f, -10, -10, 0, BLUE, 0);
    cr_shows(&f, 10, -10, 0, 0x808080FF, 0);
    fixture_close(&f);
}

TestEachDriver(triangles, a_small_checkerboard_averages_to_half_the_light) {
    static uint8_t texels[128 * 128 * 4];
    for (size_t i = 0; i < sizeof texels; i++)
        texels[i] = i % 4 == 3 || (i / 4 + i / 512) % 2 ? 255 : 0;
    fixture f = fixture_open(driver, 64, 48);
    lam_image *map = image_of(128, 128, texels);
    const lam_material *material =
        LAM_DESC(lam_material, .color = fixture_color(WHITE), .color_map = map);
    fixture_rectangle(&f, -11, -11, 12, 12, 0,
                      LAM_DESC(lam_aspect, .material = material, .shading = LAM_SHADING_UNLIT));
    lam_image_unref(map);
    cr_assert_eq(test_count_pixels(fixture_draw(&f), fixture_encode(0.5, 0.5, 0.5), 2), 23 * 23);
    fixture_close(&f);
}

TestEachDriver(triangles, instances_of_one_array_style_its_elements_apart) {
    fixture f = fixture_open(driver, 96, 32);
    lam_array *box = fixture_box_array(lami_vec3(-8, -8, -8), lami_vec3(8, 8, 8));
    lam_structure *boxes[4];
    for (int i = 0; i < 4; i++) {
        boxes[i] = fixture_show(&f, lam_array_ref(box), UNLIT(BLACK));
        cr_ok(lam_structure_set_transform(boxes[i],
                                          lam_transform_translation(lami_vec3(20 * i - 30, 0, 0))));
    }
    lam_array_unref(box);
    const lam_element_style *red = LAM_DESC(lam_element_style, .color = fixture_color(RED));
    cr_ok(lam_structure_set_element_style(boxes[0], 5, red));
    cr_ok(lam_structure_set_element_style(boxes[1], 0, red));
    cr_ok(lam_structure_set_element_style(boxes[1], 4,
                                          LAM_DESC(lam_element_style, .tint = {0, 1, 0, 0.5F})));
    cr_ok(
        lam_structure_set_element_style(boxes[1], 5, LAM_DESC(lam_element_style, .hidden = true)));
    cr_ok(lam_structure_set_element_style(boxes[2], 1, red));
    cr_ok(lam_structure_set_element_style(boxes[3], 1, red));
    lam_structure_set_flag(boxes[3], LAM_STRUCTURE_STYLED_ONLY, true);
    fixture_draw(&f);
    cr_assert_eq(test_count_pixels(f.image, RED, 0), 256);
    cr_shows(&f, -30, 0, 0, RED, 0);
    cr_shows(&f, -10, 0, 0, fixture_encode(0, 0.5, 0), 1);
    cr_shows(&f, 10, 0, 0, BLACK, 0);
    cr_shows(&f, 30, 0, 0, WHITE, 0);
    fixture_close(&f);
}

TestEachDriver(triangles, a_chain_of_planes_cuts_only_a_corner) {
    fixture f = fixture_open(driver, 64, 48);
    lam_structure *plate = fixture_rectangle(&f, -20, -20, 20, 20, 0, UNLIT(RED));
    const lam_clip_plane corner[] = {{{-1, 0, 0, 0}, false}, {{0, -1, 0, 10}, true}};
    cr_ok(lam_view_set_clip_planes(f.view, corner, 2));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), 1600 - 20 * 10);
    cr_shows(&f, 10, 15, 0, WHITE, 0);
    cr_ok(lam_structure_set_clip_planes(plate, &(lam_clip_plane){{0, 1, 0, 15}, false}, 1));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), 1400 - 40 * 5);
    lam_structure_set_flag(plate, LAM_STRUCTURE_UNCLIPPED, true);
    cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), 1600 - 40 * 5);
    fixture_close(&f);
}

TestEachDriver(triangles, a_face_that_lies_in_a_clip_plane_stays_whole) {
    fixture f = fixture_open(driver, 64, 48);
    fixture_show(&f, fixture_box_array(lami_vec3(-9, -9, -9), lami_vec3(9, 9, 7.3)), UNLIT(RED));
    fixture_rectangle(&f, -5, -5, 5, 5, 7, UNLIT(BLUE));
    fixture_look(&f, lami_vec3(31, 17, 90), lami_vec3(0, 0, 0));
    lam_image *whole = lam_image_ref(fixture_draw(&f));
    cr_ok(lam_view_set_clip_planes(f.view, &(lam_clip_plane){{0, 0, -1, 7.3}, false}, 1));
    cr_assert_geq(test_image_agreement(whole, fixture_draw(&f), WHITE, 0), 0.99);
    lam_image_unref(whole);
    fixture_close(&f);
}

TestEachDriver(triangles, hatching_darkens_one_pixel_in_each_spacing) {
    fixture f = fixture_open(driver, 64, 64);
    fixture_rectangle(&f, -32, -32, 32, 32, 0,
                      LAM_DESC(lam_aspect, .color = fixture_color(WHITE),
                               .shading = LAM_SHADING_UNLIT, .hatch = LAM_HATCH_RISING,
                               .hatch_spacing = 8 / sqrtf(2), .hatch_color = fixture_color(BLACK)));
    fixture_draw(&f);
    cr_assert_eq(test_count_pixels(f.image, BLACK, 1), 64 * 64 / 8);
    cr_assert_leq(test_color_distance(test_pixel(f.image, 10, 21), BLACK), 1);
    cr_assert_leq(test_color_distance(test_pixel(f.image, 11, 20), BLACK), 1);
    cr_assert_eq(test_pixel(f.image, 12, 23), WHITE);
    fixture_close(&f);
}

TestEachDriver(triangles, depth_only_ones_hide_but_show_nothing) {
    fixture f = fixture_open(driver, 64, 48);
    fixture_rectangle(&f, -20, -10, 20, 10, -5, UNLIT(RED));
    fixture_rectangle(&f, 0, -20, 30, 20, 0, LAM_DESC(lam_aspect, .depth = LAM_DEPTH_ONLY));
    fixture_rectangle(&f, 10, -5, 20, 5, 5, UNLIT(BLUE));
    fixture_draw(&f);
    cr_assert_eq(test_count_pixels(f.image, RED, 0), 400);
    cr_assert_eq(test_count_pixels(f.image, BLUE, 0), 100);
    cr_assert_eq(test_count_pixels(f.image, WHITE, 0), 64 * 48 - 500);
    fixture_close(&f);
}

TestEachDriver(triangles, a_dynamic_array_shows_each_change) {
    fixture f = fixture_open(driver, 64, 48);
    const float square[] = {0, 0, 0, 10, 0, 0, 10, 10, 0, 0, 10, 0, -10, 0, 0, -10, 10, 0};
    const float taller[] = {10, 20, 0, 0, 20, 0};
    const uint32_t indices[] = {0, 1, 2, 0, 2, 3, 4, 0, 3, 4, 3, 5};
    lam_array *array = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .dynamic = true, .vertex_count = 4,
                                    .positions = square, .index_count = 6, .indices = indices),
                           &array));
    fixture_show(&f, array, UNLIT(RED));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), 100);
    cr_ok(lam_array_update(array, 2,
                           LAM_DESC(lam_array_desc, .vertex_count = 2, .positions = taller)));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), 200);
    cr_ok(lam_array_replace(array, LAM_DESC(lam_array_desc, .vertex_count = 6, .positions = square,
                                            .index_count = 12, .indices = indices)));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), 200);
    cr_shows(&f, -5, 5, 0, RED, 0);
    fixture_close(&f);
}
