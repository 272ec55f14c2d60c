/* One FreeType library and face for each font, so that fonts share no state. */
#pragma once
#include "graphic3d/text/font.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_MODULE_H
#include FT_OUTLINE_H
#include <hb.h>

typedef struct lami_font_engine {
    struct FT_MemoryRec_ memory;
    FT_Library library;
    FT_Face face;
    hb_font_t *shaper; /* Made when first needed. */
    bool starved;      /* An allocation failed. FreeType does not always say so. */
} lami_font_engine;

/* Gives the font's face, and opens it if need be. */
lam_status lami_font_face(lam_font *font, FT_Face *out);

/* Likewise the face as HarfBuzz sees it, in font units. */
lam_status lami_font_shaper(lam_font *font, hb_font_t **out);

/* Turns the result of FreeType calls into a status. After a lack of memory the face is closed,
 * since it may have dropped a table without a word. */
lam_status lami_font_check(lam_font *font, FT_Error error);

void lami_font_close(lam_font *font);

/* From curves in font units. Gives NULL if they enclose nothing. */
lam_status lami_glyph_outline_create(FT_Outline *curves, double units_per_em,
                                     lami_glyph_outline **out);
void lami_glyph_outline_destroy(lami_glyph_outline *outline);
