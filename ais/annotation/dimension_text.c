#include "ais/annotation/dimension_text.h"

#include <stdarg.h>
#include <stdio.h>

enum { DEFAULT_DECIMALS = 2, MAX_DECIMALS = 12, DEFAULT_TEXT_SIZE = 13, TEXT_PADDING = 2 };

#define DEVIATION_SCALE 0.8 /* Of the text's size. */
#define STACK_SPACING 0.9

/* As wide as a plus sign, so that the digits of a zero deviation line up with the other's. */
#define NO_SIGN "\u2007\u2009"

static lam_status check(const lam_dimension_desc *desc) {
    LAMI_REQUIRE(desc->precision <= MAX_DECIMALS, "a dimension has at most %d decimals",
                 MAX_DECIMALS);
    LAMI_REQUIRE((unsigned)desc->tolerance <= LAM_TOLERANCE_BASIC,
                 "the dimension's kind of tolerance is unknown");
    LAMI_REQUIRE(lami_is_place(lami_vec3(desc->upper, desc->lower, 0)),
                 "the dimension's tolerance is not finite");
    LAMI_REQUIRE(desc->tolerance != LAM_TOLERANCE_SYMMETRIC || desc->upper >= 0,
                 "a symmetric tolerance must not be negative");
    LAMI_REQUIRE(
        (desc->tolerance != LAM_TOLERANCE_DEVIATIONS && desc->tolerance != LAM_TOLERANCE_LIMITS) ||
            desc->upper >= desc->lower,
        "the dimension's upper deviation is below its lower one");
    return LAM_OK;
}

