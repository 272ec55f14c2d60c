/* The texts of a sheet, on a page of cairo's. */
#pragma once
#include "base/map.h"

#include <lamina/glyphs.h>
#include <lamina/sheet.h>

#include <cairo.h>

/* The glyphs that a file uses, from whichever fonts. Zero is empty. */
typedef struct lami_pdf_font {
    lam_font *built_in; /* It holds their outlines. */
    LAMI_VECTOR(lam_shaped_glyph) glyphs;
    lami_map numbers; /* Of the glyphs, by their shape and advance. */
} lami_pdf_font;

/* cairo reads `font` until the page's surface is finished. Finish it then, also after a failure. */
lam_status lami_pdf_draw_texts(cairo_t *page, const lam_sheet *sheet, lami_pdf_font *font);
void lami_pdf_font_finish(lami_pdf_font *font);
