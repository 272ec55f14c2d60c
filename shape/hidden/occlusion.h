/* Finding what the occluders leave of a stroke. */
#pragma once
#include "shape/hidden/hlr.h"

/* Readies the occluders for lami_hlr_find_visible(), which any thread may then call. */
lam_status lami_hlr_index(lami_hlr *hlr);
lam_status lami_hlr_find_visible(const lami_hlr *hlr, const lami_stroke *stroke, lami_spans *out);
