#pragma once
#include "ais/sheets/layout.h"
#include "ais/sheets/paper.h"

/* Draws the frame with its zones, and the title block with the symbol of the projection. */
void lami_draw_frame(lami_paper *paper, const lami_sheet_layout *layout,
                     const lam_sheet_desc *desc);
