/* The text of an SVG document as it grows. Running out of memory is noted, and checked once. */
#pragma once
#include "base/base.h"

typedef struct lami_svg_document {
    LAMI_VECTOR(char) text; /* A zero follows its last byte. */
    bool failed;
} lami_svg_document;

/* Appends `pattern`, with a double for each '#', and a linear `const float[3]` colour for each '@'.
 * No locale changes a number. */
void lami_svg_put(lami_svg_document *doc, const char *pattern, ...);

/* Appends UTF-8 so that it stays text, whatever it holds. */
void lami_svg_put_text(lami_svg_document *doc, const char *text, size_t size);
