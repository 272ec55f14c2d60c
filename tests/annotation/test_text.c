#include "base/linear.h"
#include "graphic3d/array.h"
#include "graphic3d/text/font.h"
#include "graphic3d/text/text.h"
#include "tests/support/support.h"

#include <stdio.h>

/* From DejaVu Sans's own tables, in ems. */
#define DIGIT_WIDTH (1303.0 / 2048)
#define ASCENT (1901.0 / 2048)
#define DESCENT (483.0 / 2048)

#define TEXT(...) LAM_DESC(lam_text_desc, __VA_ARGS__)
#define FLAT_TEXT(...) TEXT(.right = {1, 0, 0}, .up = {0, 1, 0}, .as_triangles = true, __VA_ARGS__)

static lam_text_metrics measure(const lam_text_desc *desc) {
    lam_text_metrics metrics = LAM_INIT(lam_text_metrics);
    cr_ok(lam_text_measure(desc, &metrics));
    return metrics;
}

static double width_of(const char *text) {
    return measure(TEXT(.text = text, .size = 1)).width;
}

static lami_sprite rasterize(const lam_text_desc *desc, double ratio) {
    lam_array *array = NULL;
    lami_sprite sprite;
    cr_ok(lam_text_create(desc, &array));
    cr_ok(array->attachment->rasterize(array->attachment->user, ratio, &sprite));
    lam_array_unref(array);
    return sprite;
}

/* The area that a label's ink covers, in square logical pixels. */
static double ink_area(const lam_text_desc *desc, double ratio) {
    const lami_sprite sprite = rasterize(desc, ratio);
    double sum = 0;
    for (int y = 0; y < lam_image_height(sprite.image); y++)
        for (int x = 0; x < lam_image_width(sprite.image); x++)
            sum += test_pixel(sprite.image, x, y) & 0xFFU;
    lam_image_unref(sprite.image);
    return sum / 255 / (ratio * ratio);
}

static double triangle_area(const lam_text_desc *desc) {
    lam_array *array = NULL;
    cr_ok(lam_text_create(desc, &array));
    const lam_array_data *data = lam_array_get_data(array);
    double sum = 0;
    for (size_t i = 0; i < data->primitive_count; i++) {
        lam_vec3 p[3];
        for (size_t k = 0; k < 3; k++)
            p[k] = lami_vec3_from_floats(data->positions +
                                         (size_t)3 * lam_array_index(data, 3 * i + k));
        sum += fabs(lami_cross(lami_sub(p[1], p[0]), lami_sub(p[2], p[0])).z) / 2;
    }
    lam_array_unref(array);
    return sum;
}

Test(text, measures_what_the_font_tables_say) {
    const lam_text_metrics metrics = measure(TEXT(.text = "012\n01234", .size = 20, .padding = 3));
    cr_near(metrics.width, 5 * 20 * DIGIT_WIDTH + 6, 1e-4);
    cr_near(metrics.height, 2 * 20 * (ASCENT + DESCENT) + 6, 1e-4);
    cr_assert_eq(metrics.line_count, 2);
    cr_near(width_of(""), 0, 0);
}

Test(text, kerns_pairs) {
    cr_assert_lt(width_of("AV"), width_of("A") + width_of("V") - 0.03);
}

Test(text, reads_windows_line_ends_and_byte_order_marks_as_clean_text) {
    const lam_text_metrics saved = measure(TEXT(.text = "\uFEFFone\r\ntwo"));
    const lam_text_metrics clean = measure(TEXT(.text = "one\ntwo"));
    cr_near(saved.width, clean.width, 0);
    cr_near(saved.height, clean.height, 0);
}

Test(text, lines_up_columns_at_tabs) {
    cr_near(width_of("i\tx"), width_of("W\tx"), 1e-9);
}

