/* What is written around a view: its dimensions, and where a section is taken. */
#pragma once
#include "ais/sheets/layout.h"
#include "ais/sheets/marks.h"

/* Draws the width of an outline below it, or its height to its left. `per_millimetre` is what a
 * millimetre on paper stands for. */
void lami_draw_dimension(lami_paper *paper, const lami_marks *outline, bool is_height,
                         double per_millimetre, int decimals);

/* Draws a plane as a chain line with arrows, if a view sees it from the side. Returns whether. */
bool lami_draw_cutting_plane(lami_paper *paper, const lami_sheet_view *view, lam_plane plane);

/* Writes above a view that it is the section on that line. */
void lami_draw_section_name(lami_paper *paper, const lami_sheet_view *view);
