/* A sheet as it is drawn on. A failure is noted, and checked once at the end. */
#pragma once
#include "base/base.h"
#include "base/ellipse.h"

#include <lamina/sheet.h>

/* The heights of capitals. */
#define LAMI_SMALL_TEXT 1.8
#define LAMI_NORMAL_TEXT 3.5
#define LAMI_LARGE_TEXT 5.0

typedef struct lami_paper {
    lam_sheet result;
    LAMI_VECTOR(lam_sheet_curve) curves;
    LAMI_VECTOR(lam_vec3) points;
    LAMI_VECTOR(lam_sheet_text) texts;
    LAMI_VECTOR(char *) strings;
    lam_status status;
} lami_paper;

void lami_paper_line(lami_paper *paper, lam_sheet_layer layer, lam_vec3 from, lam_vec3 to);

/* Takes the last curve, a polyline, on to a point. */
void lami_paper_extend(lami_paper *paper, lam_vec3 to);
void lami_paper_rectangle(lami_paper *paper, lam_sheet_layer layer, lam_vec3 low, lam_vec3 high);
void lami_paper_arc(lami_paper *paper, lam_sheet_layer layer, const lami_ellipse *arc);

/* `pointing` is a unit vector. */
void lami_paper_arrow(lami_paper *paper, lam_sheet_layer layer, lam_vec3 tip, lam_vec3 pointing);

/* A copy that lasts as long as the sheet, with a space for each control character. NULL is "". */
const char *lami_paper_keep(lami_paper *paper, const char *text);

/* Here `size` is the height of capitals. The text shrinks if it is wider than `room`. */
void lami_paper_text(lami_paper *paper, lam_sheet_text text, double room);

/* Fits the dashes, and fills in the result's lists. */
lam_status lami_paper_publish(lami_paper *paper);

/* Writes a positive number with at most `decimals`, and without zeros at its end, in any locale. */
void lami_format_length(double value, int decimals, char *out, size_t size);
