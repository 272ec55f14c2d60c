/* STEP, IGES and BREP: what is checked before the helper program gets them. */
#include "exchange/occt/client.h"

#include <utf8proc.h>

/* The number in the seven columns that end `back` before the line's end, or -1. */
static int64_t iges_field(lami_word line, size_t back) {
    if (line.length < back + 8)
        return -1;
    const char *end = line.text + line.length - back;
    int64_t number;
    return lami_parse_integer(lami_rest_of_line(&(lami_text){end - 7, end - 7, end}), &number)
               ? number
               : -1;
}

/* Entities point at each other by the numbers of their lines, so none may be missing. */
static lam_status check_iges_numbering(lami_text lines) {
    char section = 0;
    int64_t count = 0, latest_data = 0; /* The line of P at which the latest entity starts. */
    while (lami_skip_space(&lines)) {
        const lami_word line = lami_rest_of_line(&lines);
        const int64_t number = iges_field(line, 0);
        if (number < 0)
            break;
        const char letter = line.text[line.length - 8];
        if (letter == section ? number <= count : number != 1)
            break; /* It is numbered in some way of its own. */
        if (letter == section ? number > count + 1 && (letter == 'D' || letter == 'P')
                              : section == 'P' && latest_data > count)
            return LAMI_DAMAGED("line %zu: the lines before this one are missing",
                                lami_line_number(&lines));
        if (letter == 'D' && number % 2 == 1)
            latest_data = iges_field(line, 64);
        section = letter;
        count = number;
    }
    return LAM_OK;
}

static lam_status check_iges(lami_text *text) {
    LAMI_TRY(check_iges_numbering(*text));
    const char *end = text->end;
    while (end > text->at && lami_is_space(end[-1]))
        end--;
    /* Columns 73 to 80 of each line hold a section's letter and a number. Some files have no line
     * ends, and some have text after their last section. */
    if (end - text->at >= 80 && end[-8] == 'T')
        return LAM_OK;
    for (lami_text lines = *text; lami_skip_space(&lines);) {
        const lami_word line = lami_rest_of_line(&lines);
        if (line.length > 73 && line.text[0] == 'S' && line.text[72] == 'T') {
            text->end = lines.at;
            return LAM_OK;
        }
    }
    const bool starts_well = end - text->at > 72 && text->at[72] == 'S';
    text->at = end;
    if (!starts_well)
        return LAMI_DAMAGED("line 1: an IGES file has an S in column 73, and this does not");
    return LAMI_DAMAGED("line %zu: the file is cut short, with no terminate section",
                        lami_line_number(text));
}

/* Takes a letter of UTF-8, and gives it in Latin-1, or a question mark. */
static char take_narrowed(lami_text *text) {
    utf8proc_int32_t code;
    const utf8proc_ssize_t length =
        utf8proc_iterate((const uint8_t *)text->at, text->end - text->at, &code);
    text->at += LAMI_MAX(length, 1);
    return (char)(length > 0 && code < 256 ? code : '?');
}

/* Whether a line has IGES's 80 columns only when it is counted in letters of UTF-8. */
static bool is_widened(const char *start, const char *end) {
    while (end > start && lami_is_space(end[-1]))
        end--;
    size_t letters = 0;
    for (lami_text line = {start, start, end}; end - start > 80 && line.at < end; letters++)
        take_narrowed(&line);
    return letters == 80;
}

/* An editor that saves as UTF-8 widens the lines with accents, and IGES counts its columns in
 * bytes. Copies the text with those lines put right, and returns the end of the copy. */
static char *restore_columns(lami_text text, char *copy) {
    while (text.at < text.end) {
        lami_text line = text;
        lami_rest_of_line(&text);
        line.end = text.at;
        for (const bool widened = is_widened(line.at, line.end); line.at < line.end;)
            *copy++ = (char)(widened ? take_narrowed(&line) : *line.at++);
        if (text.at < text.end)
            *copy++ = *text.at++;
    }
    return copy;
}

static lam_status read_step(lami_reader *reader, lami_source *source) {
    LAMI_TRY(lami_source_check_step(source));
    return lami_ask_helper(reader, "STEP", source);
}

static lam_status read_iges(lami_reader *reader, lami_source *source) {
    const size_t size = lami_source_bytes(source).size;
    char *copy = lam_alloc(size + 1, 1);
    if (!copy)
        return LAM_ERROR_MEMORY;
    source->text = (lami_text){copy, copy, restore_columns(source->text, copy)};
    if (lami_source_bytes(source).size < size)
        reader->options.encoding = "ISO-8859-1";
    lam_status status = check_iges(&source->text);
    if (status == LAM_OK)
        status = lami_ask_helper(reader, "IGES", source);
    lam_free(copy);
    return status;
}

static lam_status read_brep(lami_reader *reader, lami_source *source) {
    if (!lami_source_contains(source, "CASCADE Topology V"))
        return LAMI_DAMAGED("line 1: a BREP file starts with CASCADE Topology, and this does not");
    return lami_ask_helper(reader, "BREP", source);
}

static lam_status read_source(lami_reader *reader,
                              lam_status (*read)(lami_reader *reader, lami_source *source)) {
    lami_source source;
    lam_status status = lami_source_open(reader, &source);
    if (status == LAM_OK)
        status = read(reader, &source);
    lami_source_close(&source);
    return status;
}

lam_status lami_read_step(lami_reader *reader) {
    return read_source(reader, read_step);
}

lam_status lami_read_iges(lami_reader *reader) {
    return read_source(reader, read_iges);
}

lam_status lami_read_brep(lami_reader *reader) {
    return read_source(reader, read_brep);
}
