/* What a dimension reads: its number, with a unit, a tolerance and the application's words. */
#pragma once
#include "ais/annotation/pen.h"

#include <lamina/dimension.h>

/* A tolerance of two rows stands between a head and a tail. Otherwise there is only the head. */
enum { LAMI_READING_HEAD, LAMI_READING_STACK, LAMI_READING_TAIL, LAMI_READING_RUNS };

typedef struct lami_reading {
    const char *text; /* All of it, on one line. */
    lam_text_desc runs[LAMI_READING_RUNS];
    double widths[LAMI_READING_RUNS];
    double width, height; /* In logical pixels. */
    bool is_boxed;
} lami_reading;

/* Checks the description's texts and tolerance, and replaces the texts with copies. The annotation
 * owns those, and the reading's. */
lam_status lami_reading_prepare(lami_annotation *annotation, lam_dimension_desc *desc, double value,
                                lami_reading *out);

/* Writes it with its middle at (x, y) on a card. */
void lami_reading_write(const lami_reading *reading, lami_drafting_pen *pen, const lami_card *card,
                        double x, double y);
