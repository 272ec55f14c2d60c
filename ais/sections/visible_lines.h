#pragma once
#include "ais/sections/part_section.h"

/* Takes from the sections that are not presented yet the lines that parts hide. */
lam_status lami_keep_visible_lines(lam_view *view, bool is_capped, const lami_manager *manager,
                                   const lami_section_list *sections);
