/* Finding the members of a set. */
#pragma once
#include "ais/selection/state.h"

static inline bool lami_is_member(const lam_selection *set, size_t position) {
    return set->owners.data[position].object != 0;
}

/* A position, or LAM_NONE. */
uint32_t lami_set_find(const lam_selection *set, lam_owner owner);

/* The positions of an object's faces, edges and other pieces in turn, then LAM_NONE. */
uint32_t lami_set_first_piece(const lam_selection *set, uint32_t slot);
uint32_t lami_set_next_piece(const lam_selection *set, uint32_t position);

/* The run of element ids that a member's tint covers; none for an edge or a vertex of a shape. */
uint32_t lami_member_elements(const lam_selection *set, uint32_t position, uint32_t *first);

/* The element id of the nth edge or corner of a member of a shape, and past the last LAM_NONE. */
uint32_t lami_member_thin_element(const lam_selection *set, uint32_t position,
                                  const lam_topology *topology, uint32_t n);

/* Enter the owner at a position in the maps, which must have room, and take it out of them. */
void lami_set_index(lam_selection *set, uint32_t position);
void lami_set_unindex(lam_selection *set, uint32_t position);
void lami_set_close_gaps(lam_selection *set);
void lami_set_destroy(lam_selection *set);
