/* Finding the sections that a view needs: all of them, or those of the objects that were edited. */
#pragma once
#include "ais/sections/cut_table.h"
#include "ais/sections/pieces.h"

/* What a view is cut by, and what that gives. */
typedef struct lami_view_cuts {
    lam_view *view;
    bool capped;
    lam_clip_plane planes[LAM_MAX_CLIP_PLANES];
    size_t plane_count;
    lami_cut_table table;
    lami_map groups_of_pieces; /* As lami_find_whole() fills it. */
    uint64_t work;             /* A running count of the objects and sections looked at. */
} lami_view_cuts;

typedef struct lami_cut_search {
    lami_manager *manager;
    lami_joined_parts *joined;
    lami_view_cuts *cuts;
    lami_section_list *waiting; /* Gets the sections that are needed, and not presented. */
} lami_cut_search;

/* Both keep the sections that are still right, add those that are missing and drop the others.
 * After a failure some are missing. The second looks at the objects logged from `place` on. */
lam_status lami_search_all_cuts(const lami_cut_search *search);
lam_status lami_search_edited_cuts(const lami_cut_search *search, const lami_slot_log *edits,
                                   uint64_t place);
