#pragma once
#include "ais/hidden_lines/roster.h"

/* Shows each part's lines in a view, in place of its object's own presentation. Unless `only` is
 * NULL, objects in other slots are left as they are. */
lam_status lami_show_drawing(const lami_part_list *list, const lam_drawing *drawing, lam_view *view,
                             const lami_slots *only);
