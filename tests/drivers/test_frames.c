/* Whole frames: backgrounds, layers, viewports, reading back and custom passes. */
#include <lamina/pass.h>

#include "tests/drivers/fixture.h"

#include "base/linear.h"

static void set_background(const fixture *f, lam_background_kind kind, lam_image *image) {
    cr_ok(lam_view_set_background(f->view,
                                  LAM_DESC(lam_background, .kind = kind, .color = {0, 0, 0, 1},
                                           .second_color = {1, 0, 0, 1}, .image = image)));
}

static void check_red(const lam_image *image, int x, int y, double share) {
    cr_near(test_pixel(image, x, y) >> 24, 255 * share, 1.01);
}

TestEachDriver(frames, gradients_mix_srgb_values) {
    fixture f = fixture_open(driver, 41, 21);
    set_background(&f, LAM_BACKGROUND_VERTICAL, NULL);
    check_red(fixture_draw(&f), 3, 5, 5.5 / 21);
    set_background(&f, LAM_BACKGROUND_HORIZONTAL, NULL);
    check_red(fixture_draw(&f), 30, 5, 30.5 / 41);
    set_background(&f, LAM_BACKGROUND_RADIAL, NULL);
    check_red(fixture_draw(&f), 30, 10, 10 / 20.5);
    check_red(f.image, 20, 0, 10 / 10.5);
    check_red(f.image, 0, 0, 1);
    set_background(&f, LAM_BACKGROUND_RADIAL_CORNER, NULL);
    check_red(fixture_draw(&f), 20, 10, 0);
    cr_near(test_pixel(f.image, 40, 20) >> 24, 247, 3);
    fixture_close(&f);
}

TestEachDriver(frames, a_background_image_covers_the_view_undistorted) {
    fixture f = fixture_open(driver, 8, 4);
    uint8_t texels[8][8][4] = {0};
    for (int i = 0; i < 64; i++)
        memcpy(texels[i / 8][i % 8],
               (uint8_t[]){(uint8_t)(30 * (i % 8)), (uint8_t)(30 * (i / 8)), 0, 255}, 4);
    lam_image *image = NULL;
    cr_ok(lam_image_create(LAM_DESC(lam_image_desc, .width = 8, .height = 8, .pixels = texels),
                           &image));
    set_background(&f, LAM_BACKGROUND_IMAGE, image);
    lam_image_unref(image);
    cr_assert_leq(test_color_distance(test_pixel(fixture_draw(&f), 1, 0), 0x1E3C00FF), 1);
    cr_assert_leq(test_color_distance(test_pixel(f.image, 7, 3), 0xD29600FF), 1);
    fixture_close(&f);
}

TestEachDriver(frames, msaa_gives_an_edge_its_share_of_light) {
    fixture f = fixture_open(driver, 32, 32);
    fixture_set_effects(&f, LAM_DESC(lam_effects, .antialiasing = LAM_AA_MSAA));
    fixture_rectangle(&f, -10, -10, 5.5, 10, 0, UNLIT(BLACK));
    fixture_draw(&f);
    cr_shows(&f, 4.5, 0, 0, BLACK, 0);
    cr_shows(&f, 5.5, 0, 0, fixture_encode(0.5, 0.5, 0.5), 1);
    cr_shows(&f, 6.5, 0, 0, WHITE, 0);
    fixture_close(&f);
}

TestEachDriver(frames, without_a_depth_test_a_small_triangle_covers_an_earlier_large_one) {
    static const float positions[] = {-200, -90, 0,  200, -90, 0,  0, 90, 0,
                                      -3,   -3,  -1, 3,   -3,  -1, 0, 4,  -1};
    static const uint8_t colors[6][4] = {{255, 0, 0, 255}, {255, 0, 0, 255}, {255, 0, 0, 255},
                                         {0, 0, 255, 255}, {0, 0, 255, 255}, {0, 0, 255, 255}};
    fixture f = fixture_open(driver, 96, 48);
    lam_array *array = NULL;
    cr_ok(lam_array_create(LAM_DESC(lam_array_desc, .vertex_count = 6, .positions = positions,
                                    .colors = (const uint8_t *)colors),
                           &array));
    cr_ok(lam_structure_set_layer(fixture_show(&f, array, UNLIT(WHITE)), LAM_LAYER_OVERLAY));
    fixture_draw(&f);
    cr_shows(&f, 0, 0, 0, BLUE, 0);
    cr_shows(&f, 10, 0, 0, RED, 0);
    fixture_close(&f);
}

