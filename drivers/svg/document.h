/* The text of an SVG document as it grows. Running out of memory is noted, and checked once. */
#pragma once
#include <lamina/runtime.h>

typedef struct document {
    char *text;
    size_t size, capacity;
    bool failed;
} document;

/* Appends `pattern`, with a double for each '#', and a linear `const float[3]` colour for each '@'.
 * No locale changes a number. */
void document_put(document *doc, const char *pattern, ...);

/* Appends UTF-8 so that it stays text, whatever it holds. */
void document_put_text(document *doc, const char *text, size_t size);