Test(text, puts_the_chosen_side_at_the_anchor) {
    const lam_text_metrics corner = measure(
        TEXT(.text = "Hole", .align = LAM_ALIGN_RIGHT, .valign = LAM_ALIGN_TOP, .offset = {5, 7}));
    cr_near(corner.left + corner.width, 5, 1e-9);
    cr_near(corner.bottom + corner.height, 7, 1e-9);
    const lam_text_metrics middle =
        measure(TEXT(.text = "a\nbc", .align = LAM_ALIGN_CENTER, .valign = LAM_ALIGN_MIDDLE));
    cr_near(middle.left, -middle.width / 2, 1e-9);
    cr_near(middle.bottom, -middle.height / 2, 1e-9);
    cr_near(measure(TEXT(.text = "x", .size = 1)).bottom, -DESCENT, 1e-9);
}

Test(text, refuses_broken_utf8) {
    const char *broken[] = {"\x80", "a\xC3", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80",
                            "\xFF"};
    for (size_t i = 0; i < LAMI_COUNT(broken); i++) {
        lam_array *array = NULL;
        cr_fails(lam_text_create(TEXT(.text = broken[i]), &array), LAM_ERROR_ARGUMENT);
        cr_assert(strstr(lam_error_message(), "UTF-8"));
    }
}

Test(text, refuses_bad_numbers_and_overlong_text) {
    lam_array *array = NULL;
    cr_fails(lam_text_create(NULL, &array), LAM_ERROR_ARGUMENT);
    cr_fails(lam_text_create(TEXT(.text = "a", .size = NAN), &array), LAM_ERROR_ARGUMENT);
    cr_fails(lam_text_create(TEXT(.text = "a", .right = {1, 0, 0}), &array), LAM_ERROR_ARGUMENT);
    cr_fails(lam_text_create(TEXT(.text = "a", .size = 1e5), &array), LAM_ERROR_LIMIT);
    static char text[LAM_MAX_TEXT_SIZE + 2];
    memset(text, 'a', sizeof text - 1);
    cr_fails(lam_text_create(FLAT_TEXT(.text = text), &array), LAM_ERROR_LIMIT);
}

Test(text, shows_a_box_for_a_missing_glyph) {
    const double box = ink_area(TEXT(.text = "\u6F22"), 1);
    cr_assert_gt(box, 10);
    cr_near(ink_area(TEXT(.text = "\u5B57"), 1), box, 0);
}

Test(text, label_has_one_texel_a_pixel_at_any_ratio) {
    const lam_text_desc *desc = TEXT(.text = "M8 × 1.25", .backing = {0, 0, 1, 1}, .padding = 2);
    const double ratios[] = {1, 1.5, 2};
    for (size_t i = 0; i < LAMI_COUNT(ratios); i++) {
        const lami_sprite sprite = rasterize(desc, ratios[i]);
        cr_near(lam_image_width(sprite.image), sprite.size[0] * ratios[i], 1e-3);
        cr_near(sprite.size[0], measure(desc).width, 1);
        cr_near(sprite.size[1], measure(desc).height, 1);
        cr_assert_eq(test_pixel(sprite.image, 0, 0), 0x0000FFFF);
        cr_assert_gt(test_count_pixels(sprite.image, 0xFFFFFFFF, 40), 20);
        lam_image_unref(sprite.image);
    }
}

/* FreeType's rasterizer is the independent reader here. */
Test(text, outlines_cover_the_area_that_the_rasterizer_fills) {
    lam_font *font = NULL;
    cr_ok(lam_font_load_default(&font));
    for (int letter = '!'; letter <= '~'; letter++) {
        const char text[] = {(char)letter, 0};
        const double area = ink_area(TEXT(.text = text, .size = 400), 1);
        cr_near(triangle_area(FLAT_TEXT(.text = text, .size = 400)), area, 0.03 * area);
    }
    const double area = ink_area(TEXT(.text = "Ø⌀°±µÅßЖ", .size = 400), 1);
    cr_near(triangle_area(FLAT_TEXT(.text = "Ø⌀°±µÅßЖ", .size = 400)), area, 0.03 * area);
    lam_font_unref(font);
}

