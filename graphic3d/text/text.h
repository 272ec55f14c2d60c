/* What a scene asks of the array of a text. */
#pragma once
#include "graphic3d/array.h"

/* NULL for any other array, and for a text of triangles. */
const lam_glyph_data *lami_text_glyphs(const lam_array *array);

/* The same text as triangles, for an array that has glyphs. It lasts as long as that array. */
lam_status lami_text_triangles(const lam_array *array, lam_array **out);

/* For a label: readies the stamps that lam_label_stamps() will find, and gives the rectangle that
 * they fill, without an image. If the label cannot have them, it gives its picture. */
lam_status lami_label_stamp(const lam_array *array, double pixel_ratio, lami_sprite *out);

/* Whether the array is a label that gives way to others. If so, it gives its priority. */
bool lami_label_gives_way(const lam_array *array, int *priority);
