/* A laid-out text as the glyphs and words that drivers draw. */
#pragma once
#include "graphic3d/text/layout.h"

/* Gives one block for lam_free(). Its outlines last as long as the layout's fonts. */
lam_status lami_layout_words(const lami_layout *layout, lam_glyph_data **out);

/* The rectangle around the glyphs and the backing, as two triangles. */
lam_status lami_words_rectangle(const lam_glyph_data *data, lam_vec3 anchor, lam_array **out);

/* The backing and the glyphs themselves as triangles. */
lam_status lami_words_triangulate(const lam_glyph_data *data, const lam_text_run *run,
                                  lam_array **out);
