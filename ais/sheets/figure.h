/* The lines of the parts in one view of a sheet. */
#pragma once
#include "ais/sheets/centers.h"
#include "ais/sheets/layout.h"

/* Zero is empty. */
typedef struct lami_sheet_figure {
    lami_marks outline; /* Visible, tangent and hidden. */
    lami_marks aids;    /* Centre lines and hatching, which cover nothing. */
} lami_sheet_figure;

/* `axes` is NULL for a view without centre lines. */
lam_status lami_draw_sheet_figure(const lam_sheet_desc *desc, const lami_sheet_view *view,
                                  bool shows_hidden, lami_axes *axes, lami_sheet_figure *out);
void lami_sheet_figure_finish(lami_sheet_figure *figure);
