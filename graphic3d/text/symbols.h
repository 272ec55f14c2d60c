/* The symbols of geometric tolerancing, which few fonts have. They are drawn here, and count as
 * further glyphs of the built-in font. */
#pragma once
#include "graphic3d/text/engine.h"

/* The glyph of a symbol is its character with this bit. */
#define LAMI_SYMBOL_GLYPH 0x40000000U

enum { LAMI_SYMBOL_POINTS = 640, LAMI_SYMBOL_CONTOURS = 32 };

/* `outline` points into the rest. */
typedef struct lami_symbol_outline {
    FT_Outline outline;
    FT_Vector points[LAMI_SYMBOL_POINTS];
    __typeof__(*(FT_Outline){0}.tags) tags[LAMI_SYMBOL_POINTS];
    __typeof__(*(FT_Outline){0}.contours) contours[LAMI_SYMBOL_CONTOURS];
} lami_symbol_outline;

/* In ems; 0 if the character is no symbol. */
double lami_symbol_advance(uint32_t character);

/* Draws a symbol, `units` to the em. The letters in circles are the font's. It needs the lock. */
lam_status lami_draw_symbol(lam_font *font, uint32_t character, double units,
                            lami_symbol_outline *out);
