/* OBJ's material libraries, and the way that both formats split a line. */
#pragma once
#include "exchange/core/text.h"

/* The next word of a statement, which a backslash continues and a # ends; empty at its end. */
static inline lami_word lami_obj_field(lami_text *text) {
    for (;;) {
        lami_skip_blanks(text);
        const char *end = text->at;
        while (!lami_ends_word(end, text->end) && *end != '#')
            end++;
        lami_word word = {text->at, (size_t)(end - text->at)};
        text->at = end;
        if (word.length == 0 || word.text[word.length - 1] != '\\')
            return word;
        lami_skip_space(text);
        if (--word.length > 0)
            return word;
    }
}

/* Reads up to `most` numbers, and fails if there are fewer than `least`. */
lam_status lami_obj_numbers(lami_text *text, size_t least, size_t most, double *out, size_t *count);

/* Reads the files of an mtllib statement, and enters each look under the hash of its name. A file
 * that cannot be read is a warning. */
lam_status lami_read_mtl(lami_reader *reader, lami_word names, lami_map *looks);
