/* Lamina sets each text as it does on the screen. The glyphs that occur become one font of the
 * file's own, which PDF calls Type 3, so fallback fonts and the symbols that no font has need no
 * code of their own. cairo is told the characters behind each glyph, and writes them for searching.
 * A FreeType face would not do as well: cairo keeps it in its caches long after the file is made.
 */
#include "exchange/sheets/pdf_text.h"

static const cairo_user_data_key_t font_key;

/* Here y runs up, against cairo's custom. Otherwise Poppler reads a turned text backward. */
static cairo_status_t draw_glyph(cairo_scaled_font_t *scaled, unsigned long number, cairo_t *cell,
                                 cairo_text_extents_t *extents) {
    const lami_pdf_font *font =
        cairo_font_face_get_user_data(cairo_scaled_font_get_font_face(scaled), &font_key);
    if (number == 0 || number > font->glyphs.count)
        return CAIRO_STATUS_SUCCESS;
    const lam_shaped_glyph *glyph = &font->glyphs.data[number - 1];
    const lam_outline *outline = glyph->glyph.outline;
    for (uint32_t contour = 0, i = 0; outline && contour < outline->contour_count; contour++) {
        cairo_new_sub_path(cell);
        for (; i < outline->ends[contour]; i++)
            cairo_line_to(cell, outline->points[i][0], outline->points[i][1]);
        cairo_close_path(cell);
    }
    cairo_fill(cell);
    extents->x_advance = glyph->advance;
    return cairo_status(cell);
}

static lam_status choose_font(cairo_t *page, lami_pdf_font *font) {
    cairo_font_face_t *face = cairo_user_font_face_create();
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_user_font_face_set_render_glyph_func(face, draw_glyph);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    const cairo_status_t status = cairo_font_face_set_user_data(face, &font_key, font, NULL);
    cairo_set_font_face(page, face);
    cairo_set_font_size(page, 1);
    cairo_set_font_options(page, options);
    cairo_font_options_destroy(options);
    cairo_font_face_destroy(face);
    return status ? lam_fail(LAM_ERROR_MEMORY, "out of memory for the font of a PDF") : LAM_OK;
}

/* Numbers start at 1, since 0 stands for a missing glyph. */
static lam_status number_glyph(lami_pdf_font *font, const lam_shaped_glyph *glyph, uint32_t *out) {
    const lam_outline *outline = glyph->glyph.outline;
    const uint64_t key =
        (outline ? outline->id : 0) ^ lami_hash_bytes(&glyph->advance, sizeof glyph->advance);
    *out = lami_map_find(&font->numbers, key);
    if (*out != LAM_NONE)
        return LAM_OK;
    LAMI_TRY(LAMI_PUSH(font->glyphs, *glyph));
    *out = (uint32_t)font->glyphs.count;
    return lami_map_insert(&font->numbers, key, *out);
}

/* One cluster at a time, since cairo takes only one direction in a call. `placed` is room. */
static lam_status show_clusters(cairo_t *page, lami_pdf_font *font, const char *text,
                                const lam_shaped_glyph *glyphs, size_t count,
                                cairo_glyph_t *placed) {
    for (size_t i = 0, first = 0; i < count; i++) {
        const lam_shaped_glyph *glyph = &glyphs[i];
        uint32_t number;
        LAMI_TRY(number_glyph(font, glyph, &number));
        placed[i] = (cairo_glyph_t){number, glyph->glyph.pen[0], glyph->glyph.pen[1]};
        if (i + 1 < count && glyph[1].first_byte == glyph->first_byte)
            continue;
        const cairo_text_cluster_t cluster = {(int)glyph->byte_count, (int)(i + 1 - first)};
        cairo_show_text_glyphs(page, text + glyph->first_byte, cluster.num_bytes, &placed[first],
                               cluster.num_glyphs, &cluster, 1, 0);
        first = i + 1;
    }
    return LAM_OK;
}

static lam_status draw_text(cairo_t *page, lami_pdf_font *font, const lam_sheet_text *text) {
    lam_shaped_glyph *glyphs = NULL;
    size_t count = 0;
    LAMI_TRY(lam_text_shape(LAM_DESC(lam_text_desc, .text = text->text, .align = text->align),
                            &glyphs, &count));
    cairo_glyph_t *placed = lam_alloc(count + 1, sizeof *placed);
    cairo_save(page);
    cairo_translate(page, text->position.x, text->position.y);
    cairo_rotate(page, text->rotation);
    cairo_scale(page, text->size, text->size);
    const lam_status status =
        placed ? show_clusters(page, font, text->text, glyphs, count, placed) : LAM_ERROR_MEMORY;
    cairo_restore(page);
    lam_free(placed);
    lam_free(glyphs);
    return status;
}

lam_status lami_pdf_draw_texts(cairo_t *page, const lam_sheet *sheet, lami_pdf_font *font) {
    LAMI_TRY(lam_font_load_default(&font->built_in));
    LAMI_TRY(choose_font(page, font));
    for (size_t i = 0; i < sheet->text_count; i++)
        LAMI_TRY(draw_text(page, font, &sheet->texts[i]));
    return LAM_OK;
}

void lami_pdf_font_finish(lami_pdf_font *font) {
    LAMI_FREE_VECTOR(font->glyphs);
    lami_map_finish(&font->numbers);
    lam_font_unref(font->built_in);
}
