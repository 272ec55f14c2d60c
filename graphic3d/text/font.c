/* The life of fonts. */
#include "graphic3d/text/engine.h"

#define MAX_FONT_SIZE ((size_t)256 << 20U)

/* The built-in font holds no reference to itself, so nothing outlives its last user. */
static lam_font *default_font;

static void destroy(lam_font *font) {
    LAMI_FREE_VECTOR(font->fallbacks);
    lami_font_forget(font);
    lami_font_close(font);
    lam_free(font->family);
    lam_free(font->owned_bytes);
    lam_free(font);
}

static lam_status read_metrics(lam_font *font) {
    FT_Face face = NULL;
    LAMI_TRY(lami_font_face(font, &face));
    if (!FT_IS_SCALABLE(face) || face->units_per_EM == 0)
        return lam_fail(LAM_ERROR_FORMAT, "the font has no outlines");
    const double em = face->units_per_EM;
    font->ascent = face->ascender / em;
    font->descent = -face->descender / em;
    font->line_height = face->height / em;
    font->family = lami_copy_string(face->family_name ? face->family_name : "");
    return font->family ? LAM_OK : LAM_ERROR_MEMORY;
}

/* Takes `owned_bytes`, on failure too. */
static lam_status create(const void *bytes, size_t size, void *owned_bytes, unsigned member,
                         lam_font **out) {
    lam_font *font = lam_alloc(1, sizeof *font);
    if (!font) {
        lam_free(owned_bytes);
        return LAM_ERROR_MEMORY;
    }
    atomic_init(&font->references, 1);
    font->bytes = bytes;
    font->size = size;
    font->member = member;
    font->owned_bytes = owned_bytes;
    const lam_status status = read_metrics(font);
    if (status == LAM_OK)
        *out = font;
    else
        destroy(font);
    return status;
}

lam_status lam_font_load_default(lam_font **out) {
    LAMI_CLEAR_RESULT(out);
    lam_status status = LAM_OK;
    lami_lock(LAMI_LOCK_FONTS);
    if (default_font)
        lami_retain(&default_font->references);
    else
        status = create(lami_default_font, lami_default_font_size, NULL, 0, &default_font);
    *out = default_font;
    lami_unlock(LAMI_LOCK_FONTS);
    return status;
}

lam_status lam_font_load(const char *path, lam_font **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(path);
    return lam_font_load_member(path, 0, out);
}

lam_status lam_font_load_member(const char *path, unsigned index, lam_font **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(path);
    LAMI_REQUIRE(index <= UINT16_MAX, "no collection has a font %u", index);
    void *bytes = NULL;
    size_t size = 0;
    LAMI_TRY(lami_file_read(path, MAX_FONT_SIZE, &bytes, &size));
    const lam_status status = create(bytes, size, bytes, index, out);
    return status == LAM_OK ? LAM_OK : lam_fail(status, "%s: %s", path, lam_error_message());
}

lam_status lam_font_decode(const void *bytes, size_t size, lam_font **out) {
    LAMI_CLEAR_RESULT(out);
    LAMI_NOT_NULL(bytes);
    if (size > MAX_FONT_SIZE)
        return lam_fail(LAM_ERROR_LIMIT, "the font is larger than 256 MB");
    void *copy = lami_copy(bytes, size, 1);
    return copy ? create(copy, size, copy, 0, out) : LAM_ERROR_MEMORY;
}

lam_font *lam_font_ref(lam_font *font) {
    if (font)
        lami_retain(&font->references);
    return font;
}

/* NOLINTNEXTLINE(misc-no-recursion): fonts never hold each other in a circle. */
void lam_font_unref(lam_font *font) {
    if (!font)
        return;
    /* Under the lock, so that the built-in font is not handed out while it is going. */
    lami_lock(LAMI_LOCK_FONTS);
    const bool last = lami_release(&font->references);
    if (last && font == default_font)
        default_font = NULL;
    lami_unlock(LAMI_LOCK_FONTS);
    for (size_t i = 0; last && i < font->fallbacks.count; i++)
        lam_font_unref(font->fallbacks.data[i]);
    if (last)
        destroy(font);
}

const char *lam_font_family(const lam_font *font) {
    return font ? font->family : NULL;
}
