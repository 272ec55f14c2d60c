#include "exchange/core/text.h"

#include "exchange/core/encoding.h"

#include <errno.h>
#include <float.h>
#include <iconv.h>
#include <math.h>
#include <stdlib.h>

lam_status lami_text_open(lami_bytes bytes, lami_block *storage, lami_text *out) {
    *storage = (lami_block){0};
    if (lami_starts_with(bytes, "\xFF\xFE") || lami_starts_with(bytes, "\xFE\xFF")) {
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
    *out = strtod(copy, &end); /* A read runs in the C locale. */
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

/* The length of the valid UTF-8 sequence that starts `text`, or 0. */
static size_t sequence_length(const uint8_t *text, size_t size) {
    const unsigned lead = text[0];
    if (lead < 0x80)
        return 1;
    const size_t length = 2 + (size_t)(lead >= 0xE0) + (size_t)(lead >= 0xF0);
    if (lead < 0xC2 || lead > 0xF4 || length > size)
        return 0;
    uint32_t code = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0U) != 0x80)
            return 0;
        code = code << 6U | (text[i] & 0x3FU);
    }
    const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
    return overlong || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000) ? 0 : length;
}

void lami_make_printable(char *message) {
    uint8_t *at = (uint8_t *)message;
    for (const uint8_t *end = at + strlen(message); at < end;) {
        const size_t length = sequence_length(at, (size_t)(end - at));
        if (length == 0 || *at < ' ' || *at == 0x7F || (*at == 0xC2 && at[1] < 0xA0))
            *at++ = '?';
        else
            at += length;
    }
}

/* In bytes. Every instance holds a copy of its name. */
enum { LONGEST_NAME = 1024 };

/* Converts as much as is valid and fits in `out->size` bytes, and leaves the rest in `*bytes`. */
static lam_status convert(const char *encoding, lami_bytes *bytes, lami_block *out) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return errno == ENOMEM
                   ? LAMI_FAIL(LAM_ERROR_MEMORY, "out of memory")
                   : LAMI_FAIL(
                         LAM_ERROR_ARGUMENT,
                         "the encoding \"%.40s\" is not known; `iconv --list` gives the names",
                         encoding);
    char *from; /* iconv() does not write to it, but lacks the const. */
    memcpy(&from, &bytes->data, sizeof from);
    char *to = (char *)out->data;
    size_t room = out->size;
    iconv(converter, &from, &bytes->size, &to, &room);
    iconv(converter, NULL, NULL, &to, &room); /* Some hold a letter back for an accent. */
    iconv_close(converter);
    bytes->data = (const uint8_t *)from;
    out->size -= room;
    return LAM_OK;
}

lam_status lami_check_encoding(const char *encoding) {
    uint8_t none = 0;
    LAMI_REQUIRE(!encoding || encoding[0], "the name of the encoding is empty");
    return encoding ? convert(encoding, &(lami_bytes){&none, 0}, &(lami_block){&none, 0}) : LAM_OK;
}

/* How many bytes of whole UTF-8 characters a name keeps, or SIZE_MAX if it is not UTF-8. */
static size_t utf8_length(lami_bytes name) {
    size_t length = 0;
    while (length < name.size) {
        const size_t step = sequence_length(name.data + length, name.size - length);
        if (step == 0)
            return SIZE_MAX;
        if (length + step > LONGEST_NAME)
            break;
        length += step;
    }
    return length;
}

static lam_status convert_name(lami_reader *reader, lami_bytes name, lami_block *out) {
    const char *encoding = reader->options.encoding;
    LAMI_TRY(convert(encoding ? encoding : "ISO-8859-1", &name, out));
    if (!encoding)
        return lami_warn(reader,
                         "names that are not UTF-8 are read as Latin-1; if they look wrong, "
                         "give their encoding with --encoding (lam_read_desc.encoding)");
    if (name.size > 0 && out->size <= LONGEST_NAME - 4)
        return lami_warn(reader, "names are cut short where they are not valid %s", encoding);
    return LAM_OK;
}

lam_status lami_decode_name(lami_reader *reader, const char *name, size_t length, char **out) {
    *out = NULL;
    const lami_bytes bytes = {(const uint8_t *)name, length};
    uint8_t converted[LONGEST_NAME];
    length = utf8_length(bytes);
    if (length == SIZE_MAX) {
        lami_block text = {converted, sizeof converted};
        LAMI_TRY(convert_name(reader, bytes, &text));
        name = (const char *)converted;
        length = text.size;
    }
    *out = lam_alloc(length + 1, 1);
    if (*out && length > 0)
        memcpy(*out, name, length);
    return *out ? LAM_OK : LAM_ERROR_MEMORY;
}

lam_status lami_decode_utf16(lami_bytes bytes, lami_block *out) {
    const size_t size = bytes.size;
    *out = (lami_block){lam_alloc(size / 2, 3), size / 2 * 3};
    if (!out->data)
        return LAM_ERROR_MEMORY;
    LAMI_TRY(convert("UTF-16", &bytes, out));
    if (bytes.size > 1)
        return LAMI_DAMAGED("byte %zu: the UTF-16 text is damaged", size - bytes.size);
    return LAM_OK;
}
