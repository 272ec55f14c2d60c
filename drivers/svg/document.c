#include "drivers/svg/document.h"

#include <lamina/geometry.h>

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void append(lami_svg_document *doc, const char *text, size_t size) {
    doc->failed = doc->failed || LAMI_RESERVE(doc->text, doc->text.count + size + 1) != LAM_OK;
    if (doc->failed)
        return;
    memcpy(doc->text.data + doc->text.count, text, size);
    doc->text.count += size;
    doc->text.data[doc->text.count] = '\0';
}

static void put_number(lami_svg_document *doc, double value) {
    const long long thousandths = llround(fmin(fabs(value), 1e9) * 1000);
    char digits[32];
    int size = snprintf(digits, sizeof digits, "%s%lld.%03lld", value < 0 && thousandths ? "-" : "",
                        thousandths / 1000, thousandths % 1000);
    while (digits[size - 1] == '0')
        size--;
    append(doc, digits, (size_t)size - (digits[size - 1] == '.'));
}

static void put_color(lami_svg_document *doc, const float *linear) {
    unsigned long code = 0;
    for (int k = 0; k < 3; k++)
        code = 256 * code + (unsigned long)lrintf(255 * lam_linear_to_srgb(linear[k]));
    char digits[24];
    append(doc, digits, (size_t)snprintf(digits, sizeof digits, "#%06lx", code));
}

void lami_svg_put(lami_svg_document *doc, const char *pattern, ...) {
    va_list values;
    va_start(values, pattern);
    for (; *pattern; pattern++) {
        if (*pattern == '#')
            put_number(doc, va_arg(values, double));
        else if (*pattern == '@')
            put_color(doc, va_arg(values, const float *));
        else
            append(doc, pattern, 1);
    }
    va_end(values);
}

void lami_svg_put_text(lami_svg_document *doc, const char *text, size_t size) {
    for (size_t i = 0; i < size; i++) {
        /* XML has no way to write control characters, U+FFFE or U+FFFF. */
        const bool reserved = size - i >= 3 && memcmp(&text[i], "\xEF\xBF", 2) == 0 &&
                              (unsigned char)text[i + 2] >= 0xBE;
        char entity[16];
        if (reserved || (unsigned char)text[i] < ' ')
            append(doc, " ", 1);
        else if (strchr("<>&\"'", text[i]))
            append(doc, entity, (size_t)snprintf(entity, sizeof entity, "&#%d;", text[i]));
        else
            append(doc, &text[i], 1);
        i += reserved ? 2 : 0;
    }
}
