#pragma once
#include "shape/hidden/hlr.h"

typedef LAMI_VECTOR(lami_stroke) lami_strokes;

/* Appends the strokes of a part: the outlines of its sections, its edges and its silhouettes. */
lam_status lami_add_strokes(const lami_hlr *hlr, uint32_t part, lami_strokes *out);
