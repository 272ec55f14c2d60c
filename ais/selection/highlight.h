/* Highlights. A set tints its objects and faces in place, which writes a table row. The hover draws
 * tinted copies of them over the kept frame. Changes only note slots, and a refresh does the work.
 */
#pragma once
#include "ais/selection/state.h"

/* Notes that a member came, that it is about to go, or that its style is about to change. */
void lami_highlight_touch(lam_selection *set, uint32_t position);
void lami_highlight_end(lam_selection *set, uint32_t position);
void lami_highlight_restyle(lam_selection *set, uint32_t position);

void lami_highlight_touch_slot(lami_selection *state, uint32_t slot);

/* After a failure, what is left stays stale. */
lam_status lami_highlight_refresh(lami_selection *state);

/* Makes the emphases of pieces, which a refresh leaves until a view is drawn. */
lam_status lami_highlight_finish_pieces(lami_selection *state);
