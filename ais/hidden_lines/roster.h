/* The parts of a view's drawing and where they lie on the screen, which tells what an edit can
 * change. It is valid for one camera. */
#pragma once
#include "ais/hidden_lines/drawing.h"
#include "base/bvh.h"

/* Zero is empty. */
typedef struct lami_roster {
    LAMI_VECTOR(struct lami_roster_entry) entries; /* By slot. */
    lami_bvh tree;
    size_t triangles, drawn_count, dashed_count; /* Of all its parts. */
} lami_roster;

typedef LAMI_VECTOR(uint32_t) lami_slots;

void lami_roster_finish(lami_roster *roster);

/* Enters all objects, in place of those before. */
lam_status lami_roster_fill(lami_roster *roster, const lami_manager *manager, lam_view *view);

/* Follows the objects that were logged from `place` on. `stale` gets, in rising order, the slots of
 * the objects whose lines these edits may have changed, or ended. */
lam_status lami_roster_follow(lami_roster *roster, const lami_manager *manager, lam_view *view,
                              const lami_slot_log *edits, uint64_t place, lami_slots *stale);

/* Lists what it takes to draw those of `stale` that have lines, or with NULL all parts. That may
 * give lines to others too. */
lam_status lami_roster_list(const lami_roster *roster, const lami_manager *manager,
                            const lami_slots *stale, lami_part_list *out);

/* Whether a slot is among some that are in rising order. */
bool lami_slots_contain(const lami_slots *slots, uint32_t slot);
