/* A text after layout, and its two forms. */
#pragma once
#include "graphic3d/array.h"
#include "graphic3d/text/font.h"

/* Where a glyph's pen is, from the anchor, in the text's units. */
typedef struct lami_placed_glyph {
    uint32_t index;
    double x, y;
} lami_placed_glyph;

typedef struct lami_layout {
    lam_font *font;
    lam_text_run run; /* Its strings are borrowed from the description and the font. */
    lam_text_metrics metrics;
    LAMI_VECTOR(lami_placed_glyph) glyphs;
} lami_layout;

/* Checks a caller's description and lays it out. Call lami_layout_finish() on failure too. */
lam_status lami_layout_init(lami_layout *layout, const lam_text_desc *desc);
void lami_layout_finish(lami_layout *layout);

lam_status lami_layout_rasterize(const lami_layout *layout, double pixel_ratio, lami_sprite *out);
lam_status lami_layout_triangulate(const lami_layout *layout, lam_array **out);
