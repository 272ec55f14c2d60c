#include "graphic3d/text/fallbacks.h"

#include "base/float_mode.h"
#include "graphic3d/text/symbols.h"

#include <utf8proc.h>

static lam_status add_fallback(lam_font *font, lam_font *fallback) {
    for (size_t i = 0; i < font->fallbacks.count; i++)
        if (font->fallbacks.data[i] == fallback)
            return LAM_OK;
    /* So no fonts can hold each other in a circle. */
    LAMI_REQUIRE(fallback != font && fallback->fallbacks.count == 0,
                 "a fallback must be another font, without fallbacks of its own");
    LAMI_TRY(LAMI_PUSH(font->fallbacks, fallback));
    lam_font_ref(fallback);
    return LAM_OK;
}

lam_status lam_font_add_fallback(lam_font *font, lam_font *fallback) {
    LAMI_NOT_NULL(font);
    LAMI_NOT_NULL(fallback);
    lami_lock(LAMI_LOCK_FONTS);
    const lam_status status = add_fallback(font, fallback);
    lami_unlock(LAMI_LOCK_FONTS);
    return status;
}

lam_font *lam_font_fallback(const lam_font *font, size_t index) {
    lami_lock(LAMI_LOCK_FONTS);
    lam_font *found = font && index < font->fallbacks.count ? font->fallbacks.data[index] : NULL;
    lami_unlock(LAMI_LOCK_FONTS);
    return found;
}

void lam_font_set_finder(lam_font *font, lam_font_finder find, void *user) {
    if (!font)
        return;
    lami_lock(LAMI_LOCK_FONTS);
    font->finder = (lami_font_finder){find, user};
    lami_unlock(LAMI_LOCK_FONTS);
}

typedef struct font_search {
    uint32_t character;
    lam_font *font; /* NULL for a symbol. */
    bool is_done;
} font_search;

static lam_status try_font(font_search *search, lam_font *font) {
    if (search->is_done)
        return LAM_OK;
    search->font = font;
    return lami_font_has(font, search->character, &search->is_done);
}

static lam_status try_fallbacks(font_search *search, const lam_font *font) {
    for (size_t i = 0; i < font->fallbacks.count; i++)
        LAMI_TRY(try_font(search, font->fallbacks.data[i]));
    return LAM_OK;
}

/* Controls, joiners and selectors of variants have no glyph worth finding. */
static bool is_invisible(const utf8proc_property_t *property) {
    return property->ignorable || property->category == UTF8PROC_CATEGORY_CC ||
           property->category == UTF8PROC_CATEGORY_CF;
}

/* `before` shows the character before. A mark can be placed only on a letter of its own font. */
static lam_status search_fonts(font_search *search, lami_font_pair fonts, lam_font *before) {
    const utf8proc_property_t *property = utf8proc_get_property((int32_t)search->character);
    *search = (font_search){search->character, before, is_invisible(property)};
    if (property->category >= UTF8PROC_CATEGORY_MN && property->category <= UTF8PROC_CATEGORY_ME)
        LAMI_TRY(try_font(search, before));
    /* The few symbols that the built-in font has would not match the rest. */
    const bool is_symbol = lami_symbol_advance(search->character) > 0;
    if (!is_symbol || fonts.own != fonts.built_in)
        LAMI_TRY(try_font(search, fonts.own));
    if (!search->is_done && is_symbol)
        *search = (font_search){search->character, NULL, true};
    LAMI_TRY(try_fallbacks(search, fonts.own));
    if (fonts.built_in != fonts.own) {
        LAMI_TRY(try_font(search, fonts.built_in));
        LAMI_TRY(try_fallbacks(search, fonts.built_in));
    }
    if (!search->is_done)
        search->font = fonts.own;
    return LAM_OK;
}

/* The lock is given up meanwhile, since a finder loads fonts. False if there is no finder. */
static bool ask_finder(lami_font_pair fonts, uint32_t character) {
    lam_font *font = fonts.own->finder.find ? fonts.own : fonts.built_in;
    const lami_font_finder finder = font->finder;
    if (!finder.find)
        return false;
    lami_unlock(LAMI_LOCK_FONTS);
    const lam_font_event event = {sizeof event, font, character};
    LAMI_CALL_HOST(finder.find(&event, finder.user));
    lami_lock(LAMI_LOCK_FONTS);
    return true;
}

lam_status lami_choose_fonts(lami_font_pair fonts, const uint32_t *characters, size_t count,
                             lam_font **out) {
    lam_status status = LAM_OK;
    lami_lock(LAMI_LOCK_FONTS);
    for (size_t i = 0; i < count && status == LAM_OK; i++) {
        lam_font *before = i > 0 && out[i - 1] ? out[i - 1] : fonts.own;
        font_search search = {characters[i]};
        status = search_fonts(&search, fonts, before);
        if (status == LAM_OK && !search.is_done && ask_finder(fonts, characters[i]))
            status = search_fonts(&search, fonts, before);
        out[i] = search.font;
    }
    lami_unlock(LAMI_LOCK_FONTS);
    return status;
}
