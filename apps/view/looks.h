/* The colours and the transparency that the user gives to parts. */
#pragma once
#include "document.h"

/* Each acts on all the parts of the selection, and then empties that, so that the result shows. */
lam_status looks_color_selection(document *d, lam_color color);
lam_status looks_fade_selection(document *d, double transparency);
lam_status looks_reset_selection(document *d);

/* Gives a part what the user has given to its counterpart in an earlier document. */
lam_status looks_copy(const tree_row *from, tree_row *to);
