/* A text's glyphs together with the characters that they stand for. */
#include "graphic3d/text/layout.h"
#include "graphic3d/text/symbols.h"

static lam_status find_advance(const lami_placed_glyph *glyph, float *out) {
    if (glyph->index & LAMI_SYMBOL_GLYPH) {
        *out = (float)lami_symbol_advance(glyph->index & ~LAMI_SYMBOL_GLYPH);
        return LAM_OK;
    }
    hb_font_t *shaper = NULL;
    LAMI_TRY(lami_font_shaper(glyph->font, &shaper));
    *out = (float)hb_font_get_glyph_h_advance(shaper, glyph->index) /
           (float)hb_face_get_upem(hb_font_get_face(shaper));
    return LAM_OK;
}

static lam_status describe_glyphs(const lami_layout *layout, lam_shaped_glyph *out) {
    for (size_t i = 0; i < layout->glyphs.count; i++) {
        LAMI_TRY(lami_layout_glyph(layout, i, &out[i].glyph));
        LAMI_TRY(find_advance(&layout->glyphs.data[i], &out[i].advance));
        out[i].first_byte = layout->glyphs.data[i].cluster;
    }
    return LAM_OK;
}

/* A cluster ends where the next in the text starts, or with its column. */
static lam_status count_bytes(const char *text, lam_shaped_glyph *glyphs, size_t count) {
    const size_t size = strlen(text);
    uint32_t *lengths = lam_alloc(size + 1, sizeof *lengths); /* By first byte. */
    if (!lengths)
        return LAM_ERROR_MEMORY;
    for (size_t i = 0; i < count; i++)
        lengths[glyphs[i].first_byte] = 1;
    for (size_t byte = size, end = size; byte-- > 0;) {
        const bool is_border = lengths[byte] || strchr("\t\r\n", text[byte]);
        lengths[byte] = (uint32_t)(end - byte);
        end = is_border ? byte : end;
    }
    for (size_t i = 0; i < count; i++)
        glyphs[i].byte_count = lengths[glyphs[i].first_byte];
    lam_free(lengths);
    return LAM_OK;
}

static lam_status list_glyphs(const lami_layout *layout, lam_shaped_glyph **out, size_t *count) {
    lam_shaped_glyph *glyphs = lam_alloc(layout->glyphs.count + 1, sizeof *glyphs);
    if (!glyphs)
        return LAM_ERROR_MEMORY;
    lami_lock(LAMI_LOCK_FONTS);
    lam_status status = describe_glyphs(layout, glyphs);
    lami_unlock(LAMI_LOCK_FONTS);
    if (status == LAM_OK)
        status = count_bytes(layout->run.text, glyphs, layout->glyphs.count);
    if (status != LAM_OK) {
        lam_free(glyphs);
        return status;
    }
    *out = glyphs;
    *count = layout->glyphs.count;
    return LAM_OK;
}

lam_status lam_text_shape(const lam_text_desc *desc, lam_shaped_glyph **glyphs, size_t *count) {
    LAMI_CLEAR_RESULT(glyphs);
    LAMI_NOT_NULL(count);
    *count = 0;
    lami_layout layout;
    lam_status status = lami_layout_init(&layout, desc, &(lam_text_metrics){0});
    if (status == LAM_OK)
        status = list_glyphs(&layout, glyphs, count);
    lami_layout_finish(&layout);
    return status;
}
