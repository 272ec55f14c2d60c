/* Sections through volume elements. */
#pragma once
#include "ais/results/sheets.h"
#include "base/clip.h"

/* The planes that cut one occurrence in one view, relative to its mesh's origin. */
typedef struct lami_fe_knife {
    lam_clip_plane planes[LAMI_MAX_PLANES];
    size_t count;
} lami_fe_knife;

void lami_fe_knife_init(lami_fe_knife *knife, const lami_fe_state *state, const lam_object *object,
                        const lam_view *view);

/* Adds the section of some elements, or with NULL of all. It must be drawn unclipped. */
void lami_fe_add_section(lami_fe_sheets *sheets, const lami_fe_state *state,
                         const lami_fe_knife *knife, const uint32_t *elements, size_t count);
