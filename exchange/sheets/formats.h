/* Each appends a whole file for a sheet. */
#pragma once
#include "base/markup.h"

#include <lamina/sheet.h>

#define LAMI_SHEET_FONT "DejaVu Sans"

lam_status lami_put_sheet_svg(const lam_sheet *sheet, lami_markup *out);
lam_status lami_put_sheet_dxf(const lam_sheet *sheet, lami_markup *out);
lam_status lami_put_sheet_pdf(const lam_sheet *sheet, lami_markup *out);

static inline bool lami_is_whole_arc(const lam_sheet_curve *arc) {
    return arc->sweep >= 2 * LAMI_PI;
}