TestEachDriver(frames, the_standard_layers_treat_depth_as_they_say) {
    static const lam_layer layers[] = {LAM_LAYER_UNDERLAY, LAM_LAYER_TOP, LAM_LAYER_TOPMOST,
                                       LAM_LAYER_OVERLAY};
    fixture f = fixture_open(driver, 96, 48);
    fixture_rectangle(&f, -48, 0, 48, 20, 0, UNLIT(BLACK));
    for (int i = 0; i < 4; i++) {
        const double x = 20 * i - 40;
        const double z = i == 0 ? 9 : -5;
        cr_ok(lam_structure_set_layer(fixture_rectangle(&f, x, -20, x + 10, 10, z, UNLIT(RED)),
                                      layers[i]));
        cr_ok(lam_structure_set_layer(
            fixture_rectangle(&f, x, -20, x + 10, -10, z - 1, UNLIT(BLUE)), layers[i]));
    }
    fixture_draw(&f);
    for (int i = 0; i < 4; i++) {
        cr_shows(&f, 20 * i - 35, 5, 0, i < 2 ? BLACK : RED, 0);
        cr_shows(&f, 20 * i - 35, -5, 0, RED, 0);
        cr_shows(&f, 20 * i - 35, -15, 0, i == 0 || i == 3 ? BLUE : RED, 0);
    }
    fixture_close(&f);
}

TestEachDriver(frames, a_highlight_covers_its_original_over_the_kept_frame) {
    fixture f = fixture_open(driver, 64, 64);
    cr_ok(lam_camera_set_projection(f.camera, LAM_PERSPECTIVE));
    fixture_look(&f, lami_vec3(31, 47, 59), lami_vec3(1, 2, 3));
    lam_array *ball = fixture_sphere_array(20, 64);
    fixture_show(&f, lam_array_ref(ball), NULL);
    fixture_polyline(&f, (lam_vec3[]){{-30, 0, 0}, {30, 0, 0}}, 2, UNLIT(BLACK));
    lam_image *plain = lam_image_ref(fixture_draw(&f));

    lam_structure *highlight = fixture_show(&f, ball, UNLIT(RED));
    cr_ok(lam_structure_set_layer(highlight, LAM_LAYER_TOP));
    fixture_draw(&f);
    cr_ok(lam_structure_set_highlight(highlight, fixture_color(GREEN)));
    lam_image *quick = lam_image_ref(fixture_draw(&f));
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_get_stats(f.view, &stats));
    cr_assert(stats.immediate_only && stats.structures_drawn == 1);
    const size_t covered = (size_t)64 * 64 - test_count_pixels(plain, WHITE, 0);
    cr_assert_geq(test_count_pixels(quick, GREEN, 0) + 40, covered);
    lam_view_invalidate(f.view);
    cr_assert(test_images_equal(quick, fixture_draw(&f)));

    lam_structure_erase(highlight);
    cr_assert(test_images_equal(plain, fixture_draw(&f)));
    lam_image_unref(plain);
    lam_image_unref(quick);
    fixture_close(&f);
}

