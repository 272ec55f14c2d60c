/* Labels as stamps of shared bitmaps. The reference is the label's own picture, as a sprite. */
#include "base/linear.h"
#include "graphic3d/scene/scene.h"
#include "tests/drivers/fixture.h"

#include <lamina/lamina.h>

#include <stdio.h>

enum { WIDTH = 200, HEIGHT = 80 };

static lam_array *create_label(const lam_text_desc *desc) {
    lam_array *array = NULL;
    cr_ok(lam_text_create(desc, &array));
    return array;
}

static const lam_stamp_data *stamps_of(const lam_structure *structure) {
    const lam_item item = structure->items[0];
    return lam_label_stamps(&lami_geometry_at(structure->scene, item.geometry)->row,
                            &lami_style_at(structure->scene, item.style)->row, 1);
}

static void show_picture(const fixture *f, const lam_array *label, double ratio) {
    lami_sprite sprite;
    cr_ok(label->attachment->rasterize(label->attachment->user, ratio, &sprite));
    fixture_point(f, label->attachment->text->position,
                  LAM_DESC(lam_aspect, .sprite = sprite.image, .width = sprite.size[0],
                           .sprite_height = sprite.size[1],
                           .sprite_offset = {sprite.offset[0], sprite.offset[1]}));
    lam_image_unref(sprite.image);
}

static void compare_with_picture(const lam_text_desc *desc, double ratio, lam_antialiasing aa) {
    lam_array *label = create_label(desc);
    fixture f[2];
    for (int i = 0; i < 2; i++) {
        f[i] = fixture_open(FIXTURE_SOFTWARE, WIDTH, HEIGHT);
        cr_ok(lam_view_set_pixel_ratio(f[i].view, ratio));
        fixture_set_effects(&f[i], LAM_DESC(lam_effects, .antialiasing = aa));
    }
    show_picture(&f[0], label, ratio);
    const lam_structure *stamped = fixture_show(&f[1], label, NULL);
    fixture_draw(&f[0]);
    fixture_draw(&f[1]);
    cr_assert_not_null(stamps_of(stamped));
    cr_assert_lt(test_count_pixels(f[0].image, WHITE, 0), WIDTH * HEIGHT - 150);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        cr_assert_leq(test_color_distance(test_pixel(f[0].image, i % WIDTH, i / WIDTH),
                                          test_pixel(f[1].image, i % WIDTH, i / WIDTH)),
                      7, "pixel %d, %d", i % WIDTH, i / WIDTH);
    fixture_close(&f[0]);
    fixture_close(&f[1]);
}

Test(stamps, look_as_the_picture_of_their_label_does) {
    lam_text_desc desc = LAM_INIT(lam_text_desc);
    desc.text = "AVÅ ⌖ jf\nsecond";
    desc.position = lami_vec3(-40.3, 5.6, 0);
    desc.color = lam_rgb(0x204080);
    compare_with_picture(&desc, 1, LAM_AA_NONE);
    compare_with_picture(&desc, 1.5, LAM_AA_MSAA);
    desc.backing = (lam_color){1, 0.8F, 0.2F, 0.7F};
    desc.padding = 2;
    compare_with_picture(&desc, 2, LAM_AA_NONE);
}

Test(stamps, are_shared_and_need_no_texture) {
    fixture f = fixture_open(FIXTURE_SOFTWARE, WIDTH, HEIGHT);
    const lam_stamp_data *first = NULL;
    for (int i = 0; i < 100; i++) {
        char text[24];
        snprintf(text, sizeof text, "Room %02d", i);
        const lam_stamp_data *label =
            stamps_of(fixture_show(&f, create_label(LAM_DESC(lam_text_desc, .text = text)), NULL));
        first = first ? first : label;
        cr_assert_eq(label->count, 6);
        cr_assert_eq(label->stamps[0].coverage, first->stamps[0].coverage);
    }
    cr_assert_eq(f.scene->textures.count, 0);
    cr_assert_leq(f.scene->styles.count, 4);
    fixture_close(&f);
}

Test(stamps, outlast_the_cache_of_their_font) {
    fixture f = fixture_open(FIXTURE_SOFTWARE, WIDTH, HEIGHT);
    fixture_show(&f, create_label(LAM_DESC(lam_text_desc, .text = "Mg", .color = {0, 0, 0, 1})),
                 NULL);
    lam_image *before = lam_image_ref(fixture_draw(&f));
    for (int size = 1000; size < 1012; size++) {
        lam_structure *large = fixture_show(
            &f, create_label(LAM_DESC(lam_text_desc, .text = "M", .size = size)), NULL);
        cr_assert_null(stamps_of(large));
        lam_structure_erase(large);
    }
    cr_assert_eq(test_image_agreement(before, fixture_draw(&f), WHITE, 0), 1);
    lam_image_unref(before);
    fixture_close(&f);
}

TestEachOpenGL(stamps, become_pictures_for_a_driver_that_lacks_them) {
    fixture f = fixture_open(FIXTURE_SOFTWARE, WIDTH, HEIGHT);
    const lam_structure *label = fixture_show(
        &f, create_label(LAM_DESC(lam_text_desc, .text = "Mg", .color = {0, 0, 0, 1})), NULL);
    fixture_draw(&f);
    cr_assert_not_null(stamps_of(label));
    fixture other = fixture_open_on(f.scene, driver, WIDTH, HEIGHT);
    cr_assert_null(stamps_of(label));
    cr_assert_gt(test_image_agreement(f.image, fixture_draw(&other), WHITE, 7), 0.99);
    fixture_close(&other);
    fixture_close(&f);
}
