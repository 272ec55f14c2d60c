#include "base/platform.h"
#include "tests/support/support.h"

enum { WIDTH = 33, HEIGHT = 17 };

/* The left half is `left`, and the right half `right`. */
static lam_image *two_colors(uint32_t left, uint32_t right) {
    uint8_t pixels[HEIGHT][WIDTH + 2][4];
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            for (int c = 0; c < 4; c++)
                pixels[y][x][c] = (uint8_t)((x < WIDTH / 2 ? left : right) >> (24 - 8 * c));
    lam_image *image;
    cr_ok(lam_image_create(LAM_DESC(lam_image_desc, .width = WIDTH, .height = HEIGHT,
                                    .pixels = pixels, .stride = sizeof pixels[0]),
                           &image));
    return image;
}

static lam_image *save_and_load(lam_image *image, const char *name) {
    const char *path = test_temporary_path(name);
    cr_ok(lam_image_save(image, path));
    lam_image_unref(image);
    cr_ok(lam_image_load(path, &image));
    return image;
}

Test(image, png_keeps_colours_and_alpha_exactly) {
    lam_image *image = save_and_load(two_colors(0x102030FF, 0xC0804020), "a.PNG");
    cr_assert_eq(test_count_pixels(image, 0x102030FF, 0), (size_t)16 * HEIGHT);
    cr_assert_eq(test_count_pixels(image, 0xC0804020, 0), (size_t)17 * HEIGHT);
    lam_image_unref(image);
}

Test(image, a_large_png_of_noise_comes_back_the_same) {
    static uint64_t noise[400 * 400 / 2];
    test_random random = {5};
    for (size_t i = 0; i < LAMI_COUNT(noise); i++)
        noise[i] = test_random_bits(&random);
    lam_image *image;
    cr_ok(lam_image_create(LAM_DESC(lam_image_desc, .width = 400, .height = 400, .pixels = noise),
                           &image));
    image = save_and_load(image, "noise.png");
    cr_assert_arr_eq(lam_image_pixels(image), noise, sizeof noise);
    lam_image_unref(image);
}

Test(image, jpeg_shows_white_where_the_image_is_transparent) {
    lam_image *image = save_and_load(two_colors(0xC04020FF, 0), "a.jpg");
    cr_assert_leq(test_color_distance(test_pixel(image, 2, 8), 0xC04020FF), 3);
    cr_assert_leq(test_color_distance(test_pixel(image, 30, 8), 0xFFFFFFFF), 3);
    lam_image_unref(image);
}

Test(image, hdr_decodes_to_linear_floats) {
    const char file[] = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n\x80\x40\x20\x83";
    lam_image *image;
    cr_ok(lam_image_decode(file, sizeof file - 1, &image));
    cr_assert_eq(lam_image_format(image), LAM_PIXEL_RGB32F);
    cr_assert_arr_eq(lam_image_pixels(image), ((const float[]){4, 2, 1}), 3 * sizeof(float));
    cr_fails(lam_image_save(image, test_temporary_path("a.png")), LAM_ERROR_UNSUPPORTED);
    lam_image_unref(image);
}

Test(image, the_formats_of_older_textures_decode_unless_they_are_cut_short) {
    /* Each is one column of two pixels, 0x102030 above 0x405060. */
    static const char tga[] = "\0\0\2\0\0\0\0\0\0\0\0\0\1\0\2\0\x18\0\x60\x50\x40\x30\x20\x10";
    static const char ppm[] = "P6 1 2 255\n\x10\x20\x30\x40\x50\x60";
    static const char bmp[] = "BM\x3E\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\1\0\0\0\xFE\xFF\xFF\xFF"
                              "\1\0\x18\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
                              "\x30\x20\x10\0\x60\x50\x40\0";
    const char *const files[] = {tga, ppm, bmp};
    const size_t sizes[] = {sizeof tga - 1, sizeof ppm - 1, sizeof bmp - 1};
    for (size_t i = 0; i < LAMI_COUNT(files); i++) {
        lam_image *image;
        cr_fails(lam_image_decode(files[i], sizes[i] - 2, &image), LAM_ERROR_FORMAT);
        int width, height;
        cr_ok(lam_image_measure(files[i], sizes[i] - 2, &width, &height));
        cr_assert(width == 1 && height == 2);
        cr_ok(lam_image_decode(files[i], sizes[i], &image));
        cr_assert(test_pixel(image, 0, 0) == 0x102030FF && test_pixel(image, 0, 1) == 0x405060FF);
        lam_image_unref(image);
    }
}

Test(image, a_file_that_is_cut_short_is_refused) {
    const char hdr[] = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 8\n\2\2\0\x08\x88\x80";
    lam_image *image;
    cr_fails(lam_image_decode(hdr, sizeof hdr - 1, &image), LAM_ERROR_FORMAT);

    const char *names[] = {"a.png", "a.jpg"};
    for (size_t i = 0; i < LAMI_COUNT(names); i++) {
        lam_image_unref(save_and_load(two_colors(0x102030FF, 0xC08040FF), names[i]));
        void *bytes;
        size_t size;
        cr_ok(lami_file_read(test_temporary_path(names[i]), 1 << 20, &bytes, &size));
        cr_fails(lam_image_decode(bytes, size - 30, &image), LAM_ERROR_FORMAT);
        lam_free(bytes);
    }
}

Test(image, failures_name_the_file_and_the_cause) {
    const char huge[] = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 16385\n";
    lam_image *image;
    cr_fails(lam_image_decode(huge, sizeof huge, &image), LAM_ERROR_LIMIT);
    cr_fails(lam_image_load(test_temporary_path("missing.png"), &image), LAM_ERROR_IO);
    cr_assert(strstr(lam_error_message(), "missing.png: No such file"));
    image = two_colors(0, 0);
    cr_fails(lam_image_save(image, test_temporary_path("no/folder.png")), LAM_ERROR_IO);
    cr_fails(lam_image_save(image, test_temporary_path("a.gif")), LAM_ERROR_UNSUPPORTED);
    lam_image_unref(image);
}

Test(image, lack_of_memory_gives_an_error_and_leaks_nothing) {
    test_watch_allocations();
    lam_image *image = two_colors(0x102030FF, 0xC08040FF);
    const size_t blocks = test_live_blocks();
    const char *paths[] = {test_temporary_path("a.png"), test_temporary_path("a.jpg")};
    for (size_t i = 0; i < LAMI_COUNT(paths); i++) {
        lam_status status = LAM_ERROR_MEMORY;
        for (size_t failing = 1; status != LAM_OK; failing++) {
            test_fail_allocation(failing);
            lam_image *loaded = NULL;
            status = lam_image_save(image, paths[i]);
            if (status == LAM_OK)
                status = lam_image_load(paths[i], &loaded);
            cr_assert(status == LAM_OK || status == LAM_ERROR_MEMORY, "%s", lam_error_message());
            lam_image_unref(loaded);
            cr_assert_eq(test_live_blocks(), blocks);
        }
    }
    lam_image_unref(image);
}
