/* Scans text that need not end in a zero byte. Lines end in LF, CR LF or CR. */
#pragma once
#include "exchange/core/files.h"

typedef struct lami_word {
    const char *text;
    size_t length;
} lami_word;

/* The arguments for "%.*s" that show the start of a word in a message. */
#define LAMI_SHOW(word) (int)LAMI_MIN((word).length, 40), (word).text

typedef struct lami_text {
    const char *start, *at, *end;
} lami_text;

static inline lami_text lami_text_of(const char *string) {
    return (lami_text){string, string, string + strlen(string)};
}

static inline lami_word lami_word_of(const char *string) {
    return (lami_word){string, strlen(string)};
}

/* Starts a scan after any byte-order mark. UTF-16 is converted into `storage`, which the caller
 * frees whatever the result. */
lam_status lami_text_open(lami_bytes bytes, lami_block *storage, lami_text *out);

/* The number, from 1, of the line that the scan has reached. It counts, so it is for messages. */
size_t lami_line_number(const lami_text *text);

/* As lami_tick(), by how far the scan has come. */
static inline lam_status lami_text_tick(lami_reader *reader, size_t step, const lami_text *text) {
    return lami_tick(reader, step, (size_t)(text->at - text->start),
                     (size_t)(text->end - text->start));
}

static inline bool lami_is_line_end(char c) {
    return c == '\n' || c == '\r';
}

/* Control characters count as white space, which takes care of padding and of DOS's end mark. */
static inline bool lami_is_space(char c) {
    return (unsigned char)c <= ' ';
}

/* White space, or a byte of a no-break space in UTF-8 or Latin-1, as text from a web page has. */
static inline bool lami_is_gap(const char *at, const char *end) {
    if ((signed char)*at > ' ')
        return false;
    return lami_is_space(*at) || *at == '\xA0' ||
           (*at == '\xC2' && at + 1 < end && at[1] == '\xA0');
}

/* For a scan that began outside a gap. Within a word, 0xA0 may be the end of another letter. */
static inline bool lami_ends_word(const char *at, const char *end) {
    return at == end || (lami_is_gap(at, end) && (*at != '\xA0' || (signed char)at[-1] >= 0));
}

/* Skips white space, line ends included, and says whether there is more. */
static inline bool lami_skip_space(lami_text *text) {
    while (text->at < text->end && lami_is_gap(text->at, text->end))
        text->at++;
    return text->at < text->end;
}

/* Skips white space within the line, and says whether it holds more. */
static inline bool lami_skip_blanks(lami_text *text) {
    while (text->at < text->end && lami_is_gap(text->at, text->end) && !lami_is_line_end(*text->at))
        text->at++;
    return text->at < text->end && !lami_is_line_end(*text->at);
}

/* The next word of this line; empty at its end. */
static inline lami_word lami_next_word(lami_text *text) {
    lami_skip_blanks(text);
    const char *start = text->at;
    while (!lami_ends_word(text->at, text->end))
        text->at++;
    return (lami_word){start, (size_t)(text->at - start)};
}

/* The rest of this line, trimmed. The scan stops before the line's end. */
lami_word lami_rest_of_line(lami_text *text);

/* Compares with a lower-case keyword, in any case. */
static inline bool lami_word_is(lami_word word, const char *keyword) {
    for (size_t i = 0; i < word.length; i++) {
        const char c = word.text[i];
        if (!keyword[i] || (c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c) != keyword[i])
            return false;
    }
    return !keyword[word.length];
}

/* True if the whole word is a number, which may be infinite or NaN. */
bool lami_parse_number(lami_word word, double *out);

/* True if the whole word is a whole number of up to 18 digits. */
bool lami_parse_integer(lami_word word, int64_t *out);

/* As lami_parse_number(), but with a message, and only for what a float can hold. */
lam_status lami_word_to_number(lami_word word, double *out);

/* Takes the next byte of a URI, which may be written as %20. It must not have ended. */
char lami_take_uri_byte(const char **uri);
