/* The kinds of value that options take. */
#pragma once
#include "options.h"

typedef struct option_spec option_spec;

/* Stores the value of `text` in `field`, which is part of `all`. Errors: LAM_ERROR_ARGUMENT, with a
 * message that says what was expected. */
typedef lam_status value_reader(const option_spec *spec, const char *text, void *field,
                                options *all);

struct option_spec {
    const char *name;
    const char *value; /* As --help shows it; NULL for a flag. */
    value_reader *read;
    size_t offset; /* Of the field in `options`. */
    const char *help;
    double low, high;  /* For numbers. */
    const int *codes;  /* For read_choice: one for each word of `value`. Default: 0, 1, 2... */
    program_kind only; /* 0: both programs. */
    char letter;
};

value_reader read_flag, read_text, read_word, read_choice, read_number, read_integer, read_point,
    read_size, read_pixel, read_section, read_color, read_background, read_output, read_mode,
    read_view, read_layer;
