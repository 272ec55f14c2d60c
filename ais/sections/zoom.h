/* How a section's hatching follows the camera. */
#pragma once
#include "ais/sections/part_section.h"

/* What a view's camera sees. */
typedef struct lami_hatch_sight {
    const lam_camera *camera;
    double pixel_ratio;
    double spacing; /* Of the finest hatching, in logical pixels. */
    lam_clip_plane sides[4];
} lami_hatch_sight;

lami_hatch_sight lami_hatch_sight_of(lam_view *view, const lam_section_style *style);

/* Brings a section's `pixel` and `window` up to date, and returns whether either changed. */
bool lami_section_follow_camera(lami_section *section, const lami_hatch_sight *sight);
