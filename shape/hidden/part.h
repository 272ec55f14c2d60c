#pragma once
#include "shape/hidden/hlr.h"

/* Adds the strokes and occluders of one of the drawing's parts. */
lam_status lami_hlr_add_part(lami_hlr *hlr, const lam_drawing_desc *desc, uint32_t part);
