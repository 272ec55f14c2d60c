/* The structures that emphasize the members of all sets but the hover, listed by object. */
#pragma once
#include "ais/selection/state.h"

/* The indices in a block of pieces. */
#define LAMI_BLOCK_SIZE 128

/* Displays and holds one. Of `emphasis` it sets the weight. */
lam_status lami_emphases_add(lami_selection *state, lami_emphasis emphasis, bool shows_through);
void lami_emphases_drop(lami_selection *state, uint32_t slot);
void lami_emphases_drop_block(lami_selection *state, const lami_piece_block *block);

/* The record that a set's pieces of this kind are shown in blocks, or NULL. It moves when emphases
 * come or go. */
lami_emphasis *lami_emphases_find_record(const lami_selection *state, const lam_selection *set,
                                         uint32_t slot, uint32_t kind);

/* Shows or hides one piece in the structures that its object has already. Returns false if they
 * must be made anew instead. */
bool lami_emphases_patch(const lam_selection *set, uint32_t position, bool shown);