TestEachDriver(frames, a_polygon_offset_pushes_a_layer_back) {
    fixture f = fixture_open(driver, 32, 32);
    lam_layer pushed = 0;
    cr_ok(lam_scene_insert_layer_before(
        f.scene, LAM_LAYER_TOP,
        LAM_DESC(lam_layer_settings, .keep_depth = true, .offset_factor = 1, .offset_units = 4),
        &pushed));
    fixture_rectangle(&f, -10, -10, 0, 10, 0, UNLIT(RED));
    cr_ok(lam_structure_set_layer(fixture_rectangle(&f, -10, -10, 10, 10, 0, UNLIT(BLUE)), pushed));
    fixture_look(&f, lami_vec3(20, 30, 90), lami_vec3(0, 0, 0));
    fixture_draw(&f);
    cr_shows(&f, -5, 0, 0, RED, 0);
    cr_shows(&f, 5, 0, 0, BLUE, 0);
    fixture_close(&f);
}

TestEachDriver(frames, a_viewport_and_its_scissor_bound_what_is_written) {
    fixture f = fixture_open(driver, 48, 40);
    fixture_draw(&f);
    fixture_rectangle(&f, -99, 0, 99, 99, 0, UNLIT(RED));
    set_background(&f, LAM_BACKGROUND_SOLID, NULL);
    cr_ok(lam_view_set_viewport(f.view, (lam_rect){10, 4, 30, 20}));
    cr_ok(lam_view_set_options(f.view, LAM_DESC(lam_view_options, .scissor = {5, 7, 11, 8})));
    fixture_draw(&f);
    cr_assert_eq(test_count_pixels(f.image, RED, 0), 11 * 3);
    cr_assert_eq(test_count_pixels(f.image, BLACK, 0), 11 * 5);
    cr_assert_eq(test_pixel(f.image, 15, 11), RED);
    cr_assert_eq(test_pixel(f.image, 25, 18), BLACK);
    fixture_close(&f);
}

TestEachDriver(frames, a_view_can_start_from_the_colour_and_depth_of_another) {
    fixture f = fixture_open(driver, 32, 32);
    fixture second = {.driver = f.driver, .target = f.target};
    cr_ok(lam_scene_create(&second.scene));
    cr_ok(lam_view_create(second.scene, f.target, &second.view));
    cr_ok(lam_camera_set_z_range(f.camera, 900, 1100));
    lam_camera_copy(lam_view_camera(second.view), f.camera);
    fixture_rectangle(&f, -10, -10, 0, 10, 0, UNLIT(0x336699FF));
    fixture_rectangle(&second, -10, 0, 10, 10, -5, UNLIT(RED));
    for (int keeps_depth = 0; keeps_depth < 2; keeps_depth++) {
        cr_ok(lam_view_set_options(second.view, LAM_DESC(lam_view_options, .keep_color = true,
                                                         .keep_depth = keeps_depth)));
        lam_view_invalidate(f.view);
        cr_ok(lam_view_redraw(f.view));
        cr_assert_eq(test_count_pixels(fixture_draw(&second), RED, 0), keeps_depth ? 100 : 200);
        cr_assert_eq(test_count_pixels(second.image, 0x336699FF, 0), keeps_depth ? 200 : 100);
    }
    lam_image_unref(second.image);
    lam_view_destroy(second.view);
    lam_scene_destroy(second.scene);
    fixture_close(&f);
}

TestEachDriver(frames, an_anaglyph_gives_each_eye_its_channels) {
    fixture f = fixture_open(driver, 64, 32);
    cr_ok(lam_camera_set_projection(f.camera, LAM_PERSPECTIVE));
    fixture_look(&f, lami_vec3(0, 0, 40), lami_vec3(0, 0, 0));
    fixture_rectangle(&f, -4, -4, 4, 4, 20, UNLIT(BLACK));
    fixture_set_effects(
        &f, LAM_DESC(lam_effects, .stereo = LAM_STEREO_ANAGLYPH, .eye_separation = 0.1F));
    fixture_draw(&f);
    cr_shows(&f, 0, 0, 20, BLACK, 0);
    cr_shows(&f, 4, 0, 20, 0x00FFFFFF, 0);
    cr_shows(&f, -4, 0, 20, RED, 0);
    fixture_close(&f);
}

