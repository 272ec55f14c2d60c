/* Scripts, fallback fonts and symbols. Unicode's presentation forms, which name each joined shape
 * of an Arabic letter, are the independent reference. */
#include "graphic3d/text/layout.h"
#include "tests/support/support.h"

#include <stdio.h>

#define TEXT(...) LAM_DESC(lam_text_desc, __VA_ARGS__)
#define CJK_FONTS "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"

enum { MAX_GLYPHS = 16 };

typedef struct glyph_row {
    size_t count;
    lami_placed_glyph glyphs[MAX_GLYPHS];
} glyph_row;

static glyph_row set(const char *text, lam_font *font) {
    lami_layout layout;
    cr_ok(lami_layout_init(&layout, TEXT(.text = text, .font = font), &(lam_text_metrics){0}));
    glyph_row row = {layout.glyphs.count};
    cr_assert(row.count > 0 && row.count <= MAX_GLYPHS);
    memcpy(row.glyphs, layout.glyphs.data, row.count * sizeof *row.glyphs);
    lami_layout_finish(&layout);
    return row;
}

/* `letters` ends with NULL. Each is set alone, so that nothing can join or reorder them. */
static void assert_from_left(const char *text, const char *const *letters) {
    const glyph_row row = set(text, NULL);
    size_t i = 0;
    for (; letters[i]; i++) {
        cr_assert_neq(row.glyphs[i].index, 0);
        cr_assert_eq(row.glyphs[i].index, set(letters[i], NULL).glyphs[0].index, "glyph %zu", i);
        cr_assert(i == 0 || row.glyphs[i].x > row.glyphs[i - 1].x);
    }
    cr_assert_eq(row.count, i);
}

#define FROM_LEFT(text, ...) assert_from_left(text, (const char *const[]){__VA_ARGS__, NULL})

Test(shaping, joins_arabic_from_right_to_left) {
    FROM_LEFT("\u0628\u064A\u062A", "\uFE96", "\uFEF4", "\uFE91");
    FROM_LEFT("\u0644\u0627", "\uFEFB");
}

Test(shaping, keeps_numbers_and_latin_in_their_order_within_a_right_to_left_line) {
    FROM_LEFT("\u05D0\u05D1 M12", "M", "1", "2", " ", "\u05D1", "\u05D0");
    FROM_LEFT("M8 \u05D0\u05D1", "M", "8", " ", "\u05D1", "\u05D0");
    FROM_LEFT("\u05D0 (\u05D1)", "(", "\u05D1", ")", " ", "\u05D0");
}

Test(shaping, composes_an_accent_with_its_letter) {
    FROM_LEFT("e\u0301", "\u00E9");
}

static void need_file(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        cr_skip_test("%s is not installed", path);
    fclose(file);
}

Test(fallback, of_the_built_in_font_serves_every_text) {
    need_file(CJK_FONTS);
    lam_font *font = NULL;
    lam_font *cjk = NULL;
    lam_font *other = NULL;
    cr_ok(lam_font_load_default(&font));
    cr_ok(lam_font_load(CJK_FONTS, &cjk));
    cr_ok(lam_font_decode(lami_default_font, lami_default_font_size, &other));
    cr_assert_eq(set("軸", NULL).glyphs[0].index, 0);
    cr_ok(lam_font_add_fallback(font, cjk));
    cr_ok(lam_font_add_fallback(font, cjk));
    cr_assert(lam_font_fallback(font, 0) == cjk && !lam_font_fallback(font, 1));
    const glyph_row row = set("A軸ボ축", other);
    cr_assert_eq(row.glyphs[0].font, other);
    for (size_t i = 1; i < 4; i++)
        cr_assert(row.glyphs[i].font == cjk && row.glyphs[i].index != 0);
    cr_near(row.glyphs[2].x - row.glyphs[1].x, 1, 0.01);

    cr_fails(lam_font_add_fallback(cjk, font), LAM_ERROR_ARGUMENT);
    cr_fails(lam_font_add_fallback(cjk, cjk), LAM_ERROR_ARGUMENT);
    cr_fails(lam_font_add_fallback(cjk, NULL), LAM_ERROR_ARGUMENT);
    lam_font_unref(other);
    lam_font_unref(cjk);
    lam_font_unref(font);
}

static void find_cjk(const lam_font_event *event, void *calls) {
    cr_assert_eq(event->character, 0x8EF8);
    ++*(int *)calls;
    lam_font *found = NULL;
    cr_ok(lam_font_load_member(CJK_FONTS, 1, &found));
    cr_assert_str_eq(lam_font_family(found), "WenQuanYi Micro Hei Mono");
    cr_ok(lam_font_add_fallback(event->font, found));
    lam_font_unref(found);
}

