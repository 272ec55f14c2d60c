/* Texts in a plane. The references are the letters' own geometry, and the same text as triangles.
 */
#include "base/base.h"
#include "base/linear.h"
#include "tests/drivers/fixture.h"

#include <lamina/text.h>

#include <stdio.h>
#include <stdlib.h>

#define TEXT(...) LAM_DESC(lam_text_desc, __VA_ARGS__)
#define FLAT(...) TEXT(.right = {1, 0, 0}, .up = {0, 1, 0}, __VA_ARGS__)

/* DejaVu Sans's I is a rectangle. These are its sides and its top in ems, from the font's tables.
 */
#define I_LEFT (201.0 / 2048)
#define I_RIGHT (403.0 / 2048)
#define I_TOP (1493.0 / 2048)

static lam_structure *show(const fixture *f, const lam_text_desc *desc, const lam_aspect *aspect) {
    lam_array *array = NULL;
    cr_ok(lam_text_create(desc, &array));
    return fixture_show(f, array, aspect ? aspect : UNLIT(WHITE));
}

/* White on black, so that a pixel's linear value is its coverage. */
static fixture open_dark(fixture_driver driver, int width, int height) {
    fixture f = fixture_open(driver, width, height);
    cr_ok(lam_view_set_background(
        f.view, LAM_DESC(lam_background, .kind = LAM_BACKGROUND_SOLID, .color = {0, 0, 0, 1})));
    return f;
}

static double coverage(const lam_image *image, int x, int y) {
    return lam_srgb_to_linear((float)(test_pixel(image, x, y) >> 24U) / 255);
}

static double overlap(double pixel, double from, double to) {
    return fmax(fmin(pixel + 1, to) - fmax(pixel, from), 0);
}

TestEachDriver(plane_text, covers_each_pixel_by_the_area_of_its_letter_at_any_size) {
    fixture f = open_dark(driver, 32, 32);
    const double sizes[] = {5.5, 17.3, 400, 60000};
    for (size_t i = 0; i < LAMI_COUNT(sizes); i++) {
        const double em = sizes[i];
        const lam_vec3 pen = {2.3 - I_RIGHT * em, 7.6 - I_TOP * em, 0};
        lam_structure *text = show(&f, FLAT(.text = "I", .size = em, .position = pen), NULL);
        fixture_draw(&f);
        for (int y = -16; y < 16; y++)
            for (int x = -16; x < 16; x++)
                cr_near(coverage(f.image, x + 16, 15 - y),
                        overlap(x, pen.x + I_LEFT * em, 2.3) * overlap(y, pen.y, 7.6), 0.03);
        lam_structure_erase(text);
    }
    fixture_close(&f);
}

static double block_coverage(const lam_image *image, int x, int y, int side) {
    double sum = 0;
    for (int i = 0; i < side * side; i++)
        sum += coverage(image, x * side + i % side, y * side + i / side);
    return sum / (side * side);
}

static void show_turned(fixture *f, bool as_triangles) {
    show(f,
         TEXT(.text = "Sø8 ⌖Ⓜ\ng@&", .size = 20, .position = {-50, 0, 0}, .right = {3, 1, 1},
              .up = {0, 1, 0.5}, .as_triangles = as_triangles),
         NULL);
    cr_ok(lam_camera_set_projection(f->camera, LAM_PERSPECTIVE));
    fixture_look(f, lami_vec3(20, -40, 130), lami_vec3(0, 0, 0));
    fixture_draw(f);
}

TestEachDriver(plane_text, in_perspective_is_its_triangles_drawn_eight_times_as_finely) {
    fixture fine = open_dark(FIXTURE_SOFTWARE, 1024, 768);
    fixture f = open_dark(driver, 128, 96);
    show_turned(&fine, true);
    show_turned(&f, false);
    double total = 0;
    double error = 0;
    for (int y = 0; y < 96; y++)
        for (int x = 0; x < 128; x++) {
            const double expected = block_coverage(fine.image, x, y, 8);
            cr_near(coverage(f.image, x, y), expected, 0.3);
            error += fabs(coverage(f.image, x, y) - expected);
            total += expected;
        }
    cr_assert_gt(total, 200);
    cr_assert_lt(error, 0.06 * total);
    fixture_close(&f);
    fixture_close(&fine);
}

TestEachDriver(plane_text, too_small_to_read_leaves_a_mark_in_every_row) {
    fixture f = open_dark(driver, 64, 64);
    for (int row = 0; row < 12; row++)
        show(&f,
             FLAT(.text = "Room 00123", .size = 3.9 * pow(0.5, row),
                  .position = {-10, 5.09 * row - 30, 0}),
             NULL);
    fixture_draw(&f);
    for (int row = 0; row < 12; row++) {
        double sum = 0;
        for (int i = 0; i < 64 * 5; i++)
            sum += coverage(f.image, i % 64, 62 - (int)(5.09 * row) - i / 64);
        cr_assert_gt(sum, 0.3, "row %d has vanished", row);
    }
    fixture_close(&f);
}