/* A string that the annotation owns, or NULL for lack of memory. */
__attribute__((format(printf, 2, 3))) static const char *compose(lami_annotation *annotation,
                                                                 const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = lami_annotation_own(annotation, lam_alloc(size, 1));
    va_start(arguments, format);
    if (text)
        vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

/* The fewest decimals that write a number as it was meant. */
static int decimals_of(double number) {
    int decimals = 0;
    double scaled = fabs(number);
    while (decimals < MAX_DECIMALS && fabs(scaled - round(scaled)) > 1e-6 * scaled) {
        scaled *= 10;
        decimals++;
    }
    return decimals;
}

typedef struct numbers {
    char value[LAMI_NUMBER_SIZE], upper[LAMI_NUMBER_SIZE + 8], lower[LAMI_NUMBER_SIZE + 8];
} numbers;

static void write_deviation(char *out, double deviation, int decimals, char separator) {
    out[0] = '+';
    lami_format_number(out + (deviation > 0), deviation, deviation != 0 ? decimals : 0, false,
                       separator);
}

/* A tolerance gets all the decimals that it needs, since a rounded one would say something else. */
static numbers write_numbers(const lam_dimension_desc *desc, double shown) {
    const char separator = desc->decimal_comma ? ',' : '.';
    const int precision = desc->has_precision ? desc->precision : DEFAULT_DECIMALS;
    int decimals = LAMI_MAX(desc->has_precision ? precision : 0, decimals_of(desc->upper));
    if (desc->tolerance != LAM_TOLERANCE_SYMMETRIC)
        decimals = LAMI_MAX(decimals, decimals_of(desc->lower));
    numbers n;
    lami_format_number(n.value, shown, precision, !desc->has_precision, separator);
    if (desc->tolerance == LAM_TOLERANCE_LIMITS) {
        const char *fraction = strchr(n.value, separator);
        decimals = LAMI_MAX(decimals, fraction ? (int)strlen(fraction + 1) : 0);
        lami_format_number(n.upper, shown + desc->upper, decimals, false, separator);
        lami_format_number(n.lower, shown + desc->lower, decimals, false, separator);
        n.value[0] = '\0';
    } else {
        write_deviation(n.upper, desc->upper, decimals, separator);
        write_deviation(n.lower, desc->lower, decimals, separator);
    }
    return n;
}

/* What stands around the numbers. A unit such as a degree sign follows each, and any other all. */
typedef struct wording {
    int before_size;
    const char *before, *prefix, *sign, *space, *unit, *after;
} wording;

static wording find_wording(const lam_dimension_desc *desc, const char *pattern, const char *slot) {
    static const char *const prefixes[] = {"", "", "R", "Ø"};
    const char *usual_unit = desc->kind == LAM_DIMENSION_ANGLE ? "°" : "";
    const char *unit = desc->unit ? desc->unit : usual_unit;
    const bool hugs = !*unit || *unit == '"' || *unit == '\'' || strcmp(unit, "°") == 0;
    return (wording){
        (int)(slot - pattern), pattern, prefixes[desc->kind], hugs ? unit : "", hugs ? "" : " ",
        hugs ? "" : unit,      slot + 2};
}

/* Gives the runs and the whole text, each NULL for lack of memory. */
static void compose_stacked(lami_annotation *a, const wording *w, const numbers *n,
                            lami_reading *out) {
    const char *head = compose(a, "%.*s%s%s%s", w->before_size, w->before, w->prefix, n->value,
                               *n->value ? w->sign : "");
    const char *tail = compose(a, "%s%s%s", w->space, w->unit, w->after);
    const bool are_deviations = *n->value;
    const bool lacks_upper_sign = are_deviations && strcmp(n->upper, "0") == 0;
    const bool lacks_lower_sign = are_deviations && strcmp(n->lower, "0") == 0;
    out->runs[LAMI_READING_HEAD].text = head;
    out->runs[LAMI_READING_STACK].text =
        compose(a, "%s%s%s\n%s%s%s", lacks_upper_sign ? NO_SIGN : "", n->upper, w->sign,
                lacks_lower_sign ? NO_SIGN : "", n->lower, w->sign);
    out->runs[LAMI_READING_TAIL].text = tail ? tail + (*tail == ' ') : NULL;
    if (head && tail)
        out->text = compose(a, "%s%s%s%s/%s%s%s", head, are_deviations ? " " : "", n->upper,
                            w->sign, n->lower, w->sign, tail);
}

static lam_status compose_runs(lami_annotation *a, const lam_dimension_desc *desc, double shown,
                               lami_reading *out) {
    const char *pattern = desc->text ? desc->text : "<>";
    const char *slot = strstr(pattern, "<>");
    out->runs[LAMI_READING_HEAD].text = out->text = slot ? NULL : pattern;
    if (!slot)
        return LAM_OK;
    const wording w = find_wording(desc, pattern, slot);
    const numbers n = write_numbers(desc, shown);
    const bool is_symmetric = desc->tolerance == LAM_TOLERANCE_SYMMETRIC;
    if (desc->tolerance == LAM_TOLERANCE_DEVIATIONS || desc->tolerance == LAM_TOLERANCE_LIMITS)
        compose_stacked(a, &w, &n, out);
    else
        out->runs[LAMI_READING_HEAD].text = out->text =
            compose(a, "%.*s%s%s%s%s%s%s%s%s%s", w.before_size, w.before, w.prefix, n.value, w.sign,
                    is_symmetric ? " ±" : "", is_symmetric ? n.upper + (*n.upper == '+') : "",
                    is_symmetric ? w.sign : "", w.space, w.unit, w.after);
    return out->text && out->runs[LAMI_READING_STACK].text ? LAM_OK : LAM_ERROR_MEMORY;
}

static lam_status measure_runs(lami_annotation *annotation, lami_reading *reading) {
    for (size_t i = 0; i < LAMI_READING_RUNS; i++) {
        if (!*reading->runs[i].text)
            continue;
        lam_text_metrics metrics;
        LAMI_TRY(lami_measure_label(annotation, &reading->runs[i], &metrics));
        reading->widths[i] = metrics.width;
        reading->width += metrics.width;
        reading->height = lami_max(reading->height, metrics.height);
    }
    if (reading->is_boxed) {
        reading->width = 2 * ceil(reading->width / 2) + 2 * TEXT_PADDING;
        reading->height = 2 * ceil(reading->height / 2);
    }
    return LAM_OK;
}

lam_status lami_reading_prepare(lami_annotation *annotation, lam_dimension_desc *desc, double value,
                                lami_reading *out) {
    LAMI_TRY(check(desc));
    annotation->font = lam_font_ref(desc->font);
    LAMI_TRY(lami_annotation_keep_text(annotation, &desc->unit));
    LAMI_TRY(lami_annotation_keep_text(annotation, &desc->text));
    const double shown = value * lami_or(desc->scale, 1);
    LAMI_REQUIRE(isfinite(shown), "the dimension's scale is too large");
    out->is_boxed = desc->tolerance == LAM_TOLERANCE_BASIC;
    for (size_t i = 0; i < LAMI_READING_RUNS; i++)
        out->runs[i] = *LAM_DESC(
            lam_text_desc, .text = "", .font = desc->font,
            .size = lami_or(desc->text_size, DEFAULT_TEXT_SIZE), .padding = TEXT_PADDING,
            .backing = desc->no_backing ? (lam_color){0} : lami_color_or(desc->backing, LAMI_WHITE),
            .align = LAM_ALIGN_CENTER, .valign = LAM_ALIGN_MIDDLE);
    lam_text_desc *stack = &out->runs[LAMI_READING_STACK];
    stack->size *= desc->tolerance == LAM_TOLERANCE_DEVIATIONS ? DEVIATION_SCALE : 1;
    stack->line_spacing = STACK_SPACING;
    stack->padding = 1;
    stack->align = LAM_ALIGN_LEFT;
    LAMI_TRY(compose_runs(annotation, desc, shown, out));
    return measure_runs(annotation, out);
}

void lami_reading_write(const lami_reading *reading, lami_drafting_pen *pen, const lami_card *card,
                        double x, double y) {
    const double margin = reading->is_boxed ? 0 : 1; /* Labels are rounded to whole pixels. */
    const lami_point2 corner = {reading->width / 2 + margin, reading->height / 2 + margin};
    lami_card own = *card;
    pen->part = LAM_ANNOTATION_TEXT;
    pen->backing = reading->runs[LAMI_READING_HEAD].backing;
    /* One backing joins runs of different heights. */
    if (reading->is_boxed || *reading->runs[LAMI_READING_STACK].text) {
        own.origin = lami_card_point(card, x, y);
        own = card->faces_screen ? lami_card_raised(&pen->sight, own.origin) : own;
        x = y = 0;
        lami_pen_box(pen, &own, (lami_point2){-corner.x, -corner.y}, corner, reading->is_boxed);
    }
    double left = x - (reading->is_boxed ? reading->widths[LAMI_READING_HEAD] : reading->width) / 2;
    for (size_t i = 0; i < LAMI_READING_RUNS; i++) {
        lam_text_desc run = reading->runs[i];
        run.backing = reading->is_boxed ? (lam_color){0} : run.backing;
        lami_pen_write(pen, &own, run,
                       left + (run.align == LAM_ALIGN_CENTER) * reading->widths[i] / 2, y);
        left += reading->widths[i];
    }
    pen->part = LAM_ANNOTATION_LINES;
}
