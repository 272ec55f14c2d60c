#include "exchange/core/text.h"

#include "exchange/core/encoding.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

lam_status lami_text_open(lami_bytes bytes, lami_block *storage, lami_text *out) {
    *storage = (lami_block){0};
    if (lami_is_utf16(bytes)) {
        LAMI_TRY(lami_decode_utf16(bytes, storage));
        bytes = lami_block_bytes(*storage);
    }
    const char *start = (const char *)bytes.data;
    const char *first = start + (lami_starts_with(bytes, "\xEF\xBB\xBF") ? 3 : 0);
    *out = (lami_text){first, first, start + bytes.size};
    return LAM_OK;
}

size_t lami_line_number(const lami_text *text) {
    size_t line = 1;
    for (const char *at = text->start; at < text->at; at++)
        line += *at == '\n' || (*at == '\r' && (at + 1 == text->end || at[1] != '\n'));
    return line;
}

lami_word lami_rest_of_line(lami_text *text) {
    lami_skip_blanks(text);
    const char *start = text->at, *end = start;
    while (end < text->end && !lami_is_line_end(*end))
        end++;
    text->at = end;
    while (end > start && lami_is_space(end[-1]))
        end--;
    return (lami_word){start, (size_t)(end - start)};
}

/* Appends the digits at `*at` to `*value`, which wraps past 19 of them, and counts them. */
static inline size_t take_digits(const char **at, const char *end, uint64_t *value) {
    const char *start = *at, *next = start;
    uint64_t sum = *value;
    for (; next < end && (unsigned)(*next - '0') < 10; next++)
        sum = sum * 10 + (unsigned)(*next - '0');
    *value = sum;
    *at = next;
    return (size_t)(next - start);
}

static inline bool take_sign(const char **at, const char *end) {
    if (*at == end || (**at != '-' && **at != '+'))
        return false;
    return *(*at)++ == '-';
}

bool lami_parse_integer(lami_word word, int64_t *out) {
    const char *at = word.text, *end = at + word.length;
    const bool negative = take_sign(&at, end);
    uint64_t value = 0;
    const size_t digits = take_digits(&at, end, &value);
    if (at != end || digits == 0 || digits > 18)
        return false;
    *out = negative ? -(int64_t)value : (int64_t)value;
    return true;
}

/* Clinger's fast path: when the digits and the power of ten are both exact doubles, one operation
 * rounds correctly. It covers nearly all that files hold, several times faster than strtod(). */
static bool parse_short_number(lami_word word, double *out) {
    static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                    1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
    const char *at = word.text, *end = at + word.length;
    const bool negative = take_sign(&at, end);
    uint64_t digits = 0;
    const size_t whole = take_digits(&at, end, &digits);
    size_t decimals = 0;
    if (at < end && *at == '.') {
        at++;
        decimals = take_digits(&at, end, &digits);
    }
    if (whole + decimals == 0 || whole + decimals > 19 || digits > 1ULL << 53U)
        return false;
    int64_t exponent = 0;
    if (at < end && ((*at != 'e' && *at != 'E') ||
                     !lami_parse_integer((lami_word){at + 1, (size_t)(end - at - 1)}, &exponent)))
        return false;
    exponent -= (int64_t)decimals;
    if (exponent < -22 || exponent > 22)
        return false;
    const double size =
        exponent < 0 ? (double)digits / powers[-exponent] : (double)digits * powers[exponent];
    *out = negative ? -size : size;
    return true;
}

bool lami_parse_number(lami_word word, double *out) {
    if (parse_short_number(word, out))
        return true;
    char copy[400], *end;
    if (word.length == 0 || word.length >= sizeof copy)
        return false;
    memcpy(copy, word.text, word.length);
    copy[word.length] = '\0';
    const char point = lami_decimal_point();
    for (char *at = copy; point != '.' && *at; at++)
        if (*at == '.' || *at == point)
            *at = (char)(*at == '.' ? point : '.');
    *out = strtod(copy, &end);
    return end == copy + word.length;
}

lam_status lami_word_to_number(lami_word word, double *out) {
    if (word.length == 0)
        return LAMI_DAMAGED("a number is missing");
    if (!lami_parse_number(word, out))
        return LAMI_DAMAGED("\"%.*s\" is not a number%s", LAMI_SHOW(word),
                            memchr(word.text, ',', word.length)
                                ? ": the format needs decimal points, and spaces between numbers"
                                : "");
    if (!(fabs(*out) <= FLT_MAX))
        return LAMI_DAMAGED("\"%.*s\" is not a finite number", LAMI_SHOW(word));
    return LAM_OK;
}

char lami_take_uri_byte(const char **uri) {
    const char *at = (*uri)++;
    if (at[0] != '%' || !at[1] || !at[2])
        return at[0];
    const char hex[3] = {at[1], at[2], '\0'};
    if (strspn(hex, "0123456789ABCDEFabcdef") != 2 || strcmp(hex, "00") == 0)
        return at[0];
    *uri += 2;
    return (char)strtol(hex, NULL, 16);
}
