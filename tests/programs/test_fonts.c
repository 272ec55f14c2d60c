#include "apps/common/fonts.h"
#include "tests/support/support.h"

static double width_of(const char *text) {
    lam_text_metrics metrics = LAM_INIT(lam_text_metrics);
    cr_ok(lam_text_measure(LAM_DESC(lam_text_desc, .text = text, .size = 1), &metrics));
    return metrics.width;
}

/* Such letters are about an em wide, and the box of a missing one is 0.6. */
Test(fonts, of_the_system_are_read_only_when_a_letter_needs_one) {
    lam_font *font = NULL;
    cr_ok(fonts_open());
    cr_ok(lam_font_load_default(&font));
    width_of("Bearing Ø8 ⌖ \u0645\u062D\u0645\u0644");
    cr_assert_null(lam_font_fallback(font, 0));
    cr_near(width_of("轴"), 1, 0.1);
    cr_near(width_of("ボ"), 1, 0.1);
    cr_near(width_of("축"), 1, 0.1);
    cr_assert_not_null(lam_font_fallback(font, 0));
    lam_font_unref(font);
    fonts_close();
}