TestEachDriver(plane_text, shows_on_its_face_and_not_through_a_wall) {
    for (int msaa = 0; msaa < 2; msaa++) {
        fixture f = fixture_open(driver, 128, 128);
        fixture_set_effects(&f, LAM_DESC(lam_effects, .antialiasing = msaa ? LAM_AA_MSAA : 0));
        fixture_rectangle(&f, -60, -60, 60, 60, 0, UNLIT(GREEN));
        fixture_rectangle(&f, -60, 20, 60, 60, 0.5, UNLIT(BLUE));
        show(&f,
             FLAT(.text = "I", .size = 120, .position = {-18, -40, 0}, .color = {1, 0, 0, 1},
                  .backing = {0, 0, 0, 1}),
             NULL);
        fixture_look(&f, lami_vec3(500, -400, 700), lami_vec3(0, 0, 0));
        fixture_draw(&f);
        for (int y = -35; y < 15; y++) {
            cr_shows(&f, 0, y, 0, RED, 2);
            cr_shows(&f, 12, y, 0, BLACK, 2);
        }
        cr_shows(&f, 0, 35, 0, BLUE, 2);
        cr_shows(&f, 30, 0, 0, GREEN, 2);
        fixture_close(&f);
    }
}

TestEachDriver(plane_text, is_clipped_highlighted_and_culled_from_behind) {
    fixture f = fixture_open(driver, 128, 128);
    lam_structure *text =
        show(&f, FLAT(.text = "I", .size = 120, .position = {-18, -40, 0}),
             LAM_DESC(lam_aspect, .color = {1, 0, 0, 1}, .cull_back_faces = true));
    cr_ok(lam_view_set_clip_planes(f.view, &(lam_clip_plane){{0, 1, 0, 0}}, 1));
    fixture_draw(&f);
    cr_shows(&f, 0, 1.5, 0, RED, 2);
    cr_shows(&f, 0, -1.5, 0, WHITE, 0);
    cr_ok(lam_structure_set_highlight(text, (lam_color){0, 0, 1, 1}));
    cr_ok(lam_structure_set_transform(text, lam_transform_scaling(lami_vec3(-1, 1, 1))));
    fixture_draw(&f);
    cr_shows(&f, 0, 20, 0, BLUE, 2);
    fixture_look(&f, lami_vec3(0, -100, -1000), lami_vec3(0, 0, 0));
    cr_assert_eq(test_count_pixels(fixture_draw(&f), WHITE, 0), (size_t)128 * 128);
    fixture_close(&f);
}

TestEachDriver(plane_text, that_passes_the_eye_shows_its_part_in_front) {
    fixture f = fixture_open(driver, 128, 128);
    show(&f, FLAT(.text = "I", .size = 1000, .position = {-150, -300, 0}), UNLIT(RED));
    cr_ok(lam_camera_set_projection(f.camera, LAM_PERSPECTIVE));
    fixture_look(&f, lami_vec3(0, 0, 40), lami_vec3(0, 200, 0));
    fixture_draw(&f);
    cr_shows(&f, 0, 150, 0, RED, 2);
    cr_shows(&f, 70, 250, 0, WHITE, 0);
    cr_assert_eq(test_pixel(f.image, 64, 2), WHITE);
    fixture_close(&f);
}

Test(plane_text, takes_little_memory_and_no_triangles) {
    enum { COUNT = 2000 };
    test_watch_allocations();
    fixture f = fixture_open(FIXTURE_SOFTWARE, 256, 256);
    show(&f, FLAT(.text = "Room 0123456789"), NULL);
    fixture_draw(&f);
    const size_t before = test_live_bytes();
    for (int i = 0; i < COUNT; i++) {
        char text[32];
        (void)snprintf(text, sizeof text, "Room %05d", i);
        const div_t place = div(i, 25);
        show(&f, FLAT(.text = text, .position = {10 * place.rem - 125, 3 * place.quot - 120, 0}),
             NULL);
    }
    fixture_draw(&f);
    lam_frame_stats stats = LAM_INIT(lam_frame_stats);
    cr_ok(lam_view_get_stats(f.view, &stats));
    cr_assert_eq(stats.triangles, 0);
    cr_assert_eq(stats.structures_drawn, COUNT + 1);
    const size_t each = (test_live_bytes() - before) / COUNT;
    cr_assert_lt(each, 1800, "a text takes %zu bytes", each);
    fixture_close(&f);
}
