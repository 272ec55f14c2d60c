#pragma once
#include "software/raster/draw.h"

/* Draws the item as a text in a plane. */
void lami_draw_glyphs(lami_draw *draw, const lam_glyph_data *text);
