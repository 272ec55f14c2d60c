/* From characters to glyphs along a baseline. */
#pragma once
#include "graphic3d/text/fallbacks.h"

typedef struct lami_placed_glyph {
    lam_font *font;
    uint32_t index;
    float x, y;       /* Of its pen, in ems. */
    uint32_t cluster; /* The first character that it stands for; in a layout, the first byte. */
} lami_placed_glyph;

typedef LAMI_VECTOR(lami_placed_glyph) lami_placed_glyphs;

/* Appends the glyphs of characters that have no tab or line feed, from left to right, and moves
 * `*pen` past them. The lock must not be held. */
lam_status lami_shape_text(lami_font_pair fonts, const uint32_t *characters, size_t count,
                           double *pen, lami_placed_glyphs *out);
