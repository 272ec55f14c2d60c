/* The text of an SVG or DXF document as it grows. Running out of memory is noted, and checked once.
 */
#pragma once
#include "base/base.h"
#include "base/ellipse.h"

typedef struct lami_markup {
    LAMI_VECTOR(char) text; /* A zero follows its last byte. */
    bool failed;
} lami_markup;

void lami_markup_append(lami_markup *doc, const void *bytes, size_t size);

/* Appends `pattern`, with a double for each '#' to three decimals and for each '$' to nine, and a
 * linear `const float[3]` colour for each '@'. No locale changes a number. */
void lami_markup_put(lami_markup *doc, const char *pattern, ...);

/* Appends UTF-8 so that it stays text in XML, whatever it holds. */
void lami_markup_put_text(lami_markup *doc, const char *text, size_t size);

/* Appends the commands of an SVG path for an arc, which start with a move unless it `continues`. */
void lami_markup_put_arc(lami_markup *doc, const lami_ellipse *arc, bool continues);