Test(text, letters_stand_in_front_of_a_backing_of_the_measured_size) {
    const lam_text_desc *desc =
        TEXT(.text = "Top", .position = {1e9, 0, 0}, .right = {2, 0, 0}, .up = {1, 0, 3},
             .padding = 0.2, .backing = {0, 0, 0, 1}, .as_triangles = true);
    lam_array *array = NULL;
    cr_ok(lam_text_create(desc, &array));
    const lam_box box = lam_array_box(array);
    cr_near(box.min.x, 1e9, 1e-5);
    cr_near(box.max.x - box.min.x, measure(desc).width, 1e-5);
    cr_near(box.max.z - box.min.z, measure(desc).height, 1e-5);
    cr_near(box.max.y, 0, 0);
    cr_near(box.min.y, -0.015, 0.01);
    cr_assert_str_eq(array->attachment->text->text, "Top");
    lam_array_unref(array);
}

Test(font, loads_from_a_file_and_names_one_that_is_no_font) {
    const char *path = test_temporary_path("font.ttf");
    FILE *file = fopen(path, "wb");
    cr_assert(file && fwrite(lami_default_font, lami_default_font_size, 1, file) == 1);
    cr_assert_eq(fclose(file), 0);
    lam_font *font = NULL;
    cr_ok(lam_font_load(path, &font));
    cr_assert_str_eq(lam_font_family(font), "DejaVu Sans");
    cr_near(measure(TEXT(.text = "7", .font = font, .size = 1)).width, DIGIT_WIDTH, 1e-6);
    lam_font_unref(font);

    cr_fails(lam_font_decode("plain words", 11, &font), LAM_ERROR_FORMAT);
    cr_fails(lam_font_decode(lami_default_font, 300, &font), LAM_ERROR_FORMAT);
    cr_fails(lam_font_load(test_temporary_path("absent.ttf"), &font), LAM_ERROR_IO);
    cr_assert(strstr(lam_error_message(), "absent.ttf"));
}

static void measure_digits(void *user, size_t index, unsigned worker) {
    (void)worker;
    lam_text_metrics metrics = LAM_INIT(lam_text_metrics);
    if (lam_text_measure(TEXT(.text = "0123456789", .size = 1), &metrics) == LAM_OK)
        ((double *)user)[index] = metrics.width;
}

Test(font, serves_many_threads_at_once) {
    double widths[200] = {0};
    cr_ok(lam_set_thread_count(4));
    lam_parallel_for(LAMI_COUNT(widths), 4, measure_digits, widths);
    for (size_t i = 0; i < LAMI_COUNT(widths); i++)
        cr_near(widths[i], 10 * DIGIT_WIDTH, 1e-5);
}

static lam_status make_both_kinds(void) {
    lam_array *label = NULL;
    lam_array *flat = NULL;
    lami_sprite sprite = {0};
    lam_status status = lam_text_create(TEXT(.text = "Rø"), &label);
    if (status == LAM_OK)
        status = label->attachment->rasterize(label->attachment->user, 1, &sprite);
    if (status == LAM_OK)
        status = lam_text_create(TEXT(.text = "Rø Ⓜ", .right = {1}, .up = {0, 1}), &flat);
    if (status == LAM_OK)
        status = lami_text_triangles(flat, &(lam_array *){NULL});
    lam_image_unref(sprite.image);
    lam_array_unref(label);
    lam_array_unref(flat);
    return status;
}

Test(font, survives_each_failed_allocation) {
    test_watch_allocations();
    for (size_t count = 1;; count++) {
        test_fail_allocation(count);
        const lam_status status = make_both_kinds();
        cr_near((double)test_live_blocks(), 0, 0);
        cr_fails(status, test_allocation_failed() ? LAM_ERROR_MEMORY : LAM_OK);
        if (status == LAM_OK)
            break;
    }
}