Test(fallback, is_sought_only_when_a_character_is_missing) {
    need_file(CJK_FONTS);
    lam_font *font = NULL;
    int calls = 0;
    cr_ok(lam_font_load_default(&font));
    lam_font_set_finder(font, find_cjk, &calls);
    set("Ø8\u200D ⌖\x01", NULL);
    cr_assert_eq(calls, 0);
    const glyph_row row = set("軸受", NULL);
    cr_assert(calls == 1 && row.glyphs[0].index != 0 && row.glyphs[1].index != 0);
    lam_font_unref(font);
    cr_fails(lam_font_load_member(CJK_FONTS, 2, &font), LAM_ERROR_FORMAT);
}

static uint64_t hash_of_picture(const char *text, lam_font *font) {
    lami_layout layout;
    lami_sprite sprite;
    cr_ok(lami_layout_init(&layout, TEXT(.text = text, .font = font, .size = 24),
                           &(lam_text_metrics){0}));
    cr_assert(layout.glyphs.count == 1 && layout.glyphs.data[0].index != 0, "%s", text);
    cr_ok(lami_layout_rasterize(&layout, 1, &sprite));
    cr_assert_gt(test_count_pixels(sprite.image, 0xFFFFFFFF, 120), 12, "%s", text);
    uint64_t hash = 0;
    for (int y = 0; y < lam_image_height(sprite.image); y++)
        for (int x = 0; x < lam_image_width(sprite.image); x++)
            hash = hash * 31 + test_pixel(sprite.image, x, y);
    lam_image_unref(sprite.image);
    lami_layout_finish(&layout);
    return hash;
}

static void assert_symbols_differ(lam_font *font) {
    static const char *const symbols[] = {"⏤", "⏥", "○", "⌭", "⌒", "⌓", "∥", "⟂", "∠", "⌖",
                                          "◎", "⌯", "↗", "⌰", "Ⓜ", "Ⓛ", "Ⓢ", "Ⓟ", "Ⓕ", "Ⓣ",
                                          "Ⓤ", "Ⓔ", "⌀", "⌴", "⌵", "↧", "□", "⌳", "⌲", "℄"};
    uint64_t hashes[LAMI_COUNT(symbols)];
    for (size_t i = 0; i < LAMI_COUNT(symbols); i++) {
        hashes[i] = hash_of_picture(symbols[i], font);
        for (size_t k = 0; k < i; k++)
            cr_assert_neq(hashes[i], hashes[k], "%s looks like %s", symbols[i], symbols[k]);
    }
}

Test(symbols, of_tolerancing_are_all_there_in_any_font) {
    lam_font *font = NULL;
    cr_ok(lam_font_load_default(&font));
    assert_symbols_differ(font);
    lam_font_unref(font);
    need_file(CJK_FONTS);
    cr_ok(lam_font_load(CJK_FONTS, &font));
    assert_symbols_differ(font);
    lam_font_unref(font);
}

Test(shaping, tells_the_characters_behind_each_glyph) {
    static const char text[] = "AV \u0644\u0627\u0628\tq\u0323\u2316\r\nx";
    static const char *const clusters[] = {"A",       "V",       " ",      "\u0628", "\u0644\u0627",
                                           "q\u0323", "q\u0323", "\u2316", "x"};
    lam_font *font = NULL;
    lam_shaped_glyph *glyphs = NULL;
    size_t count = 0;
    cr_ok(lam_font_load_default(&font));
    cr_ok(lam_text_shape(TEXT(.text = text), &glyphs, &count));
    cr_assert_eq(count, LAMI_COUNT(clusters));
    for (size_t i = 0; i < count; i++) {
        cr_assert_eq(glyphs[i].byte_count, strlen(clusters[i]), "glyph %zu", i);
        cr_assert_eq(memcmp(text + glyphs[i].first_byte, clusters[i], glyphs[i].byte_count), 0);
        cr_assert_eq(glyphs[i].glyph.outline == NULL, i == 2);
    }
    lam_text_metrics alone = LAM_INIT(lam_text_metrics);
    cr_ok(lam_text_measure(TEXT(.text = "A", .size = 1), &alone));
    cr_near(glyphs[0].advance, alone.width, 1e-6);
    cr_assert_lt(glyphs[1].glyph.pen[0], glyphs[0].advance, "the pair is kerned");
    cr_near(glyphs[8].glyph.pen[1], -alone.line_height, 1e-6);
    lam_free(glyphs);
    lam_font_unref(font);
    cr_fails(lam_text_shape(TEXT(.text = "\xFF"), &glyphs, &count), LAM_ERROR_ARGUMENT);
    cr_assert(!glyphs && count == 0);
}