TestEachDriver(frames, depth_and_ids_are_those_of_opaque_triangles) {
    static float depths[32 * 16];
    static uint64_t ids[32 * 16];
    fixture f = fixture_open(driver, 32, 16);
    lam_structure_set_id(fixture_rectangle(&f, -16, 0, 0, 8, 30, NULL), 71);
    lam_structure_set_id(fixture_rectangle(&f, -16, -8, 8, 8, -20, NULL), 72);
    fixture_rectangle(&f, -16, -8, 16, 8, 40, UNLIT(0xFF000080));
    fixture_polyline(&f, (lam_vec3[]){{-16, 4, 50}, {16, 4, 50}}, 2,
                     LAM_DESC(lam_aspect, .width = 6));
    for (int msaa = 0; msaa < 2; msaa++) {
        fixture_set_effects(
            &f, LAM_DESC(lam_effects, .antialiasing = msaa ? LAM_AA_MSAA : LAM_AA_NONE));
        cr_ok(lam_view_read_depth(f.view, depths, sizeof depths / sizeof *depths));
        cr_ok(lam_view_read_ids(f.view, ids, sizeof ids / sizeof *ids));
        cr_near(depths[4 * 32 + 5], 970, 1e-3);
        cr_near(depths[12 * 32 + 5], 1020, 1e-3);
        cr_assert(isinf(depths[4 * 32 + 28]));
        cr_assert(ids[4 * 32 + 5] == 71 && ids[12 * 32 + 5] == 72 && ids[4 * 32 + 28] == 0);
    }
    fixture_close(&f);
}

typedef struct journal_entry {
    char *journal;
    char letter;
} journal_entry;

static lam_status note_pass(const lam_pass_event *event, void *user) {
    const journal_entry *entry = user;
    entry->journal[strlen(entry->journal)] = event->surface ? entry->letter : '?';
    return LAM_OK;
}

TestEachDriver(frames, custom_passes_run_once_each_in_the_pipelines_order) {
    static const int32_t points[][2] = {{LAM_PASS_AFTER_STAGE, LAM_STAGE_SHADOWS},
                                        {LAM_PASS_BEFORE_STAGE, LAM_STAGE_OPAQUE},
                                        {LAM_PASS_BEFORE_LAYER, LAM_LAYER_DEFAULT},
                                        {LAM_PASS_AFTER_LAYER, LAM_LAYER_DEFAULT},
                                        {LAM_PASS_AFTER_STAGE, LAM_STAGE_OPAQUE},
                                        {LAM_PASS_BEFORE_STAGE, LAM_STAGE_OCCLUSION},
                                        {LAM_PASS_AFTER_STAGE, LAM_STAGE_TRANSLUCENT},
                                        {LAM_PASS_AFTER_LAYER, LAM_LAYER_TOP},
                                        {LAM_PASS_AFTER_STAGE, LAM_STAGE_ANTIALIASING},
                                        {LAM_PASS_BEFORE_LAYER, LAM_LAYER_OVERLAY},
                                        {LAM_PASS_AFTER_STAGE, LAM_STAGE_OVERLAY},
                                        {LAM_PASS_FINISHED, 0}};
    fixture f = fixture_open(driver, 16, 16);
    fixture_rectangle(&f, -4, -4, 4, 4, 0, UNLIT(RED));
    char journal[64] = "";
    journal_entry entries[12];
    for (int i = 11; i >= 0; i--) {
        entries[i] = (journal_entry){journal, (char)('a' + i)};
        cr_ok(
            lam_view_add_pass(f.view,
                              LAM_DESC(lam_pass_desc, .point = points[i][0], .which = points[i][1],
                                       .draw = note_pass, .user = &entries[i]),
                              NULL));
    }
    cr_assert_eq(test_count_pixels(fixture_draw(&f), RED, 0), 64);
    cr_assert_str_eq(journal, "abcdefghijkl");
    fixture_close(&f);
}
