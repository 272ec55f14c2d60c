/* One cut: what one plane does to one object in one view. */
#pragma once
#include "prsmgr/manager.h"

#include <lamina/capping.h>

typedef struct lami_cut {
    lam_object *object;
    lam_plane plane;
    lam_clip_plane trim[LAM_MAX_CLIP_PLANES]; /* Where the other planes leave it in sight. */
    uint32_t trim_count;
    int mode;
    double hatch_step; /* In world units, if the hatching is to be real lines; else 0. */
    lam_status status;
    lam_array *cap, *outline, *hatching; /* In the object's coordinates. Each may be NULL. */
    lam_structure *structure;
} lami_cut;

/* Makes the arrays. Any thread may call it. */
lam_status lami_cut_compute(lami_cut *cut);

/* Makes the structure, which is not yet displayed. */
lam_status lami_cut_present(lami_cut *cut, lam_view *view, const lam_section_style *style);
void lami_cut_finish(lami_cut *cut);
