#include "base/markup.h"

#include <lamina/geometry.h>

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void lami_markup_append(lami_markup *doc, const void *bytes, size_t size) {
    doc->failed = doc->failed || LAMI_RESERVE(doc->text, doc->text.count + size + 1) != LAM_OK;
    if (doc->failed)
        return;
    memcpy(doc->text.data + doc->text.count, bytes, size);
    doc->text.count += size;
    doc->text.data[doc->text.count] = '\0';
}

static void put_number(lami_markup *doc, double value, bool is_fine) {
    const long long unit = is_fine ? 1000000000 : 1000;
    const long long steps = llround(fmin(fabs(value), 1e9) * (double)unit);
    char digits[48];
    int size = snprintf(digits, sizeof digits, "%s%lld.%0*lld", value < 0 && steps ? "-" : "",
                        steps / unit, is_fine ? 9 : 3, steps % unit);
    while (digits[size - 1] == '0')
        size--;
    lami_markup_append(doc, digits, (size_t)size - (digits[size - 1] == '.'));
}

static void put_color(lami_markup *doc, const float *linear) {
    unsigned long code = 0;
    for (int k = 0; k < 3; k++)
        code = 256 * code + (unsigned long)lrintf(255 * lam_linear_to_srgb(linear[k]));
    char digits[24];
    lami_markup_append(doc, digits, (size_t)snprintf(digits, sizeof digits, "#%06lx", code));
}

void lami_markup_put(lami_markup *doc, const char *pattern, ...) {
    va_list values;
    va_start(values, pattern);
    for (; *pattern; pattern++) {
        if (*pattern == '#' || *pattern == '$')
            put_number(doc, va_arg(values, double), *pattern == '$');
        else if (*pattern == '@')
            put_color(doc, va_arg(values, const float *));
        else
            lami_markup_append(doc, pattern, 1);
    }
    va_end(values);
}

void lami_markup_put_text(lami_markup *doc, const char *text, size_t size) {
    for (size_t i = 0; i < size; i++) {
        /* XML has no way to write control characters, U+FFFE or U+FFFF. */
        const bool reserved = size - i >= 3 && memcmp(&text[i], "\xEF\xBF", 2) == 0 &&
                              (unsigned char)text[i + 2] >= 0xBE;
        char entity[16];
        if (reserved || (unsigned char)text[i] < ' ')
            lami_markup_append(doc, " ", 1);
        else if (strchr("<>&\"'", text[i]))
            lami_markup_append(doc, entity,
                               (size_t)snprintf(entity, sizeof entity, "&#%d;", text[i]));
        else
            lami_markup_append(doc, &text[i], 1);
        i += reserved ? 2 : 0;
    }
}

/* A reader finds the centre from the ends, which works badly for a half turn and not at all for a
 * whole one. So the arc goes in pieces, and a thin ellipse gets more decimals. */
void lami_markup_put_arc(lami_markup *doc, const lami_ellipse *arc, bool continues) {
    const int pieces = (int)ceil(arc->sweep / (0.6 * LAMI_PI));
    const bool is_thin = arc->minor < 0.1 * arc->major;
    for (int i = continues && !is_thin; i <= pieces && pieces > 0; i++) {
        const double share = (double)(arc->is_reversed ? pieces - i : i) / pieces;
        const lam_vec3 end = lami_ellipse_point(arc, arc->start + share * arc->sweep);
        if (i == 0)
            lami_markup_put(doc, continues ? "L" : "M");
        else
            lami_markup_put(doc, is_thin ? "A$ $ $ 0 # " : "A# # # 0 # ", arc->major, arc->minor,
                            arc->rotation / lami_radians(1), (double)!arc->is_reversed);
        lami_markup_put(doc, is_thin ? "$ $" : "# #", end.x, end.y);
    }
}
